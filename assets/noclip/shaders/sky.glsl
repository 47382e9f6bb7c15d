// Dusk in flat bands: a low striped sun, long clouds, and the first stars.
vec3 sky(vec3 direction) {
#ifdef SKY_BELOW
    return fog_colour;
#endif
    float height = max(direction.y, 0.0);
    float sunward = dot(direction, sun_direction);
    vec3 colour = mix(horizon, vec3(0.72, 0.27, 0.6), smoothstep(0.0, 0.26 + 0.12 * sunward, height));
    colour = mix(colour, zenith, smoothstep(0.1, 0.8, height));
    colour += vec3(0.4, 0.25, 0.05) * smoothstep(0.8, 1.0, sunward);
    colour = mix(colour, vec3(1.0, 0.93, 0.68), smoothstep(0.9945, 0.9948, sunward));

    vec2 overhead = direction.xz / (height + 0.16);
    float cloud = value_noise(overhead * vec2(0.7, 1.9));
    cloud = cloud * 0.8 + value_noise(overhead * vec2(3.0, 6.0)) * 0.2;
    vec2 patch_of_sky = direction.xz / (height + 1.0) * 110.0;
    float star = step(0.985, hash(floor(patch_of_sky))) * (1.0 - smoothstep(0.08, 0.2, length(fract(patch_of_sky) - 0.5)));
    colour += star * smoothstep(0.25, 0.6, height);
    vec3 lining = mix(vec3(1.0, 0.62, 0.55), vec3(0.55, 0.3, 0.65), smoothstep(0.1, 0.7, height));
    vec3 body = mix(lining, colour * 0.8, smoothstep(0.72, 0.73, cloud) * 0.7);
    colour = mix(colour, body, smoothstep(0.66, 0.67, cloud) * 0.8 * smoothstep(0.03, 0.12, height));
    return mix(fog_colour, colour, smoothstep(0.0, 0.035, direction.y));
}
