// Ripples a ball along each axis by data.xyz, which is in proportion to its speed on that axis.
// data.w moves the ripples on.
void displace(inout vec3 position, inout vec3 normal) {
    vec3 ripple = sin(position.yzx * 3.5 + position.zxy * 2.5 + data.w);
    position += data.xyz * (position * 0.9 + ripple * 0.55);
    normal = normalize(normal - data.xyz * ripple);
}
