//! Old Hush, the blind eel. She hunts by sound, stops to listen before she lunges, and is too
//! thick for any crack.

mod hunting;
mod range;

use std::sync::Arc;

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{lerp, ramp, wrap_angle};
use serde::Deserialize;

use self::range::{EEL_RADIUS, Range};
use crate::trail::{Record, Trail};
use crate::world::cave::Cave;
use crate::world::obstacles::Obstacles;

oddmoves_core::tuning! {
    "The eel" {
        /// How far off she hears a dash. Swimming carries a third as far, and a puffed beast not at all.
        eel_hearing: f32 = 27.0, 0.0..=60.0, "m";
        /// How long she listens before she lunges.
        eel_warning: f32 = 0.9, 0.2..=3.0, "s";
        /// How fast she lunges.
        eel_speed: f32 = 11.0, 2.0..=20.0, "m/s";
    }
    switches {}
}

pub const EEL_LENGTH: f32 = 17.0;
const PROWLING_SPEED: f32 = 3.5;
/// How fast she prowls when the beast is far off.
const CLOSING_SPEED: f32 = 8.0;
/// Radians a second.
const TURNING: f32 = 5.5;

/// The `eel` of a level file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Haunt {
    /// The places that she goes between.
    pub through: Vec<Vec2>,
    /// Whether she follows the cubs all the way home.
    #[serde(default)]
    pub chases: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    Prowling,
    Listening,
    Lunging,
    Sniffing,
    Sated,
    Chasing,
    /// She has followed the cubs to the den, and wants only to be let in.
    Pleading,
    Asleep,
}

#[derive(Clone, Debug)]
pub struct Eel {
    pub at: Vec2,
    pub heading: f32,
    pub trail: Trail,
    pub temper: Temper,
    /// How long she has been in it.
    pub seconds: f32,
    /// Where the latest sound came from.
    pub heard: Vec2,
    pub bites: u32,
    pub times_roused: u32,
    /// How nearly the beast has closed round her, from 0 to 1.
    pub coiled: f32,
    haunt: Arc<Haunt>,
    range: Arc<Range>,
    corner: usize,
    way: Vec<Vec2>,
}

impl Eel {
    pub fn new(haunt: Haunt, cave: &Cave) -> Result<Self, String> {
        if let Some(at) = haunt.through.iter().find(|at| cave.clearance(**at) < EEL_RADIUS) {
            return Err(format!("the eel needs {EEL_RADIUS} m of room all round {at}"));
        }
        let at = *haunt.through.first().ok_or("the eel needs a place to go `through`")?;
        Ok(Self {
            at,
            heading: 0.0,
            trail: crate::beast::imagined_trail(at, Vec2::X, EEL_LENGTH, cave, &Default::default()),
            temper: Temper::Prowling,
            seconds: 0.0,
            heard: at,
            bites: 0,
            times_roused: 0,
            coiled: 0.0,
            haunt: Arc::new(haunt),
            range: Arc::new(Range::of(cave)),
            corner: 0,
            way: Vec::new(),
        })
    }

    pub fn lets_the_run_end(&self) -> bool {
        !self.haunt.chases || self.is_asleep()
    }

    pub fn is_asleep(&self) -> bool {
        self.temper == Temper::Asleep
    }

    /// So that no return to a checkpoint lands in her jaws.
    pub fn lose_track(&mut self) {
        if !matches!(self.temper, Temper::Pleading | Temper::Asleep) {
            self.heard = self.at;
            self.turn(Temper::Sated);
        }
    }

    fn turn(&mut self, temper: Temper) {
        (self.temper, self.seconds) = (temper, 0.0);
        self.way.clear();
    }

    /// Swims for a place. False once she is as near to it as she can get.
    fn swim_to(&mut self, goal: Vec2, speed: f32, cave: &Cave, obstacles: &Obstacles) -> bool {
        if self.way.is_empty() {
            self.way = self.range.way(self.at, goal, obstacles);
        }
        while self.way.last().is_some_and(|next| next.distance(self.at) < 2.0) {
            self.way.pop();
        }
        let Some(next) = self.way.last().copied() else { return false };
        self.swim(next - self.at, speed, cave);
        true
    }

    fn swim(&mut self, way: Vec2, speed: f32, cave: &Cave) {
        let turn = wrap_angle(way.to_angle() - self.heading);
        self.heading = wrap_angle(self.heading + turn.clamp(-TURNING * DT, TURNING * DT));
        // She slows for a sharp turn, or she would circle what she is making for.
        let speed = speed * lerp(1.0, 0.4, ramp(0.5, 1.5, turn.abs()));
        let next = cave.push_out(self.at + Vec2::from_angle(self.heading) * speed * DT, EEL_RADIUS);
        if cave.clearance(next) > EEL_RADIUS - 0.2 {
            self.at = next;
        }
        self.trail.extend(self.at, Vec2::ZERO, 0.0, 0.3);
        self.trail.forget_beyond(EEL_LENGTH);
    }

    /// She keeps to whichever of her places are nearest to the smell of fur.
    fn prowl(&mut self, fur: Vec2, cave: &Cave, obstacles: &Obstacles) {
        let speed = lerp(PROWLING_SPEED, CLOSING_SPEED, ramp(18.0, 36.0, self.at.distance(fur)));
        if !self.swim_to(self.haunt.through[self.corner], speed, cave, obstacles) {
            let away = |corner: &usize| self.haunt.through[*corner].distance(fur);
            let others = (0..self.haunt.through.len()).filter(|corner| *corner != self.corner);
            self.corner = others.min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(0);
        }
    }

    fn circle(&mut self, middle: Vec2, radius: f32, speed: f32, cave: &Cave) {
        let (outward, distance) = (self.at - middle).normalize_and_length();
        self.swim(outward.perp() + outward * (radius - distance), speed, cave);
    }

    /// Her body, from the head back.
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub fn spine(&self, spacing: f32) -> impl Iterator<Item = Record> {
        (0..=(EEL_LENGTH / spacing) as u32)
            .map(move |it| self.trail.sample(it as f32 * spacing, true))
    }
}
