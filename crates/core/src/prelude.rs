//! What most of a small game's simulation needs: `use oddmoves_core::prelude::*`.

pub use glam::{Mat4, Quat, Vec2, Vec3};
pub use rapier3d::prelude::{ColliderBuilder, QueryFilter, RigidBodyBuilder, RigidBodyHandle};

pub use crate::camera::{Orbit, OrbitRig};
pub use crate::level::{Count, LevelSource, Positive, Start};
pub use crate::model::{Marker, Model};
pub use crate::physics::{Mover, Physics, Platforms};
pub use crate::pilot::Pilot;
pub use crate::procgen::{Mesh, Rng};
pub use crate::scene::Scene;
pub use crate::solid::{Shape, Solid};
pub use crate::{
    Animation, Assets, Button, Checksum, Colour, DT, Game, Input, Look, Medals, PlayerPose, Result,
    Run, Score, Stats, Status, math,
};
