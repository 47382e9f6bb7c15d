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
attribute float extra_glow;

#ifndef SHADOW_PASS
varying vec3 v_position;
varying vec4 v_normal_glow;
varying vec2 v_uv;
varying vec4 v_colour;
varying vec4 v_data;
#endif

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
    v_position = world.xyz;
    v_normal_glow = vec4(normal, max(in_glow, extra_glow));
    v_uv = in_uv;
    v_colour = in_colour / 255.0 * tint;
    v_data = data;
    gl_Position = world_to_clip * world;
#endif
}
