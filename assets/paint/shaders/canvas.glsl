// Blank paper, which is the fog's colour, except where the mask says that paint has landed.
// data.xyz is how far the object has moved, and custom.xyz is the painter's middle.
// The view defines what an object needs, so that most run a short program:
// - PIGMENTS if it has bounce or speed paint, PHANTOM if it is one, MODEL if it has its own textures;
// - WASH once the run is over. custom.w is the wash's radius, and data.w its strength;
// - PEEP if it hides the painter. data.w is the radius of the hole in its paint.

// Its place in the picture of patterns, which of them it shows, and how strongly.
// A model has no pattern, and keeps its place in the mask here instead.
varying vec2 v_pattern;
varying vec4 v_weights;

#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
#ifdef MODEL
    // See src/paint/view/models.rs.
    v_pattern = vec2(floor(in_glow / 4096.0), mod(in_glow, 4096.0)) / 4095.0;
    v_weights = vec4(step(in_glow, -0.5));
#else
    // The texture is projected along the axis that the face most looks along, which is in its glow.
    vec3 local = position - data.xyz;
    vec2 flat_at = in_glow < 0.25 ? local.zy : in_glow < 0.75 ? local.xz : local.xy;

    // 0 brick, 1 wood, 2 tile, 3 grass, 4 stone, 5 plaster, 6 shingle, 7 water.
    float finish = floor(v_colour.a * 8.0);
    v_pattern = flat_at * (finish == 4.0 ? 0.22 : finish == 6.0 ? 0.6 : finish == 2.0 || finish == 3.0 ? 0.3 : 0.5);
    float channel = finish == 1.0 || finish == 2.0 ? finish : mod(finish, 2.0) * 3.0;
    float contrast = finish == 5.0 ? 0.16 : finish == 4.0 || finish == 3.0 ? 0.5 : 0.75;
    v_weights = vec4(equal(vec4(channel), vec4(0.0, 1.0, 2.0, 3.0))) * contrast;
#endif
#ifndef WASH
    // What is unpainted may cast no shadow.
    v_sun_facing.rgb = sun_colour;
#endif
}
#else
void surface(inout Surface s) {
#ifdef MODEL
    float shade = 0.0;
    vec3 own = s.colour;
    vec3 colour = own;
    vec3 mask = mix(texture2D(extra_texture, v_pattern).rgb, vec3(1.0, 0.0, 0.0), v_weights.x);
#else
    vec4 patterns = texture2D(main_texture, v_pattern);
    float shade = dot(patterns - 0.6, v_weights);
    vec3 own = v_colour.rgb * (1.0 + shade);
    // A tile's light parts are cream.
    vec3 colour = mix(own, vec3(1.0, 0.97, 0.88), clamp(patterns.b * 5.0 - 3.5, 0.0, 1.0) * v_weights.b);
    vec2 wobble = abs(fract(v_pattern * 4.0 + abs(fract(v_pattern.yx * 2.3) - 0.5)) - 0.5);
    vec3 mask = texture2D(extra_texture, s.uv).rgb + (wobble.x + wobble.y - 0.5) * 0.2;
#endif

    // The band just inside the mask's soft edge is the wet rim.
    float sharpness = 0.6 / (min(view_depth * pixel_angle * 2.0, 0.1) + 0.004);
    vec3 wet = clamp((mask - 0.5) * sharpness + 0.5, 0.0, 1.0);
    vec3 rims = clamp((0.66 - mask) * sharpness + 0.5, 0.0, 1.0);
    // A rim shines along its crest.
    float crest = max(1.0 - abs(mask.r - 0.6) * 25.0, 0.0);
    colour = mix(colour, vec3(0.91, 0.29, 0.56) + 0.2 * crest, rims.r);
#ifdef PIGMENTS
    float pulse = abs(fract((s.position.x + s.position.z) * 0.48 - time * 1.1) * 2.0 - 1.0);
    colour = mix(colour, vec3(0.18, 0.55, 1.0) * (1.03 + 0.45 * shade), wet.g * (0.88 + 0.12 * rims.g));
    colour = mix(colour, vec3(1.0, 0.54, 0.12) * (0.85 + 0.25 * pulse + 0.45 * shade), wet.b * (0.88 + 0.12 * rims.b));
#endif

    float washed = 0.0;
#ifdef WASH
    washed = 1.0 - smoothstep(custom.w - 3.0, custom.w, distance(s.position, custom.xyz));
    colour = mix(own, colour, wet.r);
#endif
#ifdef PHANTOM
    if (wet.r < 0.5 && washed < 0.5) discard;
#endif
#ifdef PEEP
    vec3 sight = normalize(custom.xyz - eye);
    float beyond = dot(s.position - custom.xyz, sight);
    float aside = distance(s.position, custom.xyz + sight * beyond);
    float hole = s.data.w * (2.0 - step(0.5, wet.r));
    // What she stands on, and what is past her, stays.
    if (aside < hole && beyond < -0.3 && s.position.y > custom.y - 1.1) discard;
#endif
    s.colour = mix(fog_colour, colour, max(wet.r, washed * s.data.w));
    s.glow = 1.0 - max(wet.r, washed * min(s.data.w + 0.15, 1.0));
    s.shadow = washed;
    s.halo = 0.0;
    s.ink = 0.8;
    s.fog = 0.0;
}
#endif
