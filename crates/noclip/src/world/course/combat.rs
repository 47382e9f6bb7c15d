//! Combat: clip through the drones' attacks, and let go near one to strike it.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::nearest_on_segment;

use super::{Drone, DronePlan, Motion};
use crate::{Event, Noclip, Phase};

/// Turning solid arms a strike for this long, so letting go a little early still works.
const STRIKE_SECONDS: f32 = 0.7;
const STRIKE_RADIUS: f32 = 2.6;
const LUNGE_SPEED: f32 = 45.0;
/// A struck drone throws the body up this fast, so that strikes can be chained.
const BOUNCE_SPEED: f32 = 21.0;
const MERCY_SECONDS: f32 = 1.5;

/// The state of a fight.
#[derive(Clone)]
pub struct Combat {
    /// Every drone, up or down.
    pub drones: Vec<Drone>,
    /// Hits left before the run is lost.
    pub hearts: u32,
    /// Attacks that have passed through the body.
    pub dodges: u32,
    lunging: bool,
    mercy: f32,
}

impl Combat {
    /// Hearts at the start.
    pub const HEARTS: u32 = 4;

    pub(crate) fn new(plans: Vec<DronePlan>) -> Result<Self, &'static str> {
        let drones = plans
            .into_iter()
            .enumerate()
            .map(|(index, plan)| Drone::new(plan, 1.0 + 0.7 * (index % 4) as f32));
        let drones =
            drones.collect::<Option<_>>().ok_or("a drone's `path` needs at least one point")?;
        Ok(Self { drones, hearts: Self::HEARTS, dodges: 0, lunging: false, mercy: 0.0 })
    }

    /// The nearest drone that is still up.
    pub fn nearest(&self, to: Vec3) -> Option<&Drone> {
        self.drones
            .iter()
            .filter(|drone| !drone.is_down)
            .min_by(|a, b| a.at.distance(to).total_cmp(&b.at.distance(to)))
    }

    /// Where the drone is that letting go would strike.
    pub fn in_reach(&self, game: &Noclip) -> Option<Vec3> {
        let here = game.centre();
        let at = self.nearest(here)?.at;
        (at.distance(here) <= game.tuning.strike_reach && game.world.can_see(here, at))
            .then_some(at)
    }

    /// Seconds until the next attack reaches the body.
    pub fn threat(&self, game: &Noclip) -> Option<f32> {
        let threats = self
            .drones
            .iter()
            .filter_map(|drone| drone.threat(game.centre(), game.tuning.telegraph));
        threats.min_by(f32::total_cmp)
    }

    pub(super) fn advance(&mut self, game: &mut Noclip, motion: Motion, events: &mut Vec<Event>) {
        self.strike(game, motion, events);
        self.mercy -= DT;
        let attacks = self
            .drones
            .iter_mut()
            .filter_map(|drone| drone.advance(game, motion.was_at, events).then_some(()))
            .count();
        if attacks > 0 && (game.phase() != Phase::Solid || self.lunging) {
            self.dodges += 1;
            events.push(Event::Dodged);
        } else if attacks > 0 && self.mercy <= 0.0 {
            (self.hearts, self.mercy) = (self.hearts.saturating_sub(1), MERCY_SECONDS);
            events.push(Event::Hurt);
        }
    }

    fn strike(&mut self, game: &mut Noclip, motion: Motion, events: &mut Vec<Event>) {
        let (here, velocity, solid) =
            (game.centre(), game.velocity(), game.phase() == Phase::Solid);
        let armed = solid && (self.lunging || game.clip.seconds < STRIKE_SECONDS);
        let target = self.in_reach(game).filter(|_| armed);
        if let Some(target) = target {
            game.ragdoll.push(
                &mut game.physics,
                (target - here).normalize_or_zero() * LUNGE_SPEED - velocity,
            );
            events.extend((!self.lunging).then_some(Event::Lunged));
        }
        self.lunging = target.is_some();

        let touched = |drone: &&mut Drone| {
            !drone.is_down
                && nearest_on_segment(motion.was_at, here, drone.at).distance(drone.at)
                    < STRIKE_RADIUS
        };
        if let Some(drone) = self.drones.iter_mut().find(touched).filter(|_| solid) {
            (drone.is_down, drone.warning, drone.pulse) = (true, None, None);
            let change = (velocity * 0.2).with_y(BOUNCE_SPEED) - game.velocity();
            game.ragdoll.push(&mut game.physics, change);
            // Each strike takes a release of its own.
            (self.lunging, game.clip.seconds) = (false, STRIKE_SECONDS);
            game.checkpoint.claim(drone.at);
            events.push(Event::Scored(drone.at));
        }
    }
}
