//! Sparks, dust and confetti. They move once a tick, so pauses and screenshots hold them still.

use std::rc::Rc;

use oddmoves_core::glam::{Mat4, Vec3};
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_core::{Colour, DT, math};

use super::{Frame, GpuMesh, Material, Mix, Shader};

/// Between these distances from the eye, in metres, a particle shrinks away, or it would fill the view.
const TOO_NEAR: (f32, f32) = (0.8, 3.0);
/// Past this many, new ones are dropped.
const MAX_PARTICLES: usize = 4000;

/// A puff of particles. Give what matters, and end with `..Burst::default()`.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    /// Where they start.
    pub at: Vec3,
    /// How far from there they may start.
    pub radius: f32,
    /// How many there are.
    pub count: u32,
    /// The velocity that they share.
    pub velocity: Vec3,
    /// The most speed that each adds, in a direction of its own.
    pub scatter: f32,
    /// Their pull downward, in m/s².
    pub gravity: f32,
    /// The half-life of their speed, in seconds.
    pub slowing: f32,
    /// The longest that one lasts, in seconds.
    pub life: f32,
    /// Their radius at birth and at death.
    pub size: (f32, f32),
    /// Their colour at birth and at death.
    pub colour: (Colour, Colour),
    /// Seconds of its own motion that each is drawn stretched over.
    pub streak: f32,
    /// Whether they add light rather than cover what is behind.
    pub glowing: bool,
}

impl Default for Burst {
    fn default() -> Self {
        Self {
            at: Vec3::ZERO,
            radius: 0.0,
            count: 12,
            velocity: Vec3::ZERO,
            scatter: 3.0,
            gravity: 0.0,
            slowing: 0.5,
            life: 0.6,
            size: (0.15, 0.0),
            colour: (Colour::WHITE, Colour::WHITE),
            streak: 0.0,
            glowing: false,
        }
    }
}

/// All the live particles of a run.
pub struct Particles {
    /// Each is a burst of one, with its own place, velocity and life; its age; and its picture.
    live: Vec<(Burst, f32, Option<Rc<str>>)>,
    rng: Rng,
    disc: GpuMesh,
}

impl Particles {
    pub(crate) fn new() -> Self {
        let mut square = Mesh::default();
        square.add_face(
            &[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, y)| Vec3::new(x, y, 0.0)),
        );
        Self { live: Vec::new(), rng: Rng::new(0), disc: GpuMesh::new(&square) }
    }

    /// Starts a burst.
    pub fn emit(&mut self, burst: Burst) {
        self.add(burst, None);
    }

    /// Starts a burst of upright copies of a PNG or JPEG of `assets/<game>`. Its colours tint them.
    pub fn emit_pictures(&mut self, name: &str, burst: Burst) {
        self.add(burst, Some(name.into()));
    }

    fn add(&mut self, burst: Burst, picture: Option<Rc<str>>) {
        let rng = &mut self.rng;
        for _ in 0..(burst.count as usize).min(MAX_PARTICLES - self.live.len()) {
            let at = burst.at + rng.direction() * burst.radius * rng.unit().cbrt();
            let velocity = burst.velocity + rng.direction() * burst.scatter * rng.range(0.3, 1.0);
            self.live.push((
                Burst { at, velocity, life: burst.life * rng.range(0.6, 1.0), ..burst },
                0.0,
                picture.clone(),
            ));
        }
    }

    /// Moves them all, for a game that moves its origin.
    pub fn shift(&mut self, by: Vec3) {
        self.live.iter_mut().for_each(|(particle, ..)| particle.at += by);
    }

    pub(crate) fn clear(&mut self) {
        (self.live, self.rng) = (Vec::new(), Rng::new(0));
    }

    pub(crate) fn tick(&mut self) {
        self.live.retain_mut(|(particle, age, _)| {
            particle.velocity *= 1.0 - math::ease(particle.slowing, DT);
            particle.velocity.y -= particle.gravity * DT;
            particle.at += particle.velocity * DT;
            *age += DT;
            *age < particle.life
        });
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let surface = include_str!("shaders/particle.glsl");
        let material =
            |mix| Material::new(Shader { surface, mix, two_sided: true, ..Shader::default() });
        let (dust, sparks) = (material(Mix::Translucent), material(Mix::Additive));
        let facing = -frame.camera.forward;
        for (particle, age, picture) in &self.live {
            let through = age / particle.life;
            let at = particle.at - particle.velocity * DT * (1.0 - frame.blend);
            let afar = math::ramp(TOO_NEAR.0, TOO_NEAR.1, at.distance(frame.camera.eye));
            let size = math::lerp(particle.size.0, particle.size.1, through) * afar;
            let tint = particle.colour.0.mix(particle.colour.1, through);
            if let Some(name) = picture {
                let mix = if particle.glowing { Mix::Additive } else { Mix::Translucent };
                frame.billboard(name, at, 2.0 * size).tint(tint).material(&Material::plain(mix));
                continue;
            }
            let smear = particle.velocity.reject_from_normalized(facing) * particle.streak / 2.0;
            let along = smear.try_normalize().unwrap_or_else(|| facing.any_orthonormal_vector());
            let axes = [along * size + smear, facing.cross(along) * size, facing]
                .map(|axis| axis.extend(0.0));
            frame
                .draw(&self.disc, Mat4::from_cols(axes[0], axes[1], axes[2], at.extend(1.0)))
                .tint(tint)
                .material(if particle.glowing { &sparks } else { &dust })
                .no_shadow();
        }
    }
}
