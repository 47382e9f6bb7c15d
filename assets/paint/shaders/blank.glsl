// An object that no paint has reached. It only hides what is behind it.
// The fog's colour is the paper's.
void surface(inout Surface s) {
    s.colour = fog_colour;
    s.glow = 1.0;
    s.halo = 0.0;
    s.fog = 0.0;
}
