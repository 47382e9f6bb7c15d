//! The feel values of the tuck and the pop, and the rule for points.

oddmoves_core::tuning! {
    "Tuck and pop" {
        /// How hard the move keys steer a tucked bird, on the ground or in the air.
        tuck_steering: f32 = 22.0, 0.0..=60.0, "m/s²";
        /// How fast a quick ball slows on the ground.
        tuck_drag: f32 = 1.5, 0.0..=10.0, "m/s²";
        /// The share of a fall's energy that a pop turns into speed.
        pop_gain: f32 = 0.6, 0.0..=1.0, "";
        /// How long after touching down a pop still catches the bounce.
        pop_window: f32 = 0.25, 0.02..=1.0, "s";
        /// How many times its weight a ball has while the key that tucked it is held.
        plunge_weight: f32 = 3.0, 1.0..=6.0, "";
    }
    switches {
        /// A bail that you choose makes a neat ball, which keeps its speed and the combo.
        tuck in "src/tuck.rs", off "every bail is a sprawl, which soon stops and loses the combo.";
        /// Getting back on as the ball bounces turns its fall into speed.
        pop in "src/pop.rs", off "a drop gives no speed, however well it is timed.";
        /// Holding the tuck makes the ball heavy, and letting go gets back on.
        plunge in "src/plunge.rs", off "a hold is the same as a tap, and a hop on the flat pops weakly.";
        /// A trick pays only at speed, and less each time that it is repeated.
        fresh_tricks in "src/combo.rs", off "hopping on the spot outscores skating.";
    }
}
