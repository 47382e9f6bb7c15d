// The sky over a glowing floor far below. At dusk: a slatted sun, a ringed planet, peaks and stars.
// custom.xy is the camera's place over the floor, in metres. custom.w turns its grid into billows.
// custom.z is a world's `heavens`: 0 dusk, 1 day, 2 moonlight, 3 aurora, 4 under water, 5 storm.

float is_sky(float number) {
    return 1.0 - min(abs(custom.z - number), 1.0);
}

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
    vec2 on_floor = custom.xy * 0.01 + direction.xz * far;
    vec2 off_line = abs(fract(on_floor) - 0.5);
    float blur = pixel_angle * 0.385 * far * far + 0.004;
    float grid = max(blur + 0.003 - min(off_line.x, off_line.y), 0.0) / (blur * (1.0 + blur * 22.0));
    // Two sets of ridges, each bent by the other.
    vec2 swell = abs(fract(on_floor * 0.25) - 0.5);
    swell = abs(fract(on_floor.yx * 0.5 + swell * swell * 3.0) - 0.5);
    grid = mix(grid, smoothstep(0.42, 0.62, swell.x + swell.y) * 0.55 / (1.0 + blur * 9.0), custom.w);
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
    float is_dusk = is_sky(0.0), is_day = is_sky(1.0), is_moonlit = is_sky(2.0), is_storm = is_sky(5.0);
    float is_night = is_dusk + is_moonlit + is_sky(3.0);
    colour += is_night * step(0.93, star) * fade(0.14, 0.03, length(fract(chart) - 0.5)) * min(height * 5.0, 1.0) * fract(star * 91.0);

    vec2 overhead = direction.xz / (height + 0.25);
    float cloud = value_noise(overhead * 1.6) * 0.65 + value_noise(overhead * 4.5) * 0.35;
    float cover = smoothstep(0.6, 0.66, cloud + is_storm * 0.15) * smoothstep(0.03, 0.2, height);
    colour = mix(colour, mix(vec3(1.0, 0.96, 0.92), zenith * 0.6 + cloud * 0.12, is_storm), cover * (is_day * 0.8 + is_storm));
    float curtain = height - 0.12 - 0.22 * value_noise(direction.xz * 2.5 + 7.0);
    float folds = 0.5 + 0.5 * value_noise(normalize(direction.xz) * 26.0);
    vec3 aurora = mix(vec3(0.2, 1.0, 0.6), vec3(0.7, 0.3, 1.0), clamp(curtain * 4.0, 0.0, 1.0));
    colour += is_sky(3.0) * aurora * folds * 0.6 * smoothstep(0.0, 0.015, curtain) * fade(0.35, 0.0, curtain);
    float shafts = smoothstep(0.45, 0.8, value_noise(normalize(direction.xz) * 11.0));
    colour += is_sky(4.0) * horizon * (shafts * 0.5 + smoothstep(0.5, 0.7, cloud) * height) * min(height * 2.5, 1.0);

    // The sun lies toward -Z, a planet toward +X and a moon toward -X.
    vec2 sun = vec2(direction.x, height - 0.08);
    float from_sun = length(sun) + step(0.0, direction.z) + 1.0 - is_dusk;
    float slat = smoothstep(-0.08, 0.08, abs(fract(height * 34.0) - 0.5) - (0.17 - height) * 1.8);
    colour += horizon * 0.3 * fade(0.55, 0.1, from_sun);
    vec3 disc = mix(horizon * 1.1, vec3(1.0, 0.93, 0.6), smoothstep(0.0, 0.27, height));
    colour = mix(colour, disc, fade(0.21, 0.21 - pixel_angle * 2.0, from_sun) * slat);

    // A day has no disc of its own, since the story's sun is a landmark.
    vec2 moon = vec2(direction.x + 0.3, height - 0.3);
    float from_moon = length(moon) + step(0.0, direction.z) + 1.0 - is_moonlit;
    vec3 face = vec3(1.0, 0.97, 0.85) - 0.2 * smoothstep(0.5, 0.6, value_noise(moon * 28.0));
    colour = mix(colour + 0.2 * fade(0.4, 0.05, from_moon), face, fade(0.1, 0.1 - pixel_angle * 2.0, from_moon));

    float is_planet = step(0.0, direction.x);
    vec2 body = vec2(direction.z - 0.3, height - 0.17) / mix(0.06, 0.11, is_planet) + 99.0 * (1.0 - is_dusk);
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
