// Night over a glowing floor far below: a slatted sun, a ringed planet, peaks and stars.
// custom.xy is the camera's place over the floor, in metres.

// From 0 at `outer` to 1 at the smaller `inner`.
float fade(float outer, float inner, float x) {
    return 1.0 - smoothstep(inner, outer, x);
}

// Rises and falls `count` times round the horizon.
float peaks(float bearing, float count) {
    float cell = floor(bearing * count);
    float from = hash(vec2(mod(cell, count), count));
    float to = hash(vec2(mod(cell + 1.0, count), count));
    return mix(from, to, bearing * count - cell);
}

vec3 floor_below(vec3 direction) {
    float down = -direction.y;
    float far = 2.6 / down;
    vec2 off_line = abs(fract(custom.xy * 0.01 + direction.xz * far) - 0.5);
    float blur = pixel_angle * 0.385 * far * far + 0.004;
    float grid = max(blur + 0.003 - min(off_line.x, off_line.y), 0.0) / (blur * (1.0 + blur * 22.0));
    float mist = far / (far + 68.0);
    float glitter = max(1.0 - abs(direction.x) * 4.5, 0.0) * step(direction.z, 0.0);
    vec3 colour = mix(fog_colour, zenith, min(down * 1.6, 1.0));
    return colour + horizon * (min(grid, 1.0) * 0.5 * (1.0 - mist) + mist * (0.6 + glitter * 0.5));
}

vec3 heavens(vec3 direction) {
    float height = direction.y;
    vec3 colour = mix(fog_colour * 1.3, zenith, min(height * 2.4, 1.0)) + horizon * 0.8 / (1.0 + height * (9.0 + height * 90.0));

    vec2 chart = direction.xz / (height + 1.0) * 90.0;
    float star = hash(floor(chart));
    colour += step(0.93, star) * fade(0.14, 0.03, length(fract(chart) - 0.5)) * min(height * 5.0, 1.0) * fract(star * 91.0);

    // The sun lies toward -Z, a planet toward +X and a moon toward -X.
    vec2 sun = vec2(direction.x, height - 0.08);
    float from_sun = length(sun) + step(0.0, direction.z);
    float slat = smoothstep(-0.08, 0.08, abs(fract(height * 34.0) - 0.5) - (0.17 - height) * 1.8);
    colour += horizon * 0.3 * fade(0.55, 0.1, from_sun);
    vec3 disc = mix(horizon * 1.1, vec3(1.0, 0.93, 0.6), smoothstep(0.0, 0.27, height));
    colour = mix(colour, disc, fade(0.21, 0.21 - pixel_angle * 2.0, from_sun) * slat);

    float is_planet = step(0.0, direction.x);
    vec2 body = vec2(direction.z - 0.3, height - 0.17) / mix(0.06, 0.11, is_planet);
    float globe = fade(1.0, 0.97, length(body));
    float day = fade(0.0, -0.9, body.x + 0.4 * body.y - 0.5 * (1.0 - dot(body, body)));
    colour = mix(colour, mix(fog_colour * 1.2, horizon * 0.55 + 0.45, day), globe);
    vec2 tilted = vec2(body.x * 0.95 + body.y * 0.3, (body.y * 0.95 - body.x * 0.3) * 4.0);
    float ring = fade(0.3, 0.24, abs(length(tilted) - 1.75)) * (1.0 - globe * step(0.0, tilted.y));
    colour = mix(colour, horizon * 0.4 + 0.55, ring * is_planet * 0.7);

    // A bearing without an arc tangent: it runs from 0 to 1 round the horizon.
    float bearing = 0.5 + sign(direction.x) * 0.25 * (1.0 + direction.z / (abs(direction.x) + abs(direction.z)));
    float ridge = (peaks(bearing, 46.0) * 0.075 + peaks(bearing, 170.0) * 0.014) * smoothstep(0.0, 0.07, abs(bearing - 0.5));
    vec3 rock = mix(fog_colour + horizon * 0.6, fog_colour * 0.9, min(height * 22.0, 1.0));
    return mix(colour, rock, fade(ridge, ridge - pixel_angle * 1.5, height));
}

vec3 sky(vec3 direction) {
#ifdef SKY_BELOW
    return floor_below(vec3(direction.x, min(direction.y, -1e-4), direction.z));
#else
    return heavens(direction);
#endif
}
