// The walls of each theme, which go in front of house.glsl. `at` is in metres.
#define WALLS
#define FINISH 7

#ifndef VERTEX_SHADER
const vec3 CREAM = vec3(1.0, 0.97, 0.9);

// 0 to 1, and the same all over one cell.
float dice(vec2 cell) {
    return fract(cell.x * 0.618 + cell.y * 0.414 + cell.x * cell.y * 0.137);
}

// Metres from the nearest edge of a cell of this size.
vec2 inset(vec2 at, vec2 size) {
    return (0.5 - abs(fract(at / size) - 0.5)) * size;
}

// A bright colour from round the wheel.
vec3 dye(float turn) {
    return 0.3 + 0.62 * abs(fract(turn + vec3(0.0, 0.33, 0.67)) - 0.5) * 2.0;
}

// 0 under no metres and 1 over, with an edge that widens with distance.
#define OVER(metres) clamp((metres) * sharpness + 0.5, 0.0, 1.0)

vec3 wall(vec3 colour, vec2 at, float sharpness) {
#if defined(WALL_bricks)
    vec2 size = vec2(2.8, 1.2);
    at.x += floor(at.y / size.y) * 1.4;
    vec2 edge = inset(at, size);
    return mix(CREAM * 0.85, colour * (0.84 + 0.26 * dice(floor(at / size))), OVER(min(edge.x, edge.y) - 0.08));
#elif defined(WALL_rafters)
    vec2 edge = inset(at, vec2(9.0, 1.5));
    float brace = abs(edge.x - inset(at, vec2(9.0, 18.0)).y * 0.5);
    vec3 laths = colour * (0.8 + 0.2 * OVER(edge.y - 0.06));
    return mix(vec3(0.5, 0.33, 0.22), laths, OVER(min(edge.x, brace) - 0.4));
#elif defined(WALL_panes)
    vec2 edge = inset(at, vec2(4.5, 6.0));
    vec2 puff = inset(at + vec2(floor(at.y / 11.0) * 7.0, 0.0), vec2(19.0, 11.0));
    float lumps = abs(fract(at.x * 0.4) - 0.5);
    float cloud = OVER(1.6 - lumps * lumps * 2.0 - length((puff - vec2(9.5, 5.5)) * vec2(0.35, 1.0)));
    float hedge = OVER(5.0 - lumps * lumps * 3.0 - inset(at, vec2(13.0)).x * 0.4 - at.y);
    vec3 sky = mix(CREAM, colour, clamp(0.45 + at.y * 0.02, 0.0, 1.0)) * 1.25;
    vec3 outdoors = mix(mix(sky, vec3(1.3), cloud), vec3(0.45, 0.75, 0.4), hedge);
    return mix(vec3(0.25, 0.45, 0.4), outdoors, OVER(min(edge.x, edge.y) - 0.14));
#elif defined(WALL_trellis)
    vec2 edge = inset(at, vec2(3.0, 4.5)) / vec2(1.5, 2.25);
    float line = OVER(0.06 - abs(edge.x + edge.y - 1.0));
    return mix(colour, vec3(0.95, 0.75, 0.35), max(line * 0.4, OVER(0.28 - edge.x - edge.y) * 0.8));
#elif defined(WALL_waves)
    float swell = fract(at.x * 0.25 + floor(at.y * 0.4) * 0.5) - 0.5;
    float depth = fract(at.y * 0.4) * 2.5 - swell * swell * 4.0 - 0.4;
    vec3 water = colour * (0.8 + 0.2 * fract(depth * 0.4));
    return mix(water, CREAM, OVER(0.14 - abs(depth)));
#elif defined(WALL_patchwork)
    vec2 edge = inset(at, vec2(4.5));
    float cloth = dice(floor(at / 4.5));
    vec2 print = inset(at, vec2(0.9));
    float figure = OVER(0.22 - (cloth > 0.5 ? length(print) : print.x));
    float stitch = OVER(0.07 - abs(min(edge.x, edge.y) - 0.3)) * step(0.4, fract((at.x + at.y) * 1.2));
    return mix(mix(colour, dye(cloth * 3.0), 0.22), CREAM, max(figure * 0.08, stitch * 0.3)) * 0.75;
#elif defined(WALL_stones)
    vec2 size = vec2(3.4 + 2.0 * dice(vec2(0.0, floor(at.y / 2.4))), 2.4);
    vec2 corner = max(0.8 - inset(at, size), 0.0);
    return colour * mix(0.55, 0.85 + 0.3 * dice(floor(at / size)), OVER(0.7 - length(corner)));
#elif defined(WALL_spots)
    at.x += floor(at.y / 3.0) * 2.0;
    vec2 middle = inset(at, vec2(4.0, 3.0)) - vec2(2.0, 1.5);
    return mix(colour, mix(dye(dice(floor(at / vec2(4.0, 3.0)))), CREAM, 0.45), OVER(0.75 - length(middle)));
#elif defined(WALL_ticking)
    float across = inset(at, vec2(3.0)).x;
    return mix(CREAM, colour, max(OVER(0.55 - across), OVER(0.07 - abs(across - 0.85))));
#elif defined(WALL_books)
    vec2 size = vec2(0.75, 3.6);
    vec2 book = floor(at / size);
    float up = fract(at.y / size.y) * size.y;
    float top = 2.3 + 1.0 * dice(book * vec2(3.1, 1.7));
    vec3 spine = mix(colour, dye(dice(book)), 0.6) * (0.6 + 0.25 * OVER(inset(at, size).x - 0.05));
    spine = mix(spine, vec3(0.9, 0.75, 0.35), OVER(0.08 - abs(up - top + 0.5)));
    float timber = OVER(0.3 - min(inset(at, vec2(9.0)).x, up - 0.1));
    vec3 shelves = mix(mix(vec3(0.2, 0.13, 0.11), spine, OVER(top - up)), vec3(0.58, 0.37, 0.22), timber);
    // Dim, or they could not be told from the books that are stood on.
    return mix(shelves, colour * 0.85, 0.55);
#elif defined(WALL_vaults)
    float span = length(vec2(4.5 - inset(at, vec2(9.0)).x, max(at.y - 9.0, 0.0)));
    float course = 0.85 + 0.15 * OVER(inset(at, vec2(1.3)).y - 0.06);
    return colour * course * mix(0.62, 1.0, OVER(span - 3.5)) * (1.0 + 0.25 * OVER(0.4 - abs(span - 3.9)));
#elif defined(WALL_harlequin)
    vec2 edge = inset(at, vec2(5.0, 8.0)) / vec2(2.5, 4.0);
    return mix(colour, CREAM, OVER((edge.x + edge.y - 1.0) * 2.0) * 0.7);
#endif
}
#endif
