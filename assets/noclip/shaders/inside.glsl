// From inside a solid every surface is multiplied onto the background, the near ones in the
// deepest shade of custom.rgb.
void surface(inout Surface s) {
    float nearness = max(1.0 - view_depth / 200.0, 0.0);
    s.colour = mix(vec3(1.0), custom.rgb, 0.7 * nearness * nearness);
    s.glow = 1.0;
    s.fog = 0.0;
}
