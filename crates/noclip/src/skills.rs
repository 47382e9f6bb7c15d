//! The feel values of chains, materials and things that move.

oddmoves_core::tuning! {
    "Chains and materials" {
        /// A dive that is let go within this long of going in is a link in a chain.
        link_seconds: f32 = 0.6, 0.05..=3.0, "s";
        /// The level speed that a throw gains for each link so far.
        link_gain: f32 = 4.0, 0.0..=12.0, "m/s";
        /// How many times harder glass throws.
        glass_push: f32 = 3.0, 1.0..=8.0, "";
    }
    switches {
        /// Quick throws, one after another, build speed.
        chain in "src/chain.rs", off "drag takes back all that skimming gains.";
        /// Something that moves carries whoever is clipping inside it.
        lent_speed in "src/ride.rs", off "a train goes straight through you, and leaves you behind.";
        /// A strike must be wound up, and an attack must be clipped from start to end.
        wind_up in "src/world/course/combat.rs", off "flickering the button wins any fight.";
    }
}
