//! How the player moves. Start changing things here.

use oddmoves_core::{physics::Footing, prelude::*};

use crate::{Event, Hop};

/// A hop still works this long after an edge. Much longer looks like walking on air.
const COYOTE_TICKS: u32 = 9;
/// Seconds to get halfway to the speed that is asked for. Much longer feels like ice.
const GRIP_HALF_LIFE: f32 = 0.07;

pub fn run_and_hop(game: &mut Hop, input: Input, events: &mut Vec<Event>) {
    let Hop { player, physics, camera, tuning, .. } = game;
    let wanted = camera.look.way(input.stick()) * tuning.run_speed;
    let running = player.velocity.lerp(wanted, math::ease(GRIP_HALF_LIFE, DT));
    player.velocity = running.with_y(player.velocity.y - tuning.gravity * DT);

    let grace = if tuning.coyote_time { COYOTE_TICKS } else { 0 };
    if input.held(Button::Jump) && player.footing.stood_within(grace) {
        player.velocity.y = tuning.hop_speed;
        player.footing = Footing::Hopping;
        events.push(Event::Hopped);
    }
    player.step(physics);
    game.animation.play(clip_for(player.velocity, player.footing.stood_within(grace))).tick();
}

pub fn clip_for(velocity: Vec3, is_standing: bool) -> &'static str {
    let on_foot = if velocity.length() > 1.0 { "Run" } else { "Idle" };
    if is_standing { on_foot } else { "Hop" }
}
