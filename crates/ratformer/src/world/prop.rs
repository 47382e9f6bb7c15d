//! Furniture and clutter. Each kind collides as a few convex shapes; the view dresses it.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::level::Positive;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::rapier3d::prelude::SharedShape;
use serde::Deserialize;

/// What a prop is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is what it says")]
pub enum Kind {
    Cupboard,
    Table,
    Board,
    Books,
    Carton,
    Parcel,
    Trunk,
    Block,
    Sponge,
    Soap,
    Tiles,
    Loaf,
    Iron,
    Jar,
    Tin,
    Mug,
    Plates,
    Bottle,
    Spool,
    Roll,
    Plant,
    Lamp,
    RollingPin,
    Apple,
    Teapot,
    Duck,
    Tap,
}

/// Another look for a prop, which still collides as its kind does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Guise {
    Wall,
    Lino,
    Earth,
    /// Earth that the rat squeezes under, so the camera must pass it.
    Bank,
    Fridge,
    Stove,
    Toaster,
    Toast,
    Drawer,
    Clock,
    Cushion,
    Stool,
    Pot,
    Candle,
    Cake,
    Cheese,
}

/// One `prop` of a level file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    /// What it is.
    pub kind: Kind,
    /// The middle of its base.
    pub at: Vec3,
    size: [Positive; 3],
    /// Degrees about Y.
    #[serde(default)]
    turn: f32,
    /// Its main colour, if not the usual one.
    pub colour: Option<Colour>,
    pub(crate) guise: Option<Guise>,
}

impl Prop {
    /// How thick a table's top and legs are.
    pub const TABLE_TIMBER: f32 = 0.6;

    /// A prop in its usual colour.
    pub fn new(kind: Kind, at: Vec3, size: Vec3) -> Self {
        Self { kind, at, size: size.to_array().map(Positive), turn: 0.0, colour: None, guise: None }
    }

    /// Its width, height and depth.
    pub fn size(&self) -> Vec3 {
        Vec3::from(self.size.map(|side| side.0))
    }

    /// The place and rotation of its base.
    pub fn pose(&self) -> Pose {
        Pose::from_parts(self.at, Quat::from_rotation_y(self.turn.to_radians()))
    }

    /// Whether it is part of the building, and so stops the camera.
    pub(crate) fn is_masonry(&self) -> bool {
        matches!(self.guise, Some(Guise::Wall | Guise::Lino | Guise::Earth))
    }

    pub(crate) fn shapes(&self) -> Vec<(Pose, SharedShape)> {
        use Kind::*;
        let half = self.size() / 2.0;
        let placed = |at: Vec3| self.pose() * Pose::from_translation(at);
        let cuboid = |half: Vec3| SharedShape::cuboid(half.x, half.y, half.z);
        let middle = placed(Vec3::Y * half.y);
        match self.kind {
            Jar | Tin | Mug | Plates | Bottle | Spool | Roll | Plant | Lamp | Teapot | Duck => {
                vec![(middle, SharedShape::cylinder(half.y, half.x.min(half.z)))]
            }
            Apple => vec![(middle, SharedShape::ball(half.min_element()))],
            RollingPin => {
                let lying = Pose::from_parts(Vec3::ZERO, Quat::from_rotation_z(FRAC_PI_2));
                vec![(middle * lying, SharedShape::cylinder(half.x, half.y))]
            }
            Tap => vec![(middle, SharedShape::cylinder(half.y, half.x / 2.0))],
            Table => {
                let timber = (Self::TABLE_TIMBER / 2.0).min(half.min_element() / 2.0);
                let top = (placed(Vec3::Y * (half.y * 2.0 - timber)), cuboid(half.with_y(timber)));
                let legs = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(|(x, z)| {
                    let at = (half - timber * 3.0) * Vec3::new(x, 0.0, z);
                    let leg = Vec3::new(timber, half.y - timber, timber);
                    (placed(at.with_y(leg.y)), cuboid(leg))
                });
                legs.into_iter().chain([top]).collect()
            }
            _ => vec![(middle, cuboid(half))],
        }
    }
}
