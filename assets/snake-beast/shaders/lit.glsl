// Lit by the beast. `custom` is its place, its light's reach, and the light that is everywhere.
void surface(inout Surface s) {
    vec2 away = (s.position.xy - custom.xy) / custom.z;
    vec3 light = custom.w + vec3(1.2, 0.85, 0.6) / (1.0 + 2.5 * dot(away, away));
    s.colour *= mix(light, vec3(1.0), s.glow);
    s.halo = s.glow;
    s.glow = 1.0;
    s.fog = 0.0;
}
