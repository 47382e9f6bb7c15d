//! The pop: getting back on while the ball still moves. Timed to its bounce, the fall becomes speed.

use oddmoves_core::glam::Vec3;
use oddmoves_core::{Game, Input, Status};

use crate::combo::Stunt;
use crate::news::News;
use crate::tuck::{BALL_RADIUS, Tuck};
use crate::{Air, Event, Footing, SkateBail, Spot};

/// A slower ball, in m/s, just stands up.
const LEAST_SPEED: f32 = 4.0;
/// No pop goes faster, in m/s. Past it a room is crossed before it can be read.
const FASTEST: f32 = 19.0;
/// A press this many seconds before touching down waits for the bounce.
const EARLY_PRESS: f32 = 0.16;

/// The speed after a pop. Energy goes with the square of speed, so the squares add.
fn popped_speed(along: f32, down: f32, gain: f32) -> f32 {
    let energy = along * along + gain * down * down;
    energy.sqrt().min(FASTEST)
}

impl SkateBail {
    pub(crate) fn get_back_on_if_asked(
        &mut self,
        is_pressed: bool,
        input: Input,
        events: &mut Vec<Event>,
    ) {
        match self.tuck() {
            // A crash is one launch, and is seen out as a ball.
            _ if self.wreck.is_under_way() => {}
            // A pinball has no room to, and a winner who lets go of the key stays in the nest.
            Some(tuck) if self.is_under_glass() || self.status() == Status::Won => {
                self.set_tuck(Tuck { wants_pop: false, ..tuck });
                self.end_plunge();
            }
            Some(tuck) => self.pop_if_asked(tuck, is_pressed || self.lets_go(tuck, input), events),
            None if is_pressed => self.remount(events),
            None => {}
        }
        self.time_the_hold(input);
    }

    /// Gets a tucked bird back on, now or when it next can.
    fn pop_if_asked(&mut self, tuck: Tuck, is_pressed: bool, events: &mut Vec<Event>) {
        let wants_pop = is_pressed || tuck.wants_pop;
        let must_wait = self.carrier.is_some() || self.is_about_to_land(tuck);
        self.set_tuck(Tuck { wants_pop: wants_pop && must_wait, ..tuck });
        if !wants_pop || must_wait {
            return;
        }
        if self.velocity().length() < LEAST_SPEED {
            self.remount(events);
        } else {
            self.pop(tuck, events);
        }
    }

    /// How fast the ball came down, while a pop would still catch that bounce.
    pub(crate) fn bounce_to_catch(&self) -> Option<f32> {
        let tuck = self.tuck().filter(|tuck| self.skills.pop && !tuck.is_spent)?;
        let (down, seconds_ago) = tuck.landing;
        (down > 0.0 && seconds_ago <= self.skills.pop_window).then_some(down)
    }

    pub(crate) fn is_about_to_land(&self, tuck: Tuck) -> bool {
        let (centre, velocity) = (self.centre(), self.velocity());
        let soon = centre + velocity * EARLY_PRESS - Vec3::Y * BALL_RADIUS;
        let is_falling = tuck.ground.is_none() && velocity.y < -LEAST_SPEED;
        is_falling && self.room.ray(centre, soon).is_some()
    }

    fn pop(&mut self, tuck: Tuck, events: &mut Vec<Event>) {
        let (from, velocity, bounce) = (self.centre(), self.velocity(), self.bounce_to_catch());
        let Some(spot) = self.spot_to_stand_at() else { return events.push(Event::NoRoom) };
        let along = velocity.reject_from_normalized(spot.up);
        let to = Spot { forward: along.normalize_or(spot.forward), ..spot };
        self.put_on_board(to);

        let is_down = tuck.ground.is_some() || bounce.is_some();
        if is_down {
            let speed = popped_speed(along.length(), bounce.unwrap_or(0.0), self.skills.pop_gain);
            self.board.velocity = to.forward * speed;
            self.news.extend(bounce.map(|_| News::Popped(speed - along.length())));
        } else {
            // The jump goes on as it was, with nothing more to push off from.
            let from = tuck.leapt_from.unwrap_or(from);
            (self.board.footing, self.board.velocity) = (Footing::Air, velocity);
            self.board.air = Air::spent(from, !tuck.has_rolled);
            self.news.extend((!tuck.has_rolled).then_some(News::PoppedEarly));
        }
        if tuck.has_rolled {
            self.add_stunt(if bounce.is_some() { Stunt::Pop } else { Stunt::Roll });
        }
        self.remounts += 1;
        self.pops += u32::from(bounce.is_some());
        events.push(Event::Remounted { from, to });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pop_adds_energy_up_to_a_limit() {
        assert_eq!(popped_speed(12.0, 10.0, 0.25), 13.0);
        assert_eq!(popped_speed(12.0, 30.0, 1.0), FASTEST);
        assert_eq!(popped_speed(12.0, 0.0, 1.0), 12.0);
    }
}
