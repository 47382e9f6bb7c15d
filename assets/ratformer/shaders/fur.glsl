// Soft and bright, with a rubbery gloss as data.x goes from slack, 0, to a balloon, 1.
void surface(inout Surface s) {
    s.shine = 0.3 + 0.7 * s.data.x;
    s.glow = max(s.glow, 0.18);
    s.halo = 0.0;
    s.ink = 0.35;
}
