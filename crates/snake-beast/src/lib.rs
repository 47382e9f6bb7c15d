//! Snake-beast: a long soft creature that pours through cracks to lead its cubs home.
//!
//! This is the simulation. [`SnakeBeast::step`] lists what happens in a tick; TUTORIAL.md walks
//! through it. Everything lies in the plane z = 0.

mod antennae;
mod beast;
mod bot;
mod bulge;
mod coil;
mod cork;
mod event;
mod fire;
mod framing;
mod gesture;
mod head;
mod queries;
mod rope;
mod skills;
mod sliders;
mod trail;
mod tuning;
mod unfold;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod wind;
mod world;

use std::sync::{Arc, LazyLock};

use oddmoves_core::camera::SideOn;
use oddmoves_core::course::Checkpoint;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::tuning::{Change, Spec, Tunable, joined};
use oddmoves_core::{
    Assets, Button, Checksum, Game, Input, Look, PlayerPose, Result, Score, Stats, Status,
};

pub use crate::antennae::{BONES_PER_SEGMENT, Segment};
pub use crate::beast::{BONE_SPACING, Beast, Bone, Species};
pub use crate::bot::Bot;
use crate::bot::Stop;
use crate::cork::{Cork, POP_SECONDS};
pub use crate::event::Event;
pub use crate::gesture::{Gesture, Press};
use crate::gesture::{Joystick, Wish};
pub use crate::head::Head;
pub use crate::sliders::{PART_RADIUS, Part};
pub use crate::trail::{Record, Trail};
pub use crate::tuning::Tuning;
#[cfg(feature = "window")]
pub use crate::view::BeastView;
pub use crate::wind::WindZone;
pub use crate::world::cave;
use crate::world::cave::Cave;
pub use crate::world::course::{Course, Hint, THORN_RADIUS};
pub use crate::world::cubs::{Cub, CubState};
use crate::world::land::Land;
pub use crate::world::level::Mood;
use crate::world::obstacles::Lock;
pub use crate::world::obstacles::{Gate, Obstacles, PLATE_REACH, Stone};
use crate::world::wilds::Wilds;
use crate::world::{cubs, eel, level};

/// The whole state of a run.
#[derive(Clone)]
pub struct SnakeBeast {
    tuning: Tuning,
    cave: Arc<Cave>,
    winds: Arc<[WindZone]>,
    skills: skills::Tuning,
    eel_tuning: eel::Tuning,
    mood: Mood,
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    land: Arc<Land>,
    locks: Arc<[Lock]>,
    route: Arc<[Stop]>,
    wilds: Wilds,
    cork: Cork,
    /// Whether the fox dragon's fire is lit.
    is_breathing: bool,
    course: Course,
    obstacles: Obstacles,
    beast: Beast,
    /// The beast's path when it last found a cub, and which beast it was.
    checkpoint: Checkpoint<(Trail, Species)>,
    joystick: Joystick,
    camera: SideOn,
    ticks: u32,
    dashes: u32,
    outfit: u32,
    previous_input: Input,
}

impl Game for SnakeBeast {
    const NAME: &'static str = "snake-beast";
    const ASSETS: Assets = oddmoves_core::assets!("snake-beast");
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Self> {
        let level::Level {
            cave,
            course,
            obstacles,
            winds,
            start,
            mood,
            species,
            length,
            locks,
            wilds,
            land,
            route,
        } = level::build(source, seed)?;
        let (at, forward) = (start.at.truncate(), start.look().forward().truncate());
        let trail =
            beast::imagined_trail(at, forward.normalize_or(Vec2::X), length, &cave, &tuning);
        let mut game = Self {
            tuning,
            beast: Beast::new(trail.clone(), length, species, &cave, &obstacles.stones),
            cave: Arc::new(cave),
            winds: winds.into(),
            skills: skills::Tuning::default(),
            eel_tuning: eel::Tuning::default(),
            mood,
            land: Arc::new(land),
            locks: locks.into(),
            route: route.into(),
            wilds,
            cork: Cork::default(),
            is_breathing: false,
            course,
            obstacles,
            checkpoint: Checkpoint::new((trail, species)),
            joystick: Joystick::default(),
            camera: SideOn { centre: at, height: tuning.view_height },
            ticks: 0,
            dashes: 0,
            outfit: 0,
            previous_input: Input::default(),
        };
        game.move_body();
        game.follow_with_camera(0.0);
        Ok(game)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        let wish = self.read_controls(input, events);
        let wish = self.breathe_fire(wish, events);
        self.move_head(wish, events);
        self.move_body();
        self.lie_on_things(events);
        self.tend_cubs(events);
        self.course.advance(&mut self.beast, self.wilds.is_at_rest(), &self.tuning, events);
        self.move_eel(events);
        self.follow_with_camera(0.16);
        self.previous_input = input;
    }

    fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
    }

    fn specs() -> &'static [Spec] {
        static ALL: LazyLock<Vec<Spec>> =
            LazyLock::new(|| joined(&[Tuning::SPECS, skills::Tuning::SPECS, eel::Tuning::SPECS]));
        &ALL
    }

    fn retune(&mut self, change: Change) {
        self.tuning.apply(change);
        self.skills.apply(change);
        self.eel_tuning.apply(change);
    }

    fn collector(_: Vec<Vec3>) -> Bot {
        Bot::collector()
    }

    fn can_reach(&self, find: Vec3) -> bool {
        let (head, find) = (self.beast.head.at, find.truncate());
        self.cave.can_see(head, find) && self.obstacles.clearance(head.midpoint(find)) > 0.0
    }

    fn dress(&mut self, outfit: u32) {
        self.outfit = outfit;
    }

    fn outfit(&self) -> u32 {
        self.outfit
    }

    fn status(&self) -> Status {
        self.course.referee.status()
    }

    fn score(&self) -> Option<Score> {
        self.course.score()
    }

    fn checkpoints(&self) -> usize {
        self.course.cubs_safe()
    }

    fn forgive(&mut self) -> bool {
        self.course.score().is_some() && self.course.referee.forgive()
    }

    fn bookmark(&self) -> Option<Vec3> {
        self.course.den.is_none().then(|| self.beast.head.at.extend(0.0))
    }

    fn open_at(&mut self, bookmark: Vec3) {
        let (at, length) = (bookmark.truncate(), self.beast.length);
        if self.cave.clearance(at) > 0.0 {
            let trail = beast::imagined_trail(at, Vec2::X, length, &self.cave, &self.tuning);
            self.checkpoint = Checkpoint::new((trail, self.beast.species()));
            self.respawn();
        }
    }

    fn stats(&self) -> Stats {
        vec![
            ("width", self.beast.width().into()),
            ("length", self.beast.length.into()),
            ("cubs", self.course.cubs_safe().into()),
            ("glow", self.course.glow.into()),
            ("dashes", self.dashes.into()),
            ("puffed", self.beast.head.is_puffed().into()),
            ("stings", self.course.stings.into()),
            ("records", self.beast.trail.records().len().into()),
            ("pops", self.cork.pops.into()),
            ("best_chain", self.cork.best_chain.into()),
            ("fox", (self.beast.species() == Species::FoxDragon).into()),
            ("fireflies", self.wilds.caught().into()),
            ("dropped", self.wilds.toddlers.as_ref().map_or(0, |it| it.dropped).into()),
            ("heard", self.wilds.eel.as_ref().map_or(0, |eel| eel.times_roused).into()),
            ("bites", self.wilds.eel.as_ref().map_or(0, |eel| eel.bites).into()),
        ]
    }

    fn pose(&self) -> PlayerPose {
        let head = self.beast.head;
        PlayerPose {
            position: head.at.extend(0.0).as_dvec3(),
            velocity: head.velocity.extend(0.0),
            rotation: Quat::from_rotation_z(head.heading),
            look: Look::default(),
        }
    }

    fn checksum(&self) -> Checksum {
        let (mut sum, beast) = (Checksum::default(), &self.beast);
        let places = (beast.bones.iter().flat_map(|bone| [bone.record.at, bone.flanks.into()]))
            .chain(self.course.cubs.iter().map(|cub| cub.at))
            .chain(self.obstacles.stones.iter().map(|stone| stone.at))
            .chain(self.wilds.eel.iter().map(|eel| eel.at))
            .chain(self.wilds.toddlers.iter().flat_map(|toddlers| toddlers.places()))
            .chain([beast.head.at, beast.head.velocity]);
        sum.add_floats(places.flat_map(|place| place.to_array()));
        sum.add_floats([beast.head.heading, beast.length, self.course.glow]);
        sum.add(self.course.referee.clock().ticks().into());
        sum
    }
}

impl SnakeBeast {
    fn read_controls(&mut self, input: Input, events: &mut Vec<Event>) -> Wish {
        let wish = self.joystick.read(input, self.previous_input, &self.tuning);
        match (self.status(), self.course.den) {
            (Status::Playing, _) => {}
            (Status::Won, Some(den)) => return self.curl_round(den),
            _ => return Wish::default(),
        }
        if input.pressed(self.previous_input, Button::Reset) {
            self.respawn();
            events.push(Event::Respawned);
        }
        if input.pressed(self.previous_input, Button::Interact) && self.wilds.embers.is_none() {
            self.beast.change_species(&self.cave, &self.obstacles.stones);
            events.push(Event::Changed);
        }
        wish
    }

    fn curl_round(&self, den: Vec2) -> Wish {
        let (outward, distance) = (self.beast.head.at - den).normalize_and_length();
        // A guest takes up room.
        let radius =
            if self.wilds.eel.as_ref().is_some_and(eel::Eel::is_asleep) { 6.2 } else { 3.6 };
        let steer = (outward.perp() + outward * (radius - distance)).normalize_or_zero() * 0.45;
        Wish { steer, ..Wish::default() }
    }

    fn respawn(&mut self) {
        let ((trail, was), length) = (self.checkpoint.respawn(), self.beast.fed_length);
        // Where changing has to be earned, going back must not carry a beast past its water.
        let species = if self.wilds.embers.is_some() { was } else { self.beast.species() };
        self.cork = self.cork.let_down();
        self.wilds.eel.iter_mut().for_each(eel::Eel::lose_track);
        self.obstacles.put_boulders_back(trail.sample(0.0, true).at, &self.locks);
        self.beast = Beast::new(trail, length, species, &self.cave, &self.obstacles.stones);
        self.move_body();
        self.follow_with_camera(0.0);
        for cub in self.course.cubs.iter_mut().filter(|cub| cub.is_following()) {
            cub.at = self.beast.head.at;
        }
    }

    fn move_head(&mut self, wish: Wish, events: &mut Vec<Event>) {
        let wish = self.pop_or_dash(wish, events);
        let air = wind::air_at(&self.winds, self.beast.head.at, self.time(), &self.tuning);
        // A chain of pops greases the next crack.
        let squeeze = if self.cork.chain > 0 { 0.0 } else { self.beast.squeeze() };
        let Beast { head, trail, .. } = &mut self.beast;
        let earlier = events.len();
        head.dash_and_puff(wish, &self.tuning, events);
        let wide =
            self.skills.unfolding.then(|| unfold::swing_wide(wish.steer, head, trail, &self.cave));
        head.aim(wide.unwrap_or(wish.steer), &self.cave, &self.tuning);
        head.weave(&self.cave, &self.tuning);
        head.chase_target(squeeze, &self.tuning);
        wind::blow(head, air, self.wilds.current_on(head), &self.tuning);
        head.travel(&self.cave, &self.obstacles, &self.tuning);
        self.dashes += u32::from(events[earlier..].contains(&Event::Dashed));
    }

    /// Takes the dash out of the wish, if it is a pop.
    fn pop_or_dash(&mut self, wish: Wish, events: &mut Vec<Event>) -> Wish {
        let pops = self.cork.feel(&self.beast.head, wish.dash, &self.cave, &self.skills);
        self.beast.head.surge =
            self.cork.surge(&self.skills) + f32::from(self.is_fox()) * self.skills.fox_speed;
        self.cork.tire(&mut self.beast.head, wish.dash && !pops && self.skills.cork);
        if pops {
            self.beast.head.pop(self.skills.pop_speed, POP_SECONDS);
            events.push(Event::Popped(self.cork.chain));
        }
        Wish { dash: wish.dash && !pops, ..wish }
    }

    fn move_body(&mut self) {
        let laying = self.skills.unfolding.then(|| unfold::laying(&self.beast, &self.cave));
        let moment = (self.time(), laying.unwrap_or(unfold::Laying::Onward));
        self.beast.follow_head(&self.cave, &self.obstacles.stones, moment, &self.tuning);
    }

    /// Everything that answers to where the body is.
    fn lie_on_things(&mut self, events: &mut Vec<Event>) {
        self.obstacles.advance(&self.beast, &self.cave, (&self.locks, self.wilds.caught()), events);
        self.plug_vents(events);
        self.herd_fireflies(events);
        self.walk_toddlers(events);
        self.meet_embers_and_water(events);
        self.wilds.part_veils(self.beast.head.at, events);
    }

    fn tend_cubs(&mut self, events: &mut Vec<Event>) {
        let (time, safe, den) = (self.time(), self.course.cubs_safe(), self.course.den);
        let air_at = |place| wind::air_at(&self.winds, place, time, &self.tuning);
        let round = cubs::Surroundings {
            beast: &self.beast,
            cave: &self.cave,
            den,
            fur_gathers: self.skills.fur_gathers,
            is_loud: self.beast.head.is_dashing(),
            ticks: self.ticks,
        };
        cubs::advance(
            &mut self.course.cubs,
            &round,
            (air_at, |place| self.wilds.jet_at(place)),
            events,
        );
        if self.course.cubs_safe() > safe {
            self.checkpoint.claim((self.beast.trail.clone(), self.beast.species()));
        }
    }

    fn follow_with_camera(&mut self, half_life: f32) {
        let eel = self.wilds.eel.as_ref().filter(|eel| !eel.is_asleep()).map(|eel| eel.at);
        self.camera.glide(framing::wanted(&self.beast, eel, &self.cave, &self.tuning), half_life);
    }
}
