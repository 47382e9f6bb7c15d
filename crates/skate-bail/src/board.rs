//! The skater's state, and how it moves through the room: as two balls, not as a ragdoll.

use oddmoves_core::DT;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::level::Start;
use oddmoves_core::math::upright;

use crate::air::Air;
use crate::balance::Balance;
use crate::grind::Grind;
use crate::world::room::{Room, Surface};

/// The ball that stands in for the board. Being round, it cannot catch on a seam.
pub(crate) const RADIUS: f32 = 0.3;
/// From that ball's centre up to the bird's.
pub(crate) const BIRD_HEIGHT: f32 = 0.45;
/// A small ball that keeps the bird's head out of ceilings, and its height above the board's.
const HEAD: (f32, f32) = (0.2, 0.62);
/// No step is longer than this, so nothing is thin enough to pass through.
pub(crate) const STRIDE: f32 = 0.1;
/// In m/s.
pub(crate) const TOP_SPEED: f32 = 32.0;

/// A place to stand a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// The middle of the board's ball.
    pub centre: Vec3,
    /// Out of the ground.
    pub up: Vec3,
    /// Where its nose points.
    pub forward: Vec3,
}

impl Spot {
    /// A board with its wheels at a level's start, or a checkpoint.
    pub(crate) fn standing(start: Start) -> Self {
        Self {
            centre: start.at + Vec3::Y * RADIUS,
            up: Vec3::Y,
            forward: start.look().level_forward(),
        }
    }

    /// The middle of a bird standing here.
    pub fn bird(self) -> Vec3 {
        self.centre + self.up * BIRD_HEIGHT
    }
}

/// What the board is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    /// Four wheels.
    Rolling,
    /// The back two.
    Manual,
    /// Nothing.
    Air,
    /// A rail or an edge.
    Grinding,
}

/// The board, with the bird on it.
#[derive(Clone, Debug)]
pub struct Board {
    /// The middle of its ball.
    pub centre: Vec3,
    /// Metres a second.
    pub velocity: Vec3,
    /// Out of the deck.
    pub up: Vec3,
    /// The way that it travels.
    pub forward: Vec3,
    /// What it is on.
    pub footing: Footing,
    /// What it last rolled over.
    pub surface: Surface,
    /// How far the bird has leaned from upright, in world metres.
    pub lean: Vec3,
    /// The jump in progress.
    pub air: Air,
    /// The left and right keys, and the forward and back ones.
    pub steering: [f32; 2],
    pub(crate) balance: Balance,
    pub(crate) grind: Grind,
    /// Seconds for which a press of jump is still remembered.
    pub(crate) jump_wish: f32,
}

/// What a tick's move ran into.
#[derive(Default)]
pub(crate) struct Touch {
    /// How fast it met ground, if it did.
    pub ground: Option<f32>,
    /// How fast it met a wall.
    pub wall: f32,
}

impl Board {
    /// A board at rest.
    pub fn at(spot: Spot) -> Self {
        Self {
            centre: spot.centre,
            velocity: Vec3::ZERO,
            up: spot.up,
            forward: spot.forward,
            footing: Footing::Rolling,
            surface: Surface::Wood,
            lean: Vec3::ZERO,
            air: Air::default(),
            steering: [0.0; 2],
            balance: Balance::default(),
            grind: Grind::default(),
            jump_wish: 0.0,
        }
    }

    /// Metres a second.
    pub fn speed(&self) -> f32 {
        self.velocity.length()
    }

    /// The middle of the leaned bird.
    pub fn bird(&self) -> Vec3 {
        self.centre + self.up * BIRD_HEIGHT + self.lean
    }

    /// How it is turned, with any spin.
    pub fn rotation(&self) -> Quat {
        upright(self.up, self.forward) * Quat::from_rotation_y(-self.air.spin)
    }

    /// Where the wheels mount. Both lie within the board's ball, so never in a solid.
    pub fn trucks(&self) -> [Vec3; 2] {
        [-0.24, 0.24].map(|along| self.centre + self.rotation() * Vec3::new(0.0, -0.12, along))
    }

    /// How far a grind or manual has tipped, from -1 to 1.
    pub fn tilt(&self) -> Option<f32> {
        matches!(self.footing, Footing::Manual | Footing::Grinding).then_some(self.balance.tilt)
    }

    /// Moves for one tick, following ground and sliding along walls.
    pub(crate) fn travel(&mut self, room: &Room) -> Touch {
        self.velocity = self.velocity.clamp_length_max(TOP_SPEED);
        let steps = (self.speed() * DT / STRIDE).ceil().max(1.0);
        let mut touch = Touch::default();
        for _ in 0..steps as u32 {
            let before = (self.centre, self.up);
            self.centre += self.velocity * (DT / steps);
            let fits = (0..6).any(|_| !self.push_out(room, &mut touch));
            if !fits || room.ray(before.0, self.centre).is_some() {
                // Wedged: the last place that fitted is better than any guess.
                (self.centre, self.up) = before;
            }
        }
        touch
    }

    /// Takes on a new `up`, unless that would swing the head through a wall.
    pub(crate) fn tilt_to(&mut self, up: Vec3, room: &Room) {
        if room.ray(self.centre, self.centre + up * (HEAD.1 + HEAD.0 / 2.0)).is_none() {
            self.up = up;
        }
    }

    /// Leaves the nearest thing that either ball overlaps. False if there was none.
    fn push_out(&mut self, room: &Room, touch: &mut Touch) -> bool {
        let top = self.centre + self.up * HEAD.1;
        // A head that has swung right through a surface would drag the board after it.
        let head =
            || room.nearest(top, HEAD.0 - 0.002).filter(|_| room.ray(self.centre, top).is_none());
        let (near, radius) = match room.nearest(self.centre, RADIUS - 0.002) {
            Some(near) => (near, RADIUS),
            None => match head() {
                Some(near) => (near, HEAD.0),
                None => return false,
            },
        };
        self.centre += near.normal * (radius - near.distance);
        let impact = (-self.velocity.dot(near.normal)).max(0.0);
        let slid = self.velocity + near.normal * impact;
        let is_flying = self.footing == Footing::Air;
        let is_ground = near.normal.dot(self.up) > 0.7 || (is_flying && near.normal.y > 0.4);
        if radius == RADIUS && is_ground {
            // A curve is made of flats. Losing speed at each would make it a brake.
            self.velocity = if is_flying { slid } else { slid.normalize_or_zero() * self.speed() };
            self.surface = near.surface;
            self.tilt_to(near.normal, room);
            touch.ground = Some(impact.max(touch.ground.unwrap_or(0.0)));
        } else {
            self.velocity = slid;
            touch.wall = touch.wall.max(impact);
        }
        true
    }
}
