// Everything that stands on the ground, kept a little warm so that its colours read by night.
#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    float facing = max(dot(normal, sun_direction), 0.0);
#ifdef LIVING
    vec3 lit = living_light(position.xz, chart(position.xz).rgb) * (0.65 + 0.5 * facing);
    // What glows only a little keeps its shading.
    lit = mix(lit, vec3(mix(0.7 + 0.5 * facing, 1.0, v_normal_glow.w)), v_normal_glow.w);
    v_colour.rgb = fogged(v_colour.rgb * lit, position.xz, lit);
#else
    float toward = max(dot(normal, normalize(vec3(custom.x, 1.6, custom.y + 0.8) - position)), 0.0);
    float lamp = 0.16 + 0.1 * facing + lantern(position.xz, 0.7) * (0.1 + 0.3 * toward);
    vec3 light = night(0.5 + 0.45 * facing, lamp, 1.0).rgb + local_light(position, normal);
    v_colour.rgb *= mix(light, vec3(1.0), v_normal_glow.w) * vignette_at(on_screen(position));
#endif
}
#else
void surface(inout Surface s) {
    s.colour = v_colour.rgb;
#ifdef LIVING
    s.halo = max(s.glow * 2.5 - 1.5, 0.0);
#else
    s.halo = s.glow;
#endif
    s.glow = 1.0;
    s.fog = 0.0;
}
#endif
