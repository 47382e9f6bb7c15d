// A sky in flat bands: a sun, long clouds, stars as night comes on (custom.z), and over a sea (custom.w)
// a far shore.
vec3 sky(vec3 direction) {
#ifdef SKY_BELOW
    return fog_colour;
#endif
    float height = max(direction.y, 0.0);
    float sunward = dot(direction, sun_direction);
    vec3 colour = mix(horizon, fog_colour, smoothstep(0.0, 0.26 + 0.12 * sunward, height));
    colour = mix(colour, zenith, smoothstep(0.1, 0.8, height));
    colour += horizon * 0.35 * smoothstep(0.8, 1.0, sunward);
    colour = mix(colour, vec3(1.0, 0.96, 0.8), smoothstep(0.9945, 0.9948, sunward));

    vec2 overhead = direction.xz / (height + 0.16);
    float cloud = value_noise(overhead * vec2(0.7, 1.9));
    cloud = cloud * 0.8 + value_noise(overhead * vec2(3.0, 6.0)) * 0.2;
    vec2 patch_of_sky = direction.xz / (height + 1.0) * 110.0;
    float star = step(0.985, hash(floor(patch_of_sky))) * (1.0 - smoothstep(0.08, 0.2, length(fract(patch_of_sky) - 0.5)));
    colour += star * smoothstep(0.25, 0.6, height) * smoothstep(0.5, 0.75, custom.z);
    vec3 lining = mix(mix(horizon, fog_colour, smoothstep(0.1, 0.7, height)), vec3(1.0), 0.9 - 0.85 * custom.z);
    vec3 body = mix(lining, colour * 0.8, smoothstep(0.72, 0.73, cloud) * 0.7 * custom.z);
    colour = mix(colour, body, smoothstep(0.66, 0.67, cloud) * 0.8 * smoothstep(0.03, 0.12, height));

    vec2 bearing = normalize(direction.xz + 1e-4);
    float hills = value_noise(bearing * 3.0 + 7.0) * 0.1 + value_noise(bearing * 11.0) * 0.025 - 0.02;
    float towers = hash(floor(bearing * 60.0)) * 0.05 * smoothstep(0.45, 0.7, value_noise(bearing * 4.0 + 20.0));
    colour = mix(colour, mix(fog_colour, zenith, 0.2), custom.w * (1.0 - smoothstep(0.0, 0.002, height - hills)));
    colour = mix(colour, mix(fog_colour, zenith, 0.42), custom.w * step(height, towers));
    return mix(fog_colour, colour, smoothstep(0.0, 0.02, direction.y));
}
