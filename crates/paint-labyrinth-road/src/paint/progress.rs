//! Pots, tokens, falls and the goal.

use oddmoves_core::glam::Vec3;
use oddmoves_core::{Button, DT, Input, Measure, Score, Status};

use super::brush::Splat;
use super::{Camera, Course, Event, Paint, Painter, Pigment, Tuning};

const POT_REACH: f32 = 1.7;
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
    pub(super) status: Status,
    ticks: u32,
}

impl Progress {
    /// The run is lost at this many falls.
    pub const LIVES: u32 = 6;
    /// What each token left behind adds to the time.
    pub const SECONDS_PER_TOKEN: f32 = 15.0;

    pub(super) fn new(course: &Course, tuning: &Tuning) -> Self {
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
            pigments: vec![pigment],
            tokens,
            falls: 0,
            pot: None,
            status: Status::Playing,
            ticks: 0,
        }
    }

    /// How many tokens have been picked up.
    pub fn tokens_collected(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_collected).count()
    }

    /// Whether the thrift medal is earned: every token, in few enough shots.
    pub fn is_thrifty(&self, course: &Course) -> bool {
        self.tokens_collected() == self.tokens.len()
            && course.thrift.is_some_and(|most| self.shots <= most)
    }

    pub(super) fn score(&self, course: &Course) -> Option<Score> {
        let missed = if self.status == Status::Won {
            self.tokens.len() - self.tokens_collected()
        } else {
            0
        };
        let value = self.ticks as f32 * DT + missed as f32 * Self::SECONDS_PER_TOKEN;
        course.goal.map(|_| Score { value, measure: Measure::Seconds, medals: course.medals })
    }

    /// Gives whether there was another paint to change to.
    pub(super) fn next_pigment(&mut self) -> bool {
        let held = self.pigments.iter().position(|pigment| *pigment == self.pigment).unwrap_or(0);
        self.pigment = self.pigments[(held + 1) % self.pigments.len()];
        self.pigments.len() > 1
    }

    /// Gives whether there was any. A level with no goal never runs out.
    pub(super) fn spend_paint(&mut self, course: &Course) -> bool {
        let has_paint = self.paint > 0;
        self.paint -= u32::from(has_paint && course.goal.is_some());
        self.shots += u32::from(has_paint);
        has_paint
    }

    pub(super) fn uncover_tokens(&mut self, near: Vec3, reach: f32, events: &mut Vec<Event>) {
        for token in self
            .tokens
            .iter_mut()
            .filter(|token| !token.is_uncovered && token.at.distance(near) < reach)
        {
            token.is_uncovered = true;
            events.push(Event::Uncovered(token.at));
        }
    }
}

impl Paint {
    /// The only paint that a level starts with: a puddle under each pot.
    pub(super) fn spill_under_pots(&mut self) {
        for at in self.course.pots.iter().map(|pot| pot.at).collect::<Vec<_>>() {
            self.spill(at + Vec3::Y, 1.5);
        }
    }

    fn spill(&mut self, from: Vec3, radius: f32) {
        if let Some((hit, _)) = self.canvas.ray(from, from - Vec3::Y * 3.0) {
            self.canvas.splat(Splat { at: hit.point, normal: hit.normal, radius, pigment: None });
        }
    }

    pub(super) fn advance_progress(&mut self, input: Input, events: &mut Vec<Event>) {
        self.progress.ticks += 1;
        self.visit_pots(events);
        self.collect_tokens(events);
        let fell = self.painter.feet.y < self.course.lowest - 8.0;
        if fell {
            self.progress.falls += 1;
            events.push(Event::Fell);
        }
        if fell || input.pressed(self.previous_input, Button::Reset) {
            self.respawn(events);
        }
        self.progress.status = match self.course.goal {
            Some(goal) if goal.distance(self.painter.feet) < GOAL_REACH => Status::Won,
            Some(_) if self.progress.falls >= Progress::LIVES => Status::Lost,
            _ => return,
        };
        events.push(Event::Ended(self.progress.status));
    }

    fn visit_pots(&mut self, events: &mut Vec<Event>) {
        let (progress, feet) = (&mut self.progress, self.painter.feet);
        let Some(index) = self.course.pots.iter().position(|pot| pot.at.distance(feet) < POT_REACH)
        else {
            return;
        };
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
        let found = self.progress.tokens.iter_mut().find(|token| {
            token.is_uncovered && !token.is_collected && token.at.distance(head) < TOKEN_REACH
        });
        if let Some(token) = found {
            token.is_collected = true;
            let at = token.at;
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
        self.progress.paint = self.tuning.capacity;
        let orbit = self.camera.orbit;
        self.camera =
            Camera { snaps: self.camera.snaps, ..Camera::new(self.course.start, &self.tuning) };
        self.camera.orbit.look = orbit.look;
        self.move_camera(Input::default());
        events.push(Event::Respawned);
    }
}
