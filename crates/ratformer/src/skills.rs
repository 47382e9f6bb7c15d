//! The feel values of the two moves that a player grows into, and of a forgiving hop.

oddmoves_core::tuning! {
    "Hop, bounce and raspberry" {
        /// The least upward speed that a hop is left with. From rest a puff gives 7.
        least_hop: f32 = 6.5, 0.0..=12.0, "m/s";
        /// The share of a splat's stored energy that a bounce gets back.
        bounce_gain: f32 = 1.0, 0.0..=3.0, "";
        /// How long after the bottom of a splat a puff still catches some of it.
        bounce_seconds: f32 = 0.15, 0.02..=0.5, "s";
        /// The speed that a whole breath gives, let out at once.
        raspberry_speed: f32 = 13.0, 0.0..=20.0, "m/s";
    }
    switches {
        /// A hop from a body that is still wobbling is made up to a whole one.
        sure_hop in "src/hop.rs", off "a hop soon after a landing may be a third as high.";
        /// A puff at the bottom of a splat gets back what the springs have stored.
        bounce in "src/bounce.rs", off "every hop is the same height, however far the rat fell.";
        /// Letting all the air out at once is a dash.
        raspberry in "src/raspberry.rs", off "nothing is faster than running.";
    }
}
