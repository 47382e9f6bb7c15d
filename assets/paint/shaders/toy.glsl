// Bright and a little glossy, with an outline only round its silhouette.
#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    // Walking into a shadow would give away what has not been painted.
    v_sun_facing.rgb = sun_colour;
}
#else
void surface(inout Surface s) {
    s.glow = 0.25;
    s.halo = 0.0;
    s.shine = 0.35;
    s.ink = 0.4;
    s.fog = 0.0;
}
#endif
