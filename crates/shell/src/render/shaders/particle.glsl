// A disc with a slightly soft edge, on a square whose uv runs from 0 to 2.
void surface(inout Surface s) {
    s.opacity *= 1.0 - smoothstep(0.75, 1.0, length(s.uv - 1.0));
    // One that drifts into the lens would blot out the picture.
    s.opacity *= smoothstep(near_plane, near_plane * 8.0, s.distance);
    s.glow = 1.0;
}
