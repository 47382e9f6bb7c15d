//! The fox dragon's fire, and where the beasts change.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec2;

use crate::gesture::Wish;
use crate::{Event, SnakeBeast, Species};

/// The cosine of half the flame's spread.
const SPREAD: f32 = 0.75;
/// Seconds of glow that a second of fire burns, so that it is not just left on.
const FUEL: f32 = 4.0;
pub(crate) const SHRINE_REACH: f32 = 1.9;

impl SnakeBeast {
    pub(crate) fn is_fox(&self) -> bool {
        self.skills.fox_fire && self.beast.species() == Species::FoxDragon
    }

    /// What would puff the woolly beast is the fox dragon's breath.
    pub(crate) fn breathe_fire(&mut self, wish: Wish, events: &mut Vec<Event>) -> Wish {
        let is_breathing = self.is_fox() && wish.puff;
        if std::mem::replace(&mut self.is_breathing, is_breathing) != is_breathing && is_breathing {
            events.push(Event::Kindled);
        }
        if !is_breathing {
            return wish;
        }
        self.course.glow -= FUEL * DT / self.course.glow_seconds;
        let (head, cave, reach) = (self.beast.head, &self.cave, self.skills.fire_reach);
        let is_in_flame = |at: Vec2, radius: f32| {
            let (way, distance) = (at - head.at).normalize_and_length();
            let near_side = (distance - radius).max(0.0);
            near_side < reach
                && way.dot(head.forward()) > SPREAD
                && cave.room(head.at, way, near_side, 0.0) >= near_side
        };
        events.extend(
            self.course.thorns.extract_if(.., |root| is_in_flame(*root, 1.0)).map(Event::Burnt),
        );
        for stone in self.obstacles.stones.iter_mut().filter(|it| it.is_bramble && !it.is_broken) {
            stone.is_broken = is_in_flame(stone.at, stone.radius);
            events.extend(stone.is_broken.then_some(Event::Burnt(stone.at)));
        }
        Wish { puff: false, ..wish }
    }

    /// An ember makes a fox dragon of the beast, and water puts it out.
    pub(crate) fn meet_embers_and_water(&mut self, events: &mut Vec<Event>) {
        let head = self.beast.head.at;
        let mut embers = self.wilds.embers.iter().flatten();
        let changes = match self.beast.species() {
            Species::Woolly => {
                embers.any(|at| at.distance(head) < SHRINE_REACH && self.cave.can_see(head, *at))
            }
            Species::FoxDragon => self.wilds.is_under_water(head),
        };
        if changes {
            self.beast.change_species(&self.cave, &self.obstacles.stones);
            events.push(Event::Changed);
        }
    }
}
