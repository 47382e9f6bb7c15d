varying vec2 v_uv;

// The standard sky, which a game's own may build on.
vec3 gradient_sky(vec3 direction) {
    vec3 colour = mix(horizon, zenith, sqrt(clamp(direction.y, 0.0, 1.0)));
    return mix(fog_colour, colour, smoothstep(-0.02, 0.06, direction.y));
}

// HOOK

void main() {
    vec2 across = v_uv * 2.0 - 1.0;
    vec3 direction = normalize(view_forward + view_right * across.x + view_up * across.y);
#ifdef SKY
    vec3 colour = sky(direction);
#else
    float sunward = dot(direction, sun_direction);
    vec3 colour = gradient_sky(direction)
        + sun_colour * (0.4 * smoothstep(0.9, 1.0, sunward) + 2.0 * smoothstep(0.9985, 0.999, sunward));
#endif
    // A little grain hides the steps in a slow gradient.
    gl_FragColor = vec4(colour + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 0.5);
}
