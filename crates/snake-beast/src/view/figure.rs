//! The beast: fur laid over its parts like tiles on a roof, so that they read as one animal.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::{Colour, DT, Game, PlayerPose, Status};
use oddmoves_shell::render::{Frame, GpuMesh};
use oddmoves_shell::{Blend, Tween};
use snake_beast::{BONES_PER_SEGMENT, PART_RADIUS, SnakeBeast, Species};

use super::face::{Coat, Face, blink};
use super::paint::{
    AQUA, CREAM, FLAT, HONEY, LIGHT, ROSE, Shapes, depth, pose, ribbon, stamp, vertex,
};

const FACE_RADIUS: f32 = 1.2;
/// Each rib lies this much behind the last, so that the front of the body crosses over the back.
const RIB_DEPTH: f32 = 0.005;

/// A slice of the body: the spine, and the parts to its left and right.
#[derive(Clone, Copy)]
struct Rib {
    at: Vec2,
    forward: Vec2,
    parts: [Vec2; 2],
    /// How fast the head went here. Fur lies flat where it hurried.
    speed: f32,
}

impl Blend for Rib {
    fn blend(&self, other: &Self, t: f32) -> Self {
        Self {
            at: self.at.lerp(other.at, t),
            forward: self.forward.lerp(other.forward, t).normalize_or(other.forward),
            parts: [0, 1].map(|side| self.parts[side].lerp(other.parts[side], t)),
            speed: lerp(self.speed, other.speed, t),
        }
    }
}

impl Rib {
    /// From the right part at -1, through the spine, to the left part at 1.
    fn across(&self, side: f32) -> Vec2 {
        self.at.lerp(self.parts[usize::from(side < 0.0)], side.abs())
    }

    fn half_width(&self) -> f32 {
        self.parts[0].distance(self.parts[1]) / 2.0 + PART_RADIUS
    }

    /// Light comes from above, whichever way up the beast is.
    fn colour(&self, side: f32, coat: Coat) -> Colour {
        let height = self.forward.x * side - side * side * 0.25 * (1.0 - self.forward.x.abs());
        coat.belly.mix(coat.flank, ramp(-1.1, -0.1, height)).mix(coat.back, ramp(-0.3, 0.6, height))
    }
}

pub struct Figure {
    /// The head, and then each bone.
    ribs: Tween<Vec<Rib>>,
    face_width: f32,
    breeze: Vec2,
}

fn ribs(game: &SnakeBeast) -> Vec<Rib> {
    let (beast, mut parts) = (game.beast(), game.beast().parts());
    let head = Rib {
        at: beast.head.at,
        forward: beast.head.forward(),
        parts: [beast.head.at; 2],
        speed: 0.0,
    };
    let bones = beast.bones.iter().map(|bone| {
        let (at, forward) = (bone.record.at, bone.record.forward());
        let scaled =
            [1.0, -1.0].map(|side| at + forward.perp() * side * (bone.flanks[0] - PART_RADIUS));
        let parts = parts.next().map_or(scaled, |parts| parts.map(|part| part.at));
        Rib {
            at,
            forward,
            parts,
            speed: bone.record.velocity.length().min(beast.head.velocity.length()),
        }
    });
    [head].into_iter().chain(bones).collect()
}

impl Figure {
    pub fn new(game: &SnakeBeast) -> Self {
        Self { ribs: Tween::new(ribs(game)), face_width: 1.0, breeze: Vec2::ZERO }
    }

    pub fn tick(&mut self, game: &SnakeBeast) {
        self.ribs.push(ribs(game));
        let head = game.beast().head;
        let room = |side: f32| game.cave().room(head.at, head.forward().perp() * side, 2.0, 0.0);
        let fits = ((room(1.0) + room(-1.0)) / 2.0 / FACE_RADIUS).clamp(0.55, 1.0);
        self.face_width = lerp(self.face_width, fits, ease(0.04, DT));
        let breeze =
            (game.air_at(head.at) - head.velocity) * 0.07 - head.forward() * (1.0 - fits) * 3.0;
        self.breeze = self.breeze.lerp(breeze.clamp_length_max(1.6), ease(0.08, DT));
    }

    pub fn head_at(&self, blend: f32) -> Vec2 {
        self.ribs.at(blend)[0].at
    }

    pub fn draw(&self, game: &SnakeBeast, shapes: &Shapes, frame: &mut Frame) {
        let (ribs, course, species) =
            (self.ribs.at(frame.blend), game.course(), game.beast().species());
        let light = lerp(0.45, 1.0, ramp(0.0, 0.3, course.glow));
        let smart = ramp(0.8, 1.5, course.sting) * 0.7;
        let dim = |colour: Colour| colour.mix(ROSE, smart).shaded(light);
        let Coat { back, flank, belly, spots } = Coat::of(species);
        let coat = Coat { back: dim(back), flank: dim(flank), belly: dim(belly), spots };

        draw_hide(&ribs, coat, frame);
        match species {
            Species::Woolly => draw_fur(&ribs, coat, game.beast().head.puff, shapes, frame),
            Species::FoxDragon => draw_segments(&ribs, coat, shapes, frame),
        }
        draw_tail_and_spots(&ribs, coat, course.glow, shapes, frame);
        for rib in ribs.iter().step_by(6) {
            shapes.shine(
                frame,
                rib.at,
                4.2,
                depth::THINGS + 0.02,
                HONEY.mix(ROSE, 0.3).faded(0.26 * light),
            );
        }

        let (head, puff) = (ribs[0], game.beast().head.puff);
        let squash = Vec2::new(1.0 + (1.0 - self.face_width) * 0.15, self.face_width);
        let nod = Vec2::from_angle(head.forward.x * head.forward.y * 0.6);
        let squashed = pose(head.at, head.forward, squash * FACE_RADIUS * (1.0 + puff * 0.15));
        let upright =
            pose(Vec2::ZERO, head.forward, Vec2::ONE).inverse() * pose(Vec2::ZERO, nod, Vec2::ONE);
        let is_wincing = smart > 0.0 || self.face_width < 0.65 || game.status() == Status::Lost;
        let eyes = if is_wincing { 0.1 } else { blink(frame.time) };
        let (place, gaze, breeze) = (squashed * upright, head.forward, self.breeze);
        Face { place, z: depth::FACE, species, gaze, breeze, eyes, cheeks: puff, light }
            .draw(shapes, frame);
    }
}

fn rib_depth(index: f32) -> f32 {
    depth::BODY - index * RIB_DEPTH
}

/// One skin under the fur, so that no gap ever shows the cave through the body.
fn draw_hide(ribs: &[Rib], coat: Coat, frame: &mut Frame) {
    let rows = ribs.iter().enumerate().map(|(index, rib)| {
        [-1.0, 0.0, 1.0].map(|side| {
            let at = rib.across(side) + rib.forward.perp() * side * PART_RADIUS * 0.7;
            vertex(at, rib_depth(index as f32 + 4.0), rib.colour(side, coat).shaded(0.9))
        })
    });
    frame.draw(&GpuMesh::new(&ribbon(rows)), Default::default()).material(&FLAT);
}

fn draw_fur(ribs: &[Rib], coat: Coat, puff: f32, shapes: &Shapes, frame: &mut Frame) {
    let time = frame.time;
    for (index, pair) in ribs.windows(2).enumerate() {
        let staggered: [(f32, &[f32]); 2] =
            [(0.5, &[-0.8, -0.27, 0.27, 0.8]), (1.0, &[-1.0, -0.53, 0.0, 0.53, 1.0])];
        for (share, sides) in staggered {
            let (rib, along) = (pair[0].blend(&pair[1], share), index as f32 + share);
            let fullness = ramp(0.4, 1.5, rib.half_width());
            let splay = fullness * lerp(0.62, 0.3, ramp(3.0, 14.0, rib.speed)) + puff * 0.55;
            for &side in sides {
                let quirk = (along * 12.9 + side * 7.3).sin();
                let ripple = (time * 3.5 - along * 0.7 + side).sin() * 0.13 + quirk * 0.13;
                let lie = Vec2::from_angle(ripple * fullness - side * splay).rotate(-rib.forward);
                let size = Vec2::new(1.05 + quirk * 0.14, lerp(0.5, 0.8, fullness) + puff * 0.25);
                let stripe = ramp(0.2, 0.9, (along * 1.05 - side.abs() * 1.6).sin()) * 0.3;
                let colour = rib
                    .colour(side + quirk * 0.08, coat)
                    .mix(coat.belly.mix(coat.flank, 0.5), stripe);
                let z = rib_depth(along + side.abs() * 0.9);
                stamp(frame, &shapes.tuft, pose(rib.across(side), lie, size), z, colour).glow(0.12);
            }
        }
    }
}

/// Each large part is one picture, scaled whole.
fn draw_segments(ribs: &[Rib], coat: Coat, shapes: &Shapes, frame: &mut Frame) {
    let time = frame.time;
    for (index, rib) in ribs.iter().enumerate().skip(1).step_by(BONES_PER_SEGMENT) {
        let (half, z) = (rib.half_width(), rib_depth(index as f32));
        let next = ribs.get(index + 3).map_or(rib.at - rib.forward, |next| next.at);
        let back = (next - rib.at).normalize_or(-rib.forward);
        for side in [-1.0, 1.0] {
            let flap = (0.42 + (time * 4.0 - index as f32 * 0.5).sin() * 0.15) * half * 0.8;
            let fin = pose(
                rib.across(side * 0.8),
                Vec2::from_angle(-side * flap).rotate(back),
                Vec2::new(1.45, 0.55) * half,
            );
            stamp(frame, &shapes.leaf, fin, z - 0.004, rib.colour(side, coat).mix(coat.spots, 0.5));
        }
        let layers = [
            (2.95, 2.05, coat.back.mix(CREAM, 0.85)),
            (2.5, 1.95, coat.flank),
            (1.9, 1.2, coat.back),
        ];
        for (layer, (length, width, colour)) in layers.into_iter().enumerate() {
            let place = pose(rib.at, back, Vec2::new(length, width * half));
            stamp(frame, &shapes.tuft, place, z + layer as f32 * depth::STEP, colour).glow(0.12);
        }
    }
}

fn draw_tail_and_spots(ribs: &[Rib], coat: Coat, glow: f32, shapes: &Shapes, frame: &mut Frame) {
    let (time, Some(tip)) = (frame.time, ribs.last()) else { return };
    for plume in [-2.0_f32, 2.0, -1.0, 1.0, 0.0] {
        let wag = plume * 0.24 + (time * 3.0 - plume.abs() * 0.5).sin() * 0.22;
        let lie = Vec2::from_angle(wag).rotate(-tip.forward);
        let place = pose(tip.at, lie, Vec2::new(2.3 - plume.abs() * 0.3, 0.6));
        let z = rib_depth(ribs.len() as f32 + 1.0 + plume.abs());
        stamp(frame, &shapes.leaf, place, z, coat.back.mix(coat.spots, 1.0 - plume.abs() * 0.25))
            .glow(0.6);
    }
    // The spots go out from the tail forward, so the beast is its own glow meter.
    for (index, rib) in ribs.iter().enumerate().skip(4).step_by(3) {
        let lit = ramp(0.0, 0.1, glow + 0.1 - index as f32 / ribs.len() as f32);
        let pulse = lit * (0.8 + 0.2 * (time * 3.0 - index as f32 * 0.4).sin());
        let (size, z) = (rib.half_width().min(1.5), rib_depth(index as f32 - 3.5));
        let spot = pose(rib.at + rib.forward * 0.3, -rib.forward, Vec2::new(0.7, 0.26 * size));
        stamp(frame, &shapes.leaf, spot, z, coat.belly.mix(coat.spots, lit).shaded(0.9))
            .glow(pulse);
        shapes.shine(frame, rib.at, 0.6 * size, z + depth::STEP, coat.spots.faded(0.3 * pulse));
    }
}
