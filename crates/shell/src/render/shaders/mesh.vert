attribute vec3 in_position;
attribute vec3 in_normal;
attribute vec2 in_uv;
attribute vec4 in_colour;
attribute float in_glow;
attribute vec4 row_x;
attribute vec4 row_y;
attribute vec4 row_z;
attribute vec4 tint;
attribute vec4 data;
// Its own glow, and how much of the sun reaches it.
attribute vec2 glow_and_sun;

#ifndef SHADOW_PASS
varying vec3 v_position;
varying vec4 v_normal_glow;
varying vec2 v_uv;
varying vec4 v_colour;
varying vec4 v_data;
varying vec4 v_ambient_depth;
varying vec4 v_sun_facing;
#endif
#ifdef BAKED_LIGHT
attribute vec2 in_chart;
attribute vec4 in_baked;
varying vec2 v_chart;
#endif

#ifdef PREPARE
// Where a point falls in the picture, from -1 to 1.
vec2 on_screen(vec3 position) {
    vec4 clip = world_to_clip * vec4(position, 1.0);
    return clip.xy / max(clip.w, near_plane);
}

// A light haze for nothing: it tints the vertex, and the surface can then set `fog` to 0.
void haze() {
    v_colour.rgb = mix(v_colour.rgb, fog_colour, min(v_ambient_depth.w * fog_density * 0.8, 0.6));
}
#endif

#define VERTEX_SHADER
// HOOK

void main() {
    vec3 position = in_position;
    vec3 normal = in_normal;
#ifdef DISPLACE
    displace(position, normal);
#endif
    vec4 local = vec4(position, 1.0);
    vec4 world = vec4(dot(row_x, local), dot(row_y, local), dot(row_z, local), 1.0);
#ifdef SHADOW_PASS
    gl_Position = world_to_shadow * world;
    // What lies sunward of the map's box must still cast into it.
    gl_Position.z = max(gl_Position.z, -0.999);
#else
    // Dividing by each axis's scale squared keeps normals right on a stretched mesh.
    normal /= row_x.xyz * row_x.xyz + row_y.xyz * row_y.xyz + row_z.xyz * row_z.xyz + 1e-12;
    normal = normalize(vec3(dot(row_x.xyz, normal), dot(row_y.xyz, normal), dot(row_z.xyz, normal)));
    float depth = dot(world.xyz - eye, view_forward);
#ifdef INK_HULL
    world.xyz += normal * depth * INK_HULL;
#endif
#ifdef CREASES
    // Toward the eye, or the faces on either side would hide half of the line.
    world.xyz = mix(world.xyz, eye, 0.004);
#endif
    v_position = world.xyz;
    v_normal_glow = vec4(normal, max(in_glow, glow_and_sun.x));
    v_uv = in_uv;
    v_colour = in_colour / 255.0 * tint;
    v_data = data;

    // Light is worked out here, since a pixel costs as much as a vertex and there are more of them.
    vec4 baked = vec4(1.0, 1.0, 1.0, glow_and_sun.y);
#ifdef BAKED_LIGHT
    v_chart = in_chart;
    baked = in_baked / 255.0 * vec4(vec3(BAKED_LIGHT), 1.0);
#endif
#ifdef LIGHT_EACH_PIXEL
    v_ambient_depth = vec4(baked.rgb, depth);
#else
    v_ambient_depth = vec4(ambient_on(normal) * baked.rgb, depth);
#endif
    v_sun_facing = vec4(sun_colour * baked.a, facing_the_sun(normal));
#ifdef PREPARE
    prepare(world.xyz, normal);
#endif
    // Straight away from the eye, which changes nothing but its depth.
    world.xyz += (world.xyz - eye) * pass_data.y;
    gl_Position = world_to_clip * world;
#endif
}
