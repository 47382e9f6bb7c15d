// A fountain's water, with foam that climbs it.
void surface(inout Surface s) {
    float foam = step(0.62, fract(s.position.y * 0.7 - time * 2.6 + s.normal.x * 0.6));
    s.colour = mix(vec3(0.3, 0.7, 0.98), vec3(0.85, 0.96, 1.0), foam);
    s.opacity = 0.6;
    s.glow = 0.8;
    s.halo = 0.0;
}
