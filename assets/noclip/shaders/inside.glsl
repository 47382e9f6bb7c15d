// From inside a solid every surface is multiplied onto white, the near ones darkest.
void surface(inout Surface s) {
    // region: surface
    s.colour = vec3(1.0 - 0.8 * exp(-s.distance / 100.0));
    // endregion
    s.glow = 1.0;
    s.fog = 0.0;
}
