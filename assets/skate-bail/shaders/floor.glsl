// Follows planks.glsl or tiles.glsl. Adds their seams, and the shadows of a window's bars.
void surface(inout Surface s) {
    float to_seam;
    s.colour = pattern(s, to_seam);
    float blur = view_depth * pixel_angle * 0.6 + 0.004;
    float seam = clamp((to_seam - 0.008) / blur, 0.0, 1.0);
    float bar = abs(fract(dot(s.position.xz, vec2(1.0, 0.6) / 17.0)) - 0.5);
    float pane = clamp(bar * 33.0 - 2.0, 0.0, 1.0);
    s.colour *= (0.78 + 0.22 * seam) * mix(vec3(0.86, 0.86, 0.93), vec3(1.03, 1.01, 0.97), pane);
    s.glow = 0.0;
    s.fog = 0.0;
}
