//! The head: the only part that is steered. It chases a target, and slides along what it meets.

use std::f32::consts::TAU;

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{cos, ease, lerp, ramp, sin, wrap_angle};

use crate::gesture::Wish;
use crate::world::cave::Cave;
use crate::world::obstacles::Obstacles;
use crate::{Event, Tuning};

/// The skull is narrower than any crack. The rest of the face is fur.
pub(crate) const SKULL_RADIUS: f32 = 0.36;
/// How far the fur round it feels a wall.
const RUFF_RADIUS: f32 = 1.5;
/// How far ahead a full stick puts the target.
const TARGET_REACH: f32 = 3.0;
/// Metres from one crest of its weaving to the next.
const WAVELENGTH: f32 = 10.0;
/// It stays put if it can make less than this share of a move.
const STICKING: f32 = 0.12;
/// A dash asked for this early still happens.
const DASH_BUFFER: f32 = 0.25;

/// The head's state.
#[derive(Clone, Copy, Debug, Default)]
pub struct Head {
    /// Where it is.
    pub at: Vec2,
    /// Radians anticlockwise from the right.
    pub heading: f32,
    /// How it really moved in the last tick.
    pub velocity: Vec2,
    /// The place that it swims toward.
    pub target: Vec2,
    /// From 0, at rest, to 1, fully puffed.
    pub puff: f32,
    /// Seconds until it can dash again.
    pub cooldown: f32,
    /// The velocity that wind and knocks add to its swimming.
    pub(crate) drift: Vec2,
    /// What a chain of pops, or being the fox dragon, adds to its speed.
    pub(crate) surge: f32,
    speed: f32,
    /// What a pop adds to the dash in progress.
    kick: f32,
    /// How far through a weave it is, in radians.
    stroke: f32,
    dash_left: f32,
    dash_wanted: f32,
}

impl Head {
    pub(crate) fn new(at: Vec2, heading: f32) -> Self {
        Self { at, heading, target: at, ..Self::default() }
    }

    /// The unit vector that it faces along.
    pub fn forward(&self) -> Vec2 {
        Vec2::from_angle(self.heading)
    }

    /// Whether a dash is under way.
    pub fn is_dashing(&self) -> bool {
        self.dash_left > 0.0
    }

    /// Whether it is puffed enough to shove a boulder.
    pub fn is_puffed(&self) -> bool {
        self.puff > 0.6
    }

    pub(crate) fn dash_and_puff(&mut self, wish: Wish, tuning: &Tuning, events: &mut Vec<Event>) {
        for timer in [&mut self.dash_left, &mut self.cooldown, &mut self.dash_wanted] {
            *timer = (*timer - DT).max(0.0);
        }
        if wish.dash {
            self.dash_wanted = DASH_BUFFER;
        }
        if self.dash_wanted > 0.0 && self.cooldown == 0.0 {
            (self.dash_left, self.cooldown) = (tuning.dash_seconds, tuning.dash_cooldown);
            (self.dash_wanted, self.drift) = (0.0, Vec2::ZERO);
            events.push(Event::Dashed);
        }
        self.kick *= f32::from(self.is_dashing());
        let was_puffed = self.is_puffed();
        self.puff = lerp(self.puff, f32::from(wish.puff && !self.is_dashing()), ease(0.06, DT));
        if self.is_puffed() != was_puffed {
            events.push(Event::Puffed(!was_puffed));
        }
    }

    /// Starts a longer, faster dash, however lately it last dashed.
    pub(crate) fn pop(&mut self, kick: f32, seconds: f32) {
        (self.kick, self.dash_left, self.dash_wanted, self.drift) =
            (kick, seconds, 0.0, Vec2::ZERO);
    }

    /// Puts the target where the controls point, or a little aside if that gets further their way.
    /// A rough push at a crack then finds its mouth.
    pub(crate) fn aim(&mut self, steer: Vec2, cave: &Cave, tuning: &Tuning) {
        let (wanted, strength) = steer.normalize_and_length();
        let whiskers = (-6..=6).map(|step: i8| {
            let angle = f32::from(step) / 6.0 * tuning.whisker_angle.to_radians();
            let direction = Vec2::from_angle(angle).rotate(wanted);
            let free = cave.room(self.at, direction, TARGET_REACH, SKULL_RADIUS * 0.6);
            (free * cos(angle) - angle.abs() * 0.15, direction)
        });
        let best = whiskers.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(wanted, |best| best.1);
        self.target = self.at + best * strength * TARGET_REACH;
    }

    /// Swings the target from side to side where there is room. Only the head weaves: the waves
    /// that seem to run down the body are its path.
    pub(crate) fn weave(&mut self, cave: &Cave, tuning: &Tuning) {
        self.stroke = (self.stroke + self.speed * DT / WAVELENGTH * TAU) % TAU;
        let freedom = ramp(1.5, 3.0, cave.clearance(self.at)) * f32::from(!self.is_dashing());
        let swing = Vec2::from_angle(sin(self.stroke) * tuning.weave.to_radians() * freedom);
        self.target = self.at + swing.rotate(self.target - self.at);
    }

    /// Turns toward the target and picks a speed. `squeeze` is how pressed in the body is, 0 to 1.
    pub(crate) fn chase_target(&mut self, squeeze: f32, tuning: &Tuning) {
        let to_target = self.target - self.at;
        let effort = to_target.length() / TARGET_REACH;
        if effort > 0.05 {
            let most = tuning.turn_rate * DT;
            let turn = wrap_angle(to_target.to_angle() - self.heading).clamp(-most, most);
            self.heading = wrap_angle(self.heading + turn);
        }
        let top = lerp(tuning.swim_speed + self.surge, tuning.puff_speed, self.puff);
        let (goal, half_life) = match self.is_dashing() {
            true => (tuning.dash_speed + self.surge + self.kick, 0.02),
            false if effort > 0.05 => (top * effort * (1.0 - squeeze * tuning.squeeze_drag), 0.12),
            false => (0.0, tuning.glide),
        };
        self.speed = lerp(self.speed, goal, ease(half_life, DT));
    }

    /// A sideways velocity that lifts it off a wall, and keeps it to the middle of a crack. It has
    /// no part along the heading, or a crack's mouth would push back.
    fn cushion(&self, cave: &Cave, tuning: &Tuning) -> Vec2 {
        let left = self.forward().perp();
        let room = |side: f32| cave.clearance(self.at + left * side * 0.5).min(RUFF_RADIUS);
        left * (room(1.0) - room(-1.0)) * self.speed * tuning.cushion
    }

    /// Moves in steps shorter than the skull, so that no speed carries it into rock.
    pub(crate) fn travel(&mut self, cave: &Cave, obstacles: &Obstacles, tuning: &Tuning) {
        let swimming = self.forward() * self.speed + self.cushion(cave, tuning);
        let (start, journey) = (self.at, (swimming + self.drift) * DT);
        let steps = (journey.length() / (SKULL_RADIUS / 3.0)).ceil().max(1.0);
        for _ in 0..steps as u32 {
            let next = obstacles.push_out(self.at + journey / steps, SKULL_RADIUS);
            let next = cave.push_out(next, SKULL_RADIUS);
            // Where two surfaces pinch, each pushes it into the other. It stops short instead.
            let room = |at| obstacles.clearance(at).min(cave.clearance(at));
            if room(next) >= room(self.at).min(SKULL_RADIUS - 0.04) {
                self.at = next;
            }
        }
        // A blocked head would tremble, and the body would be reeled in along that path.
        if self.at.distance(start) < journey.length() * STICKING {
            self.at = start;
        }
        self.velocity = (self.at - start) / DT;
    }

    pub(crate) fn knock(&mut self, velocity: Vec2) {
        (self.drift, self.speed, self.dash_left) = (velocity, 0.0, 0.0);
    }
}
