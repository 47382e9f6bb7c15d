//! The feel values and switches of combined paints, ferries and the camera's framing.

oddmoves_core::tuning! {
    "Combining paints" {
        /// How much faster painted ground is than blank.
        painted_pace: f32 = 1.0, 0.0..=4.0, "m/s";
        /// The height that a bounce gains for each m/s of a dash.
        vault_gain: f32 = 0.4, 0.0..=1.0, "s";
        /// The height that a bounce gains for each landing in a row that was painted in mid-air.
        link_gain: f32 = 1.5, 0.0..=4.0, "m";
        /// How high a blue wall throws.
        wall_height: f32 = 3.6, 1.0..=8.0, "m";
        /// How fast it throws outward.
        wall_push: f32 = 8.5, 2.0..=16.0, "m/s";
    }
    switches {
        /// Painted ground is quicker to run on.
        wet_ground in "src/paint/painter.rs", off "stopping to paint only ever costs time.";
        /// A dash, or paint thrown in mid-air, makes a bounce higher.
        combos in "src/paint/combos.rs", off "every bounce is the same.";
        /// Blue paint on a wall throws too.
        wall_bounce in "src/paint/combos.rs", off "a blue wall is only a wall.";
        /// A splat of blue uncovers as much as any other, round the spot that bounces.
        blue_halo in "src/paint/balls.rs", off "a phantom that is painted blue is hardly wider than her feet.";
        /// A jump from a moving floor keeps pace with it.
        ferry_carry in "src/paint/painter.rs", off "a ferry sails out from under a jump.";
        /// The camera passes through thin or blank things, and they open to show the painter.
        see_through in "src/paint/sightline.rs", off "walls that nobody can see push the camera about.";
        /// The camera draws back from a bounce, and keeps off the ground when it looks up.
        framing in "src/paint/framing.rs", off "a landing is out of the picture, and looking up ends in her hair.";
        /// The brush skips what no paint can reach, and does floors first, a few rows at a time.
        light_brush in "src/paint/spread.rs", off "a splat in a busy street makes a tick twice as long.";
    }
}
