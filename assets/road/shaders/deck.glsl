// The road. uv is -1 to 1 across and metres along; the tint and data.rgb are the neon's two ends.
// The tint's opacity says whether there are hoops overhead. All that changes slowly is worked out at the vertices.

// The tarmac's colour with its haze, and how much is left of what is painted on it.
varying vec4 v_tarmac;
// One over how much road a pixel covers, across and along. Lines widen and dim by it, instead of flickering.
varying vec2 v_sharpness;

#ifdef VERTEX_SHADER
const float HOOP_SPACING = 16.0;

void prepare(vec3 position, vec3 normal) {
    // Each hoop lays a band of its own light across the road.
    float under_hoop = v_colour.a * pow(1.0 - abs(fract(v_uv.y / HOOP_SPACING) * 2.0 - 1.0), 3.0);
    v_uv.y += data.w;
    float gap = distance(eye, position);
    float facing = abs(dot(normal, eye - position)) / gap;
    v_sharpness = vec2(7.0, max(facing, 0.02) * 0.7) / (gap * pixel_angle);

    float sheen = pow(1.0 - min(facing, 0.999), 6.0);
    float clear = exp(-gap * fog_density);
    // In any world but the dusk, it takes on the colour of the haze.
    vec3 base = mix(vec3(0.06, 0.055, 0.14), 0.03 + fog_colour * 0.36, min(custom.z, 1.0));
    vec3 tarmac = base + horizon * sheen * 0.2 + v_colour.rgb * under_hoop * 0.2;
    v_tarmac = vec4(mix(fog_colour, tarmac, clear), clear);
    v_colour.rgb = mix(v_colour.rgb, data.rgb, smoothstep(0.15, 0.85, abs(fract(v_uv.y / 128.0 - time * 0.3) * 2.0 - 1.0)));
}
#else
// 1 within `half_width` of a line.
float line(float half_width, float offset, float sharpness) {
    return clamp((half_width - abs(offset)) * sharpness + 1.0, 0.0, 1.0);
}

void surface(inout Surface s) {
    float across = abs(s.uv.x);
    float edge = clamp((across - 0.958) * v_sharpness.x * 0.5 + 1.0, 0.0, 1.0);
    float dash = line(1.9, fract(s.uv.y / 8.0) * 8.0 - 4.0, v_sharpness.y);
    float centre = line(0.011, across, v_sharpness.x) * dash;
    float rib = line(0.04, fract(s.uv.y / 4.0) * 4.0 - 2.0, v_sharpness.y) * min(v_sharpness.y * 0.2, 0.9);
    float kerb = line(0.02, across - 0.905, v_sharpness.x) * dash;
    float lane = line(0.0005, across - 0.5, v_sharpness.x);

    float spill = across * across * across;
    float neon = spill * spill * 0.42 + kerb * 0.4 + rib * (0.13 + 0.3 * spill) + lane * 0.13;
    // The edge shines through the haze.
    float bright = edge * (0.5 + 0.5 * v_tarmac.a);
    s.colour = v_tarmac.rgb + s.colour * max(neon * v_tarmac.a, 0.9 * bright) + (0.82 * centre * v_tarmac.a + 0.16 * bright);
#ifdef HIGH_QUALITY
    s.colour += local_light(s.position, vec3(0.0)) * 0.45;
#endif
#ifdef SHADOWED
    s.glow = max(edge, 0.45);
#else
    s.glow = 1.0;
#endif
    s.halo = edge;
    s.fog = 0.0;
}
#endif
