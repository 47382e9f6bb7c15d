// A soft round shadow, on a square whose uv runs from 0 to 2. data.x is how far out it is darkest.
void surface(inout Surface s) {
    s.opacity *= 1.0 - smoothstep(s.data.x, 1.0, length(s.uv - 1.0));
    s.glow = 1.0;
}
