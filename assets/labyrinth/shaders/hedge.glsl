// Clipped leaves. Their vertex colour darkens toward the roots.
varying vec3 v_leaves;

#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    vec2 at = position.xz + position.y * vec2(0.6, -0.9);
    float detail = clamp(2.0 - v_ambient_depth.w * pixel_angle * 25.0, 0.0, 1.0);
    v_leaves = vec3(vec2(at.x + at.y, at.x - at.y) * 5.0, detail);
#ifdef LIVING
    vec3 lit = living_light(position.xz, chart(position.xz).rgb) * (0.8 + 0.4 * max(dot(normal, sun_direction), 0.0));
    lit = mix(lit, vec3(1.15), v_normal_glow.w);
    v_colour.rgb = fogged(v_colour.rgb * lit, position.xz, lit);
    v_leaves.z *= clamp(1.0 - v_data.z * (1.1 - lit.r), 0.0, 1.0);
#else
    float moon = 0.62 + 0.55 * max(dot(normal, sun_direction), 0.0);
    float seen = chart(position.xz).r;
    vec4 light = night(moon, lantern(position.xz, 0.6), seen);
    light.rgb += local_light(position, normal);
    v_colour.rgb = shaded(v_colour.rgb, light) * vignette_at(on_screen(position));
    v_leaves.z *= 1.0 - 0.8 * light.a;
#endif
}
#else
void surface(inout Surface s) {
#ifdef HIGH_QUALITY
    float leaves = value_noise(v_leaves.xy);
#else
    // Zigzags that bend each other look much the same, for a third of the work.
    vec2 bend = abs(fract(v_leaves.yx * vec2(0.283, -0.241) + v_leaves.xy * 0.157) - 0.5);
    vec2 zigzag = abs(fract(v_leaves.xy * vec2(0.37, 0.43) + bend) - 0.5);
    float leaves = zigzag.x + zigzag.y;
#endif
    float clumps = 0.2 * clamp(leaves * 12.5 - 3.75, 0.0, 1.0) + 0.24 * clamp(leaves * 12.5 - 7.75, 0.0, 1.0);
    s.colour = v_colour.rgb * (0.92 + (clumps - 0.2) * v_leaves.z);
    s.halo = s.glow * 0.6;
    s.glow = 1.0;
    s.fog = 0.0;
}
#endif
