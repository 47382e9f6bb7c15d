// Tiles 4 m across. Every other one has the colour in `data`.
vec3 pattern(Surface s, out float to_seam) {
    vec2 cell = s.position.xz * 0.25;
    vec2 edge = 0.5 - abs(fract(cell) - 0.5);
    to_seam = min(edge.x, edge.y);
    return mix(s.colour, s.data.rgb, fract((floor(cell.x) + floor(cell.y)) * 0.5) * 2.0);
}
