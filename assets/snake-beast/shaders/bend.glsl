// Curls a plant that grows along +Y. Each part turns by `data.x` radians times its height.
void displace(inout vec3 position, inout vec3 normal) {
    float angle = data.x * position.y;
    position.xy = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * position.xy;
}
