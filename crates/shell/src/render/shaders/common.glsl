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

