// Windows on a grid of 3 by 4 metres. A wall's opacity picks its style.
void surface(inout Surface s) {
    float style = floor(s.opacity * 31.0);
    float wall = step(abs(s.normal.y), 0.5);
    vec2 grid = s.uv / vec2(3.0, 4.0);
    vec2 cell = floor(grid);
    vec2 from_middle = abs(grid - cell - 0.5);
    float shop = step(s.position.y, 4.0);

    // Square windows, ribbons or tall slits; and wide shop fronts on the street.
    float kind = mod(style, 3.0);
    vec2 half_size = kind < 0.5 ? vec2(0.28, 0.24) : kind < 1.5 ? vec2(0.46, 0.2) : vec2(0.22, 0.38);
    half_size = mix(half_size, vec2(0.44, 0.34), shop);
    float blur = s.distance * pixel_angle * 0.25;
    vec2 within = 1.0 - smoothstep(half_size - blur, half_size + blur, from_middle);
    float pane = within.x * within.y * wall;

    float room = hash(vec2(floor(cell.x / (1.0 + kind * shop + step(0.5, kind))), cell.y) + style * 7.0 + s.normal.xz * 13.0);
    float lit = step(mix(0.62, 0.3, shop), room);
    vec3 lamp = room > 0.93 ? vec3(0.45, 0.92, 1.0) : room > 0.87 ? vec3(1.0, 0.55, 0.75) : vec3(1.0, 0.82, 0.5);
    vec3 glass = s.colour * 0.35 + vec3(0.02, 0.04, 0.14);

    // Walls darken toward the street, and roofs are tarred.
    vec3 masonry = s.colour * mix(0.62, 1.0, smoothstep(0.0, 45.0, s.position.y));
    masonry = mix(mix(s.colour, vec3(0.3, 0.28, 0.45), 0.6), masonry, wall);
    s.colour = mix(masonry, mix(glass, lamp, lit), pane);
    s.glow = pane * lit * 0.9;
    s.halo = 0.4;
}
