//! Every feel value and trick switch.

oddmoves_core::tuning! {
    "Road" {
        /// How often the road turns: features of the noise in a kilometre. A level scales it.
        frequency: f32 = 5.0, 0.5..=20.0, "/km", restart;
        /// How far the noise may swing the heading either way. A level scales it.
        amplitude: f32 = 150.0, 0.0..=360.0, "°", restart;
        /// How far the sharpest bends are banked. A level scales it.
        camber: f32 = 0.24, 0.0..=0.3, "rad", restart;
    }
    "Driving" {
        /// The engine's push from rest.
        acceleration: f32 = 22.0, 5.0..=60.0, "m/s²";
        /// Where drag matches the engine, on the level.
        top_speed: f32 = 31.0, 10.0..=60.0, "m/s";
        /// The brakes' push.
        braking: f32 = 24.0, 5.0..=80.0, "m/s²";
        /// The top speed backward.
        reverse_speed: f32 = 9.0, 1.0..=20.0, "m/s";
        /// How fast sliding sideways dies away.
        grip: f32 = 8.0, 1.0..=30.0, "/s";
        /// Stronger than Earth's, so that a fall is over quickly.
        gravity: f32 = 26.0, 5.0..=60.0, "m/s²";
        /// The push that holds the kart to crests and twists, for each m/s of speed.
        downforce: f32 = 2.2, 0.0..=4.0, "/s";
    }
    "Steering" {
        /// How fast the kart turns at full lock, without drifting.
        turn_rate: f32 = 42.0, 10.0..=120.0, "°/s";
        /// How long a held key takes to reach full lock.
        steer_time: f32 = 0.16, 0.02..=1.0, "s";
    }
    "Drifting" {
        /// The steering in a drift while pushing out of it.
        drift_least: f32 = 0.2, 0.0..=1.0, "locks";
        /// The steering in a drift while pushing into it.
        drift_most: f32 = 2.0, 1.0..=3.0, "locks";
        /// How long the drift's steering takes to replace the ordinary kind.
        drift_entry: f32 = 0.4, 0.0..=1.0, "s";
        /// How far the model is turned across its path in the hardest drift.
        drift_slant: f32 = 36.0, 0.0..=70.0, "°";
    }
    "Boosting" {
        /// How fast a drift fills the bar, for each lock of steering.
        charge_rate: f32 = 0.3, 0.0..=2.0, "bars/s";
        /// How fast boosting empties the bar.
        drain_rate: f32 = 0.42, 0.05..=2.0, "bars/s";
        /// The push of a boost.
        boost_push: f32 = 15.0, 0.0..=40.0, "m/s²";
    }
    "Camera" {
        /// How far behind the kart it is.
        camera_distance: f32 = 6.0, 3.0..=20.0, "m";
    }
    switches {
        /// Bends lean inward.
        banking in "src/road/backbone.rs", off "the kart slides wider in every bend.", restart;
        /// A drift shifts the steering's range toward its own side.
        drift_remap in "src/road/drift.rs", off "a drift turns no tighter, and may turn the wrong way.";
        /// Steering builds up along a curve.
        steer_curve in "src/road/steer.rs", off "every tap of a key jerks the kart to full lock.";
        /// The model leans to match the road under it.
        settle_on_normal in "src/road/settle.rs", off "the kart stays level, and its wheels sink into banks.";
        /// The origin moves to keep up with the kart.
        recentre in "src/road/origin.rs", off "far from the start, motion turns coarse and shaky.", restart;
    }
}
