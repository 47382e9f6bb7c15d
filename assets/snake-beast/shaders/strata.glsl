// Rock in folded layers, lit as in lit.glsl.
void surface(inout Surface s) {
    vec2 at = s.position.xy;
    vec2 folds = abs(fract(vec2(at.x * 0.031 + at.y * 0.013, at.x * 0.11 - at.y * 0.05)) - 0.5);
    float layer = at.y * 0.24 + folds.x * 1.3 + folds.y * 0.3;
    vec2 away = (at - custom.xy) / custom.z;
    vec3 light = custom.w + vec3(1.2, 0.85, 0.6) / (1.0 + 2.5 * dot(away, away));
    s.colour *= light * (0.8 + 0.2 * fract(layer) + 0.12 * step(0.5, fract(layer * 1.7)));
    s.halo = 0.0;
    s.glow = 1.0;
    s.fog = 0.0;
}
