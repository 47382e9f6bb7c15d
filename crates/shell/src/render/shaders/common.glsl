// The start of every shader. The order of `scene` matches `pack` in renderer.rs.
precision highp float;
precision highp sampler2D;

uniform mat4 world_to_clip;
uniform mat4 world_to_shadow;
uniform vec4 scene[14];
uniform vec4 pass_data;

#define eye scene[0].xyz
#define time scene[0].w
#define view_forward scene[1].xyz
#define pixel_angle scene[1].w
#define view_right scene[2].xyz
#define view_up scene[3].xyz
#define sun_direction scene[4].xyz
#define shadow_reach scene[4].w
#define sun_colour scene[5].rgb
#define shadow_side scene[5].w
#define sky_light scene[6].rgb
#define banding scene[6].w
#define ground_light scene[7].rgb
#define fog_colour scene[8].rgb
#define fog_density scene[8].w
#define zenith scene[9].rgb
#define horizon scene[10].rgb
#define ink_colour scene[11]
#define bloom scene[12].x
#define vignette scene[12].y
#define near_plane scene[12].z
#define far_plane scene[12].w
#define custom scene[13]

// What a lean frame's shader should multiply by to darken the picture's corners, which it gets no
// later pass for. The place runs from -1 to 1. In any other frame it is 1.
float vignette_at(vec2 on_screen) {
#ifdef LAST_PASS
    return max(1.0 - vignette * 0.5 * dot(on_screen, on_screen), 0.0);
#else
    return 1.0;
#endif
}

#ifdef LOCAL_LIGHTS
// For each: its place and one over its reach squared, then its colour.
uniform vec4 local_lights[8];
#endif

// What the frame's nearest lights add at a point. With no normal, it is lit from every side.
vec3 local_light(vec3 position, vec3 normal) {
    vec3 sum = vec3(0.0);
#ifdef LOCAL_LIGHTS
    for (int index = 0; index < LOCAL_LIGHTS; index++) {
        vec3 to_light = local_lights[2 * index].xyz - position;
        float near = max(1.0 - dot(to_light, to_light) * local_lights[2 * index].w, 0.0);
        // It wraps a little way round, which spares a square root.
        float facing = clamp(dot(to_light, normal) * local_lights[2 * index + 1].w + 0.6, 0.0, 1.0);
        sum += local_lights[2 * index + 1].rgb * (near * near * facing);
    }
#endif
    return sum;
}

// The light from sky and ground.
vec3 ambient_on(vec3 normal) {
    return mix(ground_light, sky_light, normal.y * 0.5 + 0.5);
}

// How much a surface faces the sun, before it is held from 0 to 1. Banding makes it steep.
float facing_the_sun(vec3 normal) {
    return dot(normal, sun_direction) * (1.0 + 15.0 * banding) - 0.3 * banding;
}

// A number from 0 to 1 that looks random, for each whole-numbered cell.
float hash(vec2 cell) {
    vec2 folded = fract(cell * vec2(0.3719, 0.2843) + 0.137) * 23.0;
    return fract(folded.x * folded.y * (folded.x + folded.y + 3.7));
}

// Smooth noise from 0 to 1, with features one unit apart.
float value_noise(vec2 at) {
    vec2 cell = floor(at);
    vec2 t = smoothstep(0.0, 1.0, at - cell);
    return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), t.x),
               mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), t.x), t.y);
}

