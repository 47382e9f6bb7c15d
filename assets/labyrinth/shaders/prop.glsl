// Everything that stands on the ground, kept a little warm so that its colours read by night.
void surface(inout Surface s) {
    float facing = max(dot(s.normal, sun_direction), 0.0);
    float toward = max(dot(s.normal, normalize(vec3(custom.x, 1.6, custom.y + 0.8) - s.position)), 0.0);
    shade(s, v_colour.rgb, 0.5 + 0.45 * facing, 0.16 + 0.1 * facing + lantern(s, 0.7) * (0.1 + 0.3 * toward), 1.0);
}
