//! A pilot that plays as a person does: dive as deep as the goal is high, let go, steer, repeat.

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::{atan2, ease, lerp, wrap_angle};
use oddmoves_core::physics::GRAVITY;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, DT, Input, Look};

use crate::world::course::Mode;
use crate::{Noclip, Phase};

const CRUISE_SPEED: f32 = 42.0;

/// The bot. It remembers only whether it has chosen to be thrown out.
#[derive(Clone, Default)]
pub struct Bot {
    released: bool,
}

/// What the bot wants this tick.
struct Plan {
    clip: bool,
    /// The way to push, as long as the stick should be pushed.
    wish: Vec3,
}

struct Target {
    at: Vec3,
    radius: f32,
    /// The speed to arrive at, at most.
    speed: f32,
}

impl Pilot<Noclip> for Bot {
    fn input(&mut self, game: &Noclip) -> Input {
        let target = target(game);
        self.released &= game.phase() != Phase::Solid;
        let mut plan = match game.phase() {
            Phase::Solid => fly(game, &target),
            _ if self.released || game.phase() == Phase::Ejecting => aim_throw(game, &target),
            _ if game.is_inside() => self.dive(game, &target),
            _ => fly(game, &target),
        };
        if let Mode::Combat(combat) = &game.course.mode {
            // Tapping the button near a drone is a release, and so a strike.
            let can_strike = combat.in_reach(game).is_some();
            let tap = game.phase() == Phase::Solid && game.clip.seconds > 0.75;
            plan.clip = if can_strike {
                tap
            } else {
                plan.clip
                    || !self.released && combat.threat(game).is_some_and(|seconds| seconds < 0.2)
            };
        }

        let (now, offset) = (game.camera.look, target.at - game.centre());
        let turn = wrap_angle(Look::towards(offset).yaw - now.yaw)
            * ease(0.2, DT)
            * (offset.with_y(0.0).length() / 20.0).min(1.0);
        let look = Look::new(
            now.yaw + turn,
            lerp(now.pitch, pitch_for(plan.wish, now, game.is_inside()), ease(0.12, DT)),
        );
        let stick = Vec2::new(plan.wish.dot(look.right()), plan.wish.dot(look.forward()));
        Input::default()
            .with_look(look)
            .with_stick(stick.clamp_length_max(1.0))
            .with(Button::Primary, plan.clip)
    }
}

/// The pitch at which forward or back lies along a wish. It keeps the view off the sky.
fn pitch_for(wish: Vec3, look: Look, is_inside: bool) -> f32 {
    let ahead = wish.dot(look.level_forward());
    let steep_dive = wish.y < -2.0 * ahead.abs();
    atan2(if ahead < 0.0 && !steep_dive { -wish.y } else { wish.y }, ahead.abs() + 0.05)
        .clamp(-1.4, if is_inside { 1.4 } else { 0.35 })
}

fn target(game: &Noclip) -> Target {
    // With no goal, it tours the middle of town.
    let tour = Look::new((game.seconds() / 9.0).floor() * 2.4, 0.0).level_forward() * 150.0
        + Vec3::Y * 70.0;
    let at = game.course.goal(game.centre()).unwrap_or(tour);
    let radius =
        game.course.waypoint().map_or(game.tuning.strike_reach, |waypoint| waypoint.radius.0);
    let is_fragile = matches!(game.course.mode, Mode::Courier(_));
    Target {
        at,
        radius,
        speed: if is_fragile { game.tuning.gentle_handover } else { CRUISE_SPEED },
    }
}

/// In the air: meet the target if this arc can, or else head for it and dive again.
fn fly(game: &Noclip, target: &Target) -> Plan {
    let (offset, velocity) = (target.at - game.centre(), game.velocity());
    let (heading, nudge) = (velocity.with_y(0.0).normalize_or(Vec3::X), game.tuning.nudge);
    let turning = nudge + velocity.with_y(0.0).length() * game.tuning.carve.to_radians() * 0.6;
    let (lift, dive) = (nudge * game.tuning.nudge_lift, nudge * game.tuning.nudge_dive);
    // For each moment ahead: the wish that would be on the target then, and the miss at full stick.
    let options = (1..160).map(|step| {
        let seconds = step as f32 * 0.05;
        let error = offset - velocity * seconds + Vec3::Y * (GRAVITY / 2.0 * seconds * seconds);
        let along = error.project_onto_normalized(heading);
        let level = along / nudge + (error.with_y(0.0) - along) / turning;
        let wish = level.with_y(error.y / if error.y > 0.0 { lift } else { dive }) * 2.0
            / (seconds * seconds);
        let arrival = (offset * 2.0 / seconds - velocity).length();
        let rush = if target.speed < CRUISE_SPEED {
            (arrival - target.speed).clamp(0.0, 40.0) / 45.0 * target.radius
        } else {
            0.0
        };
        (wish, rush + error.length() * (1.0 - 0.8 / wish.length().max(0.8)))
    });
    let good = options.clone().find(|(_, miss)| {
        *miss < target.radius * if target.speed < CRUISE_SPEED { 0.1 } else { 0.6 }
    });
    let best = good.or_else(|| {
        options.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|(_, miss)| *miss < target.radius)
    });
    let give_up =
        || approach(game, target, 4.0) * 0.6 - Vec3::Y * if velocity.y < 8.0 { 0.8 } else { 0.0 };
    let wish = best.map_or_else(give_up, |(wish, _)| wish.clamp_length_max(1.0));
    let about_to_hit = game.forecast.impact.is_some_and(|(seconds, _)| seconds < 0.2)
        || game.ragdoll.touches_scenery(&game.physics, 0.6);
    let arriving = offset.length() < target.radius && !game.is_inside();
    // A throw is left to finish: clipping again at once would waste it.
    let just_thrown = game.phase() == Phase::Solid
        && game.clip.seconds < 0.3
        && game.forecast.impact.is_none_or(|(seconds, _)| seconds > 0.2);
    Plan { clip: about_to_hit && !just_thrown && !arriving, wish }
}

/// The stick that brings the level velocity round to one that arrives in this many seconds.
fn approach(game: &Noclip, target: &Target, seconds: f32) -> Vec3 {
    let wanted = ((target.at - game.centre()).with_y(0.0) / seconds)
        .clamp_length_max(target.speed.max(30.0));
    ((wanted - game.velocity().with_y(0.0)) / 4.0).clamp_length_max(1.0)
}

/// Seconds from leaving the ground to the top of an arc that just clears the target.
fn rise_time(target: &Target) -> f32 {
    (2.0 * target.at.y.max(10.0) / GRAVITY).sqrt()
}

fn aim_throw(game: &Noclip, target: &Target) -> Plan {
    let still_to_rise = -game.centre().y.min(0.0) / 25.0;
    Plan {
        clip: false,
        wish: approach(
            game,
            target,
            rise_time(target) * if target.speed < CRUISE_SPEED { 0.9 } else { 0.6 } + still_to_rise,
        ),
    }
}

impl Bot {
    /// Inside something: hold on until the throw would be a useful one.
    fn dive(&mut self, game: &Noclip, target: &Target) -> Plan {
        let (here, velocity) = (game.centre(), game.velocity());
        let offset = target.at - here;
        let toward = offset.with_y(0.0).normalize_or(Vec3::X);
        if game.world.contains(target.at) && (offset.length() < 45.0 || target.at.y < 0.0) {
            return Plan { clip: true, wish: (offset - velocity * 0.2).normalize_or_zero() };
        }
        if here.y < 0.0 {
            let steering = aim_throw(game, target).wish.length() * 0.5;
            let surplus = game.throw_height(steering).unwrap_or(0.0) - target.at.y.max(8.0);
            let far = offset.with_y(0.0).length() > 60.0 + target.at.y * 1.6;
            let clear_overhead = game.world.roof_height(here + velocity.with_y(0.0) * 1.1) < 6.0;
            // Too much height wastes time, so a dive that came in too fast swoops it off first.
            let is_spent = velocity.y > -8.0 || surplus < 18.0;
            let at_the_limit = here.y < 8.0 - game.tuning.depth_limit;
            self.released = (surplus > -target.radius * 0.5 || at_the_limit)
                && is_spent
                && (clear_overhead && !far || game.clip.seconds > 3.0);
            let slope = ((2.0 - surplus) / 6.0).clamp(-0.6, 2.5);
            return Plan { clip: !self.released, wish: (toward - Vec3::Y * slope).normalize() };
        }
        // Under a goal on a roof, the building is a lift: nothing weighs anything inside it.
        if offset.y > 0.0
            && offset.with_y(0.0).length() < 24.0
            && game.world.roof_height(here) > here.y + 6.0
        {
            return Plan { clip: true, wish: offset.normalize() };
        }
        let useful = (toward + Vec3::Y * if offset.y > 0.0 { 0.7 } else { 0.0 }).normalize();
        let exit = game.exit_push().normalize_or_zero();
        self.released = exit.dot(useful) > 0.45
            && exit.dot(velocity) > 0.0
            && game.probes.answers().len() > 1000;
        Plan {
            clip: !self.released,
            wish: toward.with_y(if velocity.y > 5.0 { 0.3 } else { -0.5 }).normalize(),
        }
    }
}
