// Its own colour, whatever the light. Glow only says how much of it spills as bloom.
void surface(inout Surface s) {
    s.halo = s.glow;
    s.glow = 1.0;
    s.fog = 0.0;
}
