//! Paintballs: an arc that ends on the reticle, and droplets flung from the splat.

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{lerp, nearest_on_segment};
use oddmoves_core::{Button, DT, Input};

use super::brush::{Coat, Splat};
use super::world::rain;
use super::{Event, Paint, Pigment, Tuning};

/// With nothing nearer under the reticle, a ball is aimed this far.
const RANGE: f32 = 45.0;
const LONGEST_FLIGHT: f32 = 6.0;
const DROPLETS: usize = 4;
const DROPLET_GRAVITY: f32 = 18.0;
/// Where paint is endless, plain splats grow from one of these times their radius to the other.
const BOLDNESS: (f32, f32) = (1.2, 1.5);

/// Paint in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    /// Where it is.
    pub at: Vec3,
    /// How it is moving.
    pub velocity: Vec3,
    /// What it is made of.
    pub pigment: Pigment,
    /// Whether it was flung from a splat, and not thrown.
    pub is_droplet: bool,
    /// Seconds in the air.
    pub age: f32,
    gravity: f32,
}

impl Ball {
    /// Where it will be after some more time in the air.
    pub fn after(&self, seconds: f32) -> Vec3 {
        self.at + self.velocity * seconds - Vec3::Y * (self.gravity * seconds * seconds / 2.0)
    }

    /// How far assets/paint/shaders/blob.glsl ripples it along each axis, in radii.
    pub fn wobble(&self, tuning: &Tuning) -> Vec3 {
        (self.velocity.abs() / 45.0).min(Vec3::splat(0.7)) * f32::from(tuning.blob_wobble)
    }
}

impl Paint {
    /// The point under the reticle.
    pub fn target(&self) -> Vec3 {
        // From the pivot on, since what is between it and the eye is behind the painter.
        let (from, forward) = (self.camera.orbit.pivot, self.camera.orbit.look.forward());
        let end = from + forward * RANGE;
        let surface = self.canvas.ray(from, end).map_or(end, |(hit, _)| hit.point);
        // An arc to whatever is behind a cloud or a sleeper would pass over it.
        let asleep = self.sleepers().filter(|(_, life)| life.awake.is_none());
        let clouds = self.clouds.iter().map(|cloud| (cloud.at, rain::RADIUS));
        asleep.map(|(it, _)| it.body()).chain(clouds).fold(surface, |target, (centre, radius)| {
            let closest = nearest_on_segment(from, target, centre);
            if closest.distance(centre) < radius * 0.9 { closest } else { target }
        })
    }

    /// How many times its usual radius a plain splat is. Painting makes the brush bolder.
    pub fn boldness(&self) -> f32 {
        if self.course.has_bold_brush { lerp(BOLDNESS.0, BOLDNESS.1, self.colour()) } else { 1.0 }
    }

    /// The ball that a shot now would throw, and its time of flight to the target.
    pub fn aimed_ball(&self) -> (Ball, f32) {
        let target = self.target();
        let arc = |(from, gravity): (Vec3, f32)| {
            let seconds = (from.distance(target) / self.tuning.ball_speed).max(DT);
            let velocity = (target - from) / seconds + Vec3::Y * (gravity * seconds / 2.0);
            (
                Ball {
                    at: from,
                    velocity,
                    pigment: self.progress.pigment,
                    is_droplet: false,
                    age: 0.0,
                    gravity,
                },
                seconds,
            )
        };
        let is_clear = |(ball, seconds): &(Ball, f32)| {
            let along = |step: u32| ball.after(seconds * step as f32 / 10.05);
            (0..10).all(|step| self.canvas.ray(along(step), along(step + 1)).is_none())
        };
        // Under a low roof the arc flattens, and behind a ledge it starts on the line of sight.
        let (hand, pivot, gravity) =
            (self.painter.head(), self.camera.orbit.pivot, self.tuning.ball_gravity);
        [(hand, gravity), (hand, gravity / 3.0), (pivot, gravity)]
            .map(arc)
            .into_iter()
            .find(is_clear)
            .unwrap_or_else(|| arc((pivot, 0.0)))
    }

    pub(super) fn throw(&mut self, input: Input, events: &mut Vec<Event>) {
        self.reloading -= DT;
        if !input.held(Button::Primary) || self.reloading > 0.0 {
            return;
        }
        self.reloading = self.tuning.reload;
        if self.progress.spend_paint(&self.course) {
            self.balls.push(self.aimed_ball().0);
            events.push(Event::Shot);
        } else {
            events.push(Event::RanDry);
        }
    }

    pub(super) fn move_balls(&mut self, events: &mut Vec<Event>) {
        for ball in std::mem::take(&mut self.balls) {
            // The whole of the tick's path is a ray, so no speed can skip a wall.
            let next = ball.after(DT);
            if !ball.is_droplet {
                self.wake_near(ball.at, 0.0, events);
                if self.paint_cloud(ball.at, events) {
                    continue;
                }
            }
            match self.canvas.ray(ball.at, next) {
                Some((hit, object)) => self.land(ball, hit.point, hit.normal, object, events),
                None if ball.age < LONGEST_FLIGHT => {
                    let velocity = ball.velocity - Vec3::Y * ball.gravity * DT;
                    self.balls.push(Ball { at: next, velocity, age: ball.age + DT, ..ball });
                }
                None => {}
            }
        }
    }

    fn land(&mut self, ball: Ball, at: Vec3, normal: Vec3, object: usize, events: &mut Vec<Event>) {
        // Special paint stays in a tighter spot, so that it can be walked round.
        let is_wall = self.skills.wall_bounce && normal.y.abs() < 0.5;
        let size = match ball {
            Ball { is_droplet: true, .. } => self.rng.range(0.08, 0.22),
            Ball { pigment: Pigment::Bounce, .. } if is_wall => 0.8,
            Ball { pigment: Pigment::Bounce, .. } => 0.55,
            Ball { pigment: Pigment::Speed, .. } => 1.0,
            Ball { pigment: Pigment::Plain, .. } => self.boldness(),
        };
        let splat = Splat {
            at,
            normal,
            radius: self.tuning.splat_radius * size,
            coat: if ball.is_droplet { Coat::Clear } else { Coat::Of(ball.pigment) },
        };
        if self.tuning.world_brush {
            self.canvas.splat(splat);
            if self.skills.blue_halo && splat.coat == Coat::Of(Pigment::Bounce) {
                let radius = self.tuning.splat_radius * self.boldness();
                self.canvas.splat(Splat { radius, coat: Coat::Clear, ..splat });
            }
        } else {
            self.canvas.stamp(object, splat, events);
        }
        self.progress.uncover_tokens(at, splat.radius * 1.6, events);
        events.push(Event::Splatted(at, normal, ball));
        if !ball.is_droplet {
            self.splats += 1;
            self.last_painted = Some(object);
            self.wake_near(at + normal * 0.3, splat.radius * 0.8, events);
            if ball.pigment == Pigment::Bounce && self.painter.ground.is_none() {
                self.combo.fresh = Some(at);
            }
        }
        for _ in 0..if ball.is_droplet { 0 } else { DROPLETS } {
            let outward = self.rng.direction().reject_from(normal).normalize_or_zero();
            let velocity = outward * self.rng.range(6.0, 9.5) + normal * self.rng.range(4.0, 6.0);
            self.balls.push(Ball {
                at: at + normal * 0.1,
                velocity,
                is_droplet: true,
                age: 0.0,
                gravity: DROPLET_GRAVITY,
                ..ball
            });
        }
    }
}
