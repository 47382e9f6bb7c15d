//! Solid things that move by the clock: a level file's movers, and a scene's moving meshes.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Mat4, Vec3};
use rapier3d::math::Pose;
use rapier3d::prelude::{ColliderBuilder, RigidBodyBuilder, RigidBodyHandle};
use serde::Deserialize;

use super::{Physics, check_overlaps, mesh_collider};
use crate::level::{LevelSource, Positive};
use crate::model::{MAX_TRIANGLES, MarkerPath, Model};
use crate::scene::Scene;
use crate::solid::Solid;
use crate::{DT, Result, math};

/// Each costs time at every tick.
const MAX_PLATFORMS: usize = 1000;

/// A solid that goes to and fro, as a level file gives it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Mover {
    /// What it is, and where it starts.
    pub solid: Solid,
    /// From there to its far end.
    pub travel: Vec3,
    /// The time that it takes to go and come back.
    pub seconds: Positive,
}

/// All of a level's moving platforms. A [`Runner`](super::Runner) rides them.
#[derive(Clone, Debug, Default)]
pub struct Platforms {
    all: Arc<[Platform]>,
    /// Before the last step, and since.
    ticks: [u32; 2],
}

#[derive(Debug)]
struct Platform {
    /// About its own origin, at its full size.
    model: Arc<Model>,
    course: Course,
    body: RigidBodyHandle,
}

#[derive(Debug)]
enum Course {
    ToAndFro { travel: Vec3, seconds: f32 },
    Animated(Arc<MarkerPath>),
}

impl Course {
    /// A collider cannot be stretched as it goes, so an animation's scale is left out.
    fn at(&self, ticks: f32) -> Pose {
        match self {
            Self::ToAndFro { travel, seconds } => {
                let out = 0.5 - 0.5 * math::cos(TAU * ticks * DT / seconds);
                Pose::from_translation(*travel * out)
            }
            Self::Animated(path) => rigid(path.at(ticks * DT)),
        }
    }
}

fn rigid(transform: Mat4) -> Pose {
    let (_, rotation, place) = transform.to_scale_rotation_translation();
    let rotation = Some(rotation.normalize()).filter(|it| it.is_finite());
    Pose::from_parts(place, rotation.unwrap_or_default())
}

impl Platforms {
    /// Adds them to a world that already has its scenery.
    pub fn new(
        movers: &[Mover],
        scene: &Scene,
        level: &LevelSource,
        physics: &mut Physics,
    ) -> Result<Self> {
        if movers.len() + scene.movers().count() > MAX_PLATFORMS {
            return Err(
                level.error(format!("it passes the limit of {MAX_PLATFORMS} moving things"))
            );
        }
        let solids: Vec<Solid> = movers.iter().map(|mover| mover.solid.clone()).collect();
        let built = movers.iter().zip(Solid::build_all(&solids, level, MAX_TRIANGLES)?);
        let written = built.map(|(Mover { solid, travel, seconds }, model)| {
            (
                solid.collider(&model),
                model,
                Course::ToAndFro { travel: *travel, seconds: seconds.0 },
            )
        });
        let animated = scene.movers().filter_map(|marker| {
            let path = marker.path.clone()?;
            let scale = rigid(path.at(0.0)).inverse().to_mat4() * path.at(0.0);
            let model = Model::clone(&marker.model).transformed(scale);
            Some((mesh_collider(&model.merged()), model, Course::Animated(path)))
        });
        let all: Vec<(Option<ColliderBuilder>, Model, Course)> = written.chain(animated).collect();
        let boxes = all.iter().filter_map(|(collider, _, course)| {
            collider.as_ref().map(|it| it.shape.compute_aabb(&(course.at(0.0) * it.position)))
        });
        check_overlaps(&boxes.collect::<Vec<_>>()).map_err(|error| level.error(error))?;

        let all = all.into_iter().filter_map(|(collider, model, course)| {
            let body = RigidBodyBuilder::kinematic_position_based().pose(course.at(0.0));
            let (body, _) = physics.insert(body.can_sleep(false), collider?);
            Some(Platform { model: model.into(), course, body })
        });
        Ok(Self { all: all.collect(), ticks: [0; 2] })
    }

    /// Aims each at where it will be when the world is next stepped. Call it before that, each tick.
    pub fn step(&mut self, physics: &mut Physics) {
        self.ticks = [self.ticks[1], self.ticks[1] + 1];
        for platform in self.all.iter() {
            let next = platform.course.at(self.ticks[1] as f32);
            physics.bodies[platform.body].set_next_kinematic_position(next);
        }
    }

    /// Each one's model, and where to draw it in a frame with this `blend`.
    pub fn placed(&self, blend: f32) -> impl Iterator<Item = (&Arc<Model>, Mat4)> {
        let ticks = math::lerp(self.ticks[0] as f32, self.ticks[1] as f32, blend);
        self.all.iter().map(move |it| (&it.model, it.course.at(ticks).to_mat4()))
    }
}
