// The top of a cloud bank, in three flat tones.
void surface(inout Surface s) {
    float billow = value_noise(s.position.xz * 0.014 + time * 0.02) + 0.25 * value_noise(s.position.xz * 0.06);
    s.colour = mix(mix(fog_colour, zenith, 0.3), mix(horizon, vec3(1.0), 0.5), 0.45 * step(0.45, billow) + 0.5 * step(0.7, billow));
    s.glow = 0.8;
    s.halo = 0.0;
    s.ink = 0.0;
}
