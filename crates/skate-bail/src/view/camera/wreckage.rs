//! Once a crashing bird can do no more, the camera leaves it to watch what it has set falling.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, lerp};
use oddmoves_core::{DT, Game, Status};

use crate::SkateBail;
use crate::news::News;
use crate::world::wreck::Piece;

/// Under this many m/s the bird will knock over little more.
const SPENT: f32 = 4.0;
/// Metres within which a piece ahead may yet be hit.
const IN_RANGE: f32 = 40.0;
/// Seconds for which a fallen piece is kept in the picture.
const FRESH: f32 = 0.8;
const PITCH: f32 = -1.05;
/// Metres back from one piece. It adds as much as keeps the rest in view.
const BOOM: f32 = 14.0;

#[derive(Default)]
pub struct Wreckage {
    /// Where pieces have lately fallen, and how many seconds ago.
    fallen: Vec<(Vec3, f32)>,
    middle: Vec3,
    radius: f32,
    /// How far the camera has left the bird for it, from 0 to 1.
    pub watched: f32,
}

fn is_spent(game: &SkateBail) -> bool {
    let is_ahead = |piece: &Piece| {
        let (way, metres) =
            (game.pose_of(piece).translation - game.centre()).normalize_and_length();
        !piece.is_down && way.dot(game.camera.look.level_forward()) > 0.3 && metres < IN_RANGE
    };
    let is_past_them = !game.wreck.pieces.iter().any(is_ahead);
    game.carrier.is_none() && (is_past_them || game.velocity().length() < SPENT)
}

impl Wreckage {
    pub fn tick(&mut self, game: &SkateBail) {
        self.fallen.iter_mut().for_each(|(_, age)| *age += DT);
        self.fallen.retain(|(_, age)| *age < FRESH);
        for news in game.news.iter().filter(|_| game.wreck.is_under_way()) {
            if let News::Wrecked(at, _) = *news {
                self.fallen.push((at, 0.0));
            }
        }
        let places = || self.fallen.iter().map(|(at, _)| *at);
        if let Some((low, high)) = places().reduce(Vec3::min).zip(places().reduce(Vec3::max)) {
            (self.middle, self.radius) = (low.midpoint(high), low.distance(high) / 2.0);
        }
        let watches = !self.fallen.is_empty() && is_spent(game) && game.status() != Status::Won;
        self.watched = lerp(self.watched, f32::from(watches), ease(0.25, DT));
    }

    /// A pivot, pitch and boom that were meant for the bird, drawn as far toward it as it is watched.
    pub fn framed(&self, pivot: Vec3, pitch: f32, boom: f32) -> (Vec3, f32, f32) {
        (
            pivot.lerp(self.middle + Vec3::Y * 2.0, self.watched),
            lerp(pitch, PITCH, self.watched),
            lerp(boom, BOOM + self.radius * 1.4, self.watched),
        )
    }
}
