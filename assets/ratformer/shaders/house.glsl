// Patterns for the house. FINISH is the number of a `Finish`, from src/view/paint.rs, and uv is
// in metres. One program for each is much quicker, without a graphics card, than one for all.
#ifndef FINISH
#define FINISH 0
#endif

#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    haze();
#ifdef PEEPHOLE
    // A prop's number travels as its opacity, and `data` lists the props that hide the rat.
    vec4 apart = abs(data - in_colour.a);
    v_data.x = step(min(min(apart.x, apart.y), min(apart.z, apart.w)), 0.5);
#endif
}
#else
void surface(inout Surface s) {
    // What hides the rat is opened up: custom.xyz is where it is, and custom.w how wide the hole.
#ifdef PEEPHOLE
    vec3 to_rat = custom.xyz - eye;
    float along = dot(s.position - eye, to_rat) / dot(to_rat, to_rat);
    float aside = length(s.position - eye - to_rat * along) / max(along, 0.3);
    bool is_underfoot = s.normal.y > 0.9 && s.position.y < custom.y;
    if (s.data.x > 0.5 && along < 1.03 && !is_underfoot) {
        // What is right at the lens goes altogether, and the rest gets a clean, dark edge.
        if (aside < custom.w || s.distance < custom.w * 1.3) discard;
        s.colour *= aside < custom.w * 1.04 ? 0.45 : 1.0;
    }
#endif

    vec2 at = s.uv;
    vec2 cell = abs(fract(at * 0.5) - 0.5) * 2.0;
    // Edges widen with distance, instead of flickering.
    float sharpness = 0.5 / (view_depth * pixel_angle * 2.0 + 0.01);
    vec2 stripe = clamp((cell - 0.5) * sharpness + 0.5, 0.0, 1.0);
    vec2 seam = clamp((cell - 0.94) * sharpness + 0.5, 0.0, 1.0);
    vec3 cream = vec3(1.0, 0.97, 0.9);

#ifdef WALLS
    s.colour = wall(s.colour, at, sharpness);
#elif FINISH == 1
    float board = floor(at.x * 0.5);
    float wave = abs(fract(at.y * 0.11 + board * 0.37) - 0.5);
    float grain = abs(fract(at.x * 2.0 + wave * wave * 5.0) - 0.5);
    s.colour *= 0.93 + 0.1 * fract(board * 0.618) + 0.08 * grain - 0.2 * seam.x;
#elif FINISH == 2
    s.colour = mix(s.colour, cream, max(seam.x, seam.y) * 0.8);
#elif FINISH == 3
    s.colour = mix(cream, s.colour, (stripe.x + stripe.y) * 0.42);
#elif FINISH == 4 || FINISH == 7
    float spot = clamp((0.16 - cell.x - cell.y * 0.7) * sharpness * 2.0 + 1.0, 0.0, 1.0);
    s.colour = mix(s.colour, cream, stripe.x * 0.22 + spot * 0.7);
#elif FINISH == 5
    vec2 square = step(0.5, fract(at / 6.0));
    s.colour = mix(s.colour, cream * 0.85, abs(square.x - square.y));
#elif FINISH == 6
    vec2 pore = fract(at * 2.2 + floor(at.y * 2.2) * vec2(0.41, 0.0)) - 0.5;
    s.colour *= 0.8 + 0.2 * smoothstep(0.12, 0.2, length(pore));
#endif
#if FINISH != 0
    s.glow = 0.0;
#endif
    s.ink = 0.6;
    s.fog = 0.0;
}
#endif
