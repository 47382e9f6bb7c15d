// A shell that shows mostly at its edge.
void surface(inout Surface s) {
    float rim = 1.0 - abs(dot(s.normal, normalize(eye - s.position)));
    s.opacity *= 0.1 + 0.75 * smoothstep(0.55, 0.85, rim);
    s.glow = 1.0;
}
