// Windows on a grid of 3 by 4 metres. A wall's opacity picks its style, and custom.z how many are lit.

// A pane's half width and height in cells; how many cells make a room, inverted; and a seed.
varying vec4 v_style;

#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    // Square windows, ribbons or tall slits.
    float style = floor(v_colour.a * 31.0 + 0.001);
    float kind = mod(style + 0.5, 3.0);
    vec2 half_size = kind < 1.0 ? vec2(0.28, 0.24) : kind < 2.0 ? vec2(0.46, 0.2) : vec2(0.22, 0.38);
    v_style = vec4(half_size, kind < 1.0 ? 1.0 : 0.5, style * 0.173 + dot(normal.xz, vec2(0.31, 0.57)));
    v_uv /= vec2(3.0, 4.0);
    // Roofs are tarred, and have no panes.
    if (abs(normal.y) > 0.5) {
        v_colour.rgb = mix(v_colour.rgb, vec3(0.3, 0.28, 0.45), 0.6) / mix(0.62, 1.0, min(position.y / 45.0, 1.0));
        v_style.xy = vec2(-1e3);
    }
}
#else
void surface(inout Surface s) {
    vec2 cell = floor(s.uv);
    // The street has wide shop fronts, and more of them are lit.
    float shop = step(s.position.y, 4.0);
    vec2 inside = v_style.xy + shop * (min(v_style.xy, 0.0) + vec2(0.44, 0.34) - v_style.xy) - abs(s.uv - cell - 0.5);
    float pane = clamp(min(inside.x, inside.y) / (view_depth * pixel_angle * 0.4) + 0.5, 0.0, 1.0);

    float folded = fract(floor(cell.x * v_style.z + 0.1) * 0.3719 + cell.y * 0.2843 + v_style.w);
    float room = fract(folded * (folded * 17.0 + 3.7));
    float lit = step(1.0 - 0.5 * custom.z - 0.32 * shop, room);
    vec3 lamp = room > 0.93 ? vec3(0.45, 0.92, 1.0) : room > 0.87 ? vec3(1.0, 0.55, 0.75) : vec3(1.0, 0.82, 0.5);

    // Walls darken toward the street.
    float masonry = 0.62 + min(s.position.y * (0.38 / 45.0), 0.38);
    s.glow = pane * lit * 0.9;
    s.colour = mix(s.colour * mix(masonry, 0.42, pane), lamp, pane * lit);
    s.halo = 0.4;
}
#endif
