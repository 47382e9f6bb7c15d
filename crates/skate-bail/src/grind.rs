//! Catching a rail or an edge, and sliding along it.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::nearest_on_segment;
use oddmoves_core::{DT, Input};

use crate::air::LEAST_JUMP;
use crate::balance::Balance;
use crate::board::RADIUS;
use crate::{Cause, Event, Footing, SkateBail};

/// From a rail's top to the board's centre.
const RIDE: Vec3 = Vec3::new(0.0, RADIUS + 0.02, 0.0);
/// No grind is slower, so none stalls.
const LEAST_SPEED: f32 = 6.5;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Grind {
    rail: usize,
    /// The point of the rail being slid toward, and the step to the one after.
    next: usize,
    step: isize,
    metres: f32,
}

impl SkateBail {
    /// Puts a falling board on the nearest rail that it is travelling along.
    pub(crate) fn catch_rail(&mut self) -> bool {
        let (board, room) = (&mut self.board, &self.room);
        if board.velocity.y > 1.0 || board.air.is_vert || board.air.seconds < LEAST_JUMP {
            return false;
        }
        let heading = board.velocity.with_y(0.0).normalize_or(board.forward);
        let mut best = (self.tuning.rail_snap, None);
        for (rail, path) in room.rails.iter().enumerate() {
            for (index, ends) in path.points.windows(2).enumerate() {
                let seat = nearest_on_segment(ends[0], ends[1], board.centre - RIDE) + RIDE;
                let along = (ends[1] - ends[0]).normalize_or_zero().dot(heading);
                let (next, step) = if along > 0.0 { (index + 1, 1) } else { (index, -1) };
                let (off, left) = (board.centre - seat, path.points[next] + RIDE - seat);
                let aside = off.with_y(0.0).length();
                if aside < best.0
                    && (-0.5..0.35).contains(&off.y)
                    && along.abs() > 0.55
                    && left.length() > 0.2
                    && room.is_clear(seat, RADIUS - 0.05)
                    && room.ray(board.bird(), seat + RIDE).is_none()
                {
                    best = (aside, Some((seat, Grind { rail, next, step, metres: 0.0 })));
                }
            }
        }
        let Some((seat, grind)) = best.1 else { return false };
        (board.centre, board.grind, board.up) = (seat, grind, Vec3::Y);
        board.velocity.y = 0.0;
        true
    }

    pub(crate) fn start_grind(&mut self, events: &mut Vec<Event>) {
        let side = if self.combo.tricks.len().is_multiple_of(2) { 1.0 } else { -1.0 };
        (self.board.footing, self.board.balance) = (Footing::Grinding, Balance::tipping(side));
        self.combo.add(self.room.rails[self.board.grind.rail].trick, events);
    }

    pub(crate) fn grind(&mut self, input: Input, events: &mut Vec<Event>) -> Option<Cause> {
        let is_on = self.slide();
        self.board.balance.sway(input.axes().x, self.tuning.wobble);
        self.board.air.spin *= 0.8;
        self.combo.hold(110.0);
        self.mission.longest_grind = self.mission.longest_grind.max(self.board.grind.metres);
        if self.board.jump_wish > 0.0 {
            self.take_off();
            self.ollie(events);
            // A turn key hops off to that side.
            self.board.velocity += self.board.forward.cross(Vec3::Y) * input.axes().x * 3.0;
        } else if !is_on {
            self.take_off();
            self.board.velocity.y += 2.0;
        }
        (self.board.balance.tilt.abs() >= 1.0).then_some(Cause::Balance)
    }

    /// Moves along the rail. False where it ends, or runs into something.
    fn slide(&mut self) -> bool {
        let board = &mut self.board;
        let points = &self.room.rails[board.grind.rail].points;
        let speed = (board.speed() - board.forward.y * 6.0 * DT).clamp(LEAST_SPEED, 16.0);
        let mut left = speed * DT;
        while left > 0.0 {
            let Some(point) = points.get(board.grind.next) else { return false };
            let to_point = *point + RIDE - board.centre;
            let stride = left.min(to_point.length());
            board.forward = to_point.try_normalize().unwrap_or(board.forward);
            board.velocity = board.forward * speed;
            let ahead = board.centre + board.forward * stride;
            if !self.room.is_clear(ahead, 0.2) || !self.room.is_clear(ahead + RIDE * 2.0, 0.2) {
                return false;
            }
            if stride < left {
                board.grind.next = board.grind.next.wrapping_add_signed(board.grind.step);
            }
            (board.centre, left) = (ahead, left - stride);
            board.grind.metres += stride;
        }
        true
    }
}
