// Blank white, except where the mask says that paint has landed.
// data.xyz is how far the object has moved, and data.w whether it is a phantom.
// custom is the centre and radius of the wash that follows a run.
void surface(inout Surface s) {
    // The texture is projected along whichever axis the surface most faces.
    vec3 local = s.position - s.data.xyz;
    vec3 facing = abs(s.normal);
    vec2 flat_at = facing.y > 0.72 ? local.xz : facing.x > facing.z ? local.zy : local.xy;

    // 0 brick, 1 wood, 2 tile, 3 grass, 4 stone, 5 plaster, 6 shingle, 7 water.
    float finish = floor(v_colour.a * 8.0);
    float repeats = finish == 4.0 ? 0.22 : finish == 6.0 ? 0.6 : finish == 2.0 || finish == 3.0 ? 0.3 : 0.5;
    vec4 patterns = texture2D(main_texture, flat_at * repeats);
    float shade = finish == 1.0 ? patterns.g : finish == 2.0 ? patterns.b : mod(finish, 2.0) == 1.0 ? patterns.a : patterns.r;
    float contrast = finish == 5.0 ? 0.16 : finish == 4.0 || finish == 3.0 ? 0.5 : 0.75;
    vec3 colour = v_colour.rgb * (1.0 + (shade - 0.6) * contrast);
    colour = mix(colour, vec3(1.0, 0.97, 0.88), finish == 2.0 ? smoothstep(0.7, 0.9, shade) * 0.7 : 0.0);

    // Noise roughens the mask's soft edge, and the band just inside it is the wet rim.
    vec3 mask = texture2D(extra_texture, s.uv).rgb + (value_noise(flat_at * 5.0) - 0.5) * 0.26;
    float blur = min(s.distance * pixel_angle * 2.0, 0.1) + 0.004;
    vec3 wet = smoothstep(0.5 - blur, 0.5 + blur, mask);
    vec3 rims = wet * (1.0 - smoothstep(0.66 - blur, 0.66 + blur, mask));
    float pulse = 0.5 + 0.5 * sin((local.x + local.z) * 3.0 - time * 7.0);
    colour = mix(colour, vec3(0.91, 0.29, 0.56), rims.r);
    colour = mix(colour, vec3(0.18, 0.55, 1.0) * (0.8 + 0.35 * shade), wet.g * (0.88 + 0.12 * rims.g));
    colour = mix(colour, vec3(1.0, 0.54, 0.12) * (0.85 + 0.25 * pulse), wet.b * (0.88 + 0.12 * rims.b));
    float gloss = max(rims.r, max(wet.g, wet.b));
    s.normal = normalize(s.normal + gloss * (0.58 - min(mask.r, 0.66)) * 5.0 * view_up);

    float washed = 1.0 - smoothstep(custom.w - 3.0, custom.w, distance(s.position, custom.xyz));
    if (s.data.w > 0.5 && wet.r < 0.5 && washed < 0.5) discard;
    float shown = max(wet.r, washed * 0.55);
    s.colour = mix(vec3(1.0), colour, shown);
    s.glow = 1.0 - max(wet.r, washed * 0.7);
    s.halo = 0.0;
    s.shine = gloss * 0.7;
    s.ink = 0.8;
}
