// Starts each of the other shaders: the moon, the lantern, and the dark over what is unknown.
//   custom:        the lantern's x and z, its reach, and how far a flare has spread
//   v_data:        1 / the chart's size, how thick the mist is, and how bright the moon is
//   main_texture:  the chart: seen, land, wall, and a stain for the opening
//   extra_texture: how far the lantern shines in each direction, over 16 m
#ifdef VERTEX_SHADER
uniform sampler2D main_texture;
uniform sampler2D extra_texture;
#endif

vec4 chart(vec2 at) {
    return texture2D(main_texture, (at + 8.5) * v_data.xy);
}

// `soak` is how far light gets into a hedge.
float lantern(vec2 at, float soak) {
    vec2 away = at - custom.xy;
    float gap = length(away);
    // A bearing without an arc tangent, as `way` in light.rs takes it.
    float bearing = 0.5 + (away.y < 0.0 ? -0.25 : 0.25) * (1.0 - away.x / (abs(away.x) + abs(away.y) + 1e-6));
    float clear = texture2D(extra_texture, vec2(bearing, 0.5)).r * 16.0;
    float falloff = max(1.0 - gap / custom.z, 0.0);
    float direct = clamp((clear + soak - gap) / soak, 0.0, 1.0) * falloff * (0.75 + 0.6 * falloff);
    float spill = max(1.25 * falloff - 0.25, 0.0);
    float flare = clamp((custom.w - gap) * 0.2, 0.0, 0.5);
    return max(direct * 0.72 + 0.42 * spill * spill, flare);
}

// What paint is multiplied by, and how much mist lies over it.
vec4 night(float moon, float lamp, float seen) {
    vec3 light = vec3(0.5, 0.68, 1.05) * (moon * v_data.w) + vec3(1.25, 0.8, 0.22) * lamp;
    return vec4(light, (1.0 - seen) * v_data.z * max(1.0 - lamp * 2.0, 0.0));
}

vec3 shaded(vec3 paint, vec4 light) {
    return mix(paint * light.rgb, vec3(0.02, 0.03, 0.08), light.a);
}

// Among living hedges the lantern is a plain disc, since its edge is where they stop.
//   custom:        the lantern's x and z, its reach, and how bright it is
//   v_data.z:      how thick the fog is
//   main_texture:  half of the light on each tile, and whether it is land
//   extra_texture: each tile's paint, and how much it is paved
vec3 living_light(vec2 at, vec3 glow) {
    float inside = custom.z - length(at - custom.xy);
    float falloff = max(inside / custom.z, 0.0);
    float lamp = (clamp(inside * 2.2 + 0.4, 0.0, 1.0) * 0.42 + falloff * 0.6) * custom.w;
    return glow * 2.0 * (1.0 - 0.45 * lamp) + vec3(1.25, 1.02, 0.72) * lamp;
}

// Fog lies in drifting banks, and thins wherever there is light.
vec3 fogged(vec3 colour, vec2 at, vec3 light) {
    vec2 bank = abs(fract(at * vec2(0.043, 0.11) + at.yx * 0.031 + time * vec2(0.02, -0.013)) - 0.5);
    float thickness = v_data.z * clamp(1.1 - light.r * 1.3, 0.0, 1.0);
    return mix(colour, vec3(0.24, 0.24, 0.33) * (0.75 + 0.9 * (bank.x + bank.y)), thickness);
}
