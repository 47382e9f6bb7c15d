//! Every feel value and trick switch.

oddmoves_core::tuning! {
    "Skating" {
        /// The pull on everything. The rooms are built ten times life size.
        gravity: f32 = 22.0, 5.0..=60.0, "m/s²";
        /// The speed that pushing reaches.
        push_speed: f32 = 10.5, 1.0..=20.0, "m/s";
        /// How hard the bird pushes, and brakes.
        push: f32 = 13.0, 1.0..=40.0, "m/s²";
        /// How fast the board turns.
        carve: f32 = 140.0, 20.0..=360.0, "°/s";
        /// The share of gravity felt on a ramp. Below 1, a quarter pipe needs no run-up.
        ramp_gravity: f32 = 0.45, 0.0..=1.0, "";
        /// Hitting a wall faster than this is a crash.
        crash_speed: f32 = 8.0, 1.0..=40.0, "m/s";
    }
    "Tricks" {
        /// How fast an ollie leaves the ground.
        ollie: f32 = 8.8, 2.0..=16.0, "m/s";
        /// How fast a flap sends the bird up again.
        flap: f32 = 7.5, 0.0..=16.0, "m/s";
        /// How fast the bird spins in the air.
        spin: f32 = 520.0, 0.0..=1440.0, "°/s";
        /// How long a flip trick takes.
        flip_time: f32 = 0.36, 0.1..=1.5, "s";
        /// How far to the side of a rail the board still catches it.
        rail_snap: f32 = 1.2, 0.1..=2.0, "m";
        /// How fast a grind or a manual tips over.
        wobble: f32 = 0.7, 0.0..=4.0, "1/s";
        /// How long a combo stays open while the bird just rolls.
        combo_grace: f32 = 0.6, 0.0..=3.0, "s";
    }
    "Falling" {
        /// The furthest that a blocked check sphere is moved forward, then back.
        nudge_distance: f32 = 0.9, 0.0..=2.0, "m";
        /// How hard the move keys roll a bailed bird.
        roll: f32 = 16.0, 0.0..=40.0, "m/s²";
    }
    switches {
        /// A bail starts from the last place known to be clear.
        safe_bail_point in "src/bail_point.rs", off "you bail where you stand, even half in a wall.";
        /// A blocked check sphere is tried a little forward, then back.
        nudge in "src/bail_point.rs", off "the bail point is left behind whenever you scrape something.";
        /// A bail point must see both trucks.
        truck_rays in "src/bail_point.rs", off "a sphere wholly inside a wall passes as clear.";
        /// The bird leans away from what it skates past.
        lean in "src/stance.rs", off "the bird's side sinks into walls, and the bail point lags.";
        /// Getting back on uses the last place where board and bird both fit.
        safe_remount in "src/remount.rs", off "you stand up where you lie, head through the shelf.";
    }
}
