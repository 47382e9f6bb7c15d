//! In the air: the flap, spins, flips and grabs, and whether the landing holds.

use std::f32::consts::PI;

use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::math::ease;
use oddmoves_core::{Button, DT, Input};

use crate::combo::Trick;
use crate::{Cause, Event, Footing, SkateBail};

/// Seconds after rolling off an edge in which jump is still an ollie.
const COYOTE_TIME: f32 = 0.18;
/// A jump catches no rail for this many seconds, so that it can leave one.
pub(crate) const LEAST_JUMP: f32 = 0.2;
/// A flip this far round is caught.
const CATCH: f32 = 0.55;
/// A landing further than this from straight, or from backward, is a fall.
const SIDEWAYS: f32 = 78.0 * PI / 180.0;

/// One jump.
#[derive(Clone, Copy, Debug, Default)]
pub struct Air {
    /// How long it has lasted.
    pub seconds: f32,
    /// Radians turned to the right.
    pub spin: f32,
    /// The flip in progress, and how far round it is, from 0 to 1.
    pub flip: Option<(Trick, f32)>,
    /// The grab being held.
    pub grab: Option<Trick>,
    /// Whether it went straight up from a quarter pipe.
    pub is_vert: bool,
    /// Whether the second hop is spent.
    pub has_flapped: bool,
    pub(crate) has_ollied: bool,
    /// A turn key still down from carving must be let go before it spins.
    may_spin: bool,
    pub(crate) from: Vec3,
    pub(crate) has_flipped: bool,
    /// Whether the bird has tucked and got back on again, without touching down.
    pub(crate) has_popped: bool,
    /// Whether a launcher began it.
    pub(crate) is_thrown: bool,
}

impl Air {
    pub(crate) fn leaving(from: Vec3, is_vert: bool) -> Self {
        Self { from, is_vert, ..Self::default() }
    }

    /// With the flap still to come.
    pub(crate) fn thrown(from: Vec3) -> Self {
        Self { from, has_ollied: true, is_thrown: true, ..Self::default() }
    }

    /// The rest of a jump that was partly made as a ball. It may catch a rail at once.
    pub(crate) fn spent(from: Vec3, has_popped: bool) -> Self {
        let (has_ollied, has_flapped, seconds) = (true, true, LEAST_JUMP);
        Self { from, has_ollied, has_flapped, has_popped, seconds, ..Self::default() }
    }
}

/// The trick for left, right, back, or none of those.
fn by_direction(stick: Vec2, tricks: [Trick; 4]) -> Trick {
    let held = [stick.x < -0.5, stick.x > 0.5, stick.y < -0.5];
    tricks[held.iter().position(|is_held| *is_held).unwrap_or(3)]
}

impl SkateBail {
    pub(crate) fn fly(&mut self, input: Input, events: &mut Vec<Event>) -> Option<Cause> {
        self.board.air.seconds += DT;
        self.hop(events);
        self.do_tricks(input, events);
        self.board.velocity.y -= self.tuning.gravity * DT;
        self.level_out();
        if self.catch_rail() {
            let crash = self.finish_jump(events);
            self.start_grind(events);
            return crash;
        }
        let touch = self.board.travel(&self.room);
        let Some(impact) = touch.ground else { return self.hit_wall(touch.wall, events) };
        self.board.footing = Footing::Rolling;
        if self.board.air.seconds > 0.15 {
            events.push(Event::Landed(impact));
        }
        self.finish_jump(events)
    }

    fn hop(&mut self, events: &mut Vec<Event>) {
        let board = &mut self.board;
        if board.jump_wish <= 0.0 {
            return;
        }
        if !board.air.has_ollied && board.air.seconds < COYOTE_TIME {
            self.ollie(events);
        } else if !board.air.has_flapped {
            board.velocity.y = board.velocity.y.max(0.0) * 0.35 + self.tuning.flap;
            (board.jump_wish, board.air.has_flapped) = (0.0, true);
            events.push(Event::Flapped);
        }
    }

    fn do_tricks(&mut self, input: Input, events: &mut Vec<Event>) {
        use Trick::*;
        let wants_flip = self.pressed(input, Button::Primary);
        let (air, stick) = (&mut self.board.air, input.axes());
        if let Some((trick, turned)) = &mut air.flip {
            *turned += DT / self.tuning.flip_time;
            if *turned >= 1.0 {
                self.combo.add(*trick, events);
                air.flip = None;
            }
        } else if wants_flip {
            let trick = by_direction(stick, [Kickflip, Heelflip, ShoveIt, Impossible]);
            (air.flip, air.may_spin, air.has_flipped) = (Some((trick, 0.0)), false, true);
        }
        if !input.held(Button::Secondary) || air.flip.is_some() || air.seconds < 0.1 {
            air.grab = None;
        } else if air.grab.is_some() {
            self.combo.hold(120.0);
        } else {
            let trick = by_direction(stick, [WingGrab, Melon, TailGrab, BeakGrab]);
            (air.grab, air.may_spin) = (Some(trick), false);
            self.combo.add(trick, events);
        }
        air.may_spin |= stick.x.abs() < 0.5;
        if air.may_spin && stick.x.abs() >= 0.5 {
            air.spin += stick.x * self.tuning.spin.to_radians() * DT;
        } else {
            air.spin += ((air.spin / PI).round() * PI - air.spin) * ease(0.05, DT);
        }
    }

    fn level_out(&mut self) {
        let board = &mut self.board;
        if board.air.is_vert && board.centre.y < board.air.from.y - 1.0 {
            board.air.is_vert = false;
        }
        if board.air.is_vert {
            let side = board.forward.cross(board.velocity).dot(board.up);
            let turn = board.forward.angle_between(board.velocity.normalize_or(board.forward));
            let swing = Quat::from_axis_angle(board.up, turn.min(8.0 * DT).copysign(side));
            board.forward = (swing * board.forward).normalize_or(Vec3::NEG_Y);
        } else {
            board.tilt_to(board.up.lerp(Vec3::Y, ease(0.15, DT)).normalize_or(Vec3::Y), &self.room);
        }
    }

    /// Scores what the jump held, or says why it failed.
    fn finish_jump(&mut self, events: &mut Vec<Event>) -> Option<Cause> {
        let air = self.board.air;
        let halves = (air.spin / PI).round();
        let askew = air.spin - halves * PI;
        if askew.abs() > SIDEWAYS || air.flip.is_some_and(|(_, turned)| turned < CATCH) {
            return Some(Cause::Landing);
        }
        let spin = (halves != 0.0).then_some(Trick::Spin(halves.abs() as u32));
        let vert = (air.is_vert && air.seconds > 0.4).then_some(Trick::PipeAir);
        for trick in [air.flip.map(|flip| flip.0), spin, vert].into_iter().flatten() {
            self.combo.add(trick, events);
        }
        self.cross_gaps(air.from, self.board.centre, events);
        self.board.air = Air { seconds: air.seconds, spin: askew, ..Air::default() };
        None
    }
}
