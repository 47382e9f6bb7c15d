// Water in the sky's colours, with drifting ripples, and surf round a city that reaches custom.x.
void surface(inout Surface s) {
    vec2 at = s.position.xz;
    // Rows of dashes, each row bent by a zigzag. They fade before they are smaller than a pixel.
    float bend = abs(fract(at.x * 0.021 + time * 0.05) - 0.5) + abs(fract((at.x + at.y) * 0.0083) - 0.5) * 3.0;
    float row = at.y * 0.075 + bend;
    float dash = step(fract(at.x * 0.043 + floor(row) * 0.382 - time * 0.1), 0.4) * step(fract(row), 0.07);
    float ripple = dash * max(1.0 - view_depth * pixel_angle * 1.1, 0.0);
    float offshore = max(abs(at.x), abs(at.y)) - custom.x - 13.0;
    float surf = step(abs(offshore), 2.0 + bend) * step(1.0, custom.x);
    float grazing = 1.0 - min(abs(eye.y) / view_depth * 2.5, 1.0);
    vec3 deep = mix(zenith, vec3(0.05, 0.5, 0.6), 0.6 - 0.4 * custom.z);
    s.colour = mix(mix(deep, horizon, 0.45 * grazing * grazing), mix(horizon, vec3(1.0), 0.5), max(ripple * 0.7, surf));
    s.glow = 0.55;
    s.halo = 0.0;
    s.ink = 0.0;
}
