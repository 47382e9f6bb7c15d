// Boards 22 m by 4 m, with a grain that fades with distance.
vec3 pattern(Surface s, out float to_seam) {
    vec2 p = s.position.xz;
    vec2 cell = p * vec2(1.0 / 22.0, 0.25);
    vec2 edge = 0.5 - abs(fract(cell) - 0.5);
    to_seam = min(edge.x * 5.0, edge.y);
    float odd = fract((floor(cell.x) + floor(cell.y)) * 0.5) * 2.0;
    float wave = fract(p.x * 0.06 + floor(cell.y) * 0.37) - 0.5;
    float grain = abs(fract(p.y * 1.3 + wave * wave * 7.0) - 0.5);
    return s.colour * (1.0 - 0.05 * odd - grain * max(0.115 - view_depth * 0.002, 0.03));
}
