//! The cat: it prowls its beat, notices, stalks, and swipes at a place that it has first marked.

use std::sync::Arc;

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::math::{ease, lerp, upright};
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::rapier3d::prelude::{QueryFilter, SharedShape};
use oddmoves_core::{DT, Look};
use serde::Deserialize;

use super::beat::Beat;
use crate::Event;
use crate::collide::{Obstacle, Owner};

oddmoves_core::tuning! {
    "Cat" {
        /// How far it sees.
        cat_sight: f32 = 17.0, 0.0..=60.0, "m";
        /// How fast it stalks. A rat runs at 6.
        cat_speed: f32 = 5.4, 0.0..=12.0, "m/s";
        /// How long the mark shows before the paw comes down on it.
        cat_warning: f32 = 0.85, 0.2..=3.0, "s";
    }
    switches {}
}

/// The paw catches a rat whose centre is within this many metres of the mark.
pub(crate) const PAW: f32 = 1.6;
/// How far from its middle it can put a paw: on the level, and up and down.
const REACH: f32 = 7.5;
const REACH_UP: f32 = 8.5;
const REACH_DOWN: f32 = 2.5;
/// It stops this far short of what it is after, in metres.
const STANDOFF: f32 = 5.0;
/// The height of its eyes on all fours, and stretched up to peer over a worktop.
const EYES: [f32; 2] = [3.5, 9.0];
/// It knows of a rat this near, in metres, whichever way it faces.
const WHISKERS: f32 = 5.5;
/// Speeds in m/s.
const STROLL: f32 = 2.8;
const TROT: f32 = 8.0;
const LEAP: f32 = 13.0;
/// It chases this many times faster than it stalks: enough to gain slowly on a running rat.
const HURRY: f32 = 1.2;
/// In a chase it leaps to make up any gap over this many metres, and restarts this far back.
const LEASH: f32 = 15.0;
/// Seconds.
const STARE: f32 = 0.7;
const PATIENCE: f32 = 3.0;
const RECOVERY: f32 = 1.1;
const SNIFFING: f32 = 6.0;
/// Its trunk is a capsule. Standing, there is room for a rat between that and the floor.
pub(crate) const GIRTH: f32 = 1.4;
const HALF_LENGTH: f32 = 1.7;
pub(crate) const BELLY_HEIGHT: f32 = 3.0;

/// What a cat does before anything has happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Habit {
    #[default]
    Prowls,
    /// Until a noise wakes it.
    Naps,
    /// It always knows where the rat is.
    Chases,
}

/// A level's `cat`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    pub beat: Vec<Vec3>,
    #[serde(default)]
    habit: Habit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doing {
    Napping,
    Prowling,
    Staring,
    Stalking,
    /// The warning, with the mark.
    WindingUp(Vec3),
    /// The paw is down on the mark, and then it gathers itself.
    Swiping(Vec3),
    /// On its way to a noise, with no eye for anything else.
    Trotting(Vec3),
    Sniffing(Vec3),
}

/// What it knows of the rat.
#[derive(Clone, Copy)]
pub(crate) struct Prey {
    pub at: Vec3,
    pub pace: Vec3,
    /// It is left alone at a checkpoint, and while a mishap plays out.
    pub is_fair_game: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Cat {
    pub doing: Doing,
    /// How long it has been doing that. A stalk starts afresh at each sight of the rat.
    pub seconds: f32,
    /// Under its middle.
    pub feet: Vec3,
    pub facing: Look,
    pub is_leaping: bool,
    /// From 0, lying, to 1.
    pub standing: f32,
    pub velocity: Vec3,
    pub times_noticed: u32,
    habit: Habit,
    beat: Arc<Beat>,
    along: f32,
    /// 1 or -1, along the beat.
    heading: f32,
}

impl Cat {
    pub fn new(plan: &Plan) -> Option<Self> {
        let beat = Beat::through(&plan.beat)?;
        let (feet, is_napping) = (beat.place(0.0).0, plan.habit == Habit::Naps);
        Some(Self {
            doing: if is_napping { Doing::Napping } else { Doing::Prowling },
            seconds: 0.0,
            feet,
            facing: Look::towards((beat.place(beat.within(0.1)).0 - feet).with_y(0.0)),
            is_leaping: false,
            standing: f32::from(!is_napping),
            velocity: Vec3::ZERO,
            times_noticed: 0,
            habit: plan.habit,
            beat: beat.into(),
            along: 0.0,
            heading: 1.0,
        })
    }

    pub fn trunk(&self) -> Obstacle {
        let middle = self.feet + Vec3::Y * lerp(GIRTH * 0.8, BELLY_HEIGHT, self.standing);
        let turn: Quat = upright(Vec3::Y, self.facing.level_forward());
        let (shape, pose) =
            (SharedShape::capsule_z(HALF_LENGTH, GIRTH), Pose::from_parts(middle, turn));
        Obstacle { shape, pose, velocity: self.velocity, owner: Owner::Cat }
    }

    /// The rat has gone back to a checkpoint, so the cat starts over too.
    pub fn lose_track(&mut self, checkpoint: Vec3) {
        if self.habit == Habit::Chases {
            self.along = self.beat.within(self.beat.nearest(checkpoint) - LEASH);
            (self.heading, (self.feet, self.is_leaping)) = (1.0, self.beat.place(self.along));
        }
        if self.is_hunting() {
            self.start(Doing::Prowling);
        }
    }

    pub fn is_hunting(&self) -> bool {
        use Doing::*;
        matches!(self.doing, Staring | Stalking | WindingUp(_) | Swiping(_))
    }

    pub fn hear(&mut self, noise: Vec3, events: &mut Vec<Event>) {
        if self.habit != Habit::Chases {
            self.start(Doing::Trotting(noise));
            events.push(Event::CatHeard(self.feet));
        }
    }

    /// Moves on a tick, and gives whether it has caught the rat.
    pub fn advance(
        &mut self,
        rat: Prey,
        house: &Physics,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) -> bool {
        self.seconds += DT;
        self.walk(rat, tuning);
        let is_chasing = self.habit == Habit::Chases;
        let notices =
            |cat: &Self| rat.is_fair_game && (is_chasing || cat.spots(rat.at, house, tuning));
        match self.doing {
            Doing::Prowling if notices(self) => {
                self.times_noticed += 1;
                self.start(Doing::Staring);
                events.push(Event::CatNoticed(self.feet));
            }
            Doing::Staring if self.seconds > STARE => self.start(Doing::Stalking),
            Doing::Stalking if notices(self) => {
                let mark = self.aim(rat, house, tuning);
                self.start(mark.map_or(Doing::Stalking, Doing::WindingUp));
                events.extend(mark.map(Event::CatMarked));
            }
            Doing::Stalking if self.seconds > PATIENCE => self.start(Doing::Prowling),
            Doing::WindingUp(mark) if self.seconds > tuning.cat_warning => {
                self.start(Doing::Swiping(mark));
                events.push(Event::CatSwiped(mark));
                return rat.is_fair_game && rat.at.distance(mark) < PAW && self.sees(rat.at, house);
            }
            Doing::Swiping(_) if self.seconds > RECOVERY => self.start(Doing::Stalking),
            Doing::Trotting(noise) if self.way_to(noise) == 0.0 => {
                self.start(Doing::Sniffing(noise))
            }
            Doing::Sniffing(_) if self.seconds > SNIFFING => self.start(Doing::Prowling),
            _ => {}
        }
        false
    }

    fn start(&mut self, doing: Doing) {
        (self.doing, self.seconds) = (doing, 0.0);
    }

    fn sees(&self, point: Vec3, house: &Physics) -> bool {
        let eyes = EYES.map(|height| self.feet + Vec3::Y * height);
        let can_stretch = || house.can_see(eyes[0], eyes[1]);
        house.can_see(eyes[0], point) || can_stretch() && house.can_see(eyes[1], point)
    }

    fn spots(&self, rat: Vec3, house: &Physics, tuning: &Tuning) -> bool {
        let (way, distance) = (rat - self.feet).normalize_and_length();
        let is_ahead = self.is_hunting() || way.dot(self.facing.level_forward()) > 0.0;
        let range = if is_ahead { tuning.cat_sight } else { WHISKERS.min(tuning.cat_sight) };
        distance < range && self.sees(rat, house)
    }

    /// The floor that the rat will be on if it carries on as it is, if a paw can get there.
    fn aim(&self, rat: Prey, house: &Physics, tuning: &Tuning) -> Option<Vec3> {
        let ahead = rat.at + rat.pace * tuning.cat_warning;
        let ahead = house
            .ball_cast(rat.at, ahead, 0.3, QueryFilter::default())
            .map_or(ahead, |wall| wall.point);
        let mark = house.ray(ahead, ahead - Vec3::Y * 2.0 * PAW, QueryFilter::default())?.point;
        let is_near = |point: Vec3| (point - self.feet).with_y(0.0).length() < REACH;
        // In a chase it runs on as it winds up, so it is the rat that must be near.
        let is_near = is_near(if self.habit == Habit::Chases { rat.at } else { mark });
        let is_in_reach = is_near && (-REACH_DOWN..REACH_UP).contains(&(mark.y - self.feet.y));
        let is_open = || self.sees(mark + Vec3::Y * PAW / 2.0, house);
        (is_in_reach && !self.is_leaping && is_open()).then_some(mark)
    }

    /// 1 or -1 along the beat, or 0 if it is as near as it wants to be or can get.
    fn way_to(&self, point: Vec3) -> f32 {
        let way = self.beat.way(self.along, self.beat.nearest(point));
        let is_there = way.abs() < LEAP * DT || self.feet.distance(point) < STANDOFF;
        if is_there && !self.is_leaping { 0.0 } else { way.signum() }
    }

    fn walk(&mut self, rat: Prey, tuning: &Tuning) {
        let is_chasing = self.habit == Habit::Chases;
        let is_left_behind = is_chasing && self.feet.distance(rat.at) > LEASH;
        let (interest, speed) = match self.doing {
            Doing::Prowling if !is_chasing => (None, STROLL),
            Doing::Stalking if is_left_behind => (Some(rat.at), LEAP),
            Doing::Stalking if is_chasing => (Some(rat.at), tuning.cat_speed * HURRY),
            Doing::Stalking => (Some(rat.at), tuning.cat_speed),
            Doing::WindingUp(mark) if is_chasing => (Some(mark), TROT),
            Doing::Trotting(noise) => (Some(noise), TROT),
            Doing::WindingUp(at) | Doing::Swiping(at) | Doing::Sniffing(at) => (Some(at), 0.0),
            Doing::Prowling | Doing::Staring => (Some(rat.at), 0.0),
            Doing::Napping => return,
        };
        let is_at_end = self.beat.within(self.along + self.heading * DT) == self.along;
        let (way, speed) = match interest {
            _ if self.is_leaping => (self.heading, LEAP),
            Some(point) => (self.way_to(point), speed),
            None => (if is_at_end { -self.heading } else { self.heading }, speed),
        };
        self.heading = if way * speed == 0.0 { self.heading } else { way };
        self.standing = lerp(self.standing, 1.0, ease(0.15, DT));
        self.along = self.beat.within(self.along + way * speed * self.standing * DT);

        let was_at = self.feet;
        (self.feet, self.is_leaping) = self.beat.place(self.along);
        self.velocity = (self.feet - was_at) / DT;
        let gaze = if self.feet == was_at {
            interest.map(|at| at - self.feet)
        } else {
            Some(self.velocity)
        };
        if let Some(gaze) = gaze.and_then(|gaze| gaze.with_y(0.0).try_normalize()) {
            self.facing = self.facing.eased_toward(Look::towards(gaze), 0.16);
        }
    }
}
