//! Every feel value and trick switch.

oddmoves_core::tuning! {
    "Jelly" {
        /// How hard each pair of points keeps its distance.
        stiffness: f32 = 60.0, 5.0..=600.0, "1/s²";
        /// How quickly those springs calm down.
        damping: f32 = 0.55, 0.0..=5.0, "1/s";
        /// How hard each point is drawn to its place.
        shape_stiffness: f32 = 300.0, 0.0..=2000.0, "1/s²";
        /// How quickly the shape spring calms down.
        shape_damping: f32 = 4.0, 0.0..=30.0, "1/s";
    }
    "Breathing" {
        /// The outward push on each point while ballooned.
        balloon_pressure: f32 = 370.0, 0.0..=1000.0, "m/s²";
        /// The extra push until it has swollen, which sets the jump's height.
        puff: f32 = 1500.0, 0.0..=4000.0, "m/s²";
        /// How fast the puff can move a point.
        puff_speed: f32 = 12.5, 5.0..=15.0, "m/s";
        /// How long a full breath keeps the rat ballooned in the air.
        air_seconds: f32 = 2.2, 0.2..=60.0, "s";
        /// How long a whole breath takes to come back.
        refill_seconds: f32 = 0.45, 0.05..=10.0, "s";
    }
    "Gravity" {
        /// The pull while rising or standing.
        gravity: f32 = 22.0, 0.0..=60.0, "m/s²";
        /// How many times stronger it is while falling.
        fall_scale: f32 = 1.7, 1.0..=4.0, "";
        /// The share of it that a balloon feels.
        balloon_scale: f32 = 0.5, 0.0..=1.0, "";
        /// How quickly a sinking balloon takes up the speed of the air.
        balloon_drag: f32 = 6.0, 0.0..=30.0, "1/s";
    }
    "Scampering" {
        /// Top speed on foot.
        run_speed: f32 = 6.0, 0.0..=15.0, "m/s";
        /// Top speed as a balloon.
        float_speed: f32 = 4.8, 0.0..=15.0, "m/s";
        /// The hardest that the move keys push on the ground.
        push: f32 = 42.0, 0.0..=100.0, "m/s²";
        /// The hardest that they push in the air.
        air_push: f32 = 20.0, 0.0..=100.0, "m/s²";
        /// Friction under foot, and round a wedged balloon.
        grip: f32 = 0.9, 0.0..=3.0, "";
        /// How far each stride squashes and sways the rest shape.
        waddle: f32 = 0.1, 0.0..=0.5, "";
    }
    "Camera" {
        /// The boom's length.
        camera_distance: f32 = 6.0, 2.0..=20.0, "m";
    }
    switches {
        /// Each point is drawn to its own place in the ball.
        shape_spring in "src/forces.rs", off "once pressed flat, the rat stays soup.";
        /// Breath pushes the points out from the centre.
        pressure in "src/forces.rs", off "there is no balloon, and so no jump.";
        /// Gravity is stronger on the way down.
        fall_gravity in "src/gravity.rs", off "hops hang in the air and land late.";
        /// A balloon feels less gravity, and the air holds it up.
        balloon_gravity in "src/gravity.rs", off "a balloon drops like a brick.";
        /// The head and tail slide round the body as the camera turns.
        head_rail in "src/rail.rs", off "the rat faces one way for ever.";
    }
}
