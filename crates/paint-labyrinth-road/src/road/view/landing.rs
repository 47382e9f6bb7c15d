//! In the air: where the kart will come down if nothing changes.

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::upright;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, Look};
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::{GREEN, PINK};
use crate::road::world::track::{Kind, Link, TUNNEL_HEIGHT};
use crate::road::{Phase, RADIUS, Road};

/// Seconds between the points of the path.
const STRIDE: f32 = 0.08;

/// The rest of a flight, and the normal of the deck that it ends on, if it does.
pub fn foresee(game: &Road) -> Option<(Vec<Vec3>, Option<Vec3>)> {
    let (track, flight) =
        game.track().zip(game.flight).filter(|_| game.phase() == Phase::Driving)?;
    let (fall, mut at, mut velocity) = (game.fall(), game.centre(), game.velocity());
    if game.skills.air_steering {
        let nose = Look::new(game.kart().heading, 0.0).forward();
        velocity = (nose * velocity.with_y(0.0).length()).with_y(velocity.y);
    }
    let mut path = Vec::new();
    for _ in 0..((fall.most_seconds - flight.seconds) / STRIDE) as u32 {
        velocity.y = (velocity.y - fall.pull * STRIDE).max(-fall.fastest);
        at += velocity * STRIDE;
        path.push(at);
        if let Some(deck) =
            track.deck_under(at + Vec3::Y, 2.0 + RADIUS).filter(|_| velocity.y < 0.0)
        {
            path.push(at + Vec3::Y - deck.normal * (deck.height - 0.25));
            return Some((path, Some(deck.normal)));
        }
    }
    Some((path, None))
}

pub struct Landing {
    target: GpuMesh,
    bead: GpuMesh,
}

impl Landing {
    pub fn new() -> Self {
        let target = Mesh::torus(2.6, 0.22, 18).and(Mesh::torus(1.0, 0.18, 10));
        let [target, bead] = [target, Mesh::ball(0.16, 4)].map(|it| GpuMesh::new(&it.glowing(1.0)));
        Self { target, bead }
    }

    pub fn draw(&self, game: &Road, frame: &mut Frame) {
        let Some((path, deck)) = foresee(game) else { return };
        let colour = if deck.is_some() { GREEN.mix(Colour::WHITE, 0.4) } else { PINK };
        for at in path.iter().skip(1).take(24) {
            let size = Vec3::splat(0.4 + at.distance(frame.camera.eye) * 0.04);
            let place = Mat4::from_scale_rotation_translation(size, Quat::IDENTITY, *at);
            frame.draw(&self.bead, place).tint(colour).no_shadow();
        }
        if let Some(at) = target(game, &path, deck) {
            let size = Vec3::splat(1.0 + at.distance(frame.camera.eye) * 0.008);
            let lying = upright(deck.unwrap_or(Vec3::Y), Vec3::X);
            let place = Mat4::from_scale_rotation_translation(size, lying, at);
            let is_hidden = is_hidden(game, frame.camera.eye, game.centre());
            let mix = if is_hidden { Mix::Overlay } else { Mix::Opaque };
            frame
                .draw(&self.target, place)
                .material(&Material::plain(mix))
                .tint(colour)
                .no_shadow();
        }
    }
}

pub fn has_target(game: &Road) -> bool {
    foresee(game).is_some_and(|(path, deck)| target(game, &path, deck).is_some())
}

/// A miss is shown level with the road that it misses, so that the error can be judged.
fn target(game: &Road, path: &[Vec3], deck: Option<Vec3>) -> Option<Vec3> {
    let miss = || path.iter().skip(3).find(|at| Some(at.y) < height_aimed_at(game));
    deck.and(path.last()).or_else(miss).copied()
}

/// Whether a deck, a tunnel's roof or a rock lies between a flying kart and the eye that follows it down.
pub fn is_hidden(game: &Road, eye: Vec3, kart: Vec3) -> bool {
    const STEPS: u8 = 8;
    let Some(track) = game.track().filter(|_| game.flight.is_some()) else { return false };
    let sink = (eye.y - kart.y).max(0.0) / f32::from(STEPS);
    let mut line = (0..STEPS - 1).map(|step| eye.lerp(kart, f32::from(step) / f32::from(STEPS)));
    let is_solid = |point: Vec3| {
        track.deck_under(point, sink).is_some() || track.rocks.iter().any(|it| it.contains(point))
    };
    let under = track.deck_under(kart, TUNNEL_HEIGHT);
    under.is_some_and(|deck| track.section(deck.place).kind == Kind::Tunnel) || line.any(is_solid)
}

/// That of the nearest marked drop's landing, or else of the road ahead.
fn height_aimed_at(game: &Road) -> Option<f32> {
    let (track, here) = (game.track()?, game.place());
    let is_near =
        |link: &&Link| link.from.way == here.way && (link.from.along - here.along).abs() < 110.0;
    let marked = track.links.iter().filter(|link| link.is_drop()).find(is_near);
    Some(track.node(marked.map_or(here.plus(50.0), |link| link.to)).centre.y as f32)
}
