//! Pots, tokens, falls and the goal.

use oddmoves_core::course::{Clock, Referee, gather};
use oddmoves_core::glam::Vec3;
use oddmoves_core::{Button, Input, Score};

use super::sleepers::Kind;
use crate::paint::brush::{Coat, Splat};
use crate::paint::{Camera, Course, Event, Paint, Painter, Pigment, Tuning};

const POT_REACH: f32 = 1.7;
/// A pot that is only a checkpoint counts from further off, since nobody needs to go to it.
const CHECKPOINT_REACH: f32 = 4.0;
const TOKEN_REACH: f32 = 1.4;
const GOAL_REACH: f32 = 1.8;
/// A token goes off like a paint bomb of this radius.
const TOKEN_BURST: f32 = 5.5;

/// A hidden star.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    /// Where it floats.
    pub at: Vec3,
    /// Whether paint has landed near it. Until then it cannot be picked up.
    pub is_uncovered: bool,
    /// Whether it has been picked up.
    pub is_collected: bool,
}

/// What has been found and spent.
#[derive(Clone)]
pub struct Progress {
    /// Shots left in the bucket.
    pub paint: u32,
    /// Shots thrown.
    pub shots: u32,
    /// The paint in hand.
    pub pigment: Pigment,
    /// The paints found so far.
    pub pigments: Vec<Pigment>,
    /// The level's tokens.
    pub tokens: Vec<Token>,
    /// Falls out of the world.
    pub falls: u32,
    /// The pot last touched.
    pub pot: Option<usize>,
    pub(crate) referee: Referee,
}

impl Progress {
    /// The run is lost at this many falls.
    pub const LIVES: u32 = 6;
    /// What each token left behind adds to the time.
    pub const SECONDS_PER_TOKEN: f32 = 15.0;

    pub(crate) fn new(course: &Course, tuning: &Tuning) -> Self {
        let tokens = course
            .tokens
            .iter()
            .map(|&at| Token { at, is_uncovered: false, is_collected: false })
            .collect();
        let pigment = Pigment::Plain;
        Self {
            paint: tuning.capacity,
            shots: 0,
            pigment,
            pigments: [pigment].into_iter().chain(course.paints.iter().copied()).collect(),
            tokens,
            falls: 0,
            pot: None,
            referee: Referee::new(Clock::running(), course.medals),
        }
    }

    /// How many tokens have been picked up.
    pub fn tokens_collected(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_collected).count()
    }

    /// Whether the award for thrift is earned: every token, in few enough shots.
    pub fn is_thrifty(&self, course: &Course) -> bool {
        self.tokens_collected() == self.tokens.len()
            && course.thrift.is_some_and(|most| self.shots <= most)
    }

    pub(crate) fn score(&self, course: &Course) -> Option<Score> {
        let left_behind = self.tokens.len() - self.tokens_collected();
        course
            .goal
            .filter(|_| !course.is_untimed)
            .map(|_| self.referee.time_owing(left_behind, Self::SECONDS_PER_TOKEN))
    }

    /// Gives whether there was another paint to change to.
    pub(crate) fn next_pigment(&mut self) -> bool {
        let held = self.pigments.iter().position(|pigment| *pigment == self.pigment).unwrap_or(0);
        self.pigment = self.pigments[(held + 1) % self.pigments.len()];
        self.pigments.len() > 1
    }

    /// Gives whether there was any.
    pub(crate) fn spend_paint(&mut self, course: &Course) -> bool {
        let has_paint = self.paint > 0;
        self.paint -= u32::from(has_paint && !course.is_endless);
        self.shots += u32::from(has_paint);
        has_paint
    }

    pub(crate) fn uncover_tokens(&mut self, near: Vec3, reach: f32, events: &mut Vec<Event>) {
        let tokens = self.tokens.iter_mut().map(|token| (token.at, &mut token.is_uncovered));
        events.extend(gather(tokens, |at| at.distance(near) < reach).map(Event::Uncovered));
    }
}

impl Paint {
    /// The only paint that a level starts with: a puddle under each pot.
    pub(crate) fn spill_under_pots(&mut self) {
        for at in self.course.pots.iter().map(|pot| pot.at).collect::<Vec<_>>() {
            self.spill(at + Vec3::Y, 1.5);
        }
    }

    /// Reveals whatever is just under a place.
    pub(crate) fn spill(&mut self, from: Vec3, radius: f32) {
        if let Some((hit, _)) = self.canvas.ray(from, from - Vec3::Y * 3.0) {
            self.canvas.splat(Splat {
                at: hit.point,
                normal: hit.normal,
                radius,
                coat: Coat::Clear,
            });
        }
    }

    pub(crate) fn advance_progress(&mut self, input: Input, events: &mut Vec<Event>) {
        self.progress.referee.tick();
        self.visit_pots(events);
        self.collect_tokens(events);
        let has_reset = input.pressed(self.previous_input, Button::Reset);
        let fell = self.painter.feet.y < self.course.abyss || (has_reset && self.is_over_nothing());
        if fell {
            self.progress.falls += 1;
            self.fell_from = self.take_off;
            events.push(Event::Fell);
        }
        if fell || has_reset {
            self.respawn(events);
        }
        let Some(goal) = self.course.goal else { return };
        let is_won = self.is_easel_up() && self.is_beside(goal, GOAL_REACH);
        let is_lost = !self.course.is_endless && self.progress.falls >= Progress::LIVES;
        events.extend(self.progress.referee.judge(is_won, is_lost).map(Event::Ended));
    }

    /// From 0, blank, to 1, where the brush is at its boldest and the whole band plays.
    pub fn colour(&self) -> f32 {
        (self.canvas.coverage() / self.course.full_colour).min(1.0)
    }

    pub(crate) fn is_easel_up(&self) -> bool {
        self.folk_to_wake() == 0 && self.guard().is_none()
    }

    /// How many more townsfolk must be woken before the easel is set up.
    pub fn folk_to_wake(&self) -> usize {
        self.course.audience.saturating_sub(self.woken(Kind::Folk))
    }

    fn is_over_nothing(&self) -> bool {
        let head = self.painter.head();
        self.painter.ground.is_none()
            && self.canvas.solid_ray(head, head.with_y(self.course.abyss)).is_none()
    }

    /// Whether something that stands at `place` is within reach, with no wall between.
    fn is_beside(&self, place: Vec3, reach: f32) -> bool {
        let (feet, head) = (self.painter.feet, self.painter.head());
        place.distance(feet) < reach && self.canvas.solid_ray(head, place + head - feet).is_none()
    }

    fn visit_pots(&mut self, events: &mut Vec<Event>) {
        let reach = |paint| match self.course.is_endless && self.progress.pigments.contains(&paint)
        {
            true => CHECKPOINT_REACH,
            false => POT_REACH,
        };
        let mut pots = self.course.pots.iter();
        let Some(index) = pots.position(|pot| self.is_beside(pot.at, reach(pot.paint))) else {
            return;
        };
        let progress = &mut self.progress;
        if progress.paint < self.tuning.capacity || progress.pot != Some(index) {
            events.push(Event::Refilled);
        }
        (progress.paint, progress.pot) = (self.tuning.capacity, Some(index));
        let pigment = self.course.pots[index].paint;
        if !progress.pigments.contains(&pigment) {
            progress.pigments.push(pigment);
            progress.pigment = pigment;
            events.push(Event::Found(pigment));
        }
    }

    fn collect_tokens(&mut self, events: &mut Vec<Event>) {
        let head = self.painter.head();
        let uncovered = self.progress.tokens.iter_mut().filter(|token| token.is_uncovered);
        let tokens = uncovered.map(|token| (token.at, &mut token.is_collected));
        let is_in_reach =
            |at: Vec3| at.distance(head) < TOKEN_REACH && self.canvas.solid_ray(head, at).is_none();
        let found = gather(tokens, is_in_reach).next();
        if let Some(at) = found {
            self.spill(at, TOKEN_BURST);
            events.push(Event::Collected(at));
        }
    }

    /// Back to the last pot with a full bucket, so that running dry never strands anyone.
    fn respawn(&mut self, events: &mut Vec<Event>) {
        let at = self.progress.pot.map_or(self.course.start.at, |pot| self.course.pots[pot].at);
        let has_floor = |place: &Vec3| {
            self.canvas
                .solid_ray(at + Vec3::Y, *place - Vec3::Y * 0.1)
                .is_some_and(|(hit, _)| hit.point.distance(*place) < 0.3)
        };
        let beside = Some(at - self.camera.orbit.look.level_forward() * 1.2)
            .filter(|place| self.progress.pot.is_some() && has_floor(place));
        self.painter = Painter::at(beside.unwrap_or(at) + Vec3::Y * 0.6, self.painter.facing);
        (self.last_floor, self.take_off) = (None, at);
        self.progress.paint = self.tuning.capacity;
        let orbit = self.camera.orbit;
        self.camera =
            Camera { snaps: self.camera.snaps, ..Camera::new(self.course.start, &self.tuning) };
        self.camera.orbit.look = orbit.look;
        self.move_camera(Input::default());
        events.push(Event::Respawned);
    }
}
