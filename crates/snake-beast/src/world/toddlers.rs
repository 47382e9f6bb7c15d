//! Toddlers: cubs too young to swim. They walk home along the floor, and stop at thorns until the
//! beast lies across as a bridge.

use std::sync::Arc;

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;
use oddmoves_core::level::Count;
use serde::Deserialize;

use crate::world::cave::Cave;
use crate::{Event, SnakeBeast};

/// Metres between the places of their path.
const PACE: f32 = 0.25;
const RADIUS: f32 = 0.5;
/// The highest step that they can climb in a pace, in metres.
const CLIMB: f32 = 1.0;
const SPEED: f32 = 5.5;
/// Metres from each to the next.
const FILE: f32 = 1.3;
/// They will not go this near a thorn's root.
const WARY: f32 = 2.0;
/// A thorn is bridged while the spine passes this near its root.
pub const BRIDGING: f32 = 3.7;

/// The `toddlers` of a level file.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Walk {
    pub from: Vec2,
    /// The X at which they are home.
    pub to: f32,
    pub count: Count<1, 6>,
}

#[derive(Clone, Debug)]
pub struct Toddlers {
    path: Arc<[Vec2]>,
    /// How far across each has walked, the leader first.
    walked: Vec<f32>,
    /// Whether the leader is held up.
    pub is_waiting: bool,
    /// How often one has had the bridge pulled from under it.
    pub dropped: u32,
    is_scrambling: bool,
}

impl Toddlers {
    pub fn new(walk: Walk, cave: &Cave) -> Result<Self, String> {
        let (mut path, mut at) = (Vec::new(), walk.from);
        let step = Vec2::new(PACE.copysign(walk.to - at.x), CLIMB);
        for _ in 0..=((walk.to - at.x).abs() / PACE) as usize {
            if cave.clearance(at) < RADIUS {
                return Err(format!("the toddlers meet a wall near {}", at.round()));
            }
            at.y -= cave.room(at, Vec2::NEG_Y, 200.0, RADIUS);
            path.push(at);
            let is_roomy = |rise: &f32| cave.clearance(at + step.with_y(*rise)) >= RADIUS;
            at += step.with_y([0.1, 0.4, CLIMB].into_iter().find(is_roomy).unwrap_or(CLIMB));
        }
        let walked = (0..walk.count.0).rev().map(|place| place as f32 * FILE).collect();
        Ok(Self { path: path.into(), walked, is_waiting: false, dropped: 0, is_scrambling: false })
    }

    fn place(&self, metres: f32) -> Vec2 {
        let (last, paces) = (self.path.len() - 1, metres.max(0.0) / PACE);
        let [here, next] = [0, 1].map(|more| self.path[(paces as usize + more).min(last)]);
        here.lerp(next, paces.fract())
    }

    pub fn places(&self) -> impl DoubleEndedIterator<Item = Vec2> {
        self.walked.iter().map(|metres| self.place(*metres))
    }

    fn end(&self, index: usize) -> f32 {
        (self.path.len() - 1) as f32 * PACE - index as f32 * FILE
    }

    pub fn are_home(&self) -> bool {
        self.walked.iter().enumerate().all(|(index, metres)| *metres >= self.end(index))
    }

    /// Whether the last of them has gone by a place.
    pub fn have_passed(&self, place: Vec2) -> bool {
        let onward = self.path[self.path.len() - 1].x - self.path[0].x;
        self.are_home() || self.places().all(|at| (at.x - place.x) * onward > 0.0)
    }
}

impl SnakeBeast {
    pub(crate) fn walk_toddlers(&mut self, events: &mut Vec<Event>) {
        let Some(mut toddlers) = self.wilds.toddlers.take() else { return };
        let is_bare = |root: &&Vec2| self.is_fox() || !self.beast.covers(**root, BRIDGING);
        let is_prickly = |at: Vec2| {
            self.course.thorns.iter().filter(|root| root.distance(at) < WARY).any(|it| is_bare(&it))
        };
        let was_scrambling = std::mem::take(&mut toddlers.is_scrambling);
        for index in 0..toddlers.walked.len() {
            let metres = toddlers.walked[index];
            let ahead = index.checked_sub(1).map_or(f32::MAX, |it| toddlers.walked[it] - FILE);
            let next = (metres + SPEED * DT).min(ahead.max(metres)).min(toddlers.end(index));
            let is_barred = is_prickly(toddlers.place(next))
                || self.obstacles.clearance(toddlers.place(next)) < 1.0;
            if is_prickly(toddlers.place(metres)) {
                // It scrambles back the way that it came, unhurt and indignant.
                toddlers.walked[index] = (metres - SPEED * 2.0 * DT).max(0.0);
                toddlers.is_scrambling = true;
            } else if !is_barred {
                toddlers.walked[index] = next;
            }
            toddlers.is_waiting = if index == 0 { is_barred } else { toddlers.is_waiting };
        }
        if toddlers.is_scrambling && !was_scrambling {
            toddlers.dropped += 1;
            events.push(Event::Dropped);
        }
        self.wilds.toddlers = Some(toddlers);
    }
}
