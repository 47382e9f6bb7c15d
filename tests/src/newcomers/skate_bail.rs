//! Pushes toward the pointer, ollies and flaps at a high letter, and bails into the nest.

use oddmoves_core::pilot::on_keys;
use oddmoves_core::prelude::*;
use skate_bail::{Footing, Goal, SkateBail};

use super::FORESIGHT;

/// Radians off course that it puts up with.
const NEAR_ENOUGH: f32 = 0.15;
/// Radians off course at which it brakes to turn.
const FAR_OFF: f32 = 0.9;
/// Metres from the nest at which the prompt says to bail.
const NEST_IN_REACH: f32 = 9.0;
/// Seconds short of a high letter at which it jumps.
const JUMP_LEAD: f32 = 0.75;
/// Ticks from one press of a key to the next.
const TAP: u32 = 24;

#[derive(Default)]
pub struct Newcomer {
    ticks: u32,
    ticks_jumping: u32,
}

impl Pilot<SkateBail> for Newcomer {
    fn input(&mut self, game: &SkateBail) -> Input {
        let Some(Goal::Letter(goal) | Goal::Place(goal) | Goal::Rail(goal) | Goal::Jump(goal)) =
            game.goal()
        else {
            return Input::default();
        };
        self.ticks += 1;
        let to_goal = goal - game.centre();
        let is_home = game.mission.is_nest_open && to_goal.length() < NEST_IN_REACH;
        let is_time_to_change = game.is_bailed() != is_home && self.ticks.is_multiple_of(TAP * 2);
        let input = if game.is_bailed() {
            let way = (to_goal - game.velocity() * FORESIGHT * 2.0).normalize_or_zero();
            let hops = game.velocity().length() < 1.0 && self.ticks.is_multiple_of(TAP);
            Input::default()
                .with_stick(on_keys(game.camera.look.stick_for(way)))
                .with(Button::Jump, hops)
        } else {
            self.skate(game, to_goal)
        };
        input.with(Button::Interact, is_time_to_change)
    }
}

impl Newcomer {
    fn skate(&mut self, game: &SkateBail, to_goal: Vec3) -> Input {
        let board = &game.board;
        let turning = board.steering[0] * game.tuning.carve.to_radians();
        let heading_soon = Look::towards(board.forward).yaw + turning * FORESIGHT;
        let error = math::wrap_angle(Look::towards(to_goal).yaw - heading_soon);
        let steers = error.abs() > NEAR_ENOUGH && board.footing != Footing::Air;
        let brakes = error.abs() > FAR_OFF && board.speed() > 3.0;

        let is_near = to_goal.with_y(0.0).length() < board.speed() * JUMP_LEAD;
        let wants_height = is_near && error.abs() < FAR_OFF && to_goal.y > 0.5;
        let is_jumping = wants_height || (1..=TAP).contains(&self.ticks_jumping);
        self.ticks_jumping = if is_jumping { self.ticks_jumping + 1 } else { 0 };
        let keys = Vec2::new(error.signum() * f32::from(steers), if brakes { -1.0 } else { 1.0 });
        Input::default().with_stick(keys).with(Button::Jump, self.ticks_jumping % TAP == 1)
    }
}
