// From inside a solid every surface is multiplied onto white, the near ones darkest.
void surface(inout Surface s) {
    // region: surface
    float nearness = max(1.0 - view_depth / 200.0, 0.0);
    s.colour = vec3(1.0 - 0.8 * nearness * nearness);
    // endregion
    s.glow = 1.0;
    s.fog = 0.0;
}
