//! The bailed bird: two balls on one body, which the player rolls about.

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::rapier3d::prelude::*;
use oddmoves_core::{Button, DT, Input, Status};

use crate::tuck::{BALL_RADIUS, Tuck};
use crate::world::groups;
use crate::{Cause, Event, Footing, SkateBail};

/// The body and the head: how far each is above the bird's middle, and its radius.
pub const BALLS: [(f32, f32); 2] = [(-0.07, 0.36), (0.18, 0.25)];
/// The move keys add no speed past this, in m/s.
pub(crate) const ROLL_SPEED: f32 = 6.0;
/// Seconds for which a crashed bird sprawls, before a move key gathers it into a tuck.
const SPRAWL: f32 = 0.8;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tumble {
    pub bird: RigidBodyHandle,
    pub board: RigidBodyHandle,
    /// `None` while it sprawls.
    pub tuck: Option<Tuck>,
    /// Seconds for which the key that tucked it has stayed down.
    pub held: Option<f32>,
    seconds: f32,
}

/// Where a bail began. Physics shoves the bird out of a wall too fast to see, so this is kept.
#[derive(Clone, Copy, Debug, Default)]
pub struct BailStart {
    /// The middle of each of the [`BALLS`].
    pub balls: [Vec3; 2],
    /// How far the deeper one cut into a surface, in metres.
    pub overlap: f32,
}

fn body(at: Vec3, rotation: Quat, velocity: Vec3) -> RigidBodyBuilder {
    RigidBodyBuilder::dynamic().pose(Pose::from_parts(at, rotation)).linvel(velocity)
}

impl SkateBail {
    pub(crate) fn bail(&mut self, cause: Cause, events: &mut Vec<Event>) {
        let from = self.board.bird();
        let to = if self.tuning.safe_bail_point { self.bail_point.at } else { from };
        let (velocity, rotation) = (self.board.velocity, self.board.rotation());
        let tuck = (cause == Cause::Chosen && self.skills.tuck).then(|| self.fresh_tuck());
        let bird = match tuck {
            Some(_) => self.insert_ball(body(to, rotation, velocity)),
            None => self.insert_sprawl(body(to, rotation, velocity), velocity),
        };
        let board = self.insert_loose_board(rotation, velocity);

        let balls = BALLS.map(|(height, _)| to + rotation * Vec3::Y * height);
        let depths = balls.iter().zip(BALLS).filter_map(|(centre, (_, radius))| {
            self.room.nearest(*centre, radius).map(|near| radius - near.distance)
        });
        self.bail_start = BailStart { balls, overlap: depths.fold(0.0, f32::max) };
        let held = (tuck.is_some() && self.skills.plunge).then_some(0.0);
        (self.tumble, self.carrier) =
            (Some(Tumble { bird, board, tuck, held, seconds: 0.0 }), None);
        self.bails += 1;
        self.crashes += u32::from(cause != Cause::Chosen);
        if tuck.is_none() {
            self.combo.clear();
        }
        self.update_remount_point();
        events.push(Event::Bailed { cause, from, to });
    }

    fn fresh_tuck(&self) -> Tuck {
        let (air, is_flying) = (self.board.air, self.board.footing == Footing::Air);
        Tuck {
            leapt_from: is_flying.then_some(air.from),
            is_spent: is_flying && air.has_popped,
            // Stepping down off the board is no fall.
            landing: (0.0, if is_flying { f32::MAX } else { 0.0 }),
            ..Tuck::default()
        }
    }

    fn insert_sprawl(&mut self, body: RigidBodyBuilder, velocity: Vec3) -> RigidBodyHandle {
        let rolling = Vec3::Y.cross(velocity) * 1.5;
        let body = body.angvel(rolling).angular_damping(2.0).ccd_enabled(true);
        let bird = self.physics.insert_body(body);
        for (height, radius) in BALLS {
            let ball = ColliderBuilder::ball(radius).translation(Vec3::Y * height);
            let ball = ball.friction(0.9).restitution(0.4).density(12.0);
            self.physics.insert_collider(ball.collision_groups(groups::SPRAWL), Some(bird));
        }
        bird
    }

    fn insert_ball(&mut self, body: RigidBodyBuilder) -> RigidBodyHandle {
        /// In kilograms: enough to go through a stack of cans, and be slowed by it.
        const MASS: f32 = 24.0;
        let ball = ColliderBuilder::ball(BALL_RADIUS).mass(MASS).friction(0.0).restitution(0.3);
        let body = body.gravity_scale(0.0).can_sleep(false);
        self.physics.insert(body, ball.collision_groups(groups::BALL)).0
    }

    fn insert_loose_board(&mut self, rotation: Quat, velocity: Vec3) -> RigidBodyHandle {
        let kick = velocity * 0.8 + self.board.up * 4.0 + rotation * Vec3::X * 1.5;
        let spin = rotation * Vec3::new(5.0, 3.0, 9.0);
        let body = body(self.board.centre, rotation, kick).angvel(spin).ccd_enabled(true);
        let deck = ColliderBuilder::cuboid(0.2, 0.09, 0.5).restitution(0.45).density(1.0);
        self.physics.insert(body, deck.collision_groups(groups::BOARD)).0
    }

    /// Turns a sprawling bird into a ball, where it lies.
    pub(crate) fn gather_up(&mut self) {
        let Some(tumble) = self.tumble.filter(|tumble| tumble.tuck.is_none()) else { return };
        let body = body(self.centre(), self.rotation(), self.velocity());
        self.physics.remove_body(tumble.bird);
        let (bird, tuck) = (self.insert_ball(body), Tuck { is_spent: true, ..Tuck::default() });
        self.tumble = Some(Tumble { bird, tuck: Some(tuck), ..tumble });
    }

    pub(crate) fn tuck(&self) -> Option<Tuck> {
        self.tumble?.tuck
    }

    pub(crate) fn set_tuck(&mut self, tuck: Tuck) {
        self.tumble.iter_mut().for_each(|tumble| tumble.tuck = Some(tuck));
    }

    /// Puts the bailed bird somewhere, turning as if it rolled.
    pub(crate) fn move_ball(&mut self, centre: Vec3, velocity: Vec3) {
        /// Radians a metre. A true roll would be a blur.
        const TURN: f32 = 1.3;
        let Some(tumble) = self.tumble else { return };
        let ball = &mut self.physics.bodies[tumble.bird];
        ball.set_translation(centre, true);
        ball.set_linvel(velocity, true);
        ball.set_angvel(Vec3::Y.cross(velocity) * TURN, true);
    }

    /// The way that the move keys point, as the camera sees it.
    pub(crate) fn wished_way(&self, input: Input) -> Vec3 {
        let (look, stick) = (self.camera.look, input.stick());
        look.right() * stick.x + look.level_forward() * stick.y
    }

    pub(crate) fn roll(&mut self, input: Input, events: &mut Vec<Event>) {
        let Some(tumble) = &mut self.tumble else { return };
        tumble.seconds += DT;
        let (bird, has_sprawled) = (tumble.bird, tumble.seconds > SPRAWL);
        if self.skills.tuck && has_sprawled && self.wished_way(input) != Vec3::ZERO {
            self.gather_up();
        }
        match self.tuck() {
            Some(tuck) => self.roll_tucked(tuck, input, events),
            None => self.sprawl(bird, input, events),
        }
    }

    fn sprawl(&mut self, bird: RigidBodyHandle, input: Input, events: &mut Vec<Event>) {
        let (wish, centre) = (self.wished_way(input), self.centre());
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
        self.physics.bodies[bird].set_linvel(velocity, true);
        self.shoulder_dominoes();
        self.physics.step();
        let knock = self.velocity().distance(velocity);
        if knock > 3.0 {
            events.push(Event::Bumped(knock));
        }
    }
}
