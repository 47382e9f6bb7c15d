//! The feel values and trick switches of the living hedges.

oddmoves_core::tuning! {
    "Living hedges" {
        /// How long a fallen hedge stays down, and so how long a gap is.
        gap: u32 = 16, 4..=60, "generations";
        /// How far the lantern holds the hedges still.
        hold_reach: f32 = 4.6, 1.5..=9.0, "m";
        /// How much faster everything goes in a full rush.
        rush_gain: f32 = 0.5, 0.0..=1.0, "";
        /// The oil that an open lantern burns in a second, among living hedges.
        lit_burn: f32 = 0.6, 0.0..=3.0, "s";
    }
    switches {
        /// The lantern holds the hedges still.
        light_holds in "src/labyrinth/hood.rs", off "a gap cannot be stopped, and closes on a walker.";
        /// Keeping up with the wilt hurries it.
        rush in "src/labyrinth/hood.rs", off "a perfect ride is no faster than a fair one.";
        /// The clock and the oil wait for the first input.
        patient_clock in "src/labyrinth/mod.rs", off "time is lost before the player has moved.";
    }
}
