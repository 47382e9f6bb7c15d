// Clipped leaves. Their vertex colour darkens toward the roots.
void surface(inout Surface s) {
    vec2 at = s.position.xz + s.position.y * vec2(0.6, -0.9);
    float detail = clamp(2.0 - s.distance * pixel_angle * 25.0, 0.0, 1.0);
    float leaves = value_noise(vec2(at.x + at.y, at.x - at.y) * 5.0);
    float clumps = 0.72 + 0.2 * smoothstep(0.3, 0.38, leaves) + 0.24 * smoothstep(0.62, 0.7, leaves);
    vec3 paint = v_colour.rgb * mix(0.92, clumps, detail);
    float moon = 0.62 + 0.55 * max(dot(s.normal, sun_direction), 0.0);
    // The hedges show through thin mist, so that the way ahead can be guessed at.
    float seen = max(chart(s, s.position.xz).r, 0.7 - smoothstep(0.7, 1.0, s.data.z) * 0.62);
    shade(s, paint, moon, lantern(s, 0.6), seen);
}
