//! The plainest player: a slippery ball, whose velocity the game sets each tick.

use glam::Vec3;
use rapier3d::prelude::{ColliderBuilder, QueryFilter, RigidBodyBuilder, RigidBodyHandle};

use super::{Hit, Physics};
use crate::{DT, Look, PlayerPose, math};

/// Ground is felt for with a ball this share of the body's size, which walls beside it do not touch.
const FEELER_SHARE: f32 = 0.8;
/// Ground this many metres under the body still counts, so that a bump is not a fall.
const GROUND_SLACK: f32 = 0.05;

/// A platform that presses it this share of its radius into the scenery passes through it instead.
const SQUASH_SHARE: f32 = 0.3;
/// Faster than this many metres a second, a platform has jumped, as at the end of its loop.
const FASTEST_RIDE: f32 = 60.0;

/// Below about this many metres a second, it turns to face the camera.
const IDLING_SPEED: f32 = 0.3;

/// What a [`Runner`] has under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Footing {
    /// It is on the ground.
    Standing,
    /// It ran off an edge this many ticks ago.
    OffEdge(u32),
    /// It hopped or was put in the air, and has not landed.
    #[default]
    Hopping,
}

impl Footing {
    /// Whether it is standing, or ran off an edge no more than this many ticks ago.
    pub fn stood_within(self, ticks: u32) -> bool {
        match self {
            Self::Standing => true,
            Self::OffEdge(ticks_ago) => ticks_ago <= ticks,
            Self::Hopping => false,
        }
    }
}

/// A ball that slides along scenery. It has no friction or gravity but what the game gives it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Runner {
    /// Its centre. Set it to move the body there.
    pub at: Vec3,
    /// Metres a second, over the ground that it last stood on. Set it to steer.
    pub velocity: Vec3,
    /// Set it to [`Footing::Hopping`] with a hop, or the ground just left would allow another.
    pub footing: Footing,
    /// The velocity that it has from a moving platform. It keeps that through a hop.
    carried: Vec3,
    radius: f32,
    body: RigidBodyHandle,
}

impl Runner {
    /// Adds one to a world that already has its scenery.
    pub fn new(physics: &mut Physics, at: Vec3, radius: f32) -> Self {
        let body = RigidBodyBuilder::dynamic().translation(at).gravity_scale(0.0);
        let ball = ColliderBuilder::ball(radius).friction(0.0);
        let (body, _) = physics.insert(body, ball);
        Self { at, radius, body, ..Self::default() }
    }

    /// Puts it somewhere, at rest.
    pub fn put_at(&mut self, place: Vec3) {
        self.at = place;
        self.velocity = Vec3::ZERO;
        self.carried = Vec3::ZERO;
        self.footing = Footing::Hopping;
    }

    /// Steps the whole world by a tick, and reads back where that left the ball.
    pub fn step(&mut self, physics: &mut Physics) {
        let is_taking_off = self.footing == Footing::Hopping && self.velocity.y > 0.0;
        match self.ground(physics).filter(|_| self.footing == Footing::Standing) {
            Some(ground) => self.carried = ride_on(ground, physics),
            // A lift that is rising throws it, but one that is sinking does not drag it down.
            None => self.velocity.y += std::mem::take(&mut self.carried.y).max(0.0),
        }
        let body = &mut physics.bodies[self.body];
        body.set_translation(self.at, true);
        body.set_linvel(self.velocity + self.carried, true);
        physics.step();

        let body = &physics.bodies[self.body];
        let is_squashed = |at| {
            physics.ball_overlaps(at, self.radius * (1.0 - SQUASH_SHARE), QueryFilter::only_fixed())
        };
        let is_pressed =
            || physics.ball_overlaps(self.at, self.radius, QueryFilter::only_kinematic());
        if is_pressed() && is_squashed(body.translation()) && !is_squashed(self.at) {
            self.velocity = Vec3::ZERO;
        } else {
            self.at = body.translation();
            self.velocity = body.linvel() - self.carried;
        }
        self.footing = match self.footing {
            _ if !is_taking_off && self.ground(physics).is_some() => Footing::Standing,
            Footing::Standing => Footing::OffEdge(1),
            Footing::OffEdge(ticks_ago) => Footing::OffEdge(ticks_ago + 1),
            Footing::Hopping => Footing::Hopping,
        };
    }

    /// Upright, and facing the way that it runs. At rest it faces a camera that has this look.
    pub fn pose(&self, look: Look) -> PlayerPose {
        let facing = self.velocity - look.level_forward() * IDLING_SPEED;
        let rotation = math::upright(Vec3::Y, facing);
        PlayerPose { position: self.at.as_dvec3(), velocity: self.velocity, rotation, look }
    }

    fn ground(&self, physics: &Physics) -> Option<Hit> {
        let feeler = self.radius * FEELER_SHARE;
        let reach = self.radius - feeler + GROUND_SLACK;
        let below = self.at - Vec3::Y * reach;
        physics.ball_cast(self.at, below, feeler, QueryFilter::exclude_dynamic())
    }
}

/// The velocity that the ground will have at that place, over the coming step.
fn ride_on(ground: Hit, physics: &Physics) -> Vec3 {
    let body = physics.colliders[ground.collider].parent().map(|body| &physics.bodies[body]);
    let Some(body) = body.filter(|body| body.is_kinematic()) else { return Vec3::ZERO };
    let next =
        body.next_position().transform_point(body.position().inverse_transform_point(ground.point));
    Some((next - ground.point) / DT).filter(|it| it.length() < FASTEST_RIDE).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One that has come to rest on a floor 2 m square.
    fn standing() -> (Runner, Physics) {
        let mut physics = Physics::default();
        physics.add_scenery([ColliderBuilder::cuboid(1.0, 1.0, 1.0)]);
        let mut runner = Runner::new(&mut physics, Vec3::Y * 2.0, 0.5);
        assert!(!runner.footing.stood_within(99));
        for _ in 0..30 {
            runner.velocity.y -= 0.2;
            runner.step(&mut physics);
        }
        assert_eq!(runner.footing, Footing::Standing);
        (runner, physics)
    }

    #[test]
    fn the_ticks_since_an_edge_are_counted() {
        let (mut runner, mut physics) = standing();
        runner.at.x = 5.0;
        (0..3).for_each(|_| runner.step(&mut physics));
        assert!(runner.footing.stood_within(3) && !runner.footing.stood_within(2));
    }

    #[test]
    fn even_a_slow_hop_allows_no_second() {
        let (mut runner, mut physics) = standing();
        runner.velocity.y = 0.5;
        runner.footing = Footing::Hopping;
        runner.step(&mut physics);
        assert!(!runner.footing.stood_within(99));
    }
}
