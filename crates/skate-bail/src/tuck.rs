//! The tuck: a bail on purpose. The bird pulls its head in, and is one smooth ball.
//!
//! A board feels under half of gravity on a slope and is thrown by any wall. A ball feels all of
//! it, bounces, steers in the air and fits under things.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::ease;
use oddmoves_core::{Button, DT, Input, Status};

use crate::board::{STRIDE, TOP_SPEED};
use crate::news::News;
use crate::tumble::ROLL_SPEED;
use crate::world::room::Room;
use crate::{BALLS, Event, SkateBail};

/// The tucked bird is its body's ball alone.
pub(crate) const BALL_RADIUS: f32 = BALLS[0].1;
/// A knock softer than this, in m/s, does not bounce, so that a curve made of flats is smooth.
const LEAST_BOUNCE: f32 = 4.0;
/// The share of a knock that comes back. From the ground it is small, to keep the landing in sight.
const GROUND_BOUNCE: f32 = 0.18;
const WALL_BOUNCE: f32 = 0.45;
/// A surface whose normal rises more than this is ground.
const GROUND_SLOPE: f32 = 0.5;
/// Half-life, in seconds, of a slow ball that is left alone on the flat.
const SETTLING: f32 = 0.25;
/// Below this, in m/s, a ball on the ground soon drops its combo. The keys alone cannot hold it.
pub(crate) const COMBO_SPEED: f32 = ROLL_SPEED + 0.5;

/// What a tucked bird remembers from tick to tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tuck {
    /// The normal of what it rolls on.
    pub ground: Option<Vec3>,
    /// Where it left the ground, for gaps.
    pub leapt_from: Option<Vec3>,
    /// How fast it last came down, and how many seconds ago.
    pub landing: (f32, f32),
    /// Seconds for which it has rolled too slowly to keep a combo.
    pub dawdled: f32,
    /// Whether it has touched down or been through a tube. Until then it has done nothing.
    pub has_rolled: bool,
    /// Whether this jump has had its pop already, so that mashing the key gains nothing.
    pub is_spent: bool,
    /// Whether the player has asked to get back on, and is waiting for the ground.
    pub wants_pop: bool,
}

/// What a ball met in a tick.
#[derive(Default)]
struct Knocks {
    ground: Option<Vec3>,
    /// How fast it met ground, and a wall.
    landing: f32,
    wall: f32,
}

/// Moves a ball for one tick, in steps too short to pass through anything.
fn sweep(centre: &mut Vec3, velocity: &mut Vec3, room: &Room) -> Knocks {
    let steps = (velocity.length() * DT / STRIDE).ceil().max(1.0);
    let mut knocks = Knocks::default();
    for _ in 0..steps as u32 {
        let before = *centre;
        *centre += *velocity * (DT / steps);
        let fits = (0..6).any(|_| !push_out(centre, velocity, room, &mut knocks));
        if !fits || room.ray(before, *centre).is_some() {
            *centre = before;
        }
    }
    knocks
}

/// Leaves the nearest surface that the ball overlaps. False if there was none.
fn push_out(centre: &mut Vec3, velocity: &mut Vec3, room: &Room, knocks: &mut Knocks) -> bool {
    let Some(near) = room.nearest(*centre, BALL_RADIUS - 0.002) else { return false };
    *centre += near.normal * (BALL_RADIUS - near.distance);
    let impact = (-velocity.dot(near.normal)).max(0.0);
    let is_ground = near.normal.y > GROUND_SLOPE;
    let bounce = if is_ground { GROUND_BOUNCE } else { WALL_BOUNCE };
    let rebound = if impact > LEAST_BOUNCE { impact * bounce } else { 0.0 };
    *velocity += near.normal * (impact + rebound);
    if is_ground {
        knocks.ground = Some(near.normal);
        knocks.landing = knocks.landing.max(impact);
    } else {
        knocks.wall = knocks.wall.max(impact);
    }
    true
}

impl SkateBail {
    /// One tick as a ball. Physics lets it knock loose things about; the room is swept here.
    pub(crate) fn roll_tucked(&mut self, mut tuck: Tuck, input: Input, events: &mut Vec<Event>) {
        let mut centre = self.centre();
        let mut velocity = self.steered(tuck, input);
        let can_hop = tuck.ground.is_some() && !self.is_under_glass();
        if can_hop && self.pressed(input, Button::Jump) {
            velocity.y = velocity.y.max(0.0) + self.tuning.flap;
            events.push(Event::Flapped);
        }
        velocity.y -= self.ball_gravity() * DT;
        self.move_ball(centre, velocity);
        self.shoulder_dominoes();
        self.physics.step();

        let mut velocity = self.velocity().clamp_length_max(TOP_SPEED);
        let knocks = sweep(&mut centre, &mut velocity, &self.room);
        self.move_ball(centre, velocity);
        let knock = knocks.landing.max(knocks.wall);
        events.extend((knock > LEAST_BOUNCE).then_some(Event::Bumped(knock)));

        tuck.landing.1 += DT;
        if knocks.landing > LEAST_BOUNCE && tuck.landing.1 > self.skills.pop_window {
            tuck.landing = (knocks.landing, 0.0);
        }
        // A ball skims as it rolls, so ground just below it counts as well.
        let below = || self.room.nearest(centre, BALL_RADIUS + 0.06).map(|near| near.normal);
        tuck.ground = knocks.ground.or_else(|| below().filter(|up| up.y > GROUND_SLOPE));
        if tuck.ground.is_none() {
            tuck.leapt_from.get_or_insert(centre);
        } else {
            tuck.has_rolled = true;
            tuck.leapt_from.take().inspect(|from| self.cross_gaps(*from, centre, events));
            let is_dawdling = velocity.length() < COMBO_SPEED && !self.is_under_glass();
            tuck.dawdled = if is_dawdling { tuck.dawdled + DT } else { 0.0 };
            if tuck.dawdled > self.tuning.combo_grace && !self.combo.is_empty() {
                self.combo.clear();
                self.news.push(News::Fizzled);
            }
        }
        self.set_tuck(tuck);
    }

    /// The ball's velocity after the keys and the ground's drag.
    fn steered(&self, tuck: Tuck, input: Input) -> Vec3 {
        let (velocity, wish) = (self.velocity(), self.wished_way(input));
        if let Some(nest) = self.level.nest.filter(|_| self.mission.referee.status() == Status::Won)
        {
            return ((nest - self.centre()) * 4.0).with_y(velocity.y);
        }
        if self.is_under_glass() {
            return self.leaned(input);
        }
        let flat = velocity.with_y(0.0);
        let pushed = flat + wish * self.skills.tuck_steering * DT;
        // The keys turn a quick ball, but add no speed to it.
        let steered = pushed.clamp_length_max(flat.length().max(self.paddling_speed()));
        let Some(ground) = tuck.ground else { return steered.with_y(velocity.y) };
        let is_settling = wish == Vec3::ZERO && ground.y > 0.98 && flat.length() <= COMBO_SPEED;
        let slowed = match is_settling {
            true => steered * (1.0 - ease(SETTLING, DT)),
            false => steered.move_towards(Vec3::ZERO, self.skills.tuck_drag * DT),
        };
        slowed.with_y(velocity.y)
    }

    /// The most that the keys alone reach. In a crash only the launch counts.
    fn paddling_speed(&self) -> f32 {
        if self.wreck.is_under_way() { 0.0 } else { ROLL_SPEED }
    }
}
