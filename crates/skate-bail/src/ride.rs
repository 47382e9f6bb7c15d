//! Skating on the ground: push, carve, brake, manual and ollie.

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::{Button, DT, Input};

use crate::air::Air;
use crate::balance::Balance;
use crate::board::RADIUS;
use crate::combo::Trick;
use crate::{Cause, Event, Footing, SkateBail};

/// Seconds for which an early press of jump is kept.
const JUMP_BUFFER: f32 = 0.14;
/// The slowing of a coasting board, in m/s².
const FRICTION: f32 = 0.7;

impl SkateBail {
    /// One tick on the board. Gives the cause if it ends in a fall.
    pub(crate) fn skate(&mut self, input: Input, events: &mut Vec<Event>) -> Option<Cause> {
        let is_pressed = self.pressed(input, Button::Jump);
        self.board.jump_wish = if is_pressed { JUMP_BUFFER } else { self.board.jump_wish - DT };
        self.board.steering = input.axes().to_array();
        let crash = match self.board.footing {
            Footing::Rolling | Footing::Manual => self.ride(input, events),
            Footing::Air => self.fly(input, events),
            Footing::Grinding => self.grind(input, events),
        };
        if crash.is_none() && self.board.footing == Footing::Rolling {
            self.combo.roll_on(self.tuning.combo_grace, events);
        }
        let hits_a_piece = self.is_about_to_hit_a_domino() || self.is_about_to_hit_a_piece();
        crash.or(hits_a_piece.then_some(Cause::Wall))
    }

    fn ride(&mut self, input: Input, events: &mut Vec<Event>) -> Option<Cause> {
        if let Some(cause) = self.manual(input, events) {
            return Some(cause);
        }
        self.drive(input);
        if self.board.jump_wish > 0.0 && self.board.up.y > 0.8 {
            self.take_off();
            self.ollie(events);
        }
        let touch = self.board.travel(&self.room);
        if self.board.footing != Footing::Air && !self.hug_ground() && touch.ground.is_none() {
            self.take_off();
        }
        self.hit_wall(touch.wall, events)
    }

    fn drive(&mut self, input: Input) {
        let (board, tuning, stick) = (&mut self.board, &self.tuning, input.axes());
        let turn = Quat::from_axis_angle(board.up, -stick.x * tuning.carve.to_radians() * DT);
        let velocity = turn * board.velocity.reject_from_normalized(board.up);
        let nose = turn * board.forward.reject_from_normalized(board.up);
        let nose = nose.normalize_or(board.up.any_orthonormal_vector());
        // Wheels do not skid: the nose follows the travel, even when that turns back down a ramp.
        let mut speed = velocity.length();
        board.forward = if speed > 0.6 { velocity / speed } else { nose };
        let way = velocity.normalize_or(board.forward);
        let pedal = if board.footing == Footing::Rolling { stick.y } else { 0.0 };
        speed = (speed - (FRICTION + (-pedal).max(0.0) * tuning.push * 1.4) * DT).max(0.0);
        let push = (pedal.max(0.0) * tuning.push * DT).min((tuning.push_speed - speed).max(0.0));
        let downhill = Vec3::NEG_Y.reject_from_normalized(board.up);
        board.velocity = way * speed
            + board.forward * push
            + downhill * tuning.gravity * tuning.ramp_gravity * DT;
        board.air.spin *= 0.8;
    }

    fn manual(&mut self, input: Input, events: &mut Vec<Event>) -> Option<Cause> {
        let board = &mut self.board;
        let is_wanted = input.held(Button::Secondary) && board.speed() > 1.5;
        if board.footing == Footing::Rolling {
            // Only a fresh press or a landing starts one, so a dropped nose stays down.
            let is_fresh = !self.previous_input.held(Button::Secondary) || board.air.seconds > 0.0;
            board.air.seconds = 0.0;
            if is_wanted && is_fresh {
                (board.footing, board.balance) = (Footing::Manual, Balance::tipping(-1.0));
                self.combo.add(Trick::Manual, events);
            }
            return None;
        }
        board.balance.sway(input.axes().y, self.tuning.wobble);
        self.combo.hold(60.0);
        if !is_wanted || board.balance.tilt >= 1.0 {
            board.footing = Footing::Rolling;
        }
        (board.balance.tilt <= -1.0).then_some(Cause::Balance)
    }

    /// Keeps the wheels down over gentle bumps, but not round a lip. False if nothing is below.
    fn hug_ground(&mut self) -> bool {
        let board = &mut self.board;
        let below = self.room.ray(board.centre, board.centre - board.up * (RADIUS + 0.08));
        let Some(hit) = below.filter(|hit| hit.normal.dot(board.up) > 0.9) else { return false };
        let lowered = hit.point + board.up * (RADIUS / hit.normal.dot(board.up));
        if self.room.is_clear(lowered, RADIUS - 0.01) {
            board.centre = lowered;
        }
        board.velocity = board.velocity.reject_from(hit.normal).normalize_or_zero() * board.speed();
        board.surface = self.room.surface(hit.collider);
        board.tilt_to(hit.normal, &self.room);
        true
    }

    pub(crate) fn take_off(&mut self) {
        let board = &mut self.board;
        let is_vert = board.up.y < 0.3 && board.velocity.y > 0.0;
        if is_vert {
            // Flying exactly upright is what brings the bird back down into the pipe.
            board.up = board.up.with_y(0.0).normalize_or(Vec3::X);
            board.velocity = board.velocity.reject_from_normalized(board.up);
            board.centre += board.up * 0.02;
        }
        (board.footing, board.air) = (Footing::Air, Air::leaving(board.centre, is_vert));
    }

    pub(crate) fn ollie(&mut self, events: &mut Vec<Event>) {
        let board = &mut self.board;
        let rising = board.velocity.y.max(0.0);
        board.velocity.y = rising + self.tuning.ollie * if rising > 2.0 { 0.55 } else { 1.0 };
        (board.jump_wish, board.air.has_ollied) = (0.0, true);
        events.push(Event::Ollied);
    }

    pub(crate) fn hit_wall(&self, speed: f32, events: &mut Vec<Event>) -> Option<Cause> {
        if speed > 2.0 {
            events.push(Event::Bumped(speed));
        }
        (speed > self.tuning.crash_speed).then_some(Cause::Wall)
    }
}
