//! Every feel value and trick switch.

oddmoves_core::tuning! {
    "Falling" {
        /// How thick the air is.
        air_density: f32 = 1.204, 0.0..=10.0, "kg/m³";
        /// How blunt each bone is to the wind.
        drag_coefficient: f32 = 0.7, 0.0..=3.0, "";
        /// How hard the move keys push in the air.
        nudge: f32 = 8.0, 0.0..=30.0, "m/s²";
        /// The share of that push that may point upward; at 1 it is nearly flight.
        nudge_lift: f32 = 0.35, 0.0..=1.0, "";
        /// How many times stronger that push is downward, for ending an arc early.
        nudge_dive: f32 = 1.8, 0.0..=5.0, "";
        /// How fast the move keys swing the direction of travel round.
        carve: f32 = 55.0, 0.0..=360.0, "°/s";
    }
    "Clipping" {
        /// How thick solids are to dive through.
        solid_density: f32 = 8.5, 0.0..=100.0, "kg/m³";
        /// How hard the move keys push inside a solid.
        swim: f32 = 12.0, 0.0..=60.0, "m/s²";
        /// The downward kick of clipping while lying on something.
        plunge: f32 = 11.0, 0.0..=30.0, "m/s";
        /// How far under the ground a dive can go.
        depth_limit: f32 = 70.0, 5.0..=200.0, "m";
    }
    "Ejecting" {
        /// Scales the probes' average; a quarter of it acts at a flat surface.
        eject_push: f32 = 220.0, 0.0..=1000.0, "m/s²";
        /// The push where the probes say little: deep inside, or between two exits.
        least_push: f32 = 30.0, 5.0..=100.0, "m/s²";
        /// How far the move keys bend the exit direction.
        eject_steering: f32 = 0.85, 0.0..=0.95, "";
        /// The distance to the furthest probes.
        probe_reach: f32 = 96.0, 4.0..=200.0, "m";
    }
    "Posing" {
        /// Scales every joint's motor.
        muscle: f32 = 1.0, 0.05..=4.0, "";
        /// How often the displayed limbs catch up with the ragdoll.
        pose_rate: f32 = 24.0, 2.0..=60.0, "Hz";
        /// The time before an impact at which flailing starts.
        flail_start: f32 = 4.0, 0.5..=6.0, "s";
        /// The time before an impact at which flailing is wildest.
        flail_full: f32 = 2.0, 0.0..=6.0, "s";
    }
    "Courier" {
        /// The acceleration that a parcel bears without harm.
        gentle_acceleration: f32 = 38.0, 0.0..=200.0, "m/s²";
        /// The speed at which a parcel can be handed over without harm.
        gentle_handover: f32 = 20.0, 0.0..=100.0, "m/s";
        /// How much harmful change of speed ruins a parcel.
        parcel_toughness: f32 = 75.0, 1.0..=500.0, "m/s";
    }
    "Combat" {
        /// How long a drone warns before it attacks.
        telegraph: f32 = 1.2, 0.2..=4.0, "s";
        /// How near a drone must be for letting go to lunge at it.
        strike_reach: f32 = 24.0, 0.0..=80.0, "m";
    }
    "Camera" {
        /// The boom's length at rest.
        camera_distance: f32 = 4.2, 1.5..=20.0, "m";
    }
    switches {
        /// Each bone is slowed by the air or solid that it meets.
        drag in "src/drag.rs", off "a fall never stops speeding up, and solids feel like nothing.";
        /// A bone behind another is sheltered from the wind.
        limb_shading in "src/drag.rs", off "hidden limbs drag too, so a head-first dive gains little.";
        /// Six rays that look for back faces tell inside from outside.
        backface_rays in "src/inside.rs", off "only surfaces count, so the middle of a building traps you.";
        /// Exit probes crowd near the body.
        clustered_probes in "src/eject.rs", off "far walls outvote the near one, and the throw is weak.";
        /// Joint motors chase the driver's pose.
        motors in "src/ragdoll.rs", off "the body is a limp rag that cannot dive.";
        /// The displayed limbs move at a film's frame rate.
        stepped_pose in "src/stepped.rs", off "the hand-drawn look is lost.";
        /// The body flails when an impact is near.
        flail in "src/impact.rs", off "nothing warns of a crash.";
    }
}
