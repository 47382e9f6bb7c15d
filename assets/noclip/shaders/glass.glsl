// Bright panes, with a glint that climbs them.
void surface(inout Surface s) {
    vec2 at = abs(s.normal.y) > 0.9 ? s.position.xz : vec2(s.position.x + s.position.z, s.position.y);
    vec2 in_pane = abs(fract(at / 8.0) - 0.5);
    float bar = step(0.47, max(in_pane.x, in_pane.y));
    float glint = step(fract((at.y - at.x * 0.6) / 50.0 - time * 0.3), 0.12);
    s.colour = mix(vec3(0.2, 0.92, 0.85) * (0.85 + 0.15 * s.normal.x), vec3(1.0), max(bar, glint * 0.6));
    s.opacity = 0.62 + 0.3 * bar;
    s.glow = 1.0;
}
