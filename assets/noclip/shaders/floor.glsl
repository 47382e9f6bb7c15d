// Faint dots at the depth limit, so that a dive has something to rush toward.
void surface(inout Surface s) {
    float from_dot = length(mod(s.position.xz, 8.0) - 4.0);
    float spot = 1.0 - smoothstep(0.5, 0.5 + view_depth * pixel_angle * 2.0, from_dot);
    s.colour = vec3(1.0 - 0.35 * spot * max(1.0 - view_depth / 180.0, 0.0));
    s.glow = 1.0;
    s.fog = 0.0;
}
