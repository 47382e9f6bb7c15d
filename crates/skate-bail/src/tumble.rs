//! The bailed bird: two balls on one body, which the player rolls about.

use oddmoves_core::glam::Vec3;
use oddmoves_core::rapier3d::prelude::*;
use oddmoves_core::{Button, DT, Input, Status};

use crate::{Cause, Event, SkateBail};

/// The body and the head: how far each is above the bird's middle, and its radius.
pub const BALLS: [(f32, f32); 2] = [(-0.07, 0.36), (0.18, 0.25)];
/// The move keys add no speed past this, in m/s.
const ROLL_SPEED: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tumble {
    pub bird: RigidBodyHandle,
    pub board: RigidBodyHandle,
}

/// Where a bail began. Physics shoves the bird out of a wall too fast to see, so this is kept.
#[derive(Clone, Copy, Debug, Default)]
pub struct BailStart {
    /// The middle of each of the [`BALLS`].
    pub balls: [Vec3; 2],
    /// How far the deeper one cut into a surface, in metres.
    pub overlap: f32,
}

impl SkateBail {
    pub(crate) fn bail(&mut self, cause: Cause, events: &mut Vec<Event>) {
        let from = self.board.bird();
        // region: bail
        let to = if self.tuning.safe_bail_point { self.bail_point.at } else { from };
        // endregion
        let (velocity, rotation) = (self.board.velocity, self.board.rotation());
        let body = |at| RigidBodyBuilder::dynamic().pose(Pose::from_parts(at, rotation));
        // Bird and board start overlapping, so they must ignore each other.
        let only = |own: Group, other: Group| {
            InteractionGroups::all().with_memberships(own).with_filter(Group::ALL ^ other)
        };

        let rolling = Vec3::Y.cross(velocity) * 1.5;
        let bird = body(to).linvel(velocity).angvel(rolling).angular_damping(2.0).ccd_enabled(true);
        let bird = self.physics.insert_body(bird);
        for (height, radius) in BALLS {
            let ball = ColliderBuilder::ball(radius).translation(Vec3::Y * height);
            let ball = ball.friction(0.9).restitution(0.4).density(12.0);
            let ball = ball.collision_groups(only(Group::GROUP_1, Group::GROUP_2));
            self.physics.insert_collider(ball, Some(bird));
        }

        let kick = velocity * 0.8 + self.board.up * 4.0 + rotation * Vec3::X * 1.5;
        let board =
            body(self.board.centre).linvel(kick).angvel(rotation * Vec3::new(5.0, 3.0, 9.0));
        let board = self.physics.insert_body(board.ccd_enabled(true));
        let deck = ColliderBuilder::cuboid(0.2, 0.09, 0.5).restitution(0.45).density(1.0);
        let deck = deck.collision_groups(only(Group::GROUP_2, Group::GROUP_1));
        self.physics.insert_collider(deck, Some(board));

        let balls = BALLS.map(|(height, _)| to + rotation * Vec3::Y * height);
        let depths = balls.iter().zip(BALLS).filter_map(|(centre, (_, radius))| {
            self.room.nearest(*centre, radius).map(|near| radius - near.distance)
        });
        self.bail_start = BailStart { balls, overlap: depths.fold(0.0, f32::max) };
        self.tumble = Some(Tumble { bird, board });
        self.bails += 1;
        self.combo.clear();
        self.update_remount_point();
        events.push(Event::Bailed { cause, from, to });
    }

    pub(crate) fn roll(&mut self, input: Input, events: &mut Vec<Event>) {
        let Some(tumble) = self.tumble else { return };
        let (look, stick, centre) = (self.camera.look, input.stick(), self.centre());
        let wish = look.right() * stick.x + look.level_forward() * stick.y;
        let is_down = self.room.ray(centre, centre - Vec3::Y * 0.55).is_some();
        let hops = is_down && self.pressed(input, Button::Jump);
        let mut velocity = self.velocity();
        if let Some(nest) = self.level.nest.filter(|_| self.mission.referee.status() == Status::Won)
        {
            velocity = ((nest - centre) * 4.0).with_y(velocity.y);
        } else if wish != Vec3::ZERO {
            let flat = velocity.with_y(0.0);
            let pushed = flat + wish * self.tuning.roll * DT;
            velocity = pushed.clamp_length_max(flat.length().max(ROLL_SPEED)).with_y(velocity.y);
        }
        if hops {
            velocity.y = self.tuning.flap;
            events.push(Event::Flapped);
        }
        self.physics.bodies[tumble.bird].set_linvel(velocity, true);
        self.shoulder_dominoes();
        self.physics.step();
        let knock = self.velocity().distance(velocity);
        if knock > 3.0 {
            events.push(Event::Bumped(knock));
        }
    }
}
