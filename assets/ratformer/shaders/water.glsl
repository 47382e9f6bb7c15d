// Clear water with bright, wandering ripples.
void surface(inout Surface s) {
    vec2 at = s.position.xz;
    float ripple = sin(at.x * 1.7 + sin(at.y * 1.3 + time) * 1.5) + sin(at.y * 2.1 + sin(at.x - time * 1.3) * 1.5);
    float crest = 1.0 - smoothstep(0.0, 0.25, abs(ripple - 0.9));
    s.colour = mix(s.colour, vec3(1.0), crest * 0.6);
    s.opacity += crest * 0.15;
    s.glow = 0.6;
}
