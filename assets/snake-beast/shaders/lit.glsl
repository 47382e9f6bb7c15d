// Lit by the beast. `custom` is its place, its light's reach, and the light that is everywhere.
#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    vec2 away = (position.xy - custom.xy) / custom.z;
    vec3 light = custom.w + vec3(1.2, 0.85, 0.6) / (1.0 + 2.5 * dot(away, away));
    v_colour.rgb *= mix(light + local_light(position, vec3(0.0)), vec3(1.0), v_normal_glow.w);
    v_colour.rgb *= vignette_at(on_screen(position));
}
#else
void surface(inout Surface s) {
    s.halo = s.glow;
    s.glow = 1.0;
    s.fog = 0.0;
}
#endif
