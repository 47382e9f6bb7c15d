// The standard surface. The room is too small for its haze to be worth working out at each pixel.
#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    haze();
}
#else
void surface(inout Surface s) {
    s.fog = 0.0;
}
#endif
