//! Snake-beast: a long soft creature that pours through cracks to lead its cubs home.
//!
//! This is the simulation. [`SnakeBeast::step`] lists what happens in a tick; README.md walks
//! through it. Everything lies in the plane z = 0.

mod antennae;
mod beast;
mod bot;
mod bulge;
mod framing;
mod gesture;
mod head;
mod rope;
mod sliders;
mod trail;
mod tuning;
#[cfg(feature = "window")]
#[allow(clippy::disallowed_methods, reason = "a view never feeds back into the simulation")]
mod view;
mod wind;
mod world;

use std::sync::Arc;

use oddmoves_core::camera::SideOn;
use oddmoves_core::course::Checkpoint;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::level::LevelSource;
use oddmoves_core::{
    Assets, Button, Checksum, DT, Game, Input, Look, PlayerPose, Result, Score, Stats, Status,
};

pub use crate::antennae::{BONES_PER_SEGMENT, Segment};
pub use crate::beast::{BONE_SPACING, Beast, Bone, Species};
pub use crate::bot::Bot;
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
pub use crate::world::level::Mood;
pub use crate::world::obstacles::{Gate, Obstacles, PLATE_REACH, Stone};
use crate::world::{cubs, level};

/// Something for the view to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A dash began.
    Dashed,
    /// The body puffed out, or let go.
    Puffed(bool),
    /// It ate the fruit that was here.
    Ate(Vec2),
    /// It found the cub here.
    Found(Vec2),
    /// Wind tore a cub loose here.
    BlownAway(Vec2),
    /// A cub went to bed.
    CameHome,
    /// It broke the brittle rock here.
    Smashed(Vec2),
    /// It shoved the boulder here loose.
    Shoved(Vec2),
    /// A plate went down, or came up.
    Plate(bool),
    /// It passed the gate here, which now stays open.
    Unlocked(Vec2),
    /// Thorns pricked it here.
    Stung(Vec2),
    /// It became the other beast.
    Changed,
    /// It went back to where it last found a cub.
    Respawned,
    /// The run was won or lost.
    Ended(Status),
}

/// The whole state of a run.
#[derive(Clone)]
pub struct SnakeBeast {
    tuning: Tuning,
    cave: Arc<Cave>,
    winds: Arc<[WindZone]>,
    mood: Mood,
    course: Course,
    obstacles: Obstacles,
    beast: Beast,
    /// The beast's path when it last found a cub.
    checkpoint: Checkpoint<Trail>,
    joystick: Joystick,
    camera: SideOn,
    ticks: u32,
    dashes: u32,
    previous_input: Input,
}

impl Game for SnakeBeast {
    const NAME: &'static str = "snake-beast";
    const ASSETS: Assets = oddmoves_core::assets!("snake-beast");
    type Tuning = Tuning;
    type Event = Event;
    type Bot = Bot;

    fn new(source: &LevelSource, seed: u64, tuning: Tuning) -> Result<Self> {
        let level::Level { cave, course, obstacles, winds, start, mood, species, length } =
            level::build(source, seed)?;
        let (at, forward) = (start.at.truncate(), start.look().forward().truncate());
        let trail =
            beast::imagined_trail(at, forward.normalize_or(Vec2::X), length, &cave, &tuning);
        let mut game = Self {
            tuning,
            beast: Beast::new(trail.clone(), length, species, &cave, &obstacles.stones),
            cave: Arc::new(cave),
            winds: winds.into(),
            mood,
            course,
            obstacles,
            checkpoint: Checkpoint::new(trail),
            joystick: Joystick::default(),
            camera: SideOn { centre: at, height: tuning.view_height },
            ticks: 0,
            dashes: 0,
            previous_input: Input::default(),
        };
        game.move_body();
        game.follow_with_camera(0.0);
        Ok(game)
    }

    fn step(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        let wish = self.read_controls(input, events);
        self.move_head(wish, events);
        self.move_body();
        self.obstacles.advance(&self.beast, &self.cave, events);
        self.tend_cubs(events);
        self.course.advance(&mut self.beast, &self.tuning, events);
        self.follow_with_camera(0.16);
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
        self.course.cubs_safe()
    }

    fn forgive(&mut self) -> bool {
        self.course.den.is_some() && self.course.referee.forgive()
    }

    fn bookmark(&self) -> Option<Vec3> {
        self.course.den.is_none().then(|| self.beast.head.at.extend(0.0))
    }

    fn open_at(&mut self, bookmark: Vec3) {
        let (at, length) = (bookmark.truncate(), self.beast.length);
        if self.cave.clearance(at) > 0.0 {
            self.checkpoint = Checkpoint::new(beast::imagined_trail(
                at,
                Vec2::X,
                length,
                &self.cave,
                &self.tuning,
            ));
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
        if input.pressed(self.previous_input, Button::Interact) {
            self.beast.change_species(&self.cave, &self.obstacles.stones);
            events.push(Event::Changed);
        }
        wish
    }

    fn curl_round(&self, den: Vec2) -> Wish {
        let (outward, distance) = (self.beast.head.at - den).normalize_and_length();
        let steer = (outward.perp() + outward * (3.6 - distance)).normalize_or_zero() * 0.45;
        Wish { steer, ..Wish::default() }
    }

    fn respawn(&mut self) {
        let (trail, length) = (self.checkpoint.respawn(), self.beast.fed_length);
        self.obstacles.put_boulders_back(trail.sample(0.0, true).at);
        self.beast =
            Beast::new(trail, length, self.beast.species(), &self.cave, &self.obstacles.stones);
        self.move_body();
        self.follow_with_camera(0.0);
        for cub in self.course.cubs.iter_mut().filter(|cub| cub.is_following()) {
            cub.at = self.beast.head.at;
        }
    }

    fn move_head(&mut self, wish: Wish, events: &mut Vec<Event>) {
        let (air, squeeze) = (self.air_at(self.beast.head.at), self.beast.squeeze());
        let (head, earlier) = (&mut self.beast.head, events.len());
        head.dash_and_puff(wish, &self.tuning, events);
        head.aim(wish.steer, &self.cave, &self.tuning);
        head.weave(&self.cave, &self.tuning);
        head.chase_target(squeeze, &self.tuning);
        wind::blow(head, air, &self.tuning);
        head.travel(&self.cave, &self.obstacles, &self.tuning);
        self.dashes += u32::from(events[earlier..].contains(&Event::Dashed));
    }

    fn move_body(&mut self) {
        let time = self.time();
        self.beast.follow_head(&self.cave, &self.obstacles.stones, time, &self.tuning);
    }

    fn tend_cubs(&mut self, events: &mut Vec<Event>) {
        let (time, safe, den) = (self.time(), self.course.cubs_safe(), self.course.den);
        let air_at = |place| wind::air_at(&self.winds, place, time, &self.tuning);
        cubs::advance(&mut self.course.cubs, &self.beast, (&self.cave, den), air_at, events);
        if self.course.cubs_safe() > safe {
            self.checkpoint.claim(self.beast.trail.clone());
        }
    }

    fn follow_with_camera(&mut self, half_life: f32) {
        self.camera.glide(framing::wanted(&self.beast, &self.cave, &self.tuning), half_life);
    }

    /// The wind's velocity at a place, now.
    pub fn air_at(&self, place: Vec2) -> Vec2 {
        wind::air_at(&self.winds, place, self.time(), &self.tuning)
    }

    /// Seconds since the level began. Unlike the score, it runs on after the end.
    pub fn time(&self) -> f32 {
        self.ticks as f32 * DT
    }

    /// The player.
    pub fn beast(&self) -> &Beast {
        &self.beast
    }

    /// The rock.
    pub fn cave(&self) -> &Cave {
        &self.cave
    }

    /// The level's goals, and how far along them the run is.
    pub fn course(&self) -> &Course {
        &self.course
    }

    /// What bars the way.
    pub fn obstacles(&self) -> &Obstacles {
        &self.obstacles
    }

    /// The wind zones.
    pub fn winds(&self) -> &[WindZone] {
        &self.winds
    }

    /// The level's colours.
    pub fn mood(&self) -> Mood {
        self.mood
    }

    /// The finger or mouse button, if it is down.
    pub fn press(&self) -> Option<Press> {
        self.joystick.press
    }

    /// The camera.
    pub fn camera(&self) -> SideOn {
        self.camera
    }

    /// The values in use.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }
}
