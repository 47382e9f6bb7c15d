//! Everything that never moves. Each solid is a closed triangle mesh: a skin with no inside.

mod basin;
mod cabinet;
mod fittings;
mod furniture;
mod rails;
mod ridge;
mod runs;
mod things;

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::level::{LevelSource, Start};
use oddmoves_core::model::{MAX_TRIANGLES, Model};
use oddmoves_core::physics::{Hit, Physics, mesh_collider};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::prelude::{Collider, ColliderHandle, QueryFilter};
use oddmoves_core::solid::Solid;
use oddmoves_core::{Colour, Result};

pub(crate) use self::fittings::Fitting;
pub use self::furniture::{Furniture, Slot};
pub use self::rails::{Rail, RailKind};
pub(crate) use self::runs::Run;
pub use self::things::{Kind, Thing};
use crate::Spot;
use crate::bail_point::CHECK_RADIUS;
use crate::board::RADIUS;
use crate::combo::Trick;
use crate::world::groups;
use crate::world::level::{Level, Place};
use crate::world::park::Park;
use crate::world::trail::Trail;

/// From the middle of the floor to the east wall, the ceiling and the south wall, unless a level
/// has `walls` of its own.
pub const REACH: Vec3 = Vec3::new(34.0, 26.0, 26.0);

/// A collider's `user_data` is its [`Surface`], plus this if it can be seen through.
const SEE_THROUGH: u128 = 4;

/// What the wheels sound like on a solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the material's name")]
pub enum Surface {
    Wood,
    Tile,
    Metal,
    Card,
}

/// A line to grind along.
#[derive(Clone, Debug)]
pub struct Path {
    /// Its top, from end to end.
    pub points: Vec<Vec3>,
    pub(crate) trick: Trick,
}

/// The nearest surface to a point.
pub(crate) struct Near {
    pub distance: f32,
    pub normal: Vec3,
    pub surface: Surface,
}

/// The fixed part of a level.
#[derive(Default)]
pub struct Room {
    /// What collides, one closed mesh each.
    pub solids: Vec<(Mesh, Surface)>,
    /// What is drawn, other than floor and walls.
    pub looks: Mesh,
    /// What can be ground.
    pub rails: Vec<Path>,
    /// What is drawn in materials of its own, in place of those runs of the triangles of `looks`.
    pub(crate) models: Model,
    pub(crate) modelled: Vec<std::ops::Range<usize>>,
    pub(crate) physics: Physics,
    /// As [`REACH`].
    pub(crate) reach: Vec3,
    pub(crate) tubes: Vec<Trail>,
    /// What collides, and is too clear to draw.
    panes: Vec<Mesh>,
    /// What is drawn see-through, and where lamps shine and in what colour.
    pub(crate) glass: Mesh,
    pub(crate) lamps: Vec<(Vec3, Colour)>,
}

impl Room {
    pub(crate) fn build(
        level: &Level,
        park: &Park,
        modelled_rails: &[Mesh],
        source: &LevelSource,
    ) -> Result<Self> {
        let size = park.walls.as_ref().map(|walls| Vec3::from(walls.size.map(|side| side.0)));
        let reach = size.map_or(REACH, |size| (size / 2.0).with_y(size.y));
        let mut room = Self { reach, ..Self::default() };
        let floor = match level.room {
            _ if park.walls.as_ref().is_some_and(|walls| walls.tiles.is_some()) => Surface::Tile,
            Place::Desk => Surface::Wood,
            Place::Kitchen => Surface::Tile,
            Place::Servers => Surface::Metal,
        };
        let inside = Vec3::new(reach.x * 2.0, reach.y, reach.z * 2.0);
        for out in [Vec3::NEG_Y, Vec3::Y, Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z] {
            let size = (inside + 8.0) * (1.0 - out.abs()) + out.abs() * 4.0;
            let middle = Vec3::Y * reach.y / 2.0 + out * (inside / 2.0 + 2.0);
            room.solids.push((Mesh::cuboid(size).moved(middle), floor));
        }
        for (index, thing) in level.thing.iter().enumerate() {
            room.place(thing.build(index), thing.at, thing.yaw);
        }
        for piece in &level.furniture {
            room.place(piece.build().map_err(|cause| source.error(cause))?, piece.at, piece.yaw);
        }
        for rail in &level.rail {
            room.place(rail.build(), Vec3::ZERO, 0.0);
        }
        for (index, fitting) in park.fitting.iter().enumerate() {
            let part = fitting.build(index).map_err(|cause| source.error(cause))?;
            room.place(part, fitting.at, fitting.yaw);
        }
        runs::check(&park.run).map_err(|cause| source.error(cause))?;
        for run in &park.run {
            room.place(run.build(), Vec3::ZERO, 0.0);
        }
        if let Some(table) = &park.pinball {
            let pose = Mat4::from_rotation_translation(table.rotation(), table.at);
            room.pose(cabinet::playfield(&table.bumpers), pose);
            room.place(cabinet::stand(table), Vec3::ZERO, 0.0);
        }
        for rail in modelled_rails {
            room.rails.extend(ridge::paths(rail).map_err(|cause| source.error(cause))?);
        }
        for model in Solid::build_all(&level.solid, source, MAX_TRIANGLES)? {
            let mut part = Part::default();
            part.solid(model.merged(), Surface::Wood);
            if !model.is_plain() {
                let first = room.looks.triangles.len();
                room.modelled.push(first..first + part.looks.triangles.len());
                room.models.append(&model);
            }
            room.place(part, Vec3::ZERO, 0.0);
        }
        let colliders = room.solids.iter().filter_map(|(mesh, surface)| {
            let collider = mesh_collider(mesh)?.collision_groups(groups::ROOM);
            Some(collider.user_data(*surface as u128).friction(0.8))
        });
        let skins = room.tubes.iter().map(runs::tube_skin).chain(room.panes.iter().cloned());
        let glass = skins.filter_map(|skin| mesh_collider(&skin));
        let glass = glass.map(|it| it.collision_groups(groups::ROOM).user_data(SEE_THROUGH));
        room.physics
            .try_add_scenery(colliders.chain(glass))
            .map_err(|error| source.error(error))?;
        Ok(room)
    }

    fn place(&mut self, part: Part, at: Vec3, yaw: f32) {
        let turn = Quat::from_rotation_y(-yaw.to_radians());
        self.pose(part, Mat4::from_rotation_translation(turn, at));
    }

    fn pose(&mut self, part: Part, pose: Mat4) {
        self.panes.extend(part.panes.into_iter().map(|mesh| mesh.transformed(pose)));
        self.looks.add(&part.looks.transformed(pose));
        self.solids.extend(part.solids.into_iter().map(|(mesh, of)| (mesh.transformed(pose), of)));
        self.glass.add(&part.glass.transformed(pose));
        self.tubes.extend(part.tube);
        self.lamps
            .extend(part.lamps.iter().map(|(at, colour)| (pose.transform_point3(*at), *colour)));
        for mut path in part.rails {
            path.points.iter_mut().for_each(|point| *point = pose.transform_point3(*point));
            self.rails.push(path);
        }
    }

    /// Where the board starts, if it fits there and at every place that it may return to.
    pub(crate) fn start(&self, level: &Level, park: &Park) -> std::result::Result<Spot, String> {
        let stations = park.checkpoints.iter().chain(&park.switches);
        for station in stations.chain(park.rival.iter().map(|line| &line.start)) {
            self.standing_room(*station, &format!("the place at {}", station.at), park)?;
        }
        self.standing_room(level.start.unwrap_or_default(), "`start`", park)
    }

    fn standing_room(
        &self,
        start: Start,
        name: &str,
        park: &Park,
    ) -> std::result::Result<Spot, String> {
        let spot = Spot::standing(start);
        let centre = spot.centre;
        let is_buried = |(mesh, _): &(Mesh, Surface)| {
            let (low, high) = mesh.bounds();
            let own = mesh_collider(mesh).filter(|_| centre.clamp(low, high) == centre);
            own.is_some_and(|own| {
                let mut alone = Physics::default();
                alone.add_scenery([own]);
                let mut ways = Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
                ways.all(|way| alone.ray(centre, centre + way * 1e3, QueryFilter::new()).is_some())
            })
        };
        let fits = self.is_clear(centre, RADIUS - 0.02) && self.is_clear(spot.bird(), CHECK_RADIUS);
        if !self.holds(centre) {
            let Vec3 { x, y, z } = self.reach;
            Err(format!("{name} is outside the room, which spans x ±{x}, y 0 to {y} and z ±{z}"))
        } else if !fits || self.solids.iter().any(is_buried) {
            Err(format!("{name} has no room for the bird: move it clear of walls and things"))
        } else if park.wet_floor && self.ray(centre, centre.with_y(0.5)).is_none() {
            Err(format!("{name} needs something to stand on, above the wet floor"))
        } else {
            Ok(spot)
        }
    }

    /// Whether a point is between the walls, floor and ceiling.
    pub(crate) fn holds(&self, point: Vec3) -> bool {
        point.y > -0.2 && point.abs().cmplt(self.reach + 0.2).all()
    }

    /// The first surface on the line between two points.
    pub fn ray(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        self.physics.ray(from, to, QueryFilter::new())
    }

    /// The first surface on that line that cannot be seen through.
    pub(crate) fn sight(&self, from: Vec3, to: Vec3) -> Option<Hit> {
        let is_opaque = |_, collider: &Collider| collider.user_data < SEE_THROUGH;
        self.physics.ray(from, to, QueryFilter::new().predicate(&is_opaque))
    }

    /// Whether a ball touches no surface. That is also so of one wholly inside a solid.
    pub(crate) fn is_clear(&self, centre: Vec3, radius: f32) -> bool {
        !self.physics.ball_overlaps(centre, radius, QueryFilter::new())
    }

    pub(crate) fn nearest(&self, point: Vec3, within: f32) -> Option<Near> {
        let (collider, on) =
            self.physics.project_point(point, within, false, QueryFilter::new())?;
        let (normal, distance) = (point - on.point).normalize_and_length();
        (distance > 0.0 && distance < within).then(|| Near {
            distance,
            normal,
            surface: self.surface(collider),
        })
    }

    pub(crate) fn surface(&self, collider: ColliderHandle) -> Surface {
        let all = [Surface::Wood, Surface::Tile, Surface::Metal, Surface::Card];
        all[(self.physics.colliders[collider].user_data % SEE_THROUGH) as usize]
    }
}

/// One object being put together, standing on its own origin with its front toward +Z.
#[derive(Default)]
struct Part {
    solids: Vec<(Mesh, Surface)>,
    looks: Mesh,
    rails: Vec<Path>,
    glass: Mesh,
    panes: Vec<Mesh>,
    tube: Option<Trail>,
    lamps: Vec<(Vec3, Colour)>,
}

impl Part {
    fn solid(&mut self, mesh: Mesh, surface: Surface) {
        self.looks.add(&mesh);
        self.solids.push((mesh, surface));
    }

    fn trim(&mut self, mesh: Mesh) {
        self.looks.add(&mesh);
    }

    fn edge(&mut self, from: Vec3, to: Vec3) {
        self.rails.push(Path { points: vec![from, to], trick: Trick::EdgeGrind });
    }
}
