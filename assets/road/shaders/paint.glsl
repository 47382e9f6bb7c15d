// The kart's gloss.
void surface(inout Surface s) {
    s.shine = 0.6;
}
