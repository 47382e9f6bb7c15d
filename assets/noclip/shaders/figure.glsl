// Bright cloth that turns to a rim of data.rgb as data.a goes from solid, 0, to clipping, 1.
void surface(inout Surface s) {
    float rim = 1.0 - abs(dot(s.normal, normalize(eye - s.position)));
    vec3 ghost = mix(s.data.rgb * 0.75, vec3(0.9, 1.0, 1.0), smoothstep(0.45, 0.55, rim));
    s.colour = mix(s.colour, ghost, s.data.a * 0.85);
    s.glow = max(s.glow, 0.5);
    s.halo = 0.0;
    s.ink = 0.6;
}
