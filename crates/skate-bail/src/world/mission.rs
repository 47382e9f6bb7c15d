//! A level's tasks. When all are done, bailing into the nest wins.

use oddmoves_core::course::{Clock, Referee, gather};
use oddmoves_core::glam::Vec3;
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::prelude::*;
use oddmoves_core::{DT, Input, Measure, Score, Status};

use crate::news::News;
use crate::world::carrier::Carrier;
use crate::world::level::Level;
use crate::world::park::{Errand, Park};
use crate::world::vacuum::VACUUM_RADIUS;
use crate::{Event, Footing, SkateBail, Spot};

/// A domino's width, height and depth.
pub const DOMINO: Vec3 = Vec3::new(1.0, 2.0, 0.25);
/// How near the middle of the nest counts as in it.
pub const NEST_RADIUS: f32 = 2.2;
const LETTER_REACH: f32 = 1.5;
/// In a plain room. A whole one is crossed faster, so there a crumb is as easy as a letter.
const CRUMB_REACH: f32 = 0.85;
/// How near counts as at a checkpoint, a switch or a bird.
pub(crate) const STATION_REACH: f32 = 4.5;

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
    pub(crate) named_gaps: Vec<bool>,
    pub(crate) dust: Vec<bool>,
    /// How many of the switches are on. They go in order.
    pub(crate) switches: usize,
    /// The task of the bird that was last called on.
    pub(crate) errand: Option<Errand>,
    pub(crate) splashes: u32,
    /// On the board, across the ground.
    pub(crate) top_speed: f32,
    points: u32,
    dominoes: Vec<RigidBodyHandle>,
}

impl Mission {
    pub(crate) fn new(level: &Level, park: &Park, physics: &mut Physics) -> Self {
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
            named_gaps: vec![false; park.named_gaps.len()],
            dust: vec![false; park.dust.len()],
            switches: 0,
            errand: None,
            splashes: 0,
            top_speed: 0.0,
            points: 0,
            dominoes: level.dominoes.iter().map(stand).collect(),
        }
    }

    pub(crate) fn score(&self, level: &Level, park: &Park) -> Score {
        let is_for_points = level.score > 0 || park.crash > 0 || level.time_limit.is_none();
        let (value, measure) = match is_for_points {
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
        self.errands().map(|(_, task)| task).collect()
    }

    pub(crate) fn errands(&self) -> impl Iterator<Item = (Errand, Task)> {
        use Errand::*;
        let all = [
            Bumpers, Switches, Letters, Gaps, Crumbs, Dominoes, Grind, Dust, Lines, Skittles,
            Points, Crash,
        ];
        all.into_iter().map(|errand| (errand, self.task(errand))).filter(|(_, task)| task.of > 0)
    }

    pub(crate) fn task(&self, errand: Errand) -> Task {
        let (level, park, mission) = (&self.level, &self.park, &self.mission);
        let count = |got: &[bool]| (got.iter().filter(|got| **got).count(), got.len());
        let (name, (done, of)) = match errand {
            Errand::Letters => ("Letters", count(&mission.letters)),
            Errand::Gaps => {
                let named = self.gaps_to_clear().map(|(_, is_cleared)| is_cleared);
                ("Gaps", count(&named.chain(mission.gaps.iter().copied()).collect::<Vec<_>>()))
            }
            Errand::Crumbs => ("Crumbs", count(&mission.crumbs)),
            Errand::Dominoes => ("Dominoes", count(&mission.toppled)),
            Errand::Grind => {
                ("One grind, metres", (mission.longest_grind as usize, level.grind as usize))
            }
            Errand::Points => ("Points", (self.combo.score as usize, level.score as usize)),
            Errand::Switches => ("Switches", (mission.switches, park.switches.len())),
            Errand::Bumpers => ("Bumpers", count(&self.pinball.lit)),
            Errand::Dust => ("Dust", count(&mission.dust)),
            Errand::Lines => {
                ("Lines", (self.rival.as_ref().map_or(0, |it| it.lines), park.rival.len()))
            }
            Errand::Skittles if park.crash > 0 => ("Skittles", (0, 0)),
            Errand::Skittles => ("Skittles", (self.wreck.down().count(), self.wreck.pieces.len())),
            Errand::Crash => ("Wreckage", (self.wreck.points() as usize, park.crash as usize)),
        };
        Task { name, done: done as u32, of: of as u32 }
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

    pub(crate) fn advance_mission(&mut self, input: Input, events: &mut Vec<Event>) {
        let has_loose_things = !self.mission.dominoes.is_empty() || !self.wreck.pieces.is_empty();
        if !self.is_bailed() && has_loose_things {
            self.physics.step();
        }
        self.mission.referee.start_on(input);
        if !self.mission.referee.is_playing() {
            return;
        }
        // A sum, since replays check its very bits.
        self.mission.seconds += f32::from(self.mission.referee.tick()) * DT;
        self.collect(events);
        self.count_wreckage();
        self.call_at_stations(events);
        let (is_won, is_lost) =
            if self.park.crash > 0 { self.judge_crash() } else { (self.judge_nest(events), false) };
        let is_late = self.level.time_limit.is_some_and(|limit| self.mission.seconds > limit.0);
        let is_lost = is_lost || (is_late && !self.wreck.is_under_way());
        events.extend(self.mission.referee.judge(is_won, is_lost).map(Event::Ended));
    }

    /// Whether a crash is won, and whether it is lost. Where nothing can be lost, any crash wins.
    fn judge_crash(&mut self) -> (bool, bool) {
        self.mission.points = self.wreck.points();
        let is_enough =
            self.mission.points >= self.park.crash || self.mission.referee.is_forgiving();
        (self.wreck.is_over() && is_enough, self.wreck.is_over())
    }

    /// Whether the bird is home with enough done.
    fn judge_nest(&mut self, events: &mut Vec<Event>) -> bool {
        let is_home = self.level.nest.is_some_and(|at| at.distance(self.centre()) < NEST_RADIUS);
        let is_in_nest = is_home && self.is_bailed();
        if is_in_nest {
            // The nest lands a combo that was tucked into it.
            self.combo.bank(events);
        }
        self.mission.points = self.combo.score;
        let tasks = self.tasks();
        let done = tasks.iter().filter(|task| task.is_done()).count();
        let is_enough =
            !tasks.is_empty() && done >= self.park.enough.unwrap_or(usize::MAX).min(tasks.len());
        if !self.mission.is_nest_open && is_enough {
            self.mission.is_nest_open = true;
            events.push(Event::NestOpened);
        }
        let was_in_nest = std::mem::replace(&mut self.mission.is_in_nest, is_in_nest);
        if is_in_nest && !was_in_nest && !self.mission.is_nest_open && !tasks.is_empty() {
            events.push(Event::TooSoon);
        }
        self.mission.is_nest_open && is_in_nest
    }

    /// Whether the route passes a missing letter before it gets to a place. There may be no way back.
    pub(crate) fn is_past_a_letter(&self, place: Vec3) -> bool {
        let letters = self.level.letters.iter().zip(&self.mission.letters);
        let missing = letters.filter(|(_, got)| !**got).filter_map(|(at, _)| self.park.leg_at(*at));
        missing.min().zip(self.park.leg_at(place)).is_some_and(|(letter, here)| letter < here)
    }

    /// Checkpoints, switches, and the birds that ask for things.
    fn call_at_stations(&mut self, events: &mut Vec<Event>) {
        let (bird, park) = (self.centre(), self.park.clone());
        let is_at = |place: Vec3| {
            let head = place + Vec3::Y;
            bird.distance(head) < STATION_REACH && self.room.sight(bird, head).is_none()
        };
        let switch = park.switches.get(self.mission.switches).filter(|it| is_at(it.at));
        let checkpoint =
            park.checkpoints.iter().find(|it| is_at(it.at) && !self.is_past_a_letter(it.at));
        let asker = park.birds.iter().find(|it| it.asks.is_some() && is_at(it.at));
        self.mission.errand = asker.map_or(self.mission.errand, |bird| bird.asks);
        if let Some(switch) = switch {
            self.mission.switches += 1;
            events.push(Event::Collected(switch.at + Vec3::Y));
        }
        let spot = switch.or(checkpoint).map(|start| Spot::standing(*start));
        if let Some(spot) = spot.filter(|spot| *spot != self.reset_point) {
            self.reset_point = spot;
            self.news.push(News::Checkpoint);
        }
        if !self.is_bailed() && self.board.footing == Footing::Rolling {
            let speed = self.board.velocity.with_y(0.0).length();
            self.mission.top_speed = self.mission.top_speed.max(speed);
        }
    }

    fn collect(&mut self, events: &mut Vec<Event>) {
        let (bird, is_bailed) = (self.centre(), self.is_bailed());
        let crumb_reach = if self.park.walls.is_some() { LETTER_REACH } else { CRUMB_REACH };
        let dominoes: Vec<Pose> = self.dominoes().collect();
        let (places, taken, reach) = match is_bailed {
            true => (&self.level.crumbs, &mut self.mission.crumbs, crumb_reach),
            false => (&self.level.letters, &mut self.mission.letters, LETTER_REACH),
        };
        let is_within = |at: Vec3| at.distance(bird) < reach && self.room.ray(bird, at).is_none();
        events.extend(gather(places.iter().copied().zip(taken), is_within).map(Event::Collected));

        if let Some(vacuum) = self.vacuum.as_ref().filter(|_| self.carrier == Some(Carrier::Vacuum))
        {
            let dust = self.park.dust.iter().copied().zip(&mut self.mission.dust);
            let is_under = |at: Vec3| at.distance(vacuum.at) < VACUUM_RADIUS + 0.6;
            events.extend(gather(dust, is_under).map(Event::Collected));
        }

        let standing = dominoes.iter().zip(&mut self.mission.toppled);
        let leaning = standing.filter(|(pose, _)| (pose.rotation * Vec3::Y).y < 0.85);
        let leaning = leaning.map(|(pose, toppled)| (pose.translation, toppled));
        events.extend(gather(leaning, |_| true).map(Event::Collected));
    }
}
