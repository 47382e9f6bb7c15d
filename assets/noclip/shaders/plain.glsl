// The standard surface, a little brighter, so that textures made for daylight read at dusk.
void surface(inout Surface s) {
    s.glow = max(s.glow, 0.15);
    s.halo = step(0.2, s.glow);
}
