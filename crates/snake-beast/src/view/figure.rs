//! The beast as a whole: its pose between ticks, its mood, and the order that it is drawn in.

use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::{Colour, DT, Game, Status};
use oddmoves_shell::Tween;
use oddmoves_shell::render::Frame;

use super::face::{Coat, Face, blink};
use super::paint::{AQUA, HONEY, ROSE, Shapes, depth, pose};
use super::rib::{Rib, ribs};
use super::{fox_dragon, trimmings, woolly};
use crate::{SnakeBeast, Species};

const FACE_RADIUS: f32 = 1.4;

pub struct Figure {
    ribs: Tween<Vec<Rib>>,
    /// How far the paws have paddled, in radians.
    stroke: Tween<f32>,
    /// How far the face is held back from the skull by what it presses on.
    flinch: Tween<Vec2>,
    face: Squash,
    tail: Squash,
    breeze: Vec2,
}

/// The share of its width that a thing has room for. It springs back, and wobbles.
struct Squash {
    share: f32,
    rate: f32,
}

impl Squash {
    const NONE: Self = Self { share: 1.0, rate: 0.0 };

    fn fit(&mut self, game: &SnakeBeast, rib: Rib, radius: f32) {
        let room = |side: f32| game.cave().room(rib.at, rib.forward.perp() * side, 3.0, 0.0);
        let fits = ((room(1.0) + room(-1.0)) / 2.0 / radius).clamp(0.5, 1.0);
        self.rate += ((fits - self.share) * 260.0 - self.rate * 13.0) * DT;
        self.share += self.rate * DT;
    }
}

/// The skull is small and may touch rock, which would hide the face. This is a roomier place nearby.
fn room_for_face(game: &SnakeBeast) -> Vec2 {
    let room = |at| game.cave().clearance(at).min(game.obstacles().clearance(at)).min(1.25);
    (0..8).fold(game.beast().head.at, |at, _| {
        let slope = |axis: Vec2| room(at + axis * 0.25) - room(at - axis * 0.25);
        at + Vec2::new(slope(Vec2::X), slope(Vec2::Y)) * 0.28
    })
}

impl Figure {
    pub fn new(game: &SnakeBeast) -> Self {
        let (ribs, stroke) = (Tween::new(ribs(game)), Tween::new(0.0));
        let flinch = Tween::new(Vec2::ZERO);
        Self { ribs, stroke, flinch, face: Squash::NONE, tail: Squash::NONE, breeze: Vec2::ZERO }
    }

    pub fn tick(&mut self, game: &SnakeBeast) {
        let (ribs, head) = (ribs(game), game.beast().head);
        let flinch = self.flinch.at(1.0).lerp(room_for_face(game) - head.at, ease(0.04, DT));
        self.flinch.push(flinch);
        self.face.fit(game, Rib { at: head.at + flinch, ..ribs[0] }, FACE_RADIUS);
        self.tail.fit(game, ribs[ribs.len() - 1], 2.0);
        self.ribs.push(ribs);
        self.stroke.push(self.stroke.at(1.0) + (2.0 + head.velocity.length() * 1.1) * DT);
        let pinned_back = -head.forward() * (1.0 - self.face.share) * 3.0;
        let breeze = (game.air_at(head.at) - head.velocity) * 0.05 + pinned_back;
        self.breeze = self.breeze.lerp(breeze.clamp_length_max(1.6), ease(0.08, DT));
    }

    pub fn head_at(&self, blend: f32) -> Vec2 {
        self.ribs.at(blend)[0].at
    }

    pub fn draw(&self, game: &SnakeBeast, shapes: &Shapes, frame: &mut Frame) {
        let (ribs, course, beast) = (self.ribs.at(frame.blend), game.course(), game.beast());
        let light = lerp(0.45, 1.0, ramp(0.0, 0.3, course.glow));
        let smart = ramp(0.8, 1.5, course.sting) * 0.7;
        let dim = |colour: Colour| colour.mix(ROSE, smart).shaded(light);
        let Coat { back, flank, belly, spots } = match beast.species() {
            Species::Woolly => Coat::of_outfit(game.outfit()),
            fox => Coat::of(fox),
        };
        let coat = Coat { back: dim(back), flank: dim(flank), belly: dim(belly), spots };

        match beast.species() {
            Species::Woolly => woolly::draw(&ribs, coat, beast.head.puff, shapes, frame),
            Species::FoxDragon => fox_dragon::draw(&ribs, coat, shapes, frame),
        }
        trimmings::draw_hide(&ribs, coat, frame);
        trimmings::draw_paws(&ribs, coat, self.stroke.at(frame.blend), shapes, frame);
        trimmings::draw_tail(&ribs, coat, self.tail.share * 2.0 - 1.0, shapes, frame);
        trimmings::draw_spots(&ribs, coat, course.glow, shapes, frame);
        let aura = HONEY.mix(ROSE, 0.3).faded(0.38 * light);
        for rib in ribs.iter().step_by(10) {
            shapes.shine(frame, rib.at, 4.2, depth::THINGS + 0.02, aura);
        }
        self.draw_face(game, ribs[0], coat, shapes, frame);
        // A ring closes on the face as a crack charges it, and flares when a dash would pop.
        if game.cork.is_ready {
            shapes.ring(frame, ribs[0].at, 2.0, HONEY);
            shapes.shine(frame, ribs[0].at, 3.2, depth::LIGHT, HONEY.faded(0.7));
        } else if game.skills.cork && game.cork.is_in_crack {
            let charge = game.cork.charge();
            shapes.ring(frame, ribs[0].at, lerp(3.2, 1.4, charge), AQUA.faded(0.45 * charge));
        }
    }

    fn draw_face(
        &self,
        game: &SnakeBeast,
        rib: Rib,
        coat: Coat,
        shapes: &Shapes,
        frame: &mut Frame,
    ) {
        let (head, share) = (game.beast().head, self.face.share);
        let size = Vec2::new(0.8 + share * 0.2, share) * FACE_RADIUS * (1.0 + head.puff * 0.2);
        let nod = Vec2::from_angle(rib.forward.x * rib.forward.y * 0.6);
        // Walls squash it across its path, but it stays upright.
        let upright =
            pose(Vec2::ZERO, rib.forward, Vec2::ONE).inverse() * pose(Vec2::ZERO, nod, Vec2::ONE);
        let is_wincing = game.course().sting > 0.8 || share < 0.6 || game.status() == Status::Lost;
        let face = Face {
            place: pose(rib.at + self.flinch.at(frame.blend), rib.forward, size) * upright,
            z: depth::FACE,
            coat,
            is_fox: game.beast().species() == Species::FoxDragon,
            gaze: rib.forward,
            breeze: self.breeze,
            eyes: if is_wincing { 0.0 } else { blink(frame.time) },
            cheeks: head.puff,
        };
        face.draw(shapes, frame);
    }
}
