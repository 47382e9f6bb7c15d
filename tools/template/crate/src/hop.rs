//! How the player moves. Start changing things here.

use oddmoves_core::prelude::*;

use crate::{Event, Hop};

impl Hop {
    pub(crate) fn run_and_hop(&mut self, input: Input, events: &mut Vec<Event>) {
        let (at, look, fixed) = (self.at(), self.camera.look, QueryFilter::only_fixed());
        let is_on_ground = self.physics.ball_cast(at, at - Vec3::Y * 0.15, 0.4, fixed).is_some();
        let body = &mut self.physics.bodies[self.body];
        self.airborne = if is_on_ground && body.linvel().y < 3.0 { 0 } else { self.airborne + 1 };

        let way = look.right() * input.stick().x + look.level_forward() * input.stick().y;
        let mut velocity = body.linvel().lerp(way * self.tuning.run_speed, math::ease(0.07, DT));
        velocity.y = body.linvel().y - self.tuning.gravity * DT;
        let grace = if self.tuning.coyote_time { 9 } else { 0 };
        if input.held(Button::Jump) && self.airborne <= grace {
            (velocity.y, self.airborne) = (self.tuning.hop_speed, 10);
            events.push(Event::Hopped);
        }
        body.set_linvel(velocity, true);
        self.physics.step();
    }
}
