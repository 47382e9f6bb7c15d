//! Paints that combine: a dash into a bounce, a landing painted in mid-air, and blue walls.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;

use super::{Event, Paint, Pigment};

/// A chain of bounces stops growing at this many links.
const MOST_LINKS: u32 = 3;
/// A landing this many metres from the latest blue splat is on it. A little over its radius.
const FRESH_REACH: f32 = 2.3;
/// A chain lasts this many ticks on other ground, so that landing just short of the blue keeps it.
const GRACE_TICKS: u32 = 15;
/// A bounce with this many m/s more than a run is called a vault.
const VAULT_SPEED: f32 = 3.0;
/// A wall ignores anyone who rises faster, in m/s. So a bounce at the foot of a cliff goes up it,
/// though the same splat has made the cliff blue.
const FASTEST_RISE: f32 = 10.0;
/// Blue ground within this many metres below gets its turn before a wall does...
const GROUND_FIRST: f32 = 2.5;
/// ...except in an alley that is no wider than this.
const ALLEY: f32 = 6.0;

/// What the next bounce depends on, and the best so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Combo {
    /// Where blue paint last landed, if it did so since the painter left the ground.
    pub fresh: Option<Vec3>,
    /// Landings in a row that were painted in mid-air.
    pub links: u32,
    ticks_on_ground: u32,
    /// The normal of the wall that is throwing the painter, until the top of that throw.
    pub off_wall: Option<Vec3>,
    pub longest_chain: u32,
    pub vaults: u32,
    pub wall_bounces: u32,
    /// Of every kind.
    pub bounces: u32,
}

impl Paint {
    /// How high blue ground throws the painter now.
    pub(super) fn bounce_off_ground(&mut self, events: &mut Vec<Event>) -> f32 {
        let (combo, skills) = (&mut self.combo, &self.skills);
        combo.bounces += 1;
        if !skills.combos {
            return self.tuning.bounce_height;
        }
        let is_fresh = |splat: Vec3| splat.distance(self.painter.feet) < FRESH_REACH;
        combo.links = if combo.fresh.take().is_some_and(is_fresh) { combo.links + 1 } else { 0 };
        let speed = self.painter.velocity.with_y(0.0).length();
        let spare_speed = (speed - self.tuning.run_speed - skills.painted_pace).max(0.0);
        let from_speed = spare_speed * skills.vault_gain;
        let from_chain = combo.links.min(MOST_LINKS) as f32 * skills.link_gain;
        let height = self.tuning.bounce_height + from_speed + from_chain;
        if spare_speed > VAULT_SPEED {
            combo.vaults += 1;
            events.push(Event::Vaulted);
        }
        if combo.links > 0 {
            combo.longest_chain = combo.longest_chain.max(combo.links);
            events.push(Event::Linked(combo.links));
        }
        height
    }

    /// Throws the painter up and away from a blue wall. Speed along the wall is kept.
    pub(super) fn bounce_off_wall(&mut self, normal: Vec3, events: &mut Vec<Event>) {
        let painter = self.painter;
        let below = self.canvas.solid_ray(painter.feet, painter.feet - Vec3::Y * GROUND_FIRST);
        let paint_below = below.and_then(|(hit, it)| self.canvas.objects[it].pigment_at(hit.point));
        let is_free = painter.ground.is_none() && painter.velocity.y < FASTEST_RISE;
        let outward = normal.with_y(0.0).normalize_or_zero();
        let is_alley = self.canvas.ray(painter.head(), painter.head() + outward * ALLEY).is_some();
        if !is_free || paint_below == Some(Pigment::Bounce) && !is_alley {
            return;
        }
        let along = painter.velocity.with_y(0.0).reject_from_normalized(outward);
        let upward = Vec3::Y * self.launch_speed(self.skills.wall_height);
        self.painter.throw(along + outward * self.skills.wall_push + upward);
        self.combo.off_wall = Some(outward);
        self.combo.wall_bounces += 1;
        self.combo.bounces += 1;
        events.push(Event::Rebounded(outward));
    }

    /// The upward speed that reaches a height.
    pub(super) fn launch_speed(&self, height: f32) -> f32 {
        // The half tick makes up for the gravity that is taken before the first move.
        (2.0 * self.tuning.gravity * height).sqrt() + self.tuning.gravity * DT / 2.0
    }

    /// A rest on the ground ends a chain, and the top of a wall's throw gives the steering back.
    pub(super) fn settle_combo(&mut self) {
        if self.painter.velocity.y <= 0.0 {
            self.combo.off_wall = None;
        }
        let is_on_ground = self.painter.ground.is_some();
        self.combo.ticks_on_ground = if is_on_ground { self.combo.ticks_on_ground + 1 } else { 0 };
        if self.combo.ticks_on_ground > GRACE_TICKS {
            (self.combo.fresh, self.combo.links) = (None, 0);
        }
    }
}
