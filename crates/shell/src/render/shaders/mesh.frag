varying vec3 v_position;
varying vec4 v_normal_glow;
varying vec2 v_uv;
varying vec4 v_colour;
varying vec4 v_data;
varying vec4 v_ambient_depth;
varying vec4 v_sun_facing;
#ifdef BAKED_LIGHT
varying vec2 v_chart;
uniform sampler2D light_texture;
#endif

// Metres ahead of the eye. It costs much less than `distance`.
#define view_depth v_ambient_depth.w

uniform sampler2D main_texture;
uniform sampler2D extra_texture;
uniform sampler2D depth_texture;

struct Surface {
    vec3 position;  // in the world
    float distance; // from the eye
    vec2 uv;
    vec4 data;      // from Draw::data
    vec3 normal;
    vec3 colour;
    float opacity;
    float glow;     // 0 lit by the sun, 1 shining by itself
    float halo;     // how much of its glow spills as bloom
    float shine;    // the strength of its highlight and rim
    float ink;      // 1 outlines every crease, 0.3 only silhouettes, 0 nothing
    float fog;      // how much fog may cover it
    float shadow;   // how much of its light map's shadow it shows
};

// HOOK

float lit_at(vec2 uv, float depth) {
    return step(depth, texture2D(depth_texture, uv).r);
}

// 1 in the sun, 0 in shadow.
float sunlight(vec3 position, vec3 normal) {
    // Stepping off the surface by a texel or two keeps it from shadowing itself.
    vec3 lifted = position + normal * (3.2 * shadow_reach / shadow_side);
    vec3 at = (world_to_shadow * vec4(lifted, 1.0)).xyz;
    float beyond = smoothstep(0.85, 1.0, max(max(abs(at.x), abs(at.y)), at.z));
    at = at * 0.5 + 0.5;
    at.z -= 0.3 / shadow_side;
#ifdef HIGH_QUALITY
    vec2 texel = at.xy * shadow_side - 0.5;
    vec2 t = fract(texel);
    vec4 uv = (floor(texel).xyxy + vec4(0.5, 0.5, 1.5, 1.5)) / shadow_side;
    float lit = mix(mix(lit_at(uv.xy, at.z), lit_at(uv.zy, at.z), t.x),
                    mix(lit_at(uv.xw, at.z), lit_at(uv.zw, at.z), t.x), t.y);
#else
    float lit = lit_at(at.xy, at.z);
#endif
    return max(lit, beyond);
}

void main() {
    vec3 to_eye = eye - v_position;
    vec3 normal = normalize(v_normal_glow.xyz);
#ifdef TWO_SIDED
    if (!gl_FrontFacing) normal = -normal;
#endif
    Surface s = Surface(v_position, length(to_eye), v_uv, v_data, normal,
                        v_colour.rgb, v_colour.a, v_normal_glow.w, 1.0, 0.0, 1.0, 1.0, 1.0);
#ifdef TEXTURED
    vec4 texel = texture2D(main_texture, v_uv);
    s.colour *= texel.rgb;
    s.opacity *= texel.a;
#endif
#ifdef SURFACE
    surface(s);
#endif
#ifdef HOLES
    if (s.opacity < pass_data.z) discard;
#endif
#ifdef UNLIT
    s.glow = 1.0;
    s.halo = 0.0;
#endif

    vec3 ambient = v_ambient_depth.rgb;
    float facing = v_sun_facing.w;
#ifdef LIGHT_EACH_PIXEL
    ambient *= ambient_on(s.normal);
    facing = facing_the_sun(s.normal);
#endif
    float sun = clamp(facing, 0.0, 1.0);
#ifdef BAKED_LIGHT
    vec4 baked = texture2D(light_texture, v_chart);
    ambient *= baked.rgb;
    sun *= mix(1.0, baked.a, s.shadow);
#endif
#ifdef SHADOWED
    sun *= sunlight(v_position, v_normal_glow.xyz);
#endif
    vec3 light = ambient + v_sun_facing.rgb * sun;
#ifdef LOCAL_LIGHTS
    light += local_light(v_position, v_normal_glow.xyz);
#endif
    vec3 colour = s.colour * light;
    if (s.shine > 0.0) {
        vec3 view = to_eye / s.distance;
        float highlight = pow(max(dot(s.normal, normalize(view + sun_direction)), 0.0), 40.0);
        float rim = 1.0 - clamp(dot(s.normal, view), 0.0, 1.0);
        colour += s.shine * (v_sun_facing.rgb * highlight * sun + sky_light * rim * rim * rim * 0.5);
    }
    colour = mix(colour, s.colour, s.glow);
#ifdef GLOW_MAP
    vec3 emitted = texture2D(extra_texture, v_uv).rgb;
    colour += emitted;
    s.glow = max(s.glow, max(emitted.r, max(emitted.g, emitted.b)));
#endif
    // Nearly 1 - exp(-depth × density), in five steps.
    float clear = max(1.0 - view_depth * fog_density * 0.25, 0.0);
    clear *= clear;
    float fog = (1.0 - clear * clear) * s.fog;

#ifdef ADDITIVE
    gl_FragColor = vec4(colour, s.opacity * (1.0 - fog));
#else
    gl_FragColor = vec4(colour + (fog_colour - colour) * fog, s.opacity);
#endif
#if defined(OPAQUE) && defined(LAST_PASS)
    gl_FragColor.a = 1.0;
#elif defined(OPAQUE)
    // Alpha tells the later passes about this pixel: above a half it takes ink, below it blooms.
    gl_FragColor.a = 0.5 + 0.5 * (s.ink * (1.0 - s.glow) - s.glow * s.halo * (1.0 - fog));
#endif
}
