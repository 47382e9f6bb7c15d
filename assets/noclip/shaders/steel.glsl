// Dark plates with warning stripes, the same in every level, so that steel is known at a glance.
void surface(inout Surface s) {
    vec2 at = abs(s.normal.y) > 0.7 ? s.position.xz : vec2(s.position.x + s.position.z, s.position.y);
    vec2 in_plate = abs(fract(at / 16.0) - 0.5);
    float is_edge = step(0.43, max(in_plate.x, in_plate.y));
    // Stripes that are finer than a pixel would only shimmer.
    is_edge *= clamp(1.5 - view_depth * pixel_angle * 3.0, 0.0, 1.0);
    float stripe = step(0.5, fract((at.x + at.y) / 3.0));
    s.colour = mix(vec3(0.36, 0.41, 0.5), mix(vec3(0.1, 0.09, 0.16), vec3(1.0, 0.76, 0.1), stripe), is_edge);
    s.glow = 0.35;
    s.halo = 0.0;
}
