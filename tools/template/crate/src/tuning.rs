//! Each of these is a slider or a box in the lab (F1), and a name for `--set`.

oddmoves_core::tuning! {
    "Hopping" {
        /// The top speed along the ground.
        run_speed: f32 = 7.0, 1.0..=20.0, "m/s";
        /// The upward speed that a hop gives.
        hop_speed: f32 = 8.5, 1.0..=20.0, "m/s";
        /// The pull of the moons.
        gravity: f32 = 12.0, 1.0..=40.0, "m/s²";
    }
    switches {
        /// A hop still works just after running off an edge.
        coyote_time in "src/hop.rs", off "a late hop is lost, and you fall.";
    }
}
