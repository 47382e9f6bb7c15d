//! The feel values of the drop and of racing, and the switches that make a start and a rescue fair.

oddmoves_core::tuning! {
    "Dropping" {
        /// How much faster the kart turns in the air than on the road.
        air_turn: f32 = 55.0, 0.0..=180.0, "°/s";
        /// How fast braking in the air takes away the speed over the ground.
        air_brake: f32 = 1.3, 0.0..=4.0, "/s";
        /// The push of the wings against gravity.
        air_lift: f32 = 8.0, 0.0..=20.0, "m/s²";
        /// The kart falls no faster than this.
        fall_speed: f32 = 18.0, 8.0..=60.0, "m/s";
        /// A kart that has been in the air this long has fallen.
        air_seconds: f32 = 3.6, 0.5..=10.0, "s";
    }
    "Racing" {
        /// The push of letting go of a long drift lasts this long.
        kick_seconds: f32 = 0.35, 0.0..=2.0, "s";
        /// The push of a full slipstream.
        tow_push: f32 = 5.0, 0.0..=20.0, "m/s²";
    }
    switches {
        /// In the air, the kart's path follows its nose.
        air_steering in "src/road/drop.rs", off "it falls like a stone, whichever way it points.";
        /// Letting go of a long drift gives a push.
        drift_kick in "src/road/drift.rs", off "a drift pays only through the bar.";
        /// A kart that is nearly still holds its place on a bank.
        standing_grip in "src/road/sphere.rs", off "a kart that is left on a bank slides off it.";
        /// The bar stays empty until the clock runs, and the clock will not wait for a long run-up.
        fair_start in "src/road/world/course.rs", off "the bar can be filled before the clock starts.";
    }
}
