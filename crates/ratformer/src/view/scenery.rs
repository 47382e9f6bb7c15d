//! Drawing the house: what stands still, what moves, and the water.

use std::rc::Rc;

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::rod;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Baked, Frame, GpuMesh, Mix, Quality, kept};

use super::house::{self, Detail};
use super::paint::{CREAM, Finish, SKY, by_finish, finished, house_material, material};
use super::peephole::{Peephole, unnumbered};
use super::{fixtures, room, themes};
use crate::{Motion, Mover, Ratformer};

/// Metres from the camera, within which movers get a contact shadow.
const SHADOW_REACH: f32 = 40.0;

pub struct Scenery {
    house: Rc<Baked>,
    /// Each in every finish, with the box round it, strings apart.
    movers: Vec<([GpuMesh; Finish::COUNT], (Vec3, Vec3))>,
    offsets: Tween<Vec<Vec3>>,
    fan: [GpuMesh; 2],
    water: GpuMesh,
    /// Each about its own base, with where that was a tick ago and is now.
    loose: Vec<(GpuMesh, [Option<Pose>; 2])>,
}

impl Scenery {
    pub fn new(game: &Ratformer) -> Self {
        let house = game.house();
        let detail = Detail::of(200_000);
        let moving = game.movers().iter().map(|mover| {
            let mesh: Mesh = mover.props.iter().map(|prop| detail.dress(prop, game)).collect();
            let bounds = mesh.bounds();
            (
                by_finish(strung(mesh, mover, house.room.to.y))
                    .map(|it| GpuMesh::with_levels(&unnumbered(it))),
                bounds,
            )
        });
        let mut water = Mesh::default();
        water.add_face(
            &[(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)]
                .map(|(x, z)| Vec3::new(x, 1.0, z)),
        );
        let loose = game.loose.things.iter().zip(game.loose.poses()).map(|(thing, pose)| {
            let mesh =
                detail.dress(&thing.prop, game).transformed(thing.prop.pose().inverse().to_mat4());
            (GpuMesh::with_levels(&unnumbered(mesh)), [pose; 2])
        });
        Self {
            house: kept(&game.house, || house::bake(game)),
            movers: moving.collect(),
            offsets: Tween::new(offsets(game)),
            fan: [fixtures::fan_cage(), fixtures::fan_blades()]
                .map(|mesh| GpuMesh::with_levels(&mesh)),
            water: GpuMesh::new(&water),
            loose: loose.collect(),
        }
    }

    pub fn tick(&mut self, game: &Ratformer) {
        self.offsets.push(offsets(game));
        for ((_, poses), now) in self.loose.iter_mut().zip(game.loose.poses()) {
            *poses = [poses[1], now];
        }
    }

    pub fn draw(&self, game: &Ratformer, peephole: &Peephole, frame: &mut Frame) {
        let (house, painted) = (game.house(), house_material());
        room::light(game, &mut frame.atmosphere);
        house::draw(&self.house, game, peephole, frame);
        self.draw_loose(game, frame);
        let (eye, offsets) = (frame.camera.eye, self.offsets.at(frame.blend));
        for (index, ((meshes, (low, high)), offset)) in self.movers.iter().zip(offsets).enumerate()
        {
            let open = peephole.in_mover(index);
            // One that sweeps through the camera is left out, unless the rat may be riding it.
            let is_near = |point: Vec3, by: f32| {
                point.clamp(*low + offset, *high + offset).distance(point) < by
            };
            if !is_near(eye, 0.6) || is_near(game.rat().rail.centre, 1.0) {
                for (finish, mesh) in meshes.iter().enumerate() {
                    frame
                        .draw(mesh, Mat4::from_translation(offset))
                        .material(&finished(finish, open.is_some(), themes::of(game)))
                        .data(open.unwrap_or_default());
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
            (frame.atmosphere.fog, frame.atmosphere.fog_distance) = (SKY, 30.0);
        }
    }

    fn draw_loose(&self, game: &Ratformer, frame: &mut Frame) {
        for ((mesh, poses), thing) in self.loose.iter().zip(&game.loose.things) {
            let [Some(before), Some(now)] = poses else { continue };
            let foot = before.translation.lerp(now.translation, frame.blend);
            let place = Mat4::from_rotation_translation(
                before.rotation.slerp(now.rotation, frame.blend),
                foot,
            );
            let (size, middle) =
                (thing.prop.size(), place.transform_point3(Vec3::Y * thing.prop.size().y / 2.0));
            if middle.distance(frame.camera.eye) > size.max_element() {
                // An outline says that it is not part of the furniture.
                frame.draw(mesh, place).glow(0.15).outline();
            }
            if middle.distance(frame.camera.eye) < SHADOW_REACH {
                shade_under(game, middle - Vec3::Y * size.y * 0.4, size.x * 0.55, frame);
            }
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
    let is_toast = mover.motion == Motion::Press && mover.travel.y > 0.0;
    if mover.motion == Motion::Shove || is_toast {
        return mesh;
    }
    let (low, high) = mesh.bounds();
    let (middle, top) = (low.midpoint(high), ceiling + mover.travel.y.abs());
    let string = |[x, z]: [f32; 2]| {
        let foot = middle + Vec3::new(x, 0.0, z) * (high - low - 0.4);
        rod(foot.with_y(low.y + 0.2), foot.with_y(top), 0.025, CREAM)
    };
    let places: &[[f32; 2]] = match mover.motion {
        // The rat and its camera go down the middle of a tray.
        Motion::Shuttle => &[[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]],
        _ => &[[-0.5, 0.0], [0.5, 0.0]],
    };
    mesh.and(places.iter().copied().map(string).collect())
}
