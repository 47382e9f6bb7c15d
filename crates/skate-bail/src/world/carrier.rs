//! Things that take hold of the bird and move it for a while.

use oddmoves_core::Input;
use oddmoves_core::glam::Vec3;

use crate::{Event, SkateBail};

/// What has hold of the bird.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Carrier {
    /// Which tube, and how far along it the ball is.
    Tube { index: usize, metres: f32 },
    /// Which launcher, and how long it has been winding up.
    Launcher { index: usize, seconds: f32 },
    /// The bird stands on its lid.
    Vacuum,
}

impl SkateBail {
    pub(crate) fn be_carried(&mut self, by: Carrier, input: Input, events: &mut Vec<Event>) {
        match by {
            Carrier::Tube { index, metres } => self.slide_down_tube(index, metres),
            Carrier::Launcher { index, seconds } => self.wind_up(index, seconds),
            Carrier::Vacuum => self.ride_vacuum(input, events),
        }
        if self.is_bailed() {
            // The loose board goes on tumbling, but the ball stays where it was put.
            let (centre, velocity) = (self.centre(), self.velocity());
            self.physics.step();
            self.move_ball(centre, velocity);
        }
    }

    /// Lets a tube or a launcher take hold, if the bird has reached one.
    pub(crate) fn meet_carriers(&mut self, events: &mut Vec<Event>) {
        if self.carrier.is_none() {
            self.enter_tube();
            self.load_launcher(events);
        }
    }

    /// Puts the ball, or the board's ball, somewhere.
    pub(crate) fn carry_to(&mut self, centre: Vec3, velocity: Vec3) {
        if self.is_bailed() {
            self.move_ball(centre, velocity);
        } else {
            (self.board.centre, self.board.velocity) = (centre, velocity);
        }
    }

    /// The middle of whichever ball is on the ground.
    pub(crate) fn base(&self) -> Vec3 {
        if self.is_bailed() { self.centre() } else { self.board.centre }
    }
}
