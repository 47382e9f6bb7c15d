// Streets that are custom.y apart, with pavements and markings.

// 1 within `half_width` of a line and 0 beyond. `sharpness` is one over the metres in a pixel.
float within(float half_width, float offset, float sharpness) {
    return clamp((half_width - abs(offset)) * sharpness + 0.5, 0.0, min(1.0, 2.0 * half_width * sharpness));
}

void surface(inout Surface s) {
    vec2 at = s.position.xz;
    float height = max(abs(eye.y), 1.0);
    float sharpness = height / (view_depth * pixel_angle * (height + 0.3 * view_depth));
    vec2 from_lines = abs(fract(at / custom.y + 0.5) - 0.5) * custom.y;
    float across = min(from_lines.x, from_lines.y);
    float along = max(from_lines.x, from_lines.y);

    vec2 slab = abs(fract(at * 0.5) - 0.5);
    float seam = within(0.03, 2.0 * min(slab.x, slab.y), sharpness);
    float pavement = clamp((across - 7.0) * sharpness + 0.5, 0.0, 1.0);
    float kerb = within(0.18, across - 7.0, sharpness);
    float dashes = within(0.13, across, sharpness) * step(abs(fract(along / 6.0) - 0.5), 0.25) * step(13.0, along);
    float zebra = within(1.6, along - 10.0, sharpness) * within(0.4, 1.6 * fract(across * 0.625) - 0.8, sharpness) * step(across, 6.4);
    vec3 colour = vec3(0.27, 0.25, 0.38) + vec3(0.58, 0.57, 0.55) * max(pavement * (0.35 - 0.2 * seam) + 0.35 * kerb, zebra);
    s.colour = colour + vec3(0.73, 0.55, -0.08) * dashes;
    s.glow = 0.0;
    s.ink = 0.0;
}
