//! The feel values of the two moves that a player grows into.

oddmoves_core::tuning! {
    "Bounce and raspberry" {
        /// The share of a splat's stored energy that a bounce gets back.
        bounce_gain: f32 = 1.0, 0.0..=3.0, "";
        /// How long after the bottom of a splat a puff still catches some of it.
        bounce_seconds: f32 = 0.15, 0.02..=0.5, "s";
        /// The speed that a whole breath gives, let out at once.
        raspberry_speed: f32 = 13.0, 0.0..=20.0, "m/s";
    }
    switches {
        /// A puff at the bottom of a splat gets back what the springs have stored.
        bounce in "src/bounce.rs", off "every hop is the same height, however far the rat fell.";
        /// Letting all the air out at once is a dash.
        raspberry in "src/raspberry.rs", off "nothing is faster than running.";
    }
}
