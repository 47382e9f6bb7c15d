// Planks or tiles, as `data.x` says, crossed by the shadows of a window's bars.
void surface(inout Surface s) {
    vec2 p = s.position.xz;
    float blur = s.distance * pixel_angle * 0.6 + 0.004;
    vec2 cell = p / mix(vec2(22.0, 4.0), vec2(4.0), step(0.5, s.data.x));
    vec2 edge = 0.5 - abs(fract(cell) - 0.5);
    float odd = mod(floor(cell.x) + floor(cell.y), 2.0);
    float seam = 1.0 - smoothstep(0.008, 0.008 + blur, min(edge.x * (s.data.x < 0.5 ? 5.0 : 1.0), edge.y));
    if (s.data.x < 0.5) {
        float wave = abs(fract(p.x * 0.06 + floor(cell.y) * 0.37) - 0.5);
        float grain = abs(fract(p.y * 1.3 + wave * wave * 7.0) - 0.5);
        s.colour *= 1.0 - 0.05 * odd - 0.13 * grain / (1.0 + s.distance * 0.06);
    } else {
        s.colour = mix(s.colour, s.data.yzw, odd);
    }
    float pane = smoothstep(0.06, 0.09, abs(fract((p.x + p.y * 0.6) / 17.0) - 0.5));
    s.colour *= (1.0 - 0.22 * seam) * mix(vec3(0.86, 0.86, 0.93), vec3(1.03, 1.01, 0.97), pane);
    s.ink = 0.3;
}
