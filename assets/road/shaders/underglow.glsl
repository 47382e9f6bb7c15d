// A pool of light under the kart, on a square whose uv runs from 0 to 2.
void surface(inout Surface s) {
    float near = 1.0 - smoothstep(0.1, 1.0, length(s.uv - 1.0));
    s.opacity = near * near * 0.6;
    s.glow = 1.0;
}
