//! The cubs: small faces with wagging tails.

use oddmoves_core::glam::Vec2;
use oddmoves_shell::Tween;
use oddmoves_shell::render::Frame;
use snake_beast::{CubState, SnakeBeast};

use super::face::{Coat, Face, blink};
use super::paint::{AQUA, Shapes, depth, pose, stamp};

const RADIUS: f32 = 0.7;

pub struct Cubs(Tween<Vec<Vec2>>);

fn places(game: &SnakeBeast) -> Vec<Vec2> {
    game.course().cubs.iter().map(|cub| cub.at).collect()
}

impl Cubs {
    pub fn new(game: &SnakeBeast) -> Self {
        Self(Tween::new(places(game)))
    }

    pub fn tick(&mut self, game: &SnakeBeast) {
        self.0.push(places(game));
    }

    pub fn draw(&self, game: &SnakeBeast, shapes: &Shapes, frame: &mut Frame) {
        let cubs = game.course().cubs.iter().zip(self.0.at(frame.blend));
        for (index, (cub, at)) in cubs.enumerate() {
            let time = frame.time + index as f32 * 1.3;
            let (bob, tilt, eyes) = match cub.state {
                CubState::Lost => (0.2, (time * 2.0).sin() * 0.15, blink(time)),
                CubState::Sheltered => (0.04, (time * 3.0).sin() * 0.15, blink(time)),
                CubState::Trailing(_) => (0.15, (time * 12.0).sin() * 0.25, 1.0),
                CubState::Tumbling(_) => (0.0, time * 12.0, 0.0),
                CubState::Home => (0.03, 0.2, 0.05),
            };
            let at = at + Vec2::Y * (time * 2.2).sin() * bob;
            let gaze = (game.beast().head.at - at).normalize_or_zero();
            if cub.state == CubState::Lost {
                let call = (time * 0.6).fract();
                let light = AQUA.faded(0.24 + call * (1.0 - call) * 1.2);
                shapes.shine(frame, at, 2.0 + call * 2.0, depth::THINGS, light);
            }
            let coat = Coat::of_cub(index);
            draw_tail(at, -gaze.x.signum(), coat, time, shapes, frame);
            let place = pose(at, Vec2::from_angle(tilt), Vec2::splat(RADIUS));
            let (z, breeze) = (depth::CUBS, game.air_at(at) * 0.06);
            let face = Face { place, z, coat, is_fox: false, gaze, breeze, eyes, cheeks: 0.0 };
            face.draw(shapes, frame);
        }
    }
}

fn draw_tail(mut at: Vec2, side: f32, coat: Coat, time: f32, shapes: &Shapes, frame: &mut Frame) {
    for step in (0..4_u8).map(f32::from) {
        let wag = Vec2::from_angle((time * 5.0 - step).sin() * 0.4);
        let back = wag.rotate(Vec2::new(side, -0.25).normalize());
        let place = pose(at, back, Vec2::new(0.7, 0.85 - step * 0.17));
        let z = depth::CUBS - (step + 1.0) * depth::STEP;
        stamp(frame, &shapes.tuft, place, z, coat.flank.mix(coat.spots, step / 3.0));
        at += back * 0.35;
    }
}
