// Bright and a little glossy, with an outline only round its silhouette.
void surface(inout Surface s) {
    s.glow = 0.25;
    s.halo = 0.0;
    s.shine = 0.35;
    s.ink = 0.4;
}
