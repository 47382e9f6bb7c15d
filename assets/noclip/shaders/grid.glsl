// From inside, storeys and bays glow faintly on the nearest walls, to judge the way out by.
void surface(inout Surface s) {
    vec2 to_line = abs(mod(s.uv + vec2(1.5, 2.0), vec2(3.0, 4.0)) - vec2(1.5, 2.0));
    float line = 1.0 - smoothstep(0.04, 0.04 + view_depth * pixel_angle * 1.5, min(to_line.x, to_line.y));
    s.opacity = (0.1 + 0.6 * line) * (1.0 - smoothstep(10.0, 48.0, s.distance));
    s.colour = vec3(1.0);
    s.glow = 1.0;
}
