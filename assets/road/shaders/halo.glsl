// The light that spills off the road's edge, so that it glows without bloom. uv.x is how far out.
void surface(inout Surface s) {
    float along = s.uv.y + s.data.w;
    float near = 1.0 - abs(s.uv.x);
    s.colour = mix(s.colour, s.data.rgb, smoothstep(0.15, 0.85, abs(fract(along / 128.0 - time * 0.3) * 2.0 - 1.0)));
    s.opacity = near * near * near * 0.6;
    s.glow = 1.0;
}
