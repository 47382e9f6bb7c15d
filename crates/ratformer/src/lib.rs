//! Ratformer: a rat made of jelly, which jumps by blowing itself up like a balloon.
//!
//! This is the simulation. [`Ratformer::step`] lists what happens in a tick; TUTORIAL.md walks through it.

pub mod body;
mod bot;
mod bounce;
mod breath;
mod collide;
mod event;
mod fold;
mod forces;
mod gravity;
mod hop;
mod hull;
mod moves;
mod rail;
mod raspberry;
mod rat;
mod sight;
mod skills;
mod tail;
mod tuning;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod world;

use std::sync::{Arc, LazyLock};

use oddmoves_core::camera::{Orbit, OrbitRig};
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::math::{ease, lerp};
use oddmoves_core::rapier3d::parry::bounding_volume::Aabb;
use oddmoves_core::rapier3d::prelude::{Collider, QueryFilter};
use oddmoves_core::tuning::{Change, Spec, Tunable, joined};
use oddmoves_core::{
    Assets, Button, Checksum, DT, Game, Input, PlayerPose, Result, Score, Stats, Status,
};

use crate::body::Body;
pub use crate::bot::Bot;
use crate::bot::Leg;
pub use crate::breath::Breath;
pub use crate::collide::Contact;
use crate::collide::{MAX_SPEED, Owner};
pub use crate::event::{Event, Mishap};
pub use crate::forces::Forces;
pub use crate::hull::Hull;
use crate::moves::Bounces;
pub use crate::rail::Rail;
pub use crate::rat::Rat;
use crate::sight::Sight;
use crate::skills::Tuning as Skills;
use crate::tail::Tail;
pub use crate::tuning::Tuning;
#[cfg(feature = "window")]
pub use crate::view::RatformerView;
use crate::world::cat::{self, Cat};
use crate::world::course::Course;
use crate::world::house::{House, Room};
use crate::world::kin::Family;
use crate::world::level;
use crate::world::loose::Loose;
use crate::world::mood::Mood;
pub use crate::world::mover::{Motion, Mover};
pub use crate::world::{course, house, prop};

/// How long a mishap plays out before the rat is back at its checkpoint.
const MISHAP_TICKS: u32 = 40;
/// A landing faster than this, in m/s, is a splat.
const SPLAT_SPEED: f32 = 10.0;

/// The whole state of a run.
#[derive(Clone)]
pub struct Ratformer {
    tuning: Tuning,
    skills: Skills,
    cat_tuning: cat::Tuning,
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    mood: Mood,
    house: Arc<House>,
    route: Arc<[Leg]>,
    movers: Vec<Mover>,
    loose: Loose,
    cat: Option<Cat>,
    family: Family,
    course: Course,
    rat: Rat,
    bounces: Bounces,
    camera: Orbit,
    /// What went wrong, and how many ticks ago.
    mishap: Option<(Mishap, u32)>,
    splats: usize,
    outfit: u32,
    previous_input: Input,
}

impl Game for Ratformer {
    const NAME: &'static str = "ratformer";
    const ASSETS: Assets = oddmoves_core::assets!("ratformer");
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Self> {
        let level::Level { house, course, movers, mood, cat, loose, family, route, start } =
            level::build(source, seed)?;
        let mut game = Self {
            tuning,
            skills: Skills::default(),
            cat_tuning: cat::Tuning::default(),
            mood,
            house: Arc::new(house),
            route: route.into(),
            movers,
            loose,
            cat,
            family,
            course,
            bounces: Bounces::default(),
            rat: Rat::new(Body::new(start.at, Vec3::ZERO), start.look(), &tuning),
            camera: Orbit { pivot: start.at, look: start.look(), boom: tuning.camera_distance },
            mishap: None,
            splats: 0,
            outfit: 0,
            previous_input: Input::default(),
        };
        game.follow_with_camera(1.0);
        Ok(game)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        self.camera.look = input.look().unwrap_or(self.camera.look);
        self.respawn_if_due(input.pressed(self.previous_input, Button::Reset), events);
        let is_in_control = self.mishap.is_none() && self.status() == Status::Playing;
        let control = if is_in_control { input } else { Input::default() };

        self.breathe(control, events);
        let tails_reach = self.around_rat(Tail::LENGTH);
        let felt = self.move_rat(control, events);
        let noise = self.move_things(&felt, events);
        self.move_head_and_tail(tails_reach, events);
        self.take_starch(&felt, events);
        self.meet_hazards(noise, events);
        self.reach_goals(events);
        self.follow_with_camera(ease(0.07, DT));
        self.previous_input = input;
    }

    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
    }

    fn specs() -> &'static [Spec] {
        static ALL: LazyLock<Vec<Spec>> =
            LazyLock::new(|| joined(&[Tuning::SPECS, Skills::SPECS, cat::Tuning::SPECS]));
        &ALL
    }

    fn retune(&mut self, change: Change) {
        self.tuning.apply(change);
        self.skills.apply(change);
        self.cat_tuning.apply(change);
    }

    fn collector(_: Vec<Vec3>) -> Bot {
        Bot::collector()
    }

    fn can_reach(&self, find: Vec3) -> bool {
        self.mishap.is_none() && self.sight().is_clear(self.rat.body.centre(), find)
    }

    fn dress(&mut self, outfit: u32) {
        self.outfit = outfit;
    }

    fn outfit(&self) -> u32 {
        self.outfit
    }

    fn clone_bytes(&self) -> usize {
        self.loose.clone_bytes()
    }

    fn status(&self) -> Status {
        self.course.referee.status()
    }

    fn score(&self) -> Option<Score> {
        self.course.score()
    }

    fn checkpoints(&self) -> usize {
        self.course.checkpoints.iter().filter(|(_, is_reached)| *is_reached).count()
    }

    fn forgive(&mut self) -> bool {
        self.course.time_limit.take().is_some()
    }

    fn stats(&self) -> Stats {
        let body = &self.rat.body;
        vec![
            ("height", body.height().into()),
            ("volume", Hull::of(&body.points).volume(&body.points).into()),
            ("cheese", self.course.eaten().into()),
            ("all_cheese", (self.course.eaten() == self.course.cheeses.len()).into()),
            ("air", self.rat.breath.air.into()),
            ("ballooned", self.rat.breath.is_held().into()),
            ("grounded", self.rat.is_grounded().into()),
            ("respawns", self.course.checkpoint.respawns().into()),
            ("bounces", self.bounces.total.into()),
            ("best_chain", self.bounces.best_chain.into()),
            ("cat_bounces", self.bounces.off_the_cat.into()),
            ("noticed", self.cat.as_ref().map_or(0, |cat| cat.times_noticed).into()),
            ("smashed", self.loose.smashed().into()),
            ("fed", self.family.fed().into()),
            ("supper", self.course.has_supper().into()),
        ]
    }

    fn pose(&self) -> PlayerPose {
        PlayerPose {
            position: self.rat.body.centre().as_dvec3(),
            velocity: self.rat.body.velocity(),
            rotation: Quat::from_rotation_y(-self.camera.look.yaw),
            look: self.camera.look,
        }
    }

    fn checksum(&self) -> Checksum {
        let (mut sum, body) = (Checksum::default(), &self.rat.body);
        let vectors = body.points.iter().chain(&body.velocities).chain(self.rat.tail());
        sum.add_floats(vectors.flat_map(|vector| vector.to_array()));
        sum.add_floats([self.camera.look.yaw, self.camera.look.pitch, self.rat.breath.air]);
        sum.add_floats(self.movers.iter().map(Mover::cycle));
        let others = self.loose.poses().flatten().map(|pose| pose.translation);
        sum.add_floats(
            others.chain(self.cat.as_ref().map(|cat| cat.feet)).flat_map(|at| at.to_array()),
        );
        sum.add(self.course.eaten() as u64);
        sum.add(self.course.referee.clock().ticks().into());
        sum
    }
}

impl Ratformer {
    fn respawn_if_due(&mut self, asked: bool, events: &mut Vec<Event>) {
        self.mishap = self.mishap.map(|(mishap, ticks)| (mishap, ticks + 1));
        let is_due = self.mishap.is_some_and(|(_, ticks)| ticks >= MISHAP_TICKS);
        // Asking does not cut a mishap short.
        if is_due || (asked && self.mishap.is_none() && self.status() == Status::Playing) {
            let place = self.course.checkpoint.respawn();
            self.place(Body::new(place, Vec3::ZERO));
            self.cat.iter_mut().for_each(|cat| cat.lose_track(place));
            events.push(Event::Respawned);
        }
    }

    /// Gives all that it touched.
    fn move_rat(&mut self, input: Input, events: &mut Vec<Event>) -> Vec<Contact> {
        let (wish, earlier) = (self.camera.look.way(input.stick()), events.len());
        let mut near = self.sight().obstacles(self.around_rat(MAX_SPEED * DT + 0.3));
        let felt =
            self.rat.advance(wish, &mut near, &self.house, (&self.tuning, &self.skills), events);
        let is_splat =
            |event: &&Event| matches!(event, Event::Landed(speed) if *speed > SPLAT_SPEED);
        self.splats += events[earlier..].iter().filter(is_splat).count();
        felt
    }

    /// Gives where something made a noise, if it did.
    fn move_things(&mut self, felt: &[Contact], events: &mut Vec<Event>) -> Option<Vec3> {
        for (index, mover) in self.movers.iter_mut().enumerate() {
            let pushes = felt.iter().filter(|contact| contact.owner == Owner::Mover(index));
            mover.advance(pushes.map(|it| -it.normal * it.impulse / DT).sum(), events);
        }
        self.loose.advance(felt, events)
    }

    fn move_head_and_tail(&mut self, around: Aabb, events: &mut Vec<Event>) {
        let was_wet = self.house.is_wet(self.rat.rail.centre);
        self.rat.rail = Rail::fit(&self.rat.body.points, self.camera.look, &self.tuning);
        let near = self.sight().obstacles(around);
        self.rat.tail.follow(&self.rat.rail, &near);
        if was_wet != self.house.is_wet(self.rat.rail.centre) {
            events.push(Event::Splashed(self.rat.body.velocity().y.abs()));
        }
    }

    fn reach_goals(&mut self, events: &mut Vec<Event>) {
        let (rail, cat) = (&self.rat.rail, self.cat.as_ref());
        let sight = Sight { house: &self.house, movers: &self.movers, loose: &self.loose, cat };
        let is_in_sight = |place: Vec3| sight.is_clear(rail.centre, place);
        self.course.advance(self.mishap.is_none().then_some(rail), is_in_sight, events);
        self.family.feed(rail.centre, self.course.eaten(), events);
    }

    fn around_rat(&self, margin: f32) -> Aabb {
        let (low, high) = self.rat.body.bounds();
        Aabb::new(low - margin, high + margin)
    }

    fn sight(&self) -> Sight<'_> {
        Sight {
            house: &self.house,
            movers: &self.movers,
            loose: &self.loose,
            cat: self.cat.as_ref(),
        }
    }

    /// The pivot's height closes `share` of its gap, so that the wobble does not shake the view.
    fn follow_with_camera(&mut self, share: f32) {
        let centre = self.rat.body.centre();
        let height = lerp(self.camera.pivot.y, centre.y + 1.1, share);
        // Only walls stop it. The rat is for ever under or behind furniture, which the view opens up.
        let is_wall = |_, collider: &Collider| collider.user_data == Room::WALL;
        let walls = QueryFilter::default().predicate(&is_wall);
        // A pivot inside a ceiling would fold the boom.
        let overhead = self.house.physics.ray(centre, centre + Vec3::Y * 2.0, walls);
        let ceiling = overhead.map_or(self.house.room.to.y, |hit| hit.point.y);
        let pivot = centre.with_y(height.min(ceiling - 0.4));
        let mut rig = OrbitRig::new(self.tuning.camera_distance);
        // Less than half of a rat that is pressed against a wall, or the boom would fold.
        rig.radius = 0.18;
        self.camera.follow(pivot, rig, Some((&self.house.physics, walls)));
    }

    /// Gives the rat a new body, in any pose, and a full breath.
    pub fn place(&mut self, body: Body) {
        self.rat = Rat::new(body, self.camera.look, &self.tuning);
        self.mishap = None;
        self.follow_with_camera(1.0);
    }

    /// The first thing between two places, moving or not: the share of the way to it, and its normal.
    pub fn first_between(&self, from: Vec3, to: Vec3) -> Option<(f32, Vec3)> {
        self.sight().first_between(from, to)
    }

    /// The player.
    pub fn rat(&self) -> &Rat {
        &self.rat
    }

    /// The fixed part of the level.
    pub fn house(&self) -> &House {
        &self.house
    }

    /// The moving parts of the level.
    pub fn movers(&self) -> &[Mover] {
        &self.movers
    }

    /// The level's goals, and how far along them the run is.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// What has just gone wrong, until the rat is back at its checkpoint.
    pub fn mishap(&self) -> Option<Mishap> {
        self.mishap.map(|(mishap, _)| mishap)
    }

    /// The camera.
    pub fn camera(&self) -> Orbit {
        self.camera
    }

    /// The values that the run was started with.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }
}
