//! The hole that opens in whatever hides the rat, and in nothing else.
//!
//! Each prop's vertices carry its number as their opacity, and the shader is told which to open.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{ease, lerp};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use oddmoves_core::rapier3d::prelude::{QueryFilter, Ray, Shape};

use crate::Ratformer;
use crate::collide::Owner;
use crate::world::house::Room;

/// Its radius at the rat, in metres.
const RADIUS: f32 = 2.1;
/// The shader has room for this many numbers.
const MOST_OPEN: usize = 4;
/// The number of all that is opaque in the usual way: solids, models and movers.
const UNNUMBERED: u8 = 255;
/// Props' numbers come round again after this many.
const NUMBERS: usize = 250;
/// The number of what is never opened.
pub const SEALED: u8 = 254;

#[derive(Default)]
pub struct Peephole {
    /// From 0 to 1.
    openness: f32,
    /// They stay listed until the hole has closed.
    props: Vec<u8>,
    movers: Vec<usize>,
}

impl Peephole {
    pub fn tick(&mut self, game: &Ratformer, eye: Vec3) {
        let rail = &game.rat().rail;
        // Its head goes under things first, and is the part to watch.
        let rays = [rail.centre, rail.head() + Vec3::Y * 0.15].map(|at| Ray::new(eye, at - eye));
        let between = Aabb::new(eye.min(rail.centre), eye.max(rail.centre)).loosened(1.0);
        // A ball round the lens counts too, or the corner of something would fill the picture.
        let hides = |shape: &dyn Shape, pose: Pose| {
            rays.iter().any(|ray| shape.intersects_ray(&pose, ray, 0.93))
                || shape.distance_to_point(&pose, eye, true) < 0.7
        };
        let fixed =
            game.house().physics.intersect_aabb_conservative(between, QueryFilter::default());
        let fixed = fixed.map(|(_, collider)| collider).filter(|it| it.user_data != Room::WALL);
        let props: Vec<u8> = fixed
            .filter(|it| hides(it.shape(), *it.position()))
            .map(|it| {
                it.user_data
                    .checked_sub(Room::FIRST_PROP)
                    .map_or(UNNUMBERED, |it| number_of(it as usize))
            })
            .collect();
        let near = game.house().obstacles(game.movers(), between);
        let movers = near.iter().filter_map(|it| match it.owner {
            Owner::Mover(index) if hides(&*it.shape, it.pose) => Some(index),
            _ => None,
        });
        let movers: Vec<usize> = movers.collect();

        let is_hidden = !props.is_empty() || !movers.is_empty();
        self.openness = lerp(
            self.openness,
            f32::from(is_hidden),
            ease(if is_hidden { 0.03 } else { 0.06 }, DT),
        );
        if is_hidden || self.radius() <= 0.0 {
            (self.props, self.movers) = (props, movers);
            self.props.dedup();
            self.props.truncate(MOST_OPEN);
        }
    }

    pub fn radius(&self) -> f32 {
        self.openness * RADIUS - 0.1
    }

    /// For the shader, if any prop is open.
    pub fn in_props(&self) -> Option<[f32; 4]> {
        let number = |slot: usize| self.props.get(slot).map_or(-1.0, |it| f32::from(*it));
        (!self.props.is_empty()).then(|| std::array::from_fn(number))
    }

    /// For the shader, if this mover is open.
    pub fn in_mover(&self, index: usize) -> Option<[f32; 4]> {
        self.movers.contains(&index).then_some([f32::from(UNNUMBERED); 4])
    }
}

pub fn number_of(prop: usize) -> u8 {
    (prop % NUMBERS) as u8
}

pub fn numbered(mut mesh: Mesh, number: u8) -> Mesh {
    mesh.vertices.iter_mut().for_each(|vertex| vertex.colour[3] = number);
    mesh
}

/// Gives a mesh the number that movers have.
pub fn unnumbered(mesh: Mesh) -> Mesh {
    numbered(mesh, UNNUMBERED)
}
