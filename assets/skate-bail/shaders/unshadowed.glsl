// At low quality: sun and sky, without the shadow look-up and fog that cost most of a pixel.
void surface(inout Surface s) {
#ifndef HIGH_QUALITY
    vec3 sun = sun_colour * max(dot(s.normal, sun_direction), 0.0);
    vec3 light = mix(ground_light, sky_light, s.normal.y * 0.5 + 0.5) + sun;
    s.colour *= mix(light, vec3(1.0), s.glow);
    // With these constant, the compiler drops the standard light and fog.
    s.glow = 1.0;
    s.fog = 0.0;
#endif
}
