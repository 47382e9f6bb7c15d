//! What bars the way: brittle rock to dash through, boulders to shove, and gates held by plates.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{ease, nearest_on_segment};

use crate::Event;
use crate::beast::Beast;
use crate::head::{Head, SKULL_RADIUS};
use crate::world::cave::Cave;

/// A plate is held while the spine passes this near.
pub const PLATE_REACH: f32 = 1.7;
const GATE_THICKNESS: f32 = 0.4;
/// How far ahead of the skull a dash, or a puffed ruff, strikes.
const STRIKE_REACH: f32 = 0.6;
const SHOVE_SPEED: f32 = 4.5;
const SINK_SPEED: f32 = 3.5;

/// A round rock that is not part of the wall.
#[derive(Clone, Copy, Debug)]
pub struct Stone {
    /// Where it is.
    pub at: Vec2,
    /// How big it is.
    pub radius: f32,
    /// Whether a dash breaks it. If not it is a boulder, which a puffed beast can shove.
    pub is_brittle: bool,
    /// Whether it has been broken.
    pub is_broken: bool,
    /// A boulder has none until it is first shoved.
    pub velocity: Option<Vec2>,
    /// Whether it is a knot of thorns, which only fire clears.
    pub(crate) is_bramble: bool,
    home: Vec2,
}

/// A bar across a passage.
#[derive(Clone, Debug)]
pub struct Gate {
    /// Its two ends.
    pub ends: [Vec2; 2],
    /// Each of its plates, and whether the body holds it down.
    pub plates: Vec<(Vec2, bool)>,
    /// From 0, shut, to 1.
    pub openness: f32,
    /// Whether the head has been through. It then stays open, and can trap nobody.
    pub is_latched: bool,
}

/// What a gate asks for besides being passed while its plates are down.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lock {
    /// Whether it stays open from the moment that they all are. A boulder may then hold one.
    pub latches: bool,
    /// Swarms that must have been caught.
    pub fireflies: usize,
}

/// All of a level's obstacles.
#[derive(Clone, Debug)]
pub struct Obstacles {
    /// Brittle rocks and boulders.
    pub stones: Vec<Stone>,
    /// Gates.
    pub gates: Vec<Gate>,
}

impl Stone {
    pub(crate) fn new(at: Vec2, radius: f32, is_brittle: bool) -> Self {
        Self {
            at,
            radius,
            is_brittle,
            is_broken: false,
            velocity: None,
            is_bramble: false,
            home: at,
        }
    }

    pub(crate) fn bramble(at: Vec2, radius: f32) -> Self {
        Self { is_bramble: true, ..Self::new(at, radius, false) }
    }

    fn meet(&mut self, head: &Head, events: &mut Vec<Event>) {
        let (away, distance) = (self.at - head.at).normalize_and_length();
        if self.is_broken || self.is_bramble || distance > self.radius + SKULL_RADIUS + STRIKE_REACH
        {
            return;
        }
        if self.is_brittle && head.is_dashing() {
            self.is_broken = true;
            events.push(Event::Smashed(self.at));
        } else if !self.is_brittle && head.is_puffed() {
            if self.velocity.is_none() {
                events.push(Event::Shoved(self.at));
            }
            self.velocity = Some(away * SHOVE_SPEED);
        }
    }

    pub(crate) fn weighs_on(&self, place: Vec2) -> bool {
        self.velocity.is_some() && self.at.distance(place) < self.radius + PLATE_REACH / 2.0
    }

    fn roll(&mut self, cave: &Cave) {
        let Some(velocity) = self.velocity else { return };
        let velocity = velocity.lerp(Vec2::NEG_Y * SINK_SPEED, ease(0.4, DT));
        let next = cave.push_out(self.at + velocity * DT, self.radius);
        if cave.clearance(next) >= cave.clearance(self.at).min(self.radius - 0.2) {
            self.at = next;
        }
        self.velocity = Some(velocity);
    }
}

impl Gate {
    pub(crate) fn new(ends: [Vec2; 2], plates: &[Vec2]) -> Self {
        let plates = plates.iter().map(|at| (*at, false)).collect();
        Self { ends, plates, openness: 0.0, is_latched: false }
    }

    /// The point of its bar that is nearest to a place.
    pub fn nearest(&self, place: Vec2) -> Vec2 {
        let [from, to] = self.ends.map(|end| end.extend(0.0));
        nearest_on_segment(from, to, place.extend(0.0)).truncate()
    }

    pub(crate) fn has_on_a_plate(&self, stone: &Stone) -> bool {
        self.plates.iter().any(|(plate, _)| stone.weighs_on(*plate))
    }

    fn is_open(&self) -> bool {
        self.openness > 0.5
    }

    fn weigh(
        &mut self,
        beast: &Beast,
        stones: &[Stone],
        (lock, caught): (Lock, usize),
        events: &mut Vec<Event>,
    ) {
        for (at, is_held) in &mut self.plates {
            let is_weighted = lock.latches && stones.iter().any(|stone| stone.weighs_on(*at));
            let was_held =
                std::mem::replace(is_held, is_weighted || beast.covers(*at, PLATE_REACH));
            if *is_held != was_held && !self.is_latched {
                events.push(Event::Plate(*is_held));
            }
        }
        let is_met = caught >= lock.fireflies && self.plates.iter().all(|(_, is_held)| *is_held);
        if is_met && lock.latches && !std::mem::replace(&mut self.is_latched, true) {
            events.push(Event::Unlocked(self.ends[0].midpoint(self.ends[1])));
        }
        let is_wanted = self.is_latched || is_met;
        // It shuts faster than a dash can cross the difference that a fruit makes.
        self.openness = (self.openness + if is_wanted { 4.0 } else { -6.0 } * DT).clamp(0.0, 1.0);
        let gap = self.nearest(beast.head.at).distance(beast.head.at);
        if self.is_open() && !self.is_latched && gap < GATE_THICKNESS + SKULL_RADIUS {
            self.is_latched = true;
            events.push(Event::Unlocked(beast.head.at));
        }
    }
}

impl Obstacles {
    pub(crate) fn advance(
        &mut self,
        beast: &Beast,
        cave: &Cave,
        (locks, caught): (&[Lock], usize),
        events: &mut Vec<Event>,
    ) {
        for stone in &mut self.stones {
            stone.meet(&beast.head, events);
            stone.roll(cave);
        }
        for (gate, lock) in self.gates.iter_mut().zip(locks) {
            gate.weigh(beast, &self.stones, (*lock, caught), events);
        }
    }

    /// Whether a boulder has been shoved onto a place.
    pub(crate) fn weighs_on(&self, place: Vec2) -> bool {
        self.stones.iter().any(|stone| stone.weighs_on(place))
    }

    /// Undoes every shove, in case one has plugged a crack, but for those that are doing their job.
    pub(crate) fn put_boulders_back(&mut self, beast_at: Vec2, locks: &[Lock]) {
        let latching = self.gates.iter().zip(locks).filter(|(_, lock)| lock.latches);
        for stone in &mut self.stones {
            let is_on_a_plate = latching.clone().any(|(gate, _)| gate.has_on_a_plate(stone));
            if !is_on_a_plate && stone.home.distance(beast_at) > stone.radius + SKULL_RADIUS {
                (stone.at, stone.velocity) = (stone.home, None);
            }
        }
    }

    /// Each thing in the way, as the middle and radius of its part nearest to a place.
    fn discs(&self, place: Vec2) -> impl Iterator<Item = (Vec2, f32)> {
        let stones = self.stones.iter().filter(|stone| !stone.is_broken);
        let gates = self.gates.iter().filter(|gate| !gate.is_open());
        (stones.map(|stone| (stone.at, stone.radius)))
            .chain(gates.map(move |gate| (gate.nearest(place), GATE_THICKNESS)))
    }

    /// How far a place is from the nearest of them that is in the way.
    pub fn clearance(&self, place: Vec2) -> f32 {
        self.discs(place).map(|(at, radius)| at.distance(place) - radius).fold(f32::MAX, f32::min)
    }

    pub(crate) fn push_out(&self, place: Vec2, margin: f32) -> Vec2 {
        self.discs(place).fold(place, |place, (at, radius)| {
            let (away, distance) = (place - at).normalize_and_length();
            place + away * (radius + margin - distance).max(0.0)
        })
    }
}
