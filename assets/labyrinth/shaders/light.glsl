// Starts each of the other shaders: the moon, the lantern, and the mist over what is unknown.
//   custom:        the lantern's x and z, its reach, and how far a flare has spread
//   s.data:        1 / the chart's size, how thick the mist is, and how bright the moon is
//   main_texture:  the chart: seen, land, wall, and a stain for the opening
//   extra_texture: how far the lantern shines in each direction, over 16 m

vec4 chart(Surface s, vec2 at) {
    return texture2D(main_texture, (at + 8.5) * s.data.xy);
}

// `soak` is how far light gets into a hedge.
float lantern(Surface s, float soak) {
    vec2 away = s.position.xz - custom.xy;
    float gap = length(away);
    float clear = texture2D(extra_texture, vec2(atan(away.y, away.x) * 0.159155 + 0.5, 0.5)).r * 16.0;
    float falloff = max(1.0 - gap / custom.z, 0.0);
    float direct = clamp((clear + soak - gap) / soak, 0.0, 1.0) * falloff * (0.75 + 0.6 * falloff);
    float spill = max(1.0 - gap / (custom.z * 0.8), 0.0);
    float flare = clamp((custom.w - gap) * 0.2, 0.0, 0.5);
    return max(direct * 0.72 + 0.42 * spill * spill, flare);
}

void shade(inout Surface s, vec3 paint, float moon, float lamp, float seen) {
    vec3 lit = paint * (vec3(0.5, 0.68, 1.05) * moon * s.data.w + vec3(1.25, 0.8, 0.22) * lamp);
    vec3 mist = vec3(0.11, 0.15, 0.31);
    lit = mix(lit, mist, (1.0 - seen) * s.data.z * max(1.0 - lamp * 2.0, 0.0));
    s.colour = mix(lit, v_colour.rgb, s.glow);
    s.halo = s.glow;
    s.glow = 1.0;
}
