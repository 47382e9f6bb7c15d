//! Drawing the house: what stands still, what moves, and the water.

use std::cell::Cell;

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::upright;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::rod;
use oddmoves_shell::Tween;
use oddmoves_shell::render::{self, Frame, GpuMesh, Mix, Quality};

use super::paint::{CREAM, SKY, bays, house_material, material};
use super::{fixtures, furniture, room};
use crate::world::house::Zone;
use crate::world::prop::Prop;
use crate::{Mishap, Motion, Mover, Ratformer};

pub struct Scenery {
    walls: GpuMesh,
    /// Each with its place.
    hangings: Vec<(Vec3, GpuMesh)>,
    /// One mesh for each prop and fixture, so that those out of sight are skipped.
    furniture: Vec<GpuMesh>,
    solids: Vec<render::Scenery>,
    /// Each with the box round it, strings apart.
    movers: Vec<(GpuMesh, (Vec3, Vec3))>,
    offsets: Tween<Vec<Vec3>>,
    fan: [GpuMesh; 2],
    water: GpuMesh,
    cat: Option<(Vec3, [GpuMesh; 2])>,
}

/// The triangles that are left for dressing things. When they run out, the rest are plain.
struct Detail(Cell<usize>);

impl Detail {
    fn of(triangles: usize) -> Self {
        Self(triangles.into())
    }

    fn afford(&self, dressed: impl FnOnce() -> Mesh, plain: impl FnOnce() -> Mesh) -> Mesh {
        let mesh = if self.0.get() > 0 { dressed() } else { plain() };
        self.0.update(|left| left.saturating_sub(mesh.triangles.len()));
        mesh
    }
}

impl Scenery {
    pub fn new(game: &Ratformer) -> Self {
        let house = game.house();
        // Pins are so thin that they cost more to draw than their triangles say.
        let (detail, hazards) = (Detail::of(600_000), Detail::of(200_000));
        let dress = |prop: &Prop| {
            let plain = || furniture::undressed(prop);
            detail.afford(|| furniture::dress(prop, house.room.decor), plain)
        };
        let fixture = |make: fn(&Zone) -> Mesh, zone| {
            hazards.afford(|| make(zone), || fixtures::marker(zone))
        };
        let fixed = (house.props.iter().map(dress))
            .chain(house.pins.iter().map(|zone| fixture(fixtures::pins, zone)))
            .chain(house.hobs.iter().map(|zone| fixture(fixtures::hob, zone)))
            .chain(
                house.draughts.iter().filter_map(|fan| fixtures::fan_hanger(fan, house.room.to.y)),
            );
        let moving = game.movers().iter().map(|mover| {
            let mesh: Mesh = mover.props.iter().map(dress).collect();
            let bounds = mesh.bounds();
            (GpuMesh::new(&strung(mesh, mover, house.room.to.y)), bounds)
        });
        let mut water = Mesh::default();
        water.add_face(
            &[(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]
                .map(|(x, z)| Vec3::new(x, 1.0, z)),
        );
        let (walls, hangings) = room::walls(house.room);
        let cat = || [fixtures::cat_body(), fixtures::cat_head()].map(|mesh| GpuMesh::new(&mesh));
        Self {
            walls: GpuMesh::new(&walls),
            hangings: hangings.iter().map(|mesh| (mesh.bounds().0, GpuMesh::new(mesh))).collect(),
            furniture: fixed.map(|mesh| GpuMesh::new(&mesh)).collect(),
            solids: house
                .solids
                .iter()
                .map(|model| render::Scenery::from_model(model, 30.0))
                .collect(),
            movers: moving.collect(),
            offsets: Tween::new(offsets(game)),
            fan: [fixtures::fan_cage(), fixtures::fan_blades()].map(|mesh| GpuMesh::new(&mesh)),
            water: GpuMesh::new(&water),
            cat: fixtures::cat_seat(house).map(|seat| (seat, cat())),
        }
    }

    pub fn tick(&mut self, game: &Ratformer) {
        self.offsets.push(offsets(game));
    }

    pub fn draw(&self, game: &Ratformer, frame: &mut Frame) {
        let (house, painted) = (game.house(), house_material(frame));
        room::light(house.room.decor, &mut frame.atmosphere);
        if frame.quality == Quality::Low {
            frame.atmosphere.ink = frame.atmosphere.ink.faded(0.0);
        }
        for mesh in &self.furniture {
            frame.draw(mesh, Mat4::IDENTITY).material(&painted);
        }
        let lining = material("shaders/house.glsl", Mix::Opaque);
        frame.draw(&self.walls, Mat4::IDENTITY).material(&lining).no_shadow().background();
        let (eye, reach) =
            (frame.camera.eye, if frame.quality == Quality::Low { 50.0 } else { 200.0 });
        for (_, mesh) in self.hangings.iter().filter(|(at, _)| at.distance(eye) < reach) {
            frame.draw(mesh, Mat4::IDENTITY).no_shadow();
        }
        for solid in &self.solids {
            frame.draw_scenery(solid, Some(&painted));
        }
        for ((mesh, (low, high)), offset) in self.movers.iter().zip(self.offsets.at(frame.blend)) {
            // One that sweeps through the camera is left out, unless the rat may be riding it.
            let is_near = |point: Vec3, by: f32| {
                point.clamp(*low + offset, *high + offset).distance(point) < by
            };
            if !is_near(eye, 0.6) || is_near(game.rat().rail.centre, 1.0) {
                frame.draw(mesh, Mat4::from_translation(offset)).material(&painted);
            }
        }
        for place in house.draughts.iter().map(fixtures::fan_place) {
            frame.draw(&self.fan[0], place).material(&painted);
            frame
                .draw(&self.fan[1], place * Mat4::from_rotation_y(frame.time * 14.0))
                .material(&painted);
        }
        for pool in &house.pools {
            let place = Mat4::from_scale_rotation_translation(pool.size(), Quat::IDENTITY, pool.at);
            let water = material("shaders/water.glsl", Mix::Translucent);
            frame.draw(&self.water, place).tint(SKY.faded(0.45)).material(&water);
        }
        if house.is_wet(frame.camera.eye) {
            (frame.atmosphere.fog, frame.atmosphere.fog_distance) = (SKY, 16.0);
        }
        if let Some((seat, [body, head])) = &self.cat {
            // It pounces on a rat that has fallen.
            let beside = game.rat().rail.centre
                + game.camera().look.right() * 3.2
                + game.camera().look.level_forward();
            let seat = if game.mishap() == Some(Mishap::Fell) {
                beside + Vec3::Y * (1.2 - fixtures::CAT_HEIGHT)
            } else {
                *seat
            };
            let neck = seat + Vec3::Y * fixtures::CAT_HEIGHT;
            let gaze = (game.rat().rail.centre - neck).normalize_or(Vec3::Z);
            let tilt = Quat::from_rotation_x(gaze.y * 0.7)
                * Quat::from_rotation_z(frame.time.sin() * 0.12);
            let facing = upright(Vec3::Y, gaze);
            frame.draw(body, Mat4::from_rotation_translation(facing, seat)).material(&painted);
            frame
                .draw(head, Mat4::from_rotation_translation(facing * tilt, neck))
                .material(&painted);
        }
    }
}

fn offsets(game: &Ratformer) -> Vec<Vec3> {
    game.movers().iter().map(Mover::offset).collect()
}

/// Hangs a mover on strings that reach past the ceiling wherever it goes.
fn strung(mesh: Mesh, mover: &Mover, ceiling: f32) -> Mesh {
    if mover.motion == Motion::Shove {
        return mesh;
    }
    let (low, high) = mesh.bounds();
    let (middle, top) = (low.midpoint(high), ceiling + mover.travel.y.abs());
    let string = |x: f32| {
        let foot = middle + Vec3::X * x * (high.x - low.x - 0.5) * 2.0;
        rod(foot.with_y(low.y + 0.2), foot.with_y(top), 0.04, CREAM)
    };
    mesh.and(bays(1.0, 0.5).0.map(string).collect())
}
