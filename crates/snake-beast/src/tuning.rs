//! Every feel value and trick switch.

oddmoves_core::tuning! {
    "Swimming" {
        /// Top speed in open water.
        swim_speed: f32 = 6.5, 0.5..=20.0, "m/s";
        /// How fast the head turns toward its target.
        turn_rate: f32 = 5.0, 1.0..=20.0, "rad/s";
        /// The half-life of the head's speed once the controls let go.
        glide: f32 = 0.22, 0.02..=2.0, "s";
        /// How far the target may swing aside to find a way past rock.
        whisker_angle: f32 = 60.0, 0.0..=80.0, "°";
        /// How far the head weaves from side to side in open water.
        weave: f32 = 17.0, 0.0..=45.0, "°";
        /// How firmly the ruff eases a swimming head away from a wall beside it.
        cushion: f32 = 0.5, 0.0..=1.0, "";
        /// The share of its speed that a fully squeezed body loses.
        squeeze_drag: f32 = 0.45, 0.0..=0.9, "";
    }
    "Dashing" {
        /// Speed during a dash.
        dash_speed: f32 = 13.5, 1.0..=30.0, "m/s";
        /// How long a dash lasts.
        dash_seconds: f32 = 0.3, 0.05..=1.0, "s";
        /// The time from one dash to the next.
        dash_cooldown: f32 = 1.3, 0.1..=5.0, "s";
    }
    "Puffing" {
        /// How many times wider a puffed body is.
        puff_width: f32 = 1.55, 1.0..=2.5, "";
        /// Top speed while puffed.
        puff_speed: f32 = 4.0, 0.5..=20.0, "m/s";
        /// The share of the wind that a puffed beast feels.
        braced_wind: f32 = 0.08, 0.0..=1.0, "";
    }
    "Body" {
        /// The resting width at the shoulders.
        body_width: f32 = 3.2, 1.0..=5.0, "m";
        /// How far the head moves between two records of its path.
        record_spacing: f32 = 0.16, 0.05..=3.0, "m";
        /// How hard a slider's spring spreads its part.
        slider_stiffness: f32 = 80.0, 5.0..=600.0, "N/m";
        /// How quickly that spring calms down.
        slider_damping: f32 = 7.0, 0.0..=60.0, "N s/m";
        /// The most that a slider may push. A part weighs 1 kg.
        slider_force: f32 = 70.0, 5.0..=2000.0, "N";
        /// How much the woolly beast swells beside a squeeze.
        bulge: f32 = 1.1, 0.0..=2.0, "";
        /// How far the fox dragon's antennae feel.
        antenna_reach: f32 = 3.0, 0.5..=6.0, "m";
    }
    "Joystick" {
        /// How far a press must move to be a drag, in half window heights.
        drag_slop: f32 = 0.04, 0.005..=0.3, "";
        /// How far a drag goes for full speed, in half window heights.
        joystick_radius: f32 = 0.2, 0.05..=1.0, "";
        /// How long a still press takes to become a long press.
        long_press: f32 = 0.3, 0.1..=2.0, "s";
    }
    "Glow" {
        /// The share of a full glow that a fruit gives back.
        fruit_glow: f32 = 0.3, 0.0..=1.0, "";
        /// How much longer a fruit makes the beast.
        fruit_length: f32 = 2.0, 0.0..=6.0, "m";
        /// The share of a full glow that thorns take.
        thorn_glow: f32 = 0.18, 0.0..=1.0, "";
    }
    "Camera" {
        /// How much of the cave the picture shows, from bottom to top.
        view_height: f32 = 21.0, 10.0..=40.0, "m";
    }
    switches {
        /// Each bone takes the path that the head took.
        path_history in "src/trail.rs", off "the body is dragged like a rope, and cuts corners.";
        /// Walls press the body in.
        compression in "src/sliders.rs", off "the body stays at full width, buried in the rock. See it with F2.";
        /// Bones sit between the records of the path.
        interpolation in "src/trail.rs", off "bones hop from record to record, and the body judders.";
        /// Wind zones change the head's velocity.
        wind in "src/wind.rs", off "the air is still, and long tunnels are only long.";
    }
}
