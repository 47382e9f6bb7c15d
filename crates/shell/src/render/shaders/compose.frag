varying vec2 v_uv;
uniform sampler2D main_texture;
uniform sampler2D extra_texture;
uniform sampler2D depth_texture;

// One over the distance, give or take a factor. Across a flat face it changes at a steady rate.
float nearness(vec2 offset) {
    return 1.0 - texture2D(depth_texture, v_uv + offset).r;
}

void main() {
    vec4 drawn = texture2D(main_texture, v_uv);
    vec3 colour = drawn.rgb;
#ifdef INKED
    // Wherever that rate changes there is a crease or a silhouette.
    vec2 across = vec2(pass_data.x, 0.0);
    vec2 up = vec2(0.0, pass_data.y);
    float here = nearness(vec2(0.0));
    float bend = abs(nearness(across) + nearness(-across) - 2.0 * here)
        + abs(nearness(up) + nearness(-up) - 2.0 * here);
    float sharpness = (bend - 4e-7) / (here * pass_data.z + 1e-12);
    // A surface that asks for less ink keeps its silhouette and loses its creases.
    float wanted = max(2.0 * drawn.a - 1.01, 0.0);
    float ink = smoothstep(0.5, 1.1, sharpness * wanted * wanted) * min(wanted * 4.0, 1.0);
    ink *= exp(-fog_density * near_plane / (here + near_plane / far_plane));
    colour = mix(colour, ink_colour.rgb, ink * ink_colour.a);
#endif
#ifdef BLOOM
    vec3 spill = min(texture2D(extra_texture, v_uv).rgb * bloom, 1.0);
    colour += spill * (1.0 - colour * 0.7);
#endif
#ifdef VIGNETTE
    vec2 off_centre = v_uv - 0.5;
    colour *= 1.0 - vignette * 2.0 * dot(off_centre, off_centre);
#endif
    gl_FragColor = vec4(colour, 1.0);
}
