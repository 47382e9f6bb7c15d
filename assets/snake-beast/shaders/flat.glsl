// Its own colour, whatever the light. Glow only says how much of it spills as bloom.
#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    v_colour.rgb *= vignette_at(on_screen(position));
}
#else
void surface(inout Surface s) {
    s.halo = s.glow;
    s.glow = 1.0;
    s.fog = 0.0;
}
#endif
