// Patterns for the house. Opacity holds the number of a `Finish`, from src/view/paint.rs.
void surface(inout Surface s) {
    // What hides the rat is opened up: custom.xyz is where it is, and custom.w how wide the hole.
#ifdef PEEPHOLE
    vec3 to_rat = custom.xyz - eye;
    float along = dot(s.position - eye, to_rat) / dot(to_rat, to_rat);
    float aside = length(s.position - eye - to_rat * along) / max(along, 0.3);
    bool is_underfoot = s.normal.y > 0.9 && s.position.y < custom.y;
    if (along < 0.97 && !is_underfoot) {
        // What is right at the lens goes altogether, and the rest gets a clean, dark edge.
        if (aside < custom.w || s.distance < custom.w * 1.3) discard;
        s.colour *= aside < custom.w * 1.04 ? 0.45 : 1.0;
    }
#endif

    float finish = floor(s.opacity * 255.0 + 0.5);
    vec3 facing = abs(s.normal);
    vec2 at = facing.y > 0.7 ? s.position.xz : vec2(facing.x > 0.7 ? s.position.z : s.position.x, s.position.y);
    vec2 cell = abs(fract(at * 0.5) - 0.5) * 2.0;
    float blur = s.distance * pixel_angle * 2.0 + 0.01;
    vec2 stripe = smoothstep(0.5 - blur, 0.5 + blur, cell);
    vec2 seam = smoothstep(0.94 - blur, 0.94 + blur, cell);
    vec3 cream = vec3(1.0, 0.97, 0.9);

    if (finish == 1.0) {
        float board = floor(at.x * 0.5);
        float wave = abs(fract(at.y * 0.11 + board * 0.37) - 0.5);
        float grain = abs(fract(at.x * 2.0 + wave * wave * 5.0) - 0.5);
        s.colour *= 0.93 + 0.1 * fract(board * 0.618) + 0.08 * grain - 0.2 * seam.x;
    } else if (finish == 2.0) {
        s.colour = mix(s.colour, cream, max(seam.x, seam.y) * 0.8);
    } else if (finish == 3.0) {
        s.colour = mix(cream, s.colour, (stripe.x + stripe.y) * 0.42);
    } else if (finish == 4.0) {
        float spot = 1.0 - smoothstep(0.16, 0.16 + blur, cell.x + cell.y * 0.7);
        s.colour = mix(s.colour, cream, stripe.x * 0.22 + spot * 0.7);
    } else if (finish == 5.0) {
        vec2 square = step(0.5, fract(at / 6.0));
        s.colour = mix(s.colour, cream * 0.85, abs(square.x - square.y));
    } else if (finish == 6.0) {
        vec2 pore = fract(at * 2.2 + floor(at.y * 2.2) * vec2(0.41, 0.0)) - 0.5;
        s.colour *= 0.8 + 0.2 * smoothstep(0.12, 0.2, length(pore));
    }
    s.opacity = 1.0;
    s.ink = 0.6;
}
