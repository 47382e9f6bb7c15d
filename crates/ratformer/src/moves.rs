//! What the two buttons do to the rat: a puff, a bounce or a raspberry.

use oddmoves_core::glam::Vec3;
use oddmoves_core::{Button, DT, Input};

use crate::body::RADIUS;
use crate::bounce::{LEAST_KNOCK, spring_back};
use crate::collide::Owner;
use crate::raspberry::{LEAST_AIR, Raspberry};
use crate::{Event, Ratformer, hop};

/// A press this long before a splat waits for it, and does not puff in mid-air.
const EARLY_SECONDS: f32 = 5.0 * DT;
/// A press within this many ticks of the last is only a puff, or drumming would do for timing.
const DRUMMING_TICKS: u32 = 12;
/// A rat has left what it bounced from within this long.
const LAUNCH_TICKS: u32 = 14;
/// Claws scrabble at a wall, and add this much upward speed to a bounce off it, in m/s.
const CLAWS: f32 = 7.5;
/// Each wall in a row draws in this share of the air that the last did, so no wall is a ladder.
const WALL_GULP: f32 = 0.6;

/// The bounces of a run.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bounces {
    pub total: u32,
    /// Since the rat last stood still on its feet.
    pub chain: u32,
    pub best_chain: u32,
    pub off_the_cat: u32,
    walls_in_a_row: i32,
    ticks_since: u32,
    /// Counts down from each press.
    winded_ticks: u32,
    is_drumming: bool,
}

impl Ratformer {
    pub(crate) fn breathe(&mut self, input: Input, events: &mut Vec<Event>) {
        let can_breathe = self.rat.starch == 0.0;
        let pressed = can_breathe && input.pressed(self.previous_input, Button::Jump);
        self.bounces.winded_ticks = self.bounces.winded_ticks.saturating_sub(1);
        if pressed {
            self.bounces.is_drumming = self.bounces.winded_ticks > 0;
            self.bounces.winded_ticks = DRUMMING_TICKS;
        }
        let is_asking = (pressed || self.rat.breath.is_wanted()) && !self.bounces.is_drumming;
        let may_puff = !(is_asking && self.is_splatting());
        if is_asking && may_puff {
            self.bounce(events);
        }
        let (button, support) =
            ((pressed, input.held(Button::Jump)), self.rat.support(&self.house));
        self.rat.breath.update(button, may_puff, support, &self.tuning, events);
        hop::make_up(&mut self.rat, &self.house, &self.tuning, &self.skills);
        if input.pressed(self.previous_input, Button::Primary) && can_breathe {
            self.blow_raspberry(self.camera.look.way(input.stick()), events);
        }

        self.bounces.ticks_since = self.bounces.ticks_since.saturating_add(1);
        let is_on_foot = self.rat.is_grounded() && self.rat.splat.is_none();
        if is_on_foot && self.bounces.ticks_since > LAUNCH_TICKS {
            (self.bounces.chain, self.bounces.walls_in_a_row) = (0, 0);
        }
    }

    /// Whether it is about to hit something hard, or has and is still being squashed.
    fn is_splatting(&self) -> bool {
        let (here, velocity) = (self.rat.body.centre(), self.rat.body.velocity());
        let is_in_the_way = |along: Vec3| {
            let soon = here + along * EARLY_SECONDS + along.normalize_or_zero() * RADIUS;
            let hit = self.first_between(here, soon);
            hit.is_some_and(|(_, normal)| -velocity.dot(normal) > LEAST_KNOCK)
        };
        match self.rat.splat {
            Some(splat) => splat.is_squashing(),
            None => {
                self.skills.bounce
                    && [velocity, Vec3::Y * velocity.y].into_iter().any(is_in_the_way)
            }
        }
    }

    fn bounce(&mut self, events: &mut Vec<Event>) {
        let Some(splat) = self.rat.splat.take() else { return };
        let bounces = &mut self.bounces;
        spring_back(&mut self.rat.body, splat, &self.skills);
        let is_wall = splat.normal.y < 0.5;
        if is_wall {
            self.rat.body.velocities.iter_mut().for_each(|velocity| velocity.y += CLAWS);
            self.rat.raspberry = Raspberry::default();
        }
        // A squashed bulb sucks air in as it springs back.
        bounces.walls_in_a_row = if is_wall { bounces.walls_in_a_row + 1 } else { 0 };
        let gulp = (0..bounces.walls_in_a_row).fold(1.0, |air, _| air * WALL_GULP);
        self.rat.breath.air = self.rat.breath.air.max(gulp);

        bounces.off_the_cat += u32::from(splat.owner == Owner::Cat);
        (bounces.total, bounces.chain) = (bounces.total + 1, bounces.chain + 1);
        (bounces.best_chain, bounces.ticks_since) = (bounces.best_chain.max(bounces.chain), 0);
        events.push(Event::Bounced(bounces.chain));
    }

    fn blow_raspberry(&mut self, wish: Vec3, events: &mut Vec<Event>) {
        let rat = &mut self.rat;
        let is_free_to_go = rat.breath.is_held() || !rat.is_grounded();
        if self.skills.raspberry && is_free_to_go && rat.breath.air >= LEAST_AIR {
            let way = wish.normalize_or(self.camera.look.level_forward());
            rat.raspberry = Raspberry::blown(way, rat.breath.spend(), &self.skills);
            events.push(Event::Raspberry);
        }
    }
}
