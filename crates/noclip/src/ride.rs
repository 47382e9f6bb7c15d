//! Borrowing the speed of something that moves.
//!
//! It is as solid to the probes as a wall is, but has no collider. So it can crush nobody: whoever
//! it runs into is inside it, and is thrown out.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::ease;

use crate::{Event, Noclip, Phase};

/// Half-life of matching its speed. At 40 m/s that stops the body in 4 m, within a carriage's width.
const GRIP_SECONDS: f32 = 0.07;
/// For each metre from its middle, the speed toward there. Without it a rider would drift out of the side.
const SEATING: f32 = 2.0;
/// In m/s. In the middle of a carriage the probes cancel, so letting go starts with a hop.
const HOP_OFF: f32 = 18.0;

#[derive(Clone, Default)]
pub(crate) struct Ride {
    pub is_aboard: bool,
    /// That of what carried the body, a tick ago.
    velocity: Vec3,
    /// In all, this run.
    pub metres: f32,
}

impl Noclip {
    pub(crate) fn ride(&mut self, events: &mut Vec<Event>) {
        let (here, was_aboard) = (self.centre(), self.ride.is_aboard);
        let can_ride = self.phase() == Phase::Clipping && self.skills.lent_speed;
        let car = self.cars.iter().find(|car| can_ride && car.contains(here));
        self.ride.is_aboard = car.is_some();
        if let Some(car) = car {
            let wanted = car.velocity + (car.pose.translation - here) * SEATING;
            let change = (wanted - self.velocity()) * ease(GRIP_SECONDS, DT);
            // Once aboard, the body takes each bend with the car, and does not lag into the wall.
            let swerve = if was_aboard { car.velocity - self.ride.velocity } else { Vec3::ZERO };
            self.ride.velocity = car.velocity;
            self.ride.metres += car.velocity.length() * DT;
            self.ragdoll.push(&mut self.physics, change + swerve);
            events.extend((!was_aboard).then_some(Event::Boarded));
        } else if was_aboard && self.phase() == Phase::Ejecting {
            self.ragdoll.push(&mut self.physics, Vec3::Y * HOP_OFF);
        }
    }
}
