// The road. uv is -1 to 1 across and metres along; the tint and data.rgb are the neon's two ends.
void surface(inout Surface s) {
    float along = s.uv.y + s.data.w;
    float across = abs(s.uv.x);
    vec3 neon = mix(s.colour, s.data.rgb, smoothstep(0.15, 0.85, abs(fract(along / 128.0 - time * 0.3) * 2.0 - 1.0)));

    // How much road one pixel covers. Lines widen and dim by it, instead of flickering.
    float facing = abs(dot(s.normal, eye - s.position)) / s.distance;
    float blur = s.distance * pixel_angle * 0.14;
    float depth_blur = s.distance * pixel_angle / max(facing, 0.02);
    float edge = smoothstep(0.955 - blur * 2.0, 0.96, across);
    float dash = 1.0 - smoothstep(2.0 - depth_blur, 2.0 + depth_blur, abs(mod(along, 8.0) - 4.0));
    float centre = (1.0 - smoothstep(0.012, 0.013 + blur, across)) * dash;
    float rib = (1.0 - smoothstep(0.05, 0.06 + depth_blur, abs(mod(along, 4.0) - 2.0))) / (1.0 + depth_blur * 4.0);
    float kerb = smoothstep(0.88 - blur, 0.885, across) * (1.0 - smoothstep(0.925, 0.93 + blur, across)) * dash;
    float lane = 1.0 - smoothstep(0.001, 0.002 + blur, abs(across - 0.5));

    float sheen = 1.0 - facing;
    sheen *= sheen * sheen;
    float spill = across * across * across;
    vec3 colour = vec3(0.06, 0.055, 0.14) + horizon * sheen * sheen * 0.2;
    colour += neon * (spill * spill * 0.42 + kerb * 0.4 + rib * (0.13 + 0.3 * spill) + lane * 0.13);
    colour = mix(colour, vec3(0.95, 0.93, 1.0), centre * 0.9);
    s.colour = mix(colour, neon * 0.9 + 0.22, edge);
    s.glow = max(edge, 0.45);
    s.halo = edge;
    s.fog = 1.0 - 0.5 * edge;
}
