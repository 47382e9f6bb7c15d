// Rock in folded layers, lit as in lit.glsl.
varying float v_layer;

#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    vec2 at = position.xy;
    vec2 folds = abs(fract(vec2(at.x * 0.031 + at.y * 0.013, at.x * 0.11 - at.y * 0.05)) - 0.5);
    v_layer = at.y * 0.24 + folds.x * 1.3 + folds.y * 0.3;
    vec2 away = (at - custom.xy) / custom.z;
    vec3 light = custom.w + vec3(1.2, 0.85, 0.6) / (1.0 + 2.5 * dot(away, away));
    v_colour.rgb *= (light + local_light(position, vec3(0.0))) * vignette_at(on_screen(position));
}
#else
void surface(inout Surface s) {
    s.colour *= 0.8 + 0.2 * fract(v_layer) + 0.12 * step(0.5, fract(v_layer * 1.7));
    s.halo = 0.0;
    s.glow = 1.0;
    s.fog = 0.0;
}
#endif
