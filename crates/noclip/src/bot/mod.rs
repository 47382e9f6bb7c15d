//! A pilot that plays as a person does: dive as deep as the goal is high, let go, steer, repeat.

mod route;

use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::{atan2, ease, lerp, wrap_angle};
use oddmoves_core::physics::GRAVITY;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, DT, Input, Look};

pub(crate) use self::route::Leg;
use self::route::{Follower, Manner};
use crate::world::course::{Combat, HEART_RADIUS, Mode};
use crate::world::mood::Ground;
use crate::{Noclip, Phase};

const CRUISE_SPEED: f32 = 42.0;
/// In m/s: slow enough to count as drifting.
const DRIFT_SPEED: f32 = 7.0;
/// In m/s²: what it allows for when it swims up to something small.
const BRAKING: f32 = 8.0;
/// In m/s. A bounce gives back about what went in, and this is enough to reach the next thing.
const DROP_SPEED: f32 = 14.0;
/// For each metre to go, how much more steeply than the straight line it leaves a wall.
const LOB: f32 = 0.005;
/// Seconds before an attack lands at which it clips.
const DODGE_SECONDS: f32 = 0.2;

/// The bot. It remembers its place on the level's route, and whether it has chosen to be thrown out.
#[derive(Clone, Default)]
pub struct Bot {
    released: bool,
    follower: Follower,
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
    manner: Manner,
    /// Whether it counts only for a solid body.
    is_handover: bool,
}

impl Pilot<Noclip> for Bot {
    fn input(&mut self, game: &Noclip) -> Input {
        let target = target(game, self.follower.leg(game));
        self.released &= game.phase() != Phase::Solid;
        self.released |=
            target.manner == Manner::Throw && game.is_inside() && !self.follower.has_flown;
        let mut plan = match (target.manner, game.phase()) {
            (Manner::Swim | Manner::Board, _) => swim(game, &target),
            (Manner::Ride, _) => Plan { clip: true, wish: Vec3::ZERO },
            (_, Phase::Solid) => fly(game, &target),
            _ if self.released || game.phase() == Phase::Ejecting => aim_throw(game, &target),
            (Manner::Skim, _) if game.is_inside() => self.dip(game, &target),
            _ if game.is_inside() => self.dive(game, &target),
            _ => fly(game, &target),
        };
        self.released &= !plan.clip;
        if let Mode::Combat(combat) = &game.course.mode {
            plan.clip = fight(game, combat).unwrap_or(plan.clip);
        }

        let is_climbing = plan.clip
            && (plan.wish.y > 0.8 || target.manner == Manner::Skim && game.centre().y > 0.0);
        let is_swimming = game.is_inside()
            && (is_climbing || matches!(target.manner, Manner::Swim | Manner::Board));
        let look = if is_swimming {
            look_along(game, plan.wish)
        } else {
            look_at(game, &target, plan.wish)
        };
        let is_down = game.centre().y < 1.5 && !game.is_inside() && has_no_floor(game);
        let is_stranded =
            is_down && game.velocity().length() < DRIFT_SPEED && game.ticks.is_multiple_of(30);
        let stick = Vec2::new(plan.wish.dot(look.right()), plan.wish.dot(look.forward()));
        Input::default()
            .with_look(look)
            .with_stick(stick.clamp_length_max(1.0))
            .with(Button::Primary, plan.clip)
            .with(Button::Reset, is_stranded)
    }
}

/// Whether to clip, if the fight has a say in that.
fn fight(game: &Noclip, combat: &Combat) -> Option<bool> {
    let is_at_heart = combat.in_reach(game).is_some_and(|at| game.is_solid_at(at));
    let is_threatened = combat.threat(game).is_some_and(|seconds| seconds < DODGE_SECONDS);
    let is_strike_spent = game.clip.seconds > 0.75 || !combat.is_wound_up(game);
    match game.phase() {
        Phase::Clipping if is_at_heart => Some(false),
        _ if is_at_heart => Some(true),
        Phase::Solid if combat.in_reach(game).is_some() => Some(is_strike_spent),
        _ if combat.in_reach(game).is_some() => Some(!combat.is_wound_up(game) || is_threatened),
        _ => is_threatened.then_some(true),
    }
}

/// It faces the target, and steers with all four keys.
fn look_at(game: &Noclip, target: &Target, wish: Vec3) -> Look {
    let (now, offset) = (game.camera.look, target.at - game.centre());
    let sureness = (offset.with_y(0.0).length() / 20.0).min(1.0);
    let turn = wrap_angle(Look::towards(offset).yaw - now.yaw) * ease(0.2, DT) * sureness;
    let pitch = pitch_for(wish, now, game.is_inside());
    Look::new(now.yaw + turn, lerp(now.pitch, pitch, ease(0.12, DT)))
}

/// Swimming, it faces the way that it wants to be pushed.
fn look_along(game: &Noclip, wish: Vec3) -> Look {
    let (now, wanted) = (game.camera.look, Look::towards(wish));
    let sureness = (wish.with_y(0.0).length() * 3.0).min(1.0);
    let turn = wrap_angle(wanted.yaw - now.yaw) * ease(0.12, DT) * sureness;
    Look::new(now.yaw + turn, lerp(now.pitch, wanted.pitch.clamp(-1.5, 1.5), ease(0.08, DT)))
}

/// The pitch at which forward or back lies along a wish. It keeps the view off the sky.
fn pitch_for(wish: Vec3, look: Look, is_inside: bool) -> f32 {
    let ahead = wish.dot(look.level_forward());
    let steep_dive = wish.y < -2.0 * ahead.abs();
    atan2(if ahead < 0.0 && !steep_dive { -wish.y } else { wish.y }, ahead.abs() + 0.05)
        .clamp(-1.4, if is_inside { 1.4 } else { 0.35 })
}

fn target(game: &Noclip, leg: Option<Leg>) -> Target {
    // With no goal, it tours the middle of town.
    let tour = Look::new((game.seconds() / 9.0).floor() * 2.4, 0.0).level_forward() * 150.0
        + Vec3::Y * 70.0;
    let manner = leg.map_or(Manner::Fly, |leg| leg.by);
    if let Some((at, radius)) = leg.and_then(|leg| Some((leg.to?, leg.radius.0))) {
        let speed = if manner == Manner::Gently { DRIFT_SPEED } else { CRUISE_SPEED };
        return Target { at, radius, speed, manner, is_handover: false };
    }
    let at = game.course.goal(game.centre()).unwrap_or(tour);
    let strike_reach = if game.is_solid_at(at) { HEART_RADIUS } else { game.tuning.strike_reach };
    let radius = game.course.waypoint().map_or(strike_reach, |waypoint| waypoint.radius.0);
    let is_handover = matches!(game.course.mode, Mode::Courier(_));
    let is_fragile = is_handover && !game.course.is_rounds;
    let speed = if is_fragile { game.tuning.gentle_handover } else { CRUISE_SPEED };
    Target { at, radius, speed, manner, is_handover }
}

/// Clipping all the way: as fast as still lets it hit the target, or stop there to wait.
fn swim(game: &Noclip, target: &Target) -> Plan {
    let (offset, velocity) = (target.at - game.centre(), game.velocity());
    if !game.is_inside() {
        return Plan { clip: true, wish: (approach(game, target, 2.0) - Vec3::Y).normalize() };
    }
    let passing_speed = if target.manner == Manner::Board { 0.0 } else { 2.0 * target.radius };
    let speed = passing_speed + (2.0 * BRAKING * offset.length()).sqrt();
    let heading = offset.normalize_or_zero();
    let spare = (speed - velocity.dot(heading)).min(8.0);
    let change = heading * spare - velocity.reject_from_normalized(heading);
    Plan { clip: true, wish: (change / 4.0).clamp_length_max(1.0) }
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
    // Where there is nothing to dive into, all that is left is to stretch the arc.
    let slope = if has_no_floor(game) { 0.3 } else { -0.8 * f32::from(velocity.y < 8.0) };
    let give_up = || approach(game, target, 4.0) * 0.6 + Vec3::Y * slope;
    let wish = best.map_or_else(give_up, |(wish, _)| wish.clamp_length_max(1.0));
    let about_to_hit = game.forecast.impact.is_some_and(|(seconds, _)| seconds < 0.2)
        || game.ragdoll.touches_scenery(&game.physics, 0.6)
        || game.is_solid_at(game.centre() + velocity * 0.1);
    let arriving = target.is_handover && offset.length() < target.radius && !game.is_inside();
    // A throw is left to finish: clipping again at once would waste it.
    let just_thrown = game.phase() == Phase::Solid
        && game.clip.seconds < 0.3
        && game.forecast.impact.is_none_or(|(seconds, _)| seconds > 0.2);
    Plan { clip: about_to_hit && !just_thrown && !arriving, wish }
}

fn has_no_floor(game: &Noclip) -> bool {
    let (here, setting) = (game.centre(), &game.world.setting);
    setting.ground == Ground::Clouds || setting.materials.has_steel_between(here, here.with_y(0.0))
}

/// The stick that brings the level velocity round to one that arrives in this many seconds.
fn approach(game: &Noclip, target: &Target, seconds: f32) -> Vec3 {
    let (offset, velocity) = ((target.at - game.centre()).with_y(0.0), game.velocity().with_y(0.0));
    let wanted = match target.manner {
        // Always a little faster than now, so that the stick is left some room to steer.
        Manner::Skim => (offset * 2.0 / seconds).clamp_length_max(velocity.length() + 12.0),
        _ => (offset / seconds).clamp_length_max(target.speed.max(30.0)),
    };
    ((wanted - velocity) / 4.0).clamp_length_max(1.0)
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
    pub(crate) fn collector() -> Self {
        let mut bot = Self::default();
        bot.follower.takes_detours = true;
        bot
    }

    /// Skimming: let go as soon as the throw would do, unless it is a wall that is being passed through.
    fn dip(&mut self, game: &Noclip, target: &Target) -> Plan {
        let Some(height) = game.throw_height(1.0) else { return self.bounce(game, target) };
        let offset = (target.at - game.centre()).with_y(0.0);
        let is_last_hop = offset.length() < game.velocity().length() * 3.5;
        self.released = height > if is_last_hop { target.at.y - target.radius / 2.0 } else { 3.0 };
        Plan { clip: !self.released, wish: (offset.normalize_or_zero() - Vec3::Y).normalize() }
    }

    /// Skimming, in something above the ground: out of its top or its far side, whichever comes first.
    fn bounce(&mut self, game: &Noclip, target: &Target) -> Plan {
        let (offset, velocity) = (target.at - game.centre(), game.velocity());
        if game.is_solid_at(target.at) && offset.length() < 3.0 * target.radius {
            return swim(game, target);
        }
        let (toward, exit) =
            (offset.with_y(0.0).normalize_or_zero(), game.exit_push().normalize_or_zero());
        let has_dropped_in = exit.y > 0.6 && velocity.y < -DROP_SPEED;
        let range = offset.with_y(0.0).length().max(1.0);
        let climb = (offset.y / range + range * LOB).clamp(0.0, 2.0);
        let launch = (toward + Vec3::Y * climb).normalize();
        let is_on_its_way =
            velocity.normalize_or_zero().dot(launch) > 0.85 && exit.dot(launch) > 0.3;
        self.released = (has_dropped_in || is_on_its_way) && game.probes.are_all_in();
        let wish = launch * CRUISE_SPEED - velocity;
        Plan { clip: !self.released, wish: wish.normalize_or_zero() }
    }

    /// Inside something: hold on until the throw would be a useful one.
    fn dive(&mut self, game: &Noclip, target: &Target) -> Plan {
        let (here, velocity) = (game.centre(), game.velocity());
        let offset = target.at - here;
        let toward = offset.with_y(0.0).normalize_or(Vec3::X);
        if game.is_solid_at(target.at) && (offset.length() < 45.0 || target.at.y < 0.0) {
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
