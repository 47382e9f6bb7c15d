//! A level's tasks. When all are done, bailing into the nest wins.

use oddmoves_core::course::{Clock, Referee, gather};
use oddmoves_core::glam::{Vec3, Vec3Swizzles};
use oddmoves_core::math::nearest_on_segment;
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::prelude::*;
use oddmoves_core::{DT, Input, Measure, Score, Status};

use crate::combo::Trick;
use crate::world::level::Level;
use crate::{Event, SkateBail};

/// A domino's width, height and depth.
pub const DOMINO: Vec3 = Vec3::new(1.0, 2.0, 0.25);
/// How near the middle of the nest counts as in it.
pub const NEST_RADIUS: f32 = 2.2;
const LETTER_REACH: f32 = 1.5;
const CRUMB_REACH: f32 = 0.85;

/// One line of the to-do list.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    /// What is counted.
    pub name: &'static str,
    /// How many there are so far.
    pub done: u32,
    /// How many are needed.
    pub of: u32,
}

impl Task {
    /// Whether there are enough.
    pub fn is_done(self) -> bool {
        self.done >= self.of
    }
}

/// How far along a run is.
#[derive(Clone, Debug)]
pub struct Mission {
    /// Which of the level's letters are collected.
    pub letters: Vec<bool>,
    /// Which crumbs are eaten.
    pub crumbs: Vec<bool>,
    /// Which gaps are cleared.
    pub gaps: Vec<bool>,
    /// Which dominoes have fallen.
    pub toppled: Vec<bool>,
    /// In metres.
    pub longest_grind: f32,
    /// Since the first key press.
    pub seconds: f32,
    /// Whether every task is done.
    pub is_nest_open: bool,
    /// Whether the bailed bird lies in the nest.
    pub is_in_nest: bool,
    pub(crate) referee: Referee,
    points: u32,
    dominoes: Vec<RigidBodyHandle>,
}

impl Mission {
    pub(crate) fn new(level: &Level, physics: &mut Physics) -> Self {
        let half = DOMINO / 2.0;
        let stand = |domino: &oddmoves_core::level::Start| {
            let body = RigidBodyBuilder::dynamic().translation(domino.at + Vec3::Y * half.y);
            let body = physics.insert_body(body.rotation(Vec3::Y * -domino.yaw.to_radians()));
            let tile = ColliderBuilder::cuboid(half.x, half.y, half.z).density(0.8).friction(0.7);
            physics.insert_collider(tile, Some(body));
            body
        };
        Self {
            letters: vec![false; level.letters.len()],
            crumbs: vec![false; level.crumbs.len()],
            gaps: vec![false; level.gaps.len()],
            toppled: vec![false; level.dominoes.len()],
            longest_grind: 0.0,
            seconds: 0.0,
            is_nest_open: false,
            is_in_nest: false,
            referee: Referee::new(Clock::waiting(), level.medals),
            points: 0,
            dominoes: level.dominoes.iter().map(stand).collect(),
        }
    }

    pub(crate) fn score(&self, level: &Level) -> Score {
        let (value, measure) = match level.score > 0 || level.time_limit.is_none() {
            true => (self.points as f32, Measure::Points),
            false => (self.seconds, Measure::Seconds),
        };
        // Points that never reached the nest earn no medal.
        Score {
            value,
            measure,
            medals: level.medals.filter(|_| self.referee.status() != Status::Lost),
        }
    }
}

impl SkateBail {
    /// What the level asks for.
    pub fn tasks(&self) -> Vec<Task> {
        let (level, mission) = (&self.level, &self.mission);
        let count = |name, got: &[bool]| Task {
            name,
            done: got.iter().filter(|got| **got).count() as u32,
            of: got.len() as u32,
        };
        let tasks = [
            count("Letters", &mission.letters),
            count("Gaps", &mission.gaps),
            count("Crumbs", &mission.crumbs),
            count("Dominoes", &mission.toppled),
            Task { name: "One grind, metres", done: mission.longest_grind as u32, of: level.grind },
            Task { name: "Points", done: self.combo.score, of: level.score },
        ];
        tasks.into_iter().filter(|task| task.of > 0).collect()
    }

    /// Where each domino is.
    pub fn dominoes(&self) -> impl Iterator<Item = Pose> {
        self.mission.dominoes.iter().map(|body| *self.physics.bodies[*body].position())
    }

    pub(crate) fn is_about_to_hit_a_domino(&self) -> bool {
        let mut dominoes = self.dominoes().zip(&self.mission.toppled);
        self.board.speed() > 2.0
            && dominoes.any(|(pose, fell)| !fell && pose.translation.distance(self.centre()) < 1.1)
    }

    /// A ball meets a domino near its foot, and would only slide it. The bird shoulders it over.
    pub(crate) fn shoulder_dominoes(&mut self) {
        let bird = self.centre();
        for (body, _) in self.mission.dominoes.iter().zip(&self.mission.toppled).filter(|d| !d.1) {
            let domino = &mut self.physics.bodies[*body];
            let (away, face) = (domino.translation() - bird, *domino.rotation() * Vec3::Z);
            if away.length() < 1.15 {
                domino.set_angvel(Vec3::Y.cross(face) * 4.0_f32.copysign(away.dot(face)), true);
            }
        }
    }

    pub(crate) fn cross_gaps(&mut self, from: Vec3, to: Vec3, events: &mut Vec<Event>) {
        for (gap, cleared) in self.level.gaps.iter().zip(&mut self.mission.gaps) {
            let (middle, span) = (gap.from.midpoint(gap.to), (gap.to - gap.from).xz());
            let side = |point: Vec3| (point - middle).xz().dot(span) / span.length_squared();
            let aside = (nearest_on_segment(from, to, middle) - middle).xz().length();
            if side(from).min(side(to)) <= -0.5 && side(from).max(side(to)) >= 0.5 && aside < 3.0 {
                self.combo.add(Trick::Gap, events);
                if !std::mem::replace(cleared, true) {
                    events.push(Event::Collected(to));
                }
            }
        }
    }

    pub(crate) fn advance_mission(&mut self, input: Input, events: &mut Vec<Event>) {
        if !self.is_bailed() && !self.mission.dominoes.is_empty() {
            self.physics.step();
        }
        self.mission.referee.start_on(input);
        if !self.mission.referee.is_playing() {
            return;
        }
        // A sum, since replays check its very bits.
        self.mission.seconds += f32::from(self.mission.referee.tick()) * DT;
        self.mission.points = self.combo.score;
        self.collect(events);
        let tasks = self.tasks();
        if !self.mission.is_nest_open && !tasks.is_empty() && tasks.iter().all(|t| t.is_done()) {
            self.mission.is_nest_open = true;
            events.push(Event::NestOpened);
        }
        let is_home = self.level.nest.is_some_and(|at| at.distance(self.centre()) < NEST_RADIUS);
        let is_in_nest = is_home && self.is_bailed();
        let was_in_nest = std::mem::replace(&mut self.mission.is_in_nest, is_in_nest);
        if is_in_nest && !was_in_nest && !self.mission.is_nest_open && !tasks.is_empty() {
            events.push(Event::TooSoon);
        }
        let is_won = self.mission.is_nest_open && is_in_nest;
        let is_late = self.level.time_limit.is_some_and(|limit| self.mission.seconds > limit.0);
        events.extend(self.mission.referee.judge(is_won, is_late).map(Event::Ended));
    }

    fn collect(&mut self, events: &mut Vec<Event>) {
        let (bird, is_bailed) = (self.centre(), self.is_bailed());
        let dominoes: Vec<Pose> = self.dominoes().collect();
        let (places, taken, reach) = match is_bailed {
            true => (&self.level.crumbs, &mut self.mission.crumbs, CRUMB_REACH),
            false => (&self.level.letters, &mut self.mission.letters, LETTER_REACH),
        };
        let is_within = |at: Vec3| at.distance(bird) < reach && self.room.ray(bird, at).is_none();
        events.extend(gather(places.iter().copied().zip(taken), is_within).map(Event::Collected));

        let standing = dominoes.iter().zip(&mut self.mission.toppled);
        let leaning = standing.filter(|(pose, _)| (pose.rotation * Vec3::Y).y < 0.85);
        let leaning = leaning.map(|(pose, toppled)| (pose.translation, toppled));
        events.extend(gather(leaning, |_| true).map(Event::Collected));
    }
}
