// The beacon shows through everything but the painter, whose feet are at data.xyz.
void surface(inout Surface s) {
    vec3 along = normalize(s.position - eye);
    vec3 to_painter = s.data.xyz + vec3(0.0, 0.7, 0.0) - eye;
    float miss = length(to_painter - along * max(dot(to_painter, along), 0.0));
    s.opacity *= smoothstep(0.7, 1.0, miss);
}
