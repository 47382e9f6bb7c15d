// Furniture. Close to, a weave gives its broad faces a scale, and shows the bird's speed over them.
#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    haze();
}
#else
void surface(inout Surface s) {
    vec2 thread = abs(fract(s.position.xz * 1.6 + s.position.y * vec2(1.1, -1.1)) - 0.5);
    float fleck = clamp((0.3 - thread.x - thread.y) * 8.0, 0.0, 1.0);
    s.colour *= 1.0 - fleck * max(0.1 - view_depth * 0.005, 0.0);
    s.fog = 0.0;
}
#endif
