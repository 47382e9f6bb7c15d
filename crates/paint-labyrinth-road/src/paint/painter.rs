//! Running and jumping.
//!
//! The body is two balls that float above the feet, and the feet are rays. So anything lower than
//! the balls is a step to walk up, and every contact has a point at which to ask about paint.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, wrap_angle};
use oddmoves_core::{Button, DT, Input, Look};

use super::brush::{Coat, Splat};
use super::{Event, Paint, Pigment};

pub(super) const RADIUS: f32 = 0.35;
/// The heights of the body's balls above the feet.
const BALLS: [f32; 2] = [0.77, 1.05];
const STEP: f32 = BALLS[0] - RADIUS;
/// The feet reach this far round the middle, so that a toe on a ledge is enough.
const FOOTPRINT: f32 = 0.26;
/// The upward part of the normal of the steepest ground: about 50°.
pub(super) const WALKABLE: f32 = 0.64;
/// Metres between footprints.
const STRIDE: f32 = 1.0;
const FASTEST_FALL: f32 = 30.0;
/// In m/s. Running into a blank wall faster than this leaves a smudge.
const BUMP_SPEED: f32 = 2.5;
/// In m/s. Brushing a blue wall more gently than this does not set it off.
const REBOUND_SPEED: f32 = 1.0;

/// A wall that the painter has run into.
enum Contact {
    /// At this point, with this normal.
    Blank(Vec3, Vec3),
    /// With this normal.
    Blue(Vec3),
}

/// The player.
#[derive(Clone, Copy, Debug)]
pub struct Painter {
    /// The point between the feet.
    pub feet: Vec3,
    /// Relative to what is stood on.
    pub velocity: Vec3,
    /// The way the body faces, as a yaw.
    pub facing: f32,
    /// The object underfoot, and the paint there.
    pub ground: Option<(usize, Option<Pigment>)>,
    /// Seconds since a jump was last possible, and since one was last asked for.
    off_ground: f32,
    since_press: f32,
    /// Whether letting go of jump should cut this rise short.
    is_jumping: bool,
    /// Metres run on the ground, which space out the footprints.
    walked: f32,
}

impl Painter {
    pub(super) fn at(feet: Vec3, facing: f32) -> Self {
        Self {
            feet,
            velocity: Vec3::ZERO,
            facing,
            ground: None,
            off_ground: 1.0,
            since_press: 1.0,
            is_jumping: false,
            walked: 0.0,
        }
    }

    /// Takes her off the ground, on a rise that letting go of jump does not cut short.
    pub(super) fn throw(&mut self, velocity: Vec3) {
        *self = Self { velocity, ..Self::at(self.feet, self.facing) };
    }

    /// The object underfoot.
    pub(super) fn floor(&self) -> Option<usize> {
        self.ground.map(|(object, _)| object)
    }

    /// The middle of the head.
    pub fn head(&self) -> Vec3 {
        self.feet + Vec3::Y * BALLS[1]
    }
}

impl Paint {
    pub(super) fn move_painter(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ride();
        self.run(input);
        self.jump(input, events);
        // In short hops, so that a ball's centre never crosses a surface.
        let hops = (self.painter.velocity.length() * DT / (RADIUS / 2.0)).ceil().max(1.0);
        for _ in 0..hops as u32 {
            self.painter.feet += self.painter.velocity * DT / hops;
            self.find_footing(events);
            match self.push_out_of_walls() {
                Some(Contact::Blank(at, normal)) => {
                    // Without this, an unseen wall would feel like a broken key.
                    self.canvas.splat(Splat { at, normal, radius: 0.7, coat: Coat::Clear });
                    events.push(Event::Bumped);
                }
                Some(Contact::Blue(normal)) => self.bounce_off_wall(normal, events),
                None => {}
            }
        }
        self.settle_combo();
        self.leave_footprints();
    }

    /// A moving floor carries whoever is on it, and keeps pace with a jump from it.
    fn ride(&mut self) {
        let moved = |object: usize| self.canvas.objects[object].moved;
        match (self.painter.ground, self.last_floor) {
            (Some((object, _)), _) => {
                self.painter.feet += moved(object);
                (self.last_floor, self.take_off) = (Some(object), self.painter.feet);
            }
            (None, Some(left)) if self.skills.ferry_carry => {
                self.painter.feet += moved(left).with_y(0.0);
            }
            _ => {}
        }
    }

    /// Over blank white, nothing else would show that the painter is moving at all.
    fn leave_footprints(&mut self) {
        let (painter, radius) = (&mut self.painter, self.tuning.footprint);
        let Some((object, None)) = painter.ground else { return };
        let steps = (painter.walked / STRIDE) as u32;
        painter.walked += painter.velocity.length() * DT;
        let has_stepped = (painter.walked / STRIDE) as u32 > steps;
        if has_stepped && radius > 0.0 && !self.canvas.objects[object].is_phantom {
            let aside = Look::new(painter.facing, 0.0).right() * [0.2, -0.2][steps as usize % 2];
            self.canvas.splat(Splat {
                at: painter.feet + aside,
                normal: Vec3::Y,
                radius,
                coat: Coat::Clear,
            });
        }
    }

    fn run(&mut self, input: Input) {
        let (painter, tuning) = (&mut self.painter, &self.tuning);
        let look = input.look().unwrap_or(self.camera.orbit.look);
        let wish = look.way(input.stick());
        let level = painter.velocity.with_y(0.0);
        let is_quick = self.skills.wet_ground && painter.ground.is_some_and(|on| on.1.is_some());
        let run_speed = tuning.run_speed + if is_quick { self.skills.painted_pace } else { 0.0 };
        let (top_speed, rate) = match painter.ground {
            Some((_, Some(Pigment::Speed))) => (tuning.dash_speed, tuning.grip),
            // A dash fades slowly, so that a gap in the paint does not spoil it.
            Some(_) => (run_speed.max(level.length() - 10.0 * DT), tuning.grip),
            None => (run_speed.max(level.length()), tuning.air_control),
        };
        let wanted = match self.combo.off_wall {
            // She can steer along a wall that has thrown her, but not back against its throw.
            Some(outward) => {
                wish.reject_from_normalized(outward) * run_speed + level.project_onto(outward)
            }
            None => wish * top_speed,
        };
        painter.velocity = level.move_towards(wanted, rate * DT).with_y(painter.velocity.y);

        let is_aiming = input.held(Button::Secondary) || input.held(Button::Primary);
        let heading = if is_aiming {
            Some(look.yaw)
        } else {
            wish.try_normalize().map(|wish| Look::towards(wish).yaw)
        };
        let turn = heading.map_or(0.0, |heading| wrap_angle(heading - painter.facing));
        painter.facing = wrap_angle(painter.facing + turn * ease(0.04, DT));
    }

    fn jump(&mut self, input: Input, events: &mut Vec<Event>) {
        let (painter, tuning) = (&mut self.painter, &self.tuning);
        painter.since_press = if input.pressed(self.previous_input, Button::Jump) {
            0.0
        } else {
            painter.since_press + DT
        };
        painter.off_ground = if painter.ground.is_some() { 0.0 } else { painter.off_ground + DT };
        let may_jump =
            painter.since_press <= tuning.jump_buffer && painter.off_ground <= tuning.coyote_time;
        let launch = match painter.ground {
            Some((_, Some(Pigment::Bounce))) => {
                Some((self.bounce_off_ground(events), Event::Bounced))
            }
            _ if may_jump => Some((tuning.jump_height, Event::Jumped)),
            _ => None,
        };
        if let Some((height, event)) = launch {
            self.painter.throw(self.painter.velocity.with_y(self.launch_speed(height)));
            self.painter.is_jumping = event == Event::Jumped;
            events.push(event);
        }
        let (painter, tuning) = (&mut self.painter, &self.tuning);
        if painter.ground.is_none() {
            let weight = match painter.velocity.y {
                ..0.0 => tuning.fall_weight,
                _ if painter.is_jumping && !input.held(Button::Jump) => tuning.jump_cut,
                _ => 1.0,
            };
            painter.velocity.y =
                (painter.velocity.y - tuning.gravity * weight * DT).max(-FASTEST_FALL);
        }
    }

    fn find_footing(&mut self, events: &mut Vec<Event>) {
        let Painter { feet, velocity, ground: was_on, .. } = self.painter;
        // Once on the ground the feet reach down too, to follow slopes and stairs.
        let below = if was_on.is_some() { STEP } else { 0.0 };
        let foot = |side: Vec3| {
            let foot = feet + side * FOOTPRINT;
            self.canvas
                .solid_ray(foot + Vec3::Y * (STEP + 0.05), foot - Vec3::Y * below)
                .filter(|(hit, _)| hit.normal.y > WALKABLE)
        };
        // The middle decides where it can, so that the painter stands on a slope and not over it.
        let toes = || {
            [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z]
                .into_iter()
                .filter_map(foot)
                .max_by(|a, b| a.0.point.y.total_cmp(&b.0.point.y))
        };
        // A ray exactly on a seam can slip between two triangles, and find the floor's underside.
        let best = || match foot(Vec3::ZERO) {
            Some((hit, object)) if self.canvas.objects[object].is_underside(hit.point) => {
                toes().or(Some((hit, object)))
            }
            middle => middle.or_else(toes),
        };
        let footing = (velocity.y <= 0.0).then(best).flatten();
        self.painter.ground = footing
            .map(|(hit, object)| (object, self.canvas.objects[object].pigment_at(hit.point)));
        if let Some((hit, _)) = footing {
            self.camera.absorb_step(hit.point.y - feet.y);
            (self.painter.feet.y, self.painter.velocity.y) = (hit.point.y, 0.0);
            events.extend(was_on.is_none().then_some(Event::Landed(-velocity.y)));
        }
    }

    fn push_out_of_walls(&mut self) -> Option<Contact> {
        let (painter, mut contact) = (&mut self.painter, None);
        // No push moves her as far as this, so nothing further off can be touched.
        let (head, objects) = (painter.head(), self.canvas.objects.iter());
        let near: Vec<_> = objects.filter(|object| object.is_near(head, 3.0)).collect();
        let mut support = Vec3::ZERO;
        // Twice round, since leaving one wall of a corner can enter the other.
        for height in [BALLS, BALLS].concat() {
            for object in &near {
                let centre = painter.feet + Vec3::Y * height;
                if !object.is_near(centre, RADIUS) {
                    continue;
                }
                let (touch, _) = object.nearest(centre);
                let (normal, depth) =
                    ((centre - touch).normalize_or(Vec3::Y), RADIUS - centre.distance(touch));
                if depth > 0.0 && object.is_solid_at(touch) {
                    painter.feet += normal * depth;
                    let (speed, is_steep) = (-painter.velocity.dot(normal), normal.y.abs() < 0.5);
                    match object.pigment_at(touch) {
                        None if speed > BUMP_SPEED => contact = Some(Contact::Blank(touch, normal)),
                        Some(Pigment::Bounce)
                            if self.skills.wall_bounce && is_steep && speed > REBOUND_SPEED =>
                        {
                            contact = Some(Contact::Blue(normal));
                        }
                        _ => {}
                    }
                    // Sliding along a slope must not turn a run into a launch.
                    let slid = painter.velocity - normal * painter.velocity.dot(normal).min(0.0);
                    painter.velocity = slid.with_y(slid.y.min(painter.velocity.y.max(0.0)));
                    // Caught on something, or wedged between steep things, a jump must still be possible.
                    support += normal;
                    if normal.y.max(support.normalize_or_zero().y) > WALKABLE {
                        painter.off_ground = 0.0;
                    }
                }
            }
        }
        contact
    }
}
