//! The cubs and toddlers: small copies of the beast.

use oddmoves_core::glam::{Affine2, Vec2};
use oddmoves_core::math::{lerp, ramp};
use oddmoves_shell::Tween;
use oddmoves_shell::render::Frame;

use super::face::{Coat, Face, blink};
use super::paint::{AQUA, Shapes, depth, pose, stamp};
use crate::{Bone, CubState, SnakeBeast};

const RADIUS: f32 = 0.7;

pub struct Cubs(Tween<Vec<Vec2>>);

fn places(game: &SnakeBeast) -> Vec<Vec2> {
    let toddlers =
        game.wilds.toddlers.iter().flat_map(|it| it.places()).map(|at| on_the_bridge(game, at));
    let cubs = &game.course().cubs;
    // A large litter sleeps in two rows.
    let bunk = |index: usize| if index.is_multiple_of(2) { -0.5 } else { 0.65 };
    let placed = cubs.iter().enumerate().map(|(index, cub)| {
        cub.at + Vec2::Y * bunk(index) * f32::from(cub.state == CubState::Home && cubs.len() > 3)
    });
    placed.chain(toddlers).collect()
}

/// A toddler that is among thorns is drawn on the beast's back.
fn on_the_bridge(game: &SnakeBeast, floor: Vec2) -> Vec2 {
    let thorns = game.course().thorns.iter().map(|root| root.distance(floor));
    let among = ramp(3.4, 1.9, thorns.fold(f32::MAX, f32::min));
    let bone = nearest_bone(game, floor + Vec2::Y * 2.0);
    let is_under = (bone.record.at.x - floor.x).abs() < 3.0 && bone.record.at.distance(floor) < 5.0;
    let back = bone.record.at.y + bone.flanks[0].max(bone.flanks[1]) + 0.3;
    floor.with_y(lerp(floor.y, back, among * f32::from(is_under)))
}

impl Cubs {
    pub fn new(game: &SnakeBeast) -> Self {
        Self(Tween::new(places(game)))
    }

    pub fn tick(&mut self, game: &SnakeBeast) {
        let mut places = places(game);
        // A toddler's hop up is eased, so that it does not blink from the floor to the back.
        for (at, was) in places.iter_mut().zip(self.0.latest()).skip(game.course().cubs.len()) {
            at.y = lerp(was.y, at.y, 0.3);
        }
        self.0.push(places);
    }

    pub fn draw(&self, game: &SnakeBeast, shapes: &Shapes, frame: &mut Frame) {
        let cubs = game.course().cubs.iter().zip(self.0.at(frame.blend));
        for (index, (cub, at)) in cubs.enumerate() {
            let time = frame.time + index as f32 * 1.3;
            let (bob, tilt, eyes) = match cub.state {
                CubState::Lost if cub.is_asleep => (0.06, 0.5, 0.05),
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
            let coat = Coat::of_cub(cub, index);
            let size = lerp(0.6, 1.0, ramp(0.2, 0.9, game.cave().clearance(at)));
            let back = match cub.state {
                CubState::Lost | CubState::Home => Vec2::new(-gaze.x, -0.5).normalize(),
                CubState::Tumbling(_) => Vec2::from_angle(tilt),
                _ => -nearest_bone(game, at).record.forward(),
            };
            let length = if cub.state == CubState::Home { 0.5 } else { size };
            draw_body(pose(at, back, Vec2::new(length, size)), coat, time, shapes, frame);
            let place = pose(at, Vec2::from_angle(tilt), Vec2::splat(RADIUS * size));
            // One that has been dropped may lie right under the beast's chin.
            let is_dropped = matches!(cub.state, CubState::Tumbling(_));
            let z = if is_dropped { depth::FACE + 0.02 } else { depth::CUBS };
            let breeze = game.air_at(at) * 0.06;
            let face = Face { place, z, coat, is_fox: false, gaze, breeze, eyes, cheeks: 0.0 };
            face.draw(shapes, frame);
            for snore in (0..3_u8).filter(|_| cub.is_asleep).map(f32::from) {
                let risen = (time * 0.4 + snore / 3.0).fract();
                shapes.ring(
                    frame,
                    at + Vec2::new(0.6 + risen, 0.6 + risen * 2.0),
                    0.15 + risen * 0.3,
                    AQUA,
                );
            }
        }
        self.draw_toddlers(game, shapes, frame);
    }

    fn draw_toddlers(&self, game: &SnakeBeast, shapes: &Shapes, frame: &mut Frame) {
        let Some(toddlers) = &game.wilds.toddlers else { return };
        let places = self.0.at(frame.blend).split_off(game.course().cubs.len());
        for (index, at) in places.into_iter().enumerate() {
            let time = frame.time + index as f32 * 0.4;
            let hop = (time * 11.0).sin().abs() * if toddlers.are_home() { 0.0 } else { 0.3 };
            let (at, gaze) = (at + Vec2::Y * hop, (game.beast().head.at - at).normalize_or_zero());
            let place = pose(at, Vec2::from_angle((time * 11.0).sin() * 0.15), Vec2::splat(0.52));
            let (z, coat, eyes) = (depth::CUBS, Coat::of_kit(index + 1), blink(time));
            let cheeks = f32::from(toddlers.is_waiting);
            Face { place, z, coat, is_fox: false, gaze, breeze: Vec2::ZERO, eyes, cheeks }
                .draw(shapes, frame);
        }
    }
}

fn nearest_bone(game: &SnakeBeast, place: Vec2) -> Bone {
    let bones = &game.beast().bones;
    let distance = |bone: &Bone| bone.record.at.distance_squared(place);
    *bones.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(&bones[0])
}

/// It trails along +X, and wags more toward the tip.
fn draw_body(place: Affine2, coat: Coat, time: f32, shapes: &Shapes, frame: &mut Frame) {
    let mut at = Vec2::X * 0.35;
    for (step, width) in (0_u8..).map(f32::from).zip([1.05, 1.1, 1.0, 0.85, 0.65, 0.45]) {
        let back = Vec2::from_angle((time * 5.0 - step * 0.8).sin() * (0.12 + step * 0.1));
        let z = depth::CUBS - (step + 1.0) * depth::STEP;
        let fur = coat.flank.mix(coat.belly, 0.2 * (step % 2.0));
        stamp(frame, &shapes.tuft, place * pose(at, back, Vec2::new(0.62, width)), z, fur);
        at += back * 0.26;
    }
    let tip = pose(at, Vec2::from_angle((time * 5.0 - 4.8).sin() * 0.7), Vec2::new(0.8, 0.42));
    stamp(frame, &shapes.leaf, place * tip, depth::CUBS - 8.0 * depth::STEP, coat.spots).glow(0.5);
}
