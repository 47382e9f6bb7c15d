// Streets within custom.x of the origin, custom.y apart, and fields beyond.
float within(float half_width, float offset, float blur) {
    return clamp((half_width - abs(offset)) / blur + 0.5, 0.0, min(1.0, 2.0 * half_width / blur));
}

void surface(inout Surface s) {
    vec2 at = s.position.xz;
    float blur = s.distance * pixel_angle * (1.0 + 0.3 * s.distance / max(abs(eye.y), 1.0));
    s.ink = 0.0;
    if (max(abs(at.x), abs(at.y)) > custom.x + 11.0 || custom.x == 0.0) {
        vec2 field = floor(at / 160.0);
        vec2 from_middle = at - (field + 0.5) * 160.0;
        float crop = hash(field);
        vec3 colour = crop > 0.75 ? vec3(0.55, 0.64, 0.36) : mix(vec3(0.1, 0.42, 0.44), vec3(0.25, 0.66, 0.44), crop);
        float furrow = within(0.6, mod(crop > 0.4 ? at.x : at.y, 5.0) - 2.5, blur) * max(1.0 - blur * 0.4, 0.0);
        float hedge = within(2.5, 80.0 - max(abs(from_middle.x), abs(from_middle.y)), blur);
        s.colour = colour * (1.0 - 0.15 * furrow) * (1.0 - 0.55 * hedge);
        // A river that mirrors the sunset, and a lit farmyard in some fields.
        float river = within(55.0, at.x - 900.0 + 380.0 * sin(at.y * 0.0016) + at.y * 0.35, blur);
        float farm = step(crop, 0.1) * within(6.0, length(from_middle - 55.0), blur);
        s.colour = mix(mix(s.colour, vec3(1.0, 0.85, 0.5), farm), vec3(0.98, 0.56, 0.55), river);
        s.glow = max(river * 0.8, farm);
        s.halo = farm;
        return;
    }
    vec2 from_lines = abs(mod(at + custom.y * 0.5, custom.y) - custom.y * 0.5);
    float across = min(from_lines.x, from_lines.y);
    float along = max(from_lines.x, from_lines.y);

    vec2 slab = mod(at, 2.0) - 1.0;
    float seam = within(0.03, min(abs(slab.x), abs(slab.y)), blur) * max(1.0 - blur * 3.0, 0.0);
    vec3 colour = mix(vec3(0.47, 0.42, 0.6) - 0.12 * seam, vec3(0.27, 0.25, 0.38), within(7.0, across, blur));
    float kerb = within(0.18, across - 7.0, blur);
    float dashes = within(0.13, across, blur) * within(1.5, mod(along, 6.0) - 3.0, blur) * step(13.0, along);
    float zebra = within(1.6, along - 10.0, blur) * within(0.4, mod(across, 1.6) - 0.8, blur) * step(across, 6.4);
    colour = mix(colour, vec3(0.85, 0.82, 0.92), max(kerb * 0.6, zebra));
    colour = mix(colour, vec3(1.0, 0.8, 0.3), dashes);

    // A pool of light under each lamp.
    float pool = 1.0 - smoothstep(2.0, 8.0, length(vec2(across - 6.0, along - custom.y * 0.5)));
    s.colour = colour + vec3(0.4, 0.28, 0.08) * pool;
    s.glow = pool * 0.5;
    s.halo = 0.0;
}
