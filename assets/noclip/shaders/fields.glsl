// Fields with hedges, a river that mirrors the sunset, and here and there a lit farmyard.

// 1 within `half_width` of a line and 0 beyond. `sharpness` is one over the metres in a pixel.
float within(float half_width, float offset, float sharpness) {
    return clamp((half_width - abs(offset)) * sharpness + 0.5, 0.0, min(1.0, 2.0 * half_width * sharpness));
}

void surface(inout Surface s) {
    vec2 at = s.position.xz;
    float height = max(abs(eye.y), 1.0);
    float sharpness = height / (view_depth * pixel_angle * (height + 0.3 * view_depth));
    vec2 field = floor(at / 160.0);
    vec2 from_middle = at - (field + 0.5) * 160.0;
    float crop = hash(field);
    vec3 colour = crop > 0.75 ? vec3(0.55, 0.64, 0.36) : mix(vec3(0.1, 0.42, 0.44), vec3(0.25, 0.66, 0.44), crop);
    float furrow = within(0.6, mod(crop > 0.4 ? at.x : at.y, 5.0) - 2.5, sharpness) * min(sharpness * 0.6, 1.0);
    float hedge = within(2.5, 80.0 - max(abs(from_middle.x), abs(from_middle.y)), sharpness);
    s.colour = colour * ((1.0 - 0.15 * furrow) * (1.0 - 0.55 * hedge));

    // Two parabolas stand in for a sine.
    float turn = fract(at.y * 0.000255) * 2.0 - 1.0;
    float river = within(55.0, at.x - 900.0 - 1520.0 * turn * (1.0 - abs(turn)) + at.y * 0.35, sharpness);
    vec2 from_yard = abs(from_middle - 55.0);
    float farm = step(crop, 0.1) * within(5.0, max(from_yard.x, from_yard.y), sharpness);
    s.colour = mix(mix(s.colour, vec3(1.0, 0.85, 0.5), farm), vec3(0.98, 0.56, 0.55), river);
    s.glow = max(river * 0.8, farm);
    s.halo = farm;
    s.ink = 0.0;
}
