//! Every feel value and trick switch.

oddmoves_core::tuning! {
    "Running" {
        /// Top speed on plain ground.
        run_speed: f32 = 6.0, 1.0..=12.0, "m/s";
        /// Top speed on speed paint.
        dash_speed: f32 = 14.0, 1.0..=18.0, "m/s";
        /// How fast speed is gained and lost on the ground.
        grip: f32 = 48.0, 5.0..=200.0, "m/s²";
        /// How fast it is gained and lost in the air.
        air_control: f32 = 22.0, 0.0..=100.0, "m/s²";
    }
    "Jumping" {
        /// How high a held jump goes.
        jump_height: f32 = 1.7, 0.3..=5.0, "m";
        /// How high bounce paint throws.
        bounce_height: f32 = 6.2, 1.0..=8.0, "m";
        /// Gravity on the way up.
        gravity: f32 = 26.0, 5.0..=40.0, "m/s²";
        /// How many times stronger it is on the way down.
        fall_weight: f32 = 1.35, 1.0..=3.0, "";
        /// How many times stronger it is on the way up, once jump is let go.
        jump_cut: f32 = 3.0, 1.0..=8.0, "";
        /// How long after leaving a ledge a jump still works.
        coyote_time: f32 = 0.12, 0.0..=0.4, "s";
        /// How long before landing a press is remembered.
        jump_buffer: f32 = 0.14, 0.0..=0.4, "s";
    }
    "Painting" {
        /// How fast a ball covers the distance to its target.
        ball_speed: f32 = 26.0, 5.0..=200.0, "m/s";
        /// How hard a ball's path curves.
        ball_gravity: f32 = 22.0, 0.0..=60.0, "m/s²";
        /// The radius of a splat.
        splat_radius: f32 = 3.2, 0.5..=5.0, "m";
        /// The radius of what each wet step uncovers. At 0 there are no footprints.
        footprint: f32 = 0.45, 0.0..=2.0, "m";
        /// The time between shots while the button is held.
        reload: f32 = 0.2, 0.05..=2.0, "s";
        /// Shots in a full bucket.
        capacity: u32 = 36, 1..=999, "";
    }
    "Camera" {
        /// The boom's length when relaxed.
        relaxed_distance: f32 = 6.4, 1.0..=12.0, "m";
        /// The boom's length when aiming.
        aiming_distance: f32 = 2.7, 0.5..=6.0, "m";
        /// The half-life of changing between the two.
        aim_blend: f32 = 0.06, 0.0..=1.0, "s";
    }
    switches {
        /// A ball cast along the boom draws the camera in smoothly.
        camera_sphere in "src/paint/camera.rs", off "every wall makes the camera snap.";
        /// A ray snaps the camera in when sight is lost.
        camera_failsafe in "src/paint/camera.rs", off "a fast swing leaves the camera behind a wall.";
        /// The brush is a ball in the world.
        world_brush in "src/paint/brush.rs", off "it is stamped on the mask, so splats stop at seams and turn up elsewhere.";
        /// A blob's vertices ripple along each axis as fast as it moves on that axis.
        blob_wobble in "src/paint/balls.rs", off "paint flies like a marble.";
    }
}
