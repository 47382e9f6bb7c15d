// Paths, beach and sea, all flat. The view defines which of PATHS, COAST and LANTERN a part of the
// ground needs, since what a program holds is worked out for every pixel.

vec3 path(vec2 at, vec4 here, float detail) {
    // Cobbles, in rows that are laid half a stone apart.
    vec2 stones = at * 3.0 + 0.5;
    stones.x += floor(stones.y) * 0.5;
    vec2 inside = abs(fract(stones) - 0.5);
    float stone = clamp(3.5 - 6.25 * (max(inside.x, inside.y) + inside.x * inside.y * 0.6), 0.0, 1.0);
    float own = fract(dot(floor(stones), vec2(0.3719, 0.6843)));
    float shade = mix(0.9, (0.82 + 0.24 * fract(own * own * 7.0)) * (0.68 + 0.32 * stone), detail);
    // Moss, and then shadow, gather along the foot of a hedge.
    float by_hedge = clamp(here.b * 2.9 - 0.43, 0.0, 1.0);
    vec3 paint = mix(vec3(0.74, 0.68, 0.6) * shade, vec3(0.19, 0.33, 0.19), by_hedge * detail * 0.85);
#ifdef COAST
    // Seen from very far, the hedges are only painted on.
    paint = mix(paint, vec3(0.12, 0.36, 0.2), smoothstep(0.45, 0.55, here.b));
#endif
    float stain = here.a * 2.0 - 1.0;
    return mix(paint, stain > 0.0 ? vec3(0.5, 1.3, 1.2) : vec3(1.9, 0.4, 0.45), abs(stain) * 0.85);
}

vec3 coast(vec2 at, float land, float detail) {
    float ripple = value_noise(at * vec2(0.9, 1.7) + vec2(time * 0.25, time * 0.1));
    float grain = fract(dot(floor(at * 12.0), vec2(0.3719, 0.6843)));
    vec3 shore = mix(vec3(1.3, 0.93, 0.56), vec3(0.36, 0.54, 0.3), clamp((land + ripple * 0.02) * 16.7 - 5.0, 0.0, 1.0));
    float swell = abs(fract(time * 0.2 + at.x * 0.064) - 0.5);
    float tide = land + 0.048 * swell + ripple * 0.03 - 0.027;
    vec3 sea = mix(vec3(0.1, 0.2, 0.33), vec3(0.25, 0.62, 0.6), clamp(tide * 7.0 + 0.05, 0.0, 1.0));
    sea += 0.1 * max(1.0 - abs(ripple - 0.72) * 17.0, 0.0) * (0.3 + 0.7 * detail);
    sea = mix(sea, vec3(1.7, 1.5, 1.05), clamp(tide * 67.0 - 5.7, 0.0, 1.0));
    return mix(sea, shore * (0.9 + 0.11 * fract(grain * grain * 31.0)), clamp(tide * 100.0 - 11.5, 0.0, 1.0));
}

// Its place in the picture, near enough for the vignette, and how much detail to show.
varying vec3 v_seen;

#ifdef VERTEX_SHADER
void prepare(vec3 position, vec3 normal) {
    float middle = -eye.y / view_forward.y;
    vec2 across = vec2(dot(position - eye, view_right), dot(position - eye, view_up));
    v_seen.xy = across / (middle * vec2(dot(view_right, view_right), dot(view_up, view_up)));
    v_seen.z = clamp(2.0 - middle * pixel_angle * 25.0, 0.0, 1.0);
}
#else
void surface(inout Surface s) {
    vec2 at = s.position.xz;
    vec4 here = chart(at);
    float detail = v_seen.z;
    float shadow = 1.0 - 0.4 * clamp(chart(at + vec2(0.3, -0.3)).b * 4.0 - 1.4, 0.0, 1.0) * detail;
#if defined(PATHS) && defined(COAST)
    float inland = smoothstep(0.86, 0.97, here.g);
    vec3 paint = mix(coast(at, here.g, detail), path(at, here, detail), inland);
#elif defined(PATHS)
    float inland = 1.0;
    vec3 paint = path(at, here, detail);
#else
    float inland = 0.0;
    vec3 paint = coast(at, here.g, detail);
#endif
    float lamp = 0.0;
#ifdef LANTERN
    lamp = lantern(at, 0.15) * (0.5 + 0.5 * inland);
#endif
    vec4 light = night(shadow * 0.9, lamp, max(here.r, 1.0 - inland));
    light.rgb += local_light(s.position, vec3(0.0, 1.0, 0.0));
    s.colour = shaded(paint, light) * vignette_at(v_seen.xy);
    s.halo = 0.0;
    s.glow = 1.0;
    s.fog = 0.0;
}
#endif
