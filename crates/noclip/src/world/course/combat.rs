//! Combat: clip through the drones' attacks, and let go near one to strike it.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::nearest_on_segment;

use super::{Drone, DronePlan, HEART_RADIUS, Motion};
use crate::{Event, Noclip, Phase};

/// Turning solid arms a strike for this long, so letting go a little early still works.
const STRIKE_SECONDS: f32 = 0.7;
const STRIKE_RADIUS: f32 = 2.6;
const LUNGE_SPEED: f32 = 45.0;
/// A struck drone throws the body up this fast, so that strikes can be chained.
const BOUNCE_SPEED: f32 = 21.0;
const MERCY_SECONDS: f32 = 1.5;
/// The clip must have been held this long for letting go to strike. A flicker is much shorter.
const WIND_UP_SECONDS: f32 = 0.35;
/// An attack lasts this long, and hurts a body that is solid at any moment of it.
const ATTACK_SECONDS: f32 = 0.25;
/// In m/s: how fast a giant's heart blows the body out through the top of its shell.
const BURST_SPEED: f32 = 48.0;

/// The state of a fight.
#[derive(Clone)]
pub struct Combat {
    /// Every drone, up or down.
    pub drones: Vec<Drone>,
    /// Hits left before the run is lost.
    pub hearts: u32,
    /// Attacks that have passed through the body.
    pub dodges: u32,
    /// The places in that list of the giants. Every probe asks after them.
    giants: Vec<usize>,
    lunging: bool,
    mercy: f32,
    /// How long the body has been, or last was, other than solid.
    wound_up: f32,
    was_solid: bool,
    /// The seconds left of an attack that is passing through the body.
    under_fire: Option<f32>,
}

impl Combat {
    /// Hearts at the start.
    pub const HEARTS: u32 = 4;

    pub(crate) fn new(plans: Vec<DronePlan>) -> Result<Self, &'static str> {
        let drones = plans
            .into_iter()
            .enumerate()
            .map(|(index, plan)| Drone::new(plan, 1.0 + 0.7 * (index % 4) as f32));
        let drones: Vec<Drone> =
            drones.collect::<Option<_>>().ok_or("a drone's `path` needs at least one point")?;
        let mut combat = Self {
            giants: (0..drones.len()).filter(|index| drones[*index].is_giant()).collect(),
            drones,
            hearts: Self::HEARTS,
            dodges: 0,
            lunging: false,
            mercy: 0.0,
            wound_up: 0.0,
            was_solid: true,
            under_fire: None,
        };
        combat.call_next_wave();
        Ok(combat)
    }

    fn call_next_wave(&mut self) {
        let standing = self.drones.iter().filter(|drone| !drone.is_down);
        let wave = standing.map(|drone| drone.plan.wave.0).min();
        let struck = self.drones.iter().filter(|drone| drone.is_down && drone.is_giant());
        let giant_was_at = struck.max_by_key(|drone| drone.plan.wave.0).map(|drone| drone.at);
        let is_due = |drone: &&mut Drone| !drone.has_come && Some(drone.plan.wave.0) == wave;
        self.drones.iter_mut().filter(is_due).for_each(|drone| drone.come(giant_was_at));
    }

    /// The middle of each giant that is up.
    pub(crate) fn giants(&self) -> impl Iterator<Item = Vec3> {
        let giants = self.giants.iter().filter_map(|index| self.drones.get(*index));
        giants.filter(|drone| drone.is_up()).map(|drone| drone.at)
    }

    /// Whether the clip has been held for long enough that letting go would strike.
    pub(crate) fn is_wound_up(&self, game: &Noclip) -> bool {
        self.wound_up >= WIND_UP_SECONDS || !game.skills.wind_up
    }

    /// The nearest drone that is still up.
    pub fn nearest(&self, to: Vec3) -> Option<&Drone> {
        self.drones
            .iter()
            .filter(|drone| drone.is_up())
            .min_by(|a, b| a.at.distance(to).total_cmp(&b.at.distance(to)))
    }

    /// Where the drone is that letting go would strike.
    pub fn in_reach(&self, game: &Noclip) -> Option<Vec3> {
        let here = game.centre();
        let drone = self.nearest(here).filter(|drone| !drone.is_fleeing)?;
        let reach = if drone.is_giant() { HEART_RADIUS } else { game.tuning.strike_reach };
        (drone.at.distance(here) <= reach && game.world.can_see(here, drone.at)).then_some(drone.at)
    }

    /// Seconds until the next attack reaches the body.
    pub fn threat(&self, game: &Noclip) -> Option<f32> {
        let threats = self
            .drones
            .iter()
            .filter_map(|drone| drone.threat(game.centre(), game.tuning.telegraph));
        threats.chain(self.under_fire.map(|_| 0.0)).min_by(f32::total_cmp)
    }

    pub(super) fn advance(&mut self, game: &mut Noclip, motion: Motion, events: &mut Vec<Event>) {
        let is_solid = game.phase() == Phase::Solid;
        if !is_solid {
            self.wound_up = if self.was_solid { DT } else { self.wound_up + DT };
        }
        self.was_solid = is_solid;
        self.strike(game, motion, events);
        self.burst_giant(game, events);
        let attacks = self
            .drones
            .iter_mut()
            .filter_map(|drone| drone.advance(game, motion.was_at, events).then_some(()))
            .count();
        if attacks > 0 {
            self.under_fire = Some(if game.skills.wind_up { ATTACK_SECONDS } else { 0.0 });
        }
        self.take_fire(is_solid && !self.lunging, events);
    }

    fn take_fire(&mut self, is_exposed: bool, events: &mut Vec<Event>) {
        self.mercy -= DT;
        let Some(left) = self.under_fire.take() else { return };
        if is_exposed && self.mercy <= 0.0 {
            (self.hearts, self.mercy) = (self.hearts.saturating_sub(1), MERCY_SECONDS);
            events.push(Event::Hurt);
        } else if !is_exposed && left <= 0.0 {
            self.dodges += 1;
            events.push(Event::Dodged);
        } else if !is_exposed {
            self.under_fire = Some(left - DT);
        }
    }

    /// Letting go at a giant's heart strikes it.
    fn burst_giant(&mut self, game: &mut Noclip, events: &mut Vec<Event>) {
        let has_let_go = game.phase() == Phase::Ejecting && game.clip.seconds == 0.0;
        let is_round_body = |drone: &Drone| {
            let is_open = drone.is_giant() && drone.is_up() && !drone.is_fleeing;
            is_open && drone.at.distance(game.centre()) <= HEART_RADIUS
        };
        if let Some(giant) = self.drones.iter().position(is_round_body).filter(|_| has_let_go) {
            self.knock_down(giant, game.velocity().with_y(BURST_SPEED), game, events);
        }
    }

    fn knock_down(
        &mut self,
        index: usize,
        rebound: Vec3,
        game: &mut Noclip,
        events: &mut Vec<Event>,
    ) {
        let drone = &mut self.drones[index];
        (drone.is_down, drone.warning, drone.pulse) = (true, None, None);
        let change = rebound - game.velocity();
        game.ragdoll.push(&mut game.physics, change);
        game.checkpoint.claim(drone.at);
        events.push(Event::Scored(drone.at));
        if let Some((who, words)) = drone.plan.who.as_ref().zip(drone.plan.says.as_ref()) {
            game.talk.say(who, words, events);
        }
        self.call_next_wave();
    }

    fn strike(&mut self, game: &mut Noclip, motion: Motion, events: &mut Vec<Event>) {
        let (here, velocity, solid) =
            (game.centre(), game.velocity(), game.phase() == Phase::Solid);
        let has_let_go = game.clip.seconds < STRIKE_SECONDS && self.is_wound_up(game);
        let is_small = self.nearest(here).is_some_and(|drone| !drone.is_giant());
        let armed = solid && is_small && (self.lunging || has_let_go);
        let target = self.in_reach(game).filter(|_| armed);
        if let Some(target) = target {
            game.ragdoll.push(
                &mut game.physics,
                (target - here).normalize_or_zero() * LUNGE_SPEED - velocity,
            );
            events.extend((!self.lunging).then_some(Event::Lunged));
        }
        self.lunging = target.is_some();

        let is_touched = |drone: &Drone| {
            let gap = nearest_on_segment(motion.was_at, here, drone.at).distance(drone.at);
            drone.is_up() && !drone.is_giant() && gap < STRIKE_RADIUS
        };
        if let Some(drone) = self.drones.iter().position(is_touched).filter(|_| solid) {
            self.knock_down(drone, (velocity * 0.2).with_y(BOUNCE_SPEED), game, events);
            // Each strike takes a release of its own.
            (self.lunging, game.clip.seconds) = (false, STRIKE_SECONDS);
        }
    }
}
