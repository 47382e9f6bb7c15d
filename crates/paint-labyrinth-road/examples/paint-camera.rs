//! Seen from above: a ball draws the camera in smoothly, and a ray snaps it in when that fails.

#![allow(clippy::disallowed_methods, reason = "a sketch has no replays to keep exact")]

use std::f32::consts::{PI, TAU};

use oddmoves_sketch::*;

/// In metres: the boom at its longest, the warning ball, and how far short of a wall a snap stops.
const FULL_BOOM: f32 = 6.4;
const BALL: f32 = 0.3;
const SNAP_MARGIN: f32 = 0.121;
/// Half-lives in seconds. Out is slow, so that a row of poles does not pump the camera.
const PULL_IN: f32 = 0.025;
const LET_OUT: f32 = 0.3;
/// The ball is also cast this many ticks of the swing ahead, up to so many radians.
const FORESIGHT: (f32, f32) = (5.0, 0.9);
/// The ray also makes tiny corrections, which nobody sees. In metres.
const VISIBLE_SNAP: f32 = 0.25;
/// Each has a centre and a radius. The painter is at the origin.
const PILLARS: [(Vec2, f32); 3] =
    [(vec2(3.0, 0.0), 0.5), (vec2(-3.0, 3.0), 1.2), (vec2(-2.0, -4.0), 0.8)];

struct Camera {
    /// From the painter toward the camera, in radians.
    angle: f32,
    boom: f32,
    swing_speed: f32,
    has_ball: bool,
    has_ray: bool,
    snaps: u32,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            angle: -1.0,
            boom: FULL_BOOM,
            swing_speed: 2.0,
            has_ball: true,
            has_ray: true,
            snaps: 0,
        }
    }
}

// region: follow
/// How far a ball can go from the painter, up to the full boom. With no radius it is a ray.
fn cast(angle: f32, radius: f32) -> f32 {
    let way = Vec2::from_angle(angle);
    let hit = |(centre, size): (Vec2, f32)| {
        let (along, aside, grown) = (way.dot(centre), way.perp_dot(centre), size + radius);
        (along > 0.0 && aside.abs() < grown).then(|| along - (grown * grown - aside * aside).sqrt())
    };
    PILLARS.into_iter().filter_map(hit).fold(FULL_BOOM, f32::min)
}

impl Camera {
    fn follow(&mut self, turn: f32) {
        self.angle += turn;
        let soon = self.angle + (turn * FORESIGHT.0).clamp(-FORESIGHT.1, FORESIGHT.1);
        let warned = cast(self.angle, BALL).min(cast(soon, BALL));
        let (room, before) = (if self.has_ball { warned } else { FULL_BOOM }, self.boom);
        let half_life = if room < self.boom { PULL_IN } else { LET_OUT };
        self.boom += (room - self.boom) * (1.0 - (-DT / half_life).exp2());

        let sight = cast(self.angle, 0.0);
        if self.has_ray && sight < self.boom {
            self.boom = sight - SNAP_MARGIN;
            self.snaps += u32::from(before - self.boom > VISIBLE_SNAP);
        }
    }
}
// endregion

impl Sketch for Camera {
    const ABOUT: &str =
        "Drag the camera round the painter, slowly and then fast. Red has lost her.";
    const WIDTH: f32 = 21.0;
    const CORNER: Vec2 = vec2(-10.5, -7.0);

    fn controls(&mut self, panel: &mut dyn Panel) {
        panel.switch("Ball", &mut self.has_ball);
        panel.switch("Ray", &mut self.has_ray);
        panel.slider("Swing", &mut self.swing_speed, 0.0..=12.0);
        panel.reading("Boom", &format!("{:.2} m", self.boom));
        panel.reading("Snaps", &self.snaps.to_string());
    }

    fn step(&mut self, pointer: Pointer) {
        let to_pointer = (pointer.at.to_angle() - self.angle + PI).rem_euclid(TAU) - PI;
        self.follow(if pointer.is_down { to_pointer } else { self.swing_speed * DT });
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.ring(Vec2::ZERO, FULL_BOOM, FAINT);
        PILLARS.into_iter().for_each(|(centre, size)| canvas.disc(centre, size, FAINT));
        let way = Vec2::from_angle(self.angle);
        let colour = if cast(self.angle, 0.0) < self.boom { RED } else { GREEN };
        if self.has_ball {
            canvas.ring(way * cast(self.angle, BALL), BALL, INK);
        }
        canvas.line(Vec2::ZERO, way * self.boom, colour);
        canvas.disc(way * self.boom, 0.25, GOLD);
        canvas.disc(Vec2::ZERO, 0.35, BLUE);
    }
}

fn main() {
    run::<Camera>();
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The most that the boom loses in one tick of a swing past the first pillar, and the snaps.
    fn swing(mut camera: Camera, ticks: u16) -> (f32, u32) {
        let loss = |_| {
            let before = camera.boom;
            camera.follow(2.0 / f32::from(ticks));
            before - camera.boom
        };
        ((0..ticks).map(loss).fold(0.0, f32::max), camera.snaps)
    }

    #[test]
    fn the_ball_stops_short_of_the_ray() {
        assert!((cast(0.0, BALL) - 2.2).abs() < 0.001 && (cast(0.0, 0.0) - 2.5).abs() < 0.001);
    }

    #[test]
    fn the_ball_spares_a_slow_swing_its_snap() {
        for (has_ball, ticks, loss, snaps) in
            [(false, 50, 3.71, 1), (true, 50, 1.42, 0), (true, 4, 4.02, 1)]
        {
            let found = swing(Camera { has_ball, ..Camera::default() }, ticks);
            assert!((found.0 - loss).abs() < 0.005 && found.1 == snaps, "{found:?}");
        }
    }
}
