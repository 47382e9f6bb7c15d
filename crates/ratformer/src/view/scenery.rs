//! Drawing the house: what stands still, what moves, and the water.

use std::rc::Rc;

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::upright;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::rod;
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Baked, Frame, GpuMesh, Mix, Quality, kept};

use super::house::{self, Detail};
use super::paint::{
    CREAM, Finish, SKY, bays, by_finish, finished, house_material, is_peeping, material,
};
use super::{fixtures, room};
use crate::{Mishap, Motion, Mover, Ratformer};

/// Metres from the camera, within which movers get a contact shadow.
const SHADOW_REACH: f32 = 40.0;

pub struct Scenery {
    house: Rc<Baked>,
    /// Each in every finish, with the box round it, strings apart.
    movers: Vec<([GpuMesh; Finish::COUNT], (Vec3, Vec3))>,
    offsets: Tween<Vec<Vec3>>,
    fan: [GpuMesh; 2],
    water: GpuMesh,
    cat: Option<(Vec3, [GpuMesh; 2])>,
}

impl Scenery {
    pub fn new(game: &Ratformer) -> Self {
        let house = game.house();
        let detail = Detail::of(200_000);
        let moving = game.movers().iter().map(|mover| {
            let mesh: Mesh = mover.props.iter().map(|prop| detail.dress(prop, game)).collect();
            let bounds = mesh.bounds();
            (
                by_finish(strung(mesh, mover, house.room.to.y)).map(|it| GpuMesh::with_levels(&it)),
                bounds,
            )
        });
        let mut water = Mesh::default();
        water.add_face(
            &[(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]
                .map(|(x, z)| Vec3::new(x, 1.0, z)),
        );
        let cat =
            || [fixtures::cat_body(), fixtures::cat_head()].map(|mesh| GpuMesh::with_levels(&mesh));
        Self {
            house: kept(&game.house, || house::bake(game)),
            movers: moving.collect(),
            offsets: Tween::new(offsets(game)),
            fan: [fixtures::fan_cage(), fixtures::fan_blades()]
                .map(|mesh| GpuMesh::with_levels(&mesh)),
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
        house::draw(&self.house, frame);
        let (eye, has_peephole) = (frame.camera.eye, is_peeping(frame));
        for ((meshes, (low, high)), offset) in self.movers.iter().zip(self.offsets.at(frame.blend))
        {
            // One that sweeps through the camera is left out, unless the rat may be riding it.
            let is_near = |point: Vec3, by: f32| {
                point.clamp(*low + offset, *high + offset).distance(point) < by
            };
            if !is_near(eye, 0.6) || is_near(game.rat().rail.centre, 1.0) {
                for (finish, mesh) in meshes.iter().enumerate() {
                    frame
                        .draw(mesh, Mat4::from_translation(offset))
                        .material(&finished(finish, has_peephole));
                }
            }
            // With no shadow map, this is what shows where a press will come down.
            let foot = (low.midpoint(*high) + offset).with_y(low.y + offset.y);
            if frame.quality == Quality::Low && foot.distance(eye) < SHADOW_REACH {
                shade_under(game, foot, (*high - *low).with_y(f32::MAX).min_element() * 0.6, frame);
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

fn shade_under(game: &Ratformer, foot: Vec3, radius: f32, frame: &mut Frame) {
    let below =
        game.house().physics.ray(foot + Vec3::Y * 0.05, foot - Vec3::Y * 12.0, Default::default());
    below.inspect(|hit| frame.contact_shadow(hit.point, hit.normal, radius, hit.distance));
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
