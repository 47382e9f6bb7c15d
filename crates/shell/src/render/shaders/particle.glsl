// A disc with a slightly soft edge, on a square whose uv runs from 0 to 2.
#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    // One that drifts into the lens would blot out the picture.
    v_colour.a *= smoothstep(near_plane, near_plane * 8.0, distance(eye, position));
    v_colour.a *= exp(-v_ambient_depth.w * fog_density);
}
#else
void surface(inout Surface s) {
    s.opacity *= clamp(2.3 - 2.3 * dot(s.uv - 1.0, s.uv - 1.0), 0.0, 1.0);
    s.glow = 1.0;
    s.fog = 0.0;
}
#endif
