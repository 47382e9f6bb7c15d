// Paths, beach and sea, all on one flat sheet.
void surface(inout Surface s) {
    vec2 at = s.position.xz;
    vec4 here = chart(s, at);
    float ripple = value_noise(at * vec2(0.9, 1.7) + vec2(time * 0.25, time * 0.1));

    // Cobbles, in rows that are laid half a stone apart.
    vec2 stones = at * 3.0 + 0.5;
    stones.x += floor(stones.y) * 0.5;
    vec2 inside = abs(fract(stones) - 0.5);
    float stone = 1.0 - smoothstep(0.4, 0.56, max(inside.x, inside.y) + inside.x * inside.y * 0.6);
    float detail = clamp(2.0 - s.distance * pixel_angle * 25.0, 0.0, 1.0);
    vec3 path = vec3(0.74, 0.68, 0.6) * mix(0.9, (0.82 + 0.24 * hash(floor(stones))) * (0.68 + 0.32 * stone), detail);
    path = mix(path, vec3(0.25, 0.42, 0.24), smoothstep(0.15, 0.5, here.b) * detail * 0.8);
    path = mix(path, vec3(0.5, 1.3, 1.2), max(here.a * 2.0 - 1.0, 0.0) * 0.85);
    path = mix(path, vec3(1.9, 0.4, 0.45), max(1.0 - here.a * 2.0, 0.0) * 0.85);
    // Seen from very far, the hedges are only painted on.
    path = mix(path, vec3(0.12, 0.36, 0.2), smoothstep(0.45, 0.55, here.b));

    float inland = smoothstep(0.86, 0.97, here.g);
    vec3 shore = mix(vec3(1.3, 0.93, 0.56) * (0.9 + 0.1 * hash(floor(at * 14.0))), vec3(0.36, 0.54, 0.3) * (0.92 + 0.12 * hash(floor(at * 9.0))), smoothstep(0.3, 0.36, here.g + ripple * 0.02));
    float shadow = 1.0 - 0.4 * smoothstep(0.35, 0.6, chart(s, at + vec2(0.3, -0.3)).b) * detail;
    float tide = here.g + 0.012 * sin(time * 1.3 + at.x * 0.4) + (ripple - 0.5) * 0.03;
    vec3 sea = mix(vec3(0.1, 0.2, 0.33), vec3(0.25, 0.62, 0.6), smoothstep(-0.02, 0.12, tide));
    sea += 0.1 * (1.0 - smoothstep(0.0, 0.06, abs(ripple - 0.72))) * (0.3 + 0.7 * detail);
    sea = mix(sea, vec3(1.7, 1.5, 1.05), smoothstep(0.085, 0.1, tide));
    vec3 paint = mix(sea, mix(shore, path, inland), smoothstep(0.115, 0.125, tide));
    shade(s, paint, shadow * 0.9, lantern(s, 0.15) * (0.5 + 0.5 * inland), max(here.r, 1.0 - inland));
}
