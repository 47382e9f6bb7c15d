//! Ratformer: a rat made of jelly, which jumps by blowing itself up like a balloon.
//!
//! This is the simulation. [`Ratformer::step`] lists what happens in a tick; README.md walks through it.

pub mod body;
mod bot;
mod breath;
mod collide;
mod fold;
mod forces;
mod gravity;
mod hull;
mod rail;
mod rat;
mod tail;
mod tuning;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod world;

use std::sync::Arc;

use oddmoves_core::camera::{Orbit, OrbitRig};
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::math::{ease, lerp};
use oddmoves_core::rapier3d::parry::bounding_volume::Aabb;
use oddmoves_core::rapier3d::prelude::{Collider, QueryFilter, Ray};
use oddmoves_core::{
    Assets, Button, Checksum, DT, Game, Input, PlayerPose, Result, Score, Stats, Status,
};

use crate::body::Body;
pub use crate::bot::Bot;
use crate::bot::Leg;
pub use crate::breath::Breath;
pub use crate::collide::Contact;
use crate::collide::MAX_SPEED;
pub use crate::forces::Forces;
pub use crate::hull::Hull;
pub use crate::rail::Rail;
pub use crate::rat::Rat;
use crate::tail::Tail;
pub use crate::tuning::Tuning;
#[cfg(feature = "window")]
pub use crate::view::RatformerView;
use crate::world::course::Course;
use crate::world::house::{House, Room, Zone};
use crate::world::level;
pub use crate::world::mover::{Motion, Mover};
pub use crate::world::{course, house, prop};

/// How long a mishap plays out before the rat is back at its checkpoint.
const MISHAP_TICKS: u32 = 40;
/// A landing faster than this, in m/s, is a splat.
const SPLAT_SPEED: f32 = 10.0;

/// A way to be sent back to the last checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// Ballooned among pins.
    Popped,
    /// Touched a hot plate.
    Singed,
    /// Landed on the cat's floor, or left the room.
    Fell,
}

/// Something for the view to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The rat began to balloon.
    Puffed,
    /// It let its breath go.
    Exhaled,
    /// It could hold its breath no longer.
    RanOutOfAir,
    /// It landed at this speed.
    Landed(f32),
    /// It went into or out of water at this speed.
    Splashed(f32),
    /// It ate the cheese that was here.
    Ate(Vec3),
    /// It reached the checkpoint here.
    Checkpoint(Vec3),
    /// It broke loose the thing that was stuck here.
    Shoved(Vec3),
    /// A press came down here.
    Slammed(Vec3),
    /// It came to grief.
    Mishap(Mishap),
    /// It went back to the last checkpoint.
    Respawned,
    /// The run was won or lost.
    Ended(Status),
}

/// The whole state of a run.
#[derive(Clone)]
pub struct Ratformer {
    tuning: Tuning,
    house: Arc<House>,
    route: Arc<[Leg]>,
    movers: Vec<Mover>,
    course: Course,
    rat: Rat,
    camera: Orbit,
    /// What went wrong, and how many ticks ago.
    mishap: Option<(Mishap, u32)>,
    splats: usize,
    previous_input: Input,
}

impl Game for Ratformer {
    const NAME: &'static str = "ratformer";
    const ASSETS: Assets = oddmoves_core::assets!("ratformer");
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Self> {
        let level::Level { house, course, movers, route, start } = level::build(source, seed)?;
        let mut game = Self {
            tuning,
            house: Arc::new(house),
            route: route.into(),
            movers,
            course,
            rat: Rat::new(Body::new(start.at, Vec3::ZERO), start.look(), &tuning),
            camera: Orbit { pivot: start.at, look: start.look(), boom: tuning.camera_distance },
            mishap: None,
            splats: 0,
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
        self.move_everything(control, events);
        self.meet_hazards(events);
        self.course.advance(self.mishap.is_none().then_some(&self.rat.rail), events);
        self.follow_with_camera(ease(0.07, DT));
        self.previous_input = input;
    }

    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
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
        sum.add(self.course.eaten() as u64);
        sum.add(self.course.referee.clock().ticks().into());
        sum
    }
}

impl Ratformer {
    fn respawn_if_due(&mut self, asked: bool, events: &mut Vec<Event>) {
        self.mishap = self.mishap.map(|(mishap, ticks)| (mishap, ticks + 1));
        let is_due = self.mishap.is_some_and(|(_, ticks)| ticks >= MISHAP_TICKS);
        if is_due || (asked && self.status() == Status::Playing) {
            let place = self.course.checkpoint.respawn();
            self.place(Body::new(place, Vec3::ZERO));
            events.push(Event::Respawned);
        }
    }

    fn breathe(&mut self, input: Input, events: &mut Vec<Event>) {
        let button = (input.pressed(self.previous_input, Button::Jump), input.held(Button::Jump));
        let support = self.rat.support(&self.house);
        self.rat.breath.update(button, support, &self.tuning, events);
    }

    fn move_everything(&mut self, input: Input, events: &mut Vec<Event>) {
        let (look, earlier) = (self.camera.look, events.len());
        let wish = look.way(input.stick());
        let ((low, high), was_at) = (self.rat.body.bounds(), self.rat.rail.centre);
        let within = |margin: f32| Aabb::new(low - margin, high + margin);

        let mut near = self.house.obstacles(&self.movers, within(MAX_SPEED * DT + 0.3));
        let shoves = self.rat.advance(wish, &mut near, &self.house, &self.tuning, events);
        for (index, mover) in self.movers.iter_mut().enumerate() {
            let felt = shoves.iter().filter(|(shoved, _)| *shoved == index);
            mover.advance(felt.map(|(_, force)| force).sum(), events);
        }
        let is_splat =
            |event: &&Event| matches!(event, Event::Landed(speed) if *speed > SPLAT_SPEED);
        self.splats += events[earlier..].iter().filter(is_splat).count();
        self.rat.rail = Rail::fit(&self.rat.body.points, look, &self.tuning);
        let near_tail = self.house.obstacles(&self.movers, within(Tail::LENGTH));
        self.rat.tail.follow(&self.rat.rail, &near_tail);

        if self.house.is_wet(was_at) != self.house.is_wet(self.rat.rail.centre) {
            events.push(Event::Splashed(self.rat.body.velocity().y.abs()));
        }
    }

    fn meet_hazards(&mut self, events: &mut Vec<Event>) {
        let (body, room) = (&self.rat.body, self.house.room);
        let touches = |zone: &Zone| body.points.iter().any(|point| zone.contains(*point));
        let is_outside = body.centre().clamp(room.from, room.to) != body.centre();
        let mishap = if self.mishap.is_some() {
            return;
        } else if self.rat.breath.fullness > 0.6 && self.house.pins.iter().any(touches) {
            Mishap::Popped
        } else if self.house.hobs.iter().any(touches) {
            Mishap::Singed
        } else if is_outside || (room.cat && body.bounds().0.y < room.from.y + 0.2) {
            Mishap::Fell
        } else {
            return;
        };
        self.mishap = Some((mishap, 0));
        events.push(Event::Mishap(mishap));
    }

    /// The pivot's height closes `share` of its gap, so that the wobble does not shake the view.
    fn follow_with_camera(&mut self, share: f32) {
        let centre = self.rat.body.centre();
        let height = lerp(self.camera.pivot.y, centre.y + 1.1, share);
        let pivot = centre.with_y(height.min(self.house.room.to.y - 0.4));
        // Only walls stop it. The rat is for ever under or behind furniture, which the view opens up.
        let is_wall = |_, collider: &Collider| collider.user_data == Room::WALL;
        let walls = QueryFilter::default().predicate(&is_wall);
        let mut rig = OrbitRig::new(self.tuning.camera_distance);
        rig.radius = 0.3;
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
        let between = self.house.obstacles(&self.movers, Aabb::new(from.min(to), from.max(to)));
        let ray = Ray::new(from, to - from);
        let hits = between
            .iter()
            .filter_map(|near| near.shape.cast_ray_and_get_normal(&near.pose, &ray, 1.0, true));
        hits.map(|hit| (hit.time_of_impact, hit.normal)).min_by(|a, b| a.0.total_cmp(&b.0))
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
