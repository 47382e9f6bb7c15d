// The far end of the cave: haze, crossed by slanting shafts of light.
vec3 sky(vec3 direction) {
    float across = direction.x * 9.0 + direction.y * 3.5 + eye.x * 0.05;
    float shafts = sin(across * 2.3 + time * 0.11) * sin(across * 0.9 - time * 0.07);
    return mix(zenith, horizon, clamp(0.5 + direction.y * 1.3 + shafts * 0.25, 0.0, 1.0));
}
