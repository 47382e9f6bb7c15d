// An object that no paint has reached. It only hides what is behind it.
void surface(inout Surface s) {
    s.colour = vec3(1.0);
    s.glow = 1.0;
    s.halo = 0.0;
    s.fog = 0.0;
}
