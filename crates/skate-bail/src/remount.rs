//! Getting back on: a second trailing point, moved only to where board and bird both fit.

use std::f32::consts::FRAC_PI_4;

use oddmoves_core::Look;
use oddmoves_core::glam::{Quat, Vec3};

use crate::bail_point::{BailPoint, CHECK_RADIUS};
use crate::board::RADIUS;
use crate::{Board, Event, SkateBail, Spot};

/// If there is no room where the bird lies, rings of these radii are tried.
const RINGS: [f32; 6] = [0.05, 0.095, 0.2, 0.5, 1.0, 1.6];
/// Metres of open way that a board needs ahead of it, to be worth pushing.
const RUN_UP: f32 = 5.0;

impl SkateBail {
    pub(crate) fn update_remount_point(&mut self) {
        let facing = self.camera.look.level_forward();
        if let Some(spot) = self.spot_near(self.centre(), facing) {
            self.remount_point = spot;
        }
    }

    /// The nearest place in sight of `bird` with room to stand on a board.
    pub(crate) fn spot_near(&self, bird: Vec3, facing: Vec3) -> Option<Spot> {
        let compass = |step| Look::new(step as f32 * FRAC_PI_4, 0.0).level_forward();
        let ring = |radius: f32| (0..8).map(move |step| bird + compass(step) * radius);
        let mut candidates = std::iter::once(bird).chain(RINGS.into_iter().flat_map(ring));
        candidates.find_map(|centre| {
            let below = self.room.ray(centre, centre - Vec3::Y * 0.7);
            let up = below.map(|hit| hit.normal).filter(|up| up.y > 0.5).unwrap_or(Vec3::Y);
            let forward = facing.reject_from_normalized(up).normalize_or(Vec3::NEG_Z);
            let spot = Spot { centre, up, forward };
            let fits = self.room.is_clear(spot.centre, RADIUS - 0.02)
                && self.room.is_clear(spot.bird(), CHECK_RADIUS);
            (fits && self.room.ray(bird, spot.centre).is_none()).then_some(spot)
        })
    }

    /// The remount point, unless it was left round a corner: going there would cross a wall.
    pub(crate) fn spot_to_stand_at(&self) -> Option<Spot> {
        let from = self.centre();
        let here = Spot { centre: from, up: Vec3::Y, forward: self.camera.look.level_forward() };
        let to = if self.tuning.safe_remount { self.remount_point } else { here };
        self.room.ray(from, to.centre).is_none().then_some(to)
    }

    /// Stands a sprawling or slow bird up.
    pub(crate) fn remount(&mut self, events: &mut Vec<Event>) {
        let (from, velocity) = (self.centre(), self.velocity());
        let Some(to) = self.spot_to_stand_at() else { return events.push(Event::NoRoom) };
        let to = self.facing_the_open(to);
        self.stand_at(to);
        self.board.velocity = to.forward * velocity.dot(to.forward).max(0.0);
        // In mid-air the fall goes on, or bailing and getting back on would be a way to fly.
        if self.room.ray(to.centre, to.centre - to.up).is_none() {
            let board = &mut self.board;
            (board.footing, board.velocity.y) = (crate::Footing::Air, velocity.y.min(0.0));
            (board.air.has_ollied, board.air.has_flapped) = (true, true);
        }
        self.remounts += 1;
        events.push(Event::Remounted { from, to });
    }

    /// The spot turned as little as gives it a run-up, so that a crash is not followed by another.
    fn facing_the_open(&self, spot: Spot) -> Spot {
        let run_up = |way: Vec3| {
            let ahead = |from: Vec3| self.room.ray(from, from + way * RUN_UP);
            let hits = [spot.centre, spot.bird()].into_iter().filter_map(ahead);
            // A ramp is not in the way.
            hits.filter(|hit| hit.normal.y < 0.5).map(|hit| hit.distance).fold(RUN_UP, f32::min)
        };
        if run_up(spot.forward) == RUN_UP {
            return spot;
        }
        let way = |eighths: f32| Quat::from_axis_angle(spot.up, eighths * FRAC_PI_4) * spot.forward;
        // A fan of rays, so that the slot between a wall and a cupboard does not count as open.
        let room =
            |turn: &f32| [-0.5, 0.0, 0.5].map(|by| run_up(way(turn + by))).iter().sum::<f32>();
        // Of equals, the last wins.
        let turns = [4.0, -3.0, 3.0, -2.0, 2.0, -1.0, 1.0];
        let best = turns.into_iter().max_by(|a, b| room(a).total_cmp(&room(b)));
        Spot { forward: best.map_or(spot.forward, way), ..spot }
    }

    /// Puts the bird on its board, at rest.
    pub fn stand_at(&mut self, spot: Spot) {
        self.put_on_board(spot);
        self.combo.clear();
    }

    /// The same, with the combo kept.
    pub(crate) fn put_on_board(&mut self, spot: Spot) {
        if let Some(tumble) = self.tumble.take() {
            self.physics.remove_body(tumble.bird);
            self.physics.remove_body(tumble.board);
        }
        self.board = Board::at(spot);
        (self.bail_point, self.remount_point) = (BailPoint::at(spot.bird()), spot);
        self.carrier = None;
    }
}
