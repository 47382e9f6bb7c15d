// The light that spills off the road's edge, so that it glows without bloom. uv.x is how far out.
#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    float along = v_uv.y + data.w;
    v_colour.rgb = mix(v_colour.rgb, data.rgb, smoothstep(0.15, 0.85, abs(fract(along / 128.0 - time * 0.3) * 2.0 - 1.0)));
    v_colour.a = 0.6 * exp(-v_ambient_depth.w * fog_density);
}
#else
void surface(inout Surface s) {
    float near = 1.0 - abs(s.uv.x);
    s.opacity *= near * near * near;
    s.glow = 1.0;
    s.fog = 0.0;
}
#endif
