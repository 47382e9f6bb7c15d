// The ground and the sea of living islands, from a texture with one pixel for each tile.

#ifndef VERTEX_SHADER
void surface(inout Surface s) {
    vec2 at = s.position.xz;
    vec4 here = chart(at);
    vec4 paint = texture2D(extra_texture, (floor(at + 0.5) + 8.5) * v_data.xy);

    // Cobbles, in rows that are laid half a stone apart.
    vec2 stones = at * 2.0 + 0.5;
    stones.x += floor(stones.y) * 0.5;
    vec2 inside = abs(fract(stones) - 0.5);
    float stone = clamp(3.6 - 6.25 * (max(inside.x, inside.y) + inside.x * inside.y * 0.6), 0.0, 1.0);
    float own = fract(dot(floor(stones), vec2(0.3719, 0.6843)));
    float paved = (0.84 + 0.24 * fract(own * own * 7.0)) * (0.7 + 0.3 * stone);
    vec3 land = paint.rgb * mix(1.0, paved, paint.a * v_data.w);

    vec2 swell = abs(fract(at * vec2(0.21, 0.83) + at.yx * vec2(0.37, 0.05) + time * vec2(0.07, 0.11)) - 0.5);
    float ripple = abs(fract(at.y * 0.9 + swell.x * 1.3) - 0.5);
    float glint = clamp(1.0 - (ripple + swell.y * 0.35) * 9.0, 0.0, 1.0) * v_data.w;
    float foam = clamp((here.a + swell.x * 0.25 - 0.36) * 14.0, 0.0, 1.0);
    vec3 sea = mix(paint.rgb * (1.0 + 0.55 * glint), vec3(0.75, 0.85, 0.85), foam * 0.55);

    // Blending four tiles rounds off the corners of the coast, but not of a terrace.
    float is_land = step(0.02, paint.a) * clamp((here.a + s.position.y - 0.44) * 25.0, 0.0, 1.0);
    vec3 light = living_light(at, here.rgb);
    s.colour = fogged(mix(sea, land, is_land) * light, at, light);
    s.halo = 0.0;
    s.glow = 1.0;
    s.fog = 0.0;
}
#endif
