//! Thin helpers on rapier3d. Its own types stay in plain view.

mod overlaps;
mod platforms;
mod runner;

use std::ops::{Deref, DerefMut};

use glam::Vec3;
use rapier3d::math::Pose;
use rapier3d::parry::query::ShapeCastOptions;
use rapier3d::prelude::*;

pub use self::overlaps::{MAX_OVERLAPS, MAX_PILE, check_overlaps};
pub use self::platforms::{Mover, Platforms};
pub use self::runner::{Footing, Runner};
use crate::procgen::Mesh;
use crate::{Checksum, DT, Result};

/// Earth's, in m/s².
pub const GRAVITY: f32 = 9.81;

/// A rapier world that steps one tick at a time and can be cloned. It derefs to the world.
///
/// ```
/// use oddmoves_core::prelude::*;
///
/// let mut physics = Physics::default();
/// physics.add_scenery([ColliderBuilder::cuboid(9.0, 1.0, 9.0)]);
/// let body = RigidBodyBuilder::dynamic().translation(Vec3::Y * 4.0);
/// let (ball, _) = physics.insert(body, ColliderBuilder::ball(0.5));
/// (0..120).for_each(|_| physics.step());
/// assert!((physics.bodies[ball].translation().y - 1.5).abs() < 0.05);
/// ```
pub struct Physics(PhysicsWorld);

/// What a ray or ball ran into.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// Metres travelled first.
    pub distance: f32,
    /// Where the ray's tip or the ball's centre stopped.
    pub point: Vec3,
    /// The surface's normal, on the side that was struck.
    pub normal: Vec3,
    /// What was struck.
    pub collider: ColliderHandle,
}

impl Default for Physics {
    fn default() -> Self {
        let mut world = PhysicsWorld::new();
        world.gravity = Vec3::NEG_Y * GRAVITY;
        world.integration_parameters.dt = DT;
        Self(world)
    }
}

impl Physics {
    /// Adds fixed colliders and makes them visible to rays at once.
    ///
    /// Call it before adding dynamic bodies: rapier would leave those frozen.
    pub fn add_scenery(&mut self, colliders: impl IntoIterator<Item = ColliderBuilder>) {
        for collider in colliders {
            self.insert_collider(collider, None);
        }
        self.detect_collisions(&(), &());
    }

    /// The same for colliders that a level file chose, unless they fail [`check_overlaps`].
    pub fn try_add_scenery(
        &mut self,
        colliders: impl IntoIterator<Item = ColliderBuilder>,
    ) -> Result<()> {
        let colliders: Vec<ColliderBuilder> = colliders.into_iter().collect();
        let bounds = |it: &ColliderBuilder| it.shape.compute_aabb(&it.position);
        // Many of a mesh's triangles may fairly meet at a point.
        let whole = colliders.iter().filter(|it| it.shape.as_triangle().is_none());
        overlaps::check_piles(&whole.map(bounds).collect::<Vec<_>>())?;
        overlaps::check_pairs(&colliders.iter().map(bounds).collect::<Vec<_>>())?;
        self.add_scenery(colliders);
        Ok(())
    }

    /// About how many bytes a clone takes. Shapes are shared.
    pub fn clone_bytes(&self) -> usize {
        /// With its places in the broad and narrow phases.
        const EACH_COLLIDER: usize = size_of::<Collider>() + 400;
        /// With its contacts, as measured in a pile of dominoes.
        const EACH_PAIR: usize = size_of::<ContactPair>() + 1200;
        let pairs = self.narrow_phase.contact_pairs().count();
        self.colliders.len() * EACH_COLLIDER
            + self.bodies.len() * size_of::<RigidBody>()
            + pairs * EACH_PAIR
    }

    /// The first thing on the straight line between two points.
    pub fn ray(&self, from: Vec3, to: Vec3, filter: QueryFilter) -> Option<Hit> {
        let direction = (to - from).try_normalize()?;
        let ray = Ray::new(from, direction);
        let reach = from.distance(to);
        // So a ray that starts inside a shape stops at once.
        let shapes_are_solid = true;
        let (collider, hit) =
            self.cast_ray_and_get_normal(&ray, reach, shapes_are_solid, filter)?;
        // The direction is a metre long, so rapier's "time" is a distance.
        let distance = hit.time_of_impact;
        Some(Hit { distance, point: ray.point_at(distance), normal: hit.normal, collider })
    }

    /// Whether no fixed collider lies between two points.
    pub fn can_see(&self, from: Vec3, to: Vec3) -> bool {
        self.ray(from, to, QueryFilter::only_fixed()).is_none()
    }

    /// The first thing that stops a ball moving between two points. It may leave what it starts in.
    pub fn ball_cast(&self, from: Vec3, to: Vec3, radius: f32, filter: QueryFilter) -> Option<Hit> {
        let direction = (to - from).try_normalize()?;
        let options = ShapeCastOptions {
            max_time_of_impact: from.distance(to),
            stop_at_penetration: false,
            ..ShapeCastOptions::default()
        };
        let start = Pose::from_translation(from);
        let ball = Ball::new(radius);
        let (collider, hit) = self.cast_shape(&start, direction, &ball, options, filter)?;
        let distance = hit.time_of_impact;
        let point = from + direction * distance;
        Some(Hit { distance, point, normal: hit.normal1, collider })
    }

    /// Whether a ball overlaps anything. One wholly inside a mesh touches nothing.
    pub fn ball_overlaps(&self, centre: Vec3, radius: f32, filter: QueryFilter) -> bool {
        let place = Pose::from_translation(centre);
        let ball = Ball::new(radius);
        let mut overlapped = self.intersect_shape(place, &ball, filter);
        overlapped.next().is_some()
    }

    /// A fingerprint of every body's place and motion.
    pub fn checksum(&self) -> Checksum {
        let mut sum = Checksum::default();
        for (_, body) in self.bodies.iter() {
            sum.add_floats(body.translation().to_array());
            sum.add_floats(body.rotation().to_array());
            sum.add_floats(body.linvel().to_array());
            sum.add_floats(body.angvel().to_array());
        }
        sum
    }
}

/// A two-sided collider for a mesh, without bumps at its seams. `None` if it has no triangles.
pub fn mesh_collider(mesh: &Mesh) -> Option<ColliderBuilder> {
    // Without this, a fast ball is kicked upward by the edge between two flat triangles.
    let smooth_seams = TriMeshFlags::FIX_INTERNAL_EDGES_TWO_SIDED;
    let flags = smooth_seams | TriMeshFlags::DELETE_DEGENERATE_TRIANGLES;
    let corners = mesh.positions().collect();
    ColliderBuilder::trimesh_with_flags(corners, mesh.triangles.clone(), flags).ok()
}

impl Clone for Physics {
    /// The pipelines hold only scratch space, so fresh ones do.
    fn clone(&self) -> Self {
        Self(PhysicsWorld {
            gravity: self.gravity,
            integration_parameters: self.integration_parameters,
            physics_pipeline: PhysicsPipeline::new(),
            collision_pipeline: CollisionPipeline::new(),
            islands: self.islands.clone(),
            broad_phase: self.broad_phase.clone(),
            narrow_phase: self.narrow_phase.clone(),
            bodies: self.bodies.clone(),
            colliders: self.colliders.clone(),
            impulse_joints: self.impulse_joints.clone(),
            multibody_joints: self.multibody_joints.clone(),
            soft_bodies: self.soft_bodies.clone(),
            ccd_solver: self.ccd_solver.clone(),
        })
    }
}

impl Deref for Physics {
    type Target = PhysicsWorld;

    fn deref(&self) -> &PhysicsWorld {
        &self.0
    }
}

impl DerefMut for Physics {
    fn deref_mut(&mut self) -> &mut PhysicsWorld {
        &mut self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::procgen::Rng;

    fn tumbling_boxes(ticks: u32) -> Physics {
        let mut physics = Physics::default();
        physics.add_scenery(mesh_collider(&Mesh::ramp(Vec3::new(20.0, 4.0, 20.0))));
        let mut rng = Rng::new(1);
        for height in 3..11 {
            let body = RigidBodyBuilder::dynamic()
                .translation(Vec3::new(rng.signed(), height as f32, rng.signed()))
                .angvel(rng.direction() * 3.0);
            physics.insert(body, ColliderBuilder::cuboid(0.4, 0.3, 0.2));
        }
        (0..ticks).for_each(|_| physics.step());
        physics
    }

    /// If this checksum changes, old recordings will no longer play the same.
    #[test]
    fn the_reference_scene_ends_on_the_same_bits_everywhere() {
        assert_eq!(tumbling_boxes(240).checksum().to_string(), "361d54841388d997");
    }

    #[test]
    fn a_clone_carries_on_as_the_original_does() {
        let mut clone = tumbling_boxes(70).clone();
        (0..170).for_each(|_| clone.step());
        assert_eq!(clone.checksum(), tumbling_boxes(240).checksum());
    }

    #[test]
    fn scenery_stops_rays_and_balls_before_the_first_step() {
        let mut physics = Physics::default();
        physics.add_scenery(mesh_collider(&Mesh::cuboid(Vec3::splat(2.0))));
        let (from, filter) = (Vec3::new(0.2, 5.0, 0.1), QueryFilter::default());
        let ray = physics.ray(from, from.with_y(0.0), filter).unwrap();
        let ball = physics.ball_cast(from, from.with_y(0.0), 0.5, filter).unwrap();
        assert!((ray.distance - 4.0).abs() < 1e-3 && (ball.distance - 3.5).abs() < 1e-2);
        assert!(ray.normal.y > 0.99 && ball.normal.y > 0.99);
    }
}
