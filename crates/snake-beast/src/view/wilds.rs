//! Fireflies, vents, embers, fire and water.

use std::f32::consts::TAU;

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_shell::render::{Frame, GpuMesh};

use super::paint::{
    AQUA, CREAM, HONEY, LIGHT, NIGHT, SHADE, Shapes, depth, pose, ribbon, stamp, vertex,
};
use crate::SnakeBeast;
use crate::world::fireflies::Swarm;
use crate::world::vents::{VENT_REACH, Vent};
use crate::world::wilds::Pool;

pub const LIME: Colour = Colour::hex(0xe4ff7a);
pub const FLAME: Colour = Colour::hex(0xff7a2e);
const WATER: Colour = Colour::hex(0x2f8fff);
/// Further than this from the middle of the picture, in metres, a thing is not drawn.
const IN_VIEW: f32 = 40.0;

pub fn draw(game: &SnakeBeast, shapes: &Shapes, frame: &mut Frame) {
    let (wilds, centre) = (&game.wilds, game.camera().centre);
    let is_in_view = |at: Vec2| at.distance(centre) < IN_VIEW;
    for swarm in wilds.swarms.iter().filter(|it| !it.is_caught && is_in_view(it.at)) {
        draw_swarm(swarm, shapes, frame);
    }
    // Those that are caught ride in the fur.
    for bone in game.beast().bones.iter().skip(2).step_by(3).take(wilds.caught() * 2) {
        let at = bone.record.at + Vec2::from_angle(frame.time * 2.0 + bone.resting * 40.0) * 0.9;
        draw_firefly(at, 1.0, shapes, frame);
    }
    wilds.vents.iter().filter(|it| is_in_view(it.at)).for_each(|it| draw_vent(it, shapes, frame));
    for at in wilds.embers.iter().flatten().filter(|at| is_in_view(**at)) {
        shapes.shine(frame, *at, 4.5, depth::THINGS - 0.01, FLAME.faded(0.8));
        shapes.ring(frame, *at, 1.7, FLAME);
        draw_flame(*at - Vec2::Y * 0.9, Vec2::Y, 2.4, shapes, frame);
    }
    if game.is_breathing {
        let head = game.beast().head;
        let reach = game.cave().room(head.at, head.forward(), game.skills.fire_reach, 0.0);
        shapes.shine(
            frame,
            head.at + head.forward() * reach / 2.0,
            4.0,
            depth::LIGHT,
            FLAME.faded(0.7),
        );
        draw_flame(head.at + head.forward() * 0.9, head.forward(), reach, shapes, frame);
    }
    wilds.pools.iter().for_each(|pool| draw_pool(pool, centre, frame));
}

fn draw_firefly(at: Vec2, brightness: f32, shapes: &Shapes, frame: &mut Frame) {
    shapes.dot(frame, at, 0.16, depth::LIGHT - 0.02, LIME.mix(CREAM, 0.5)).glow(1.0);
    shapes.shine(frame, at, 0.8, depth::LIGHT, LIME.faded(0.7 * brightness));
}

fn draw_swarm(swarm: &Swarm, shapes: &Shapes, frame: &mut Frame) {
    let time = frame.time;
    shapes.shine(frame, swarm.at, 4.0, depth::LIGHT, LIME.faded(0.3));
    for fly in (0..10_u8).map(f32::from) {
        let wander = Vec2::new(
            (time * (1.3 + fly * 0.13) + fly * 2.0).sin(),
            (time * (1.9 - fly * 0.1) + fly).cos(),
        );
        let at = swarm.at + wander * 1.3 * (1.0 - swarm.coiled * 0.6);
        draw_firefly(at, 0.7 + 0.3 * (time * 6.0 + fly).sin(), shapes, frame);
    }
    draw_coil(swarm.at, swarm.coiled, shapes, frame);
}

/// A ring of beads that fills as the body closes round a place.
pub fn draw_coil(middle: Vec2, coiled: f32, shapes: &Shapes, frame: &mut Frame) {
    const BEADS: u8 = 20;
    for share in (0..BEADS).map(|bead| f32::from(bead) / f32::from(BEADS)) {
        let at = middle + Vec2::from_angle(share * TAU + frame.time * 0.6) * 2.0;
        let (radius, colour) = if share < coiled { (0.15, LIME) } else { (0.08, LIME.shaded(0.5)) };
        shapes.dot(frame, at, radius, depth::LIGHT - 0.03, colour).glow(1.0);
    }
}

fn draw_vent(vent: &Vent, shapes: &Shapes, frame: &mut Frame) {
    let (z, colour) = (depth::THINGS - 0.03, CREAM.mix(AQUA, vent.turned));
    shapes.dot(frame, vent.at, VENT_REACH * 0.85, z, Colour::hex(0x8c94b8));
    shapes.dot(frame, vent.at, VENT_REACH * 0.66, z + 0.002, NIGHT);
    let spin = if vent.is_plugged { 0.0 } else { frame.time * 9.0 };
    for blade in (0..5_u8).map(f32::from) {
        let place = pose(vent.at, Vec2::from_angle(spin + blade * TAU / 5.0), Vec2::new(1.15, 0.5));
        stamp(frame, &shapes.leaf, place, z + 0.004, colour.shaded(0.8));
    }
    // The body hides it, so it shows through the fur, and shrinks as the wind turns back.
    if vent.turned > 0.0 {
        shapes.ring(frame, vent.at, 0.4 + vent.turned, AQUA);
    }
}

fn draw_flame(root: Vec2, way: Vec2, length: f32, shapes: &Shapes, frame: &mut Frame) {
    let time = frame.time;
    for (tongue, (share, colour)) in
        (0_u8..).zip([(1.0, FLAME), (0.9, FLAME), (0.8, FLAME), (0.65, HONEY), (0.35, CREAM)])
    {
        let flicker = (time * 23.0 + f32::from(tongue) * 2.1).sin();
        let size = Vec2::new(length * share * (1.0 + flicker * 0.1), length * share * 0.45);
        let place = pose(root, Vec2::from_angle(flicker * 0.22 * share).rotate(way), size);
        stamp(
            frame,
            &shapes.leaf,
            place,
            depth::OBSTACLES + 0.003 + f32::from(tongue) * 0.002,
            colour,
        )
        .glow(1.0);
    }
}

/// Only as much of it as is in the picture. It lies over the beast, and under the rock.
fn draw_pool(pool: &Pool, centre: Vec2, frame: &mut Frame) {
    let low = (pool.at - pool.size / 2.0).max(centre - IN_VIEW);
    let (top, right) =
        (pool.at.y + pool.size.y / 2.0, (pool.at.x + pool.size.x / 2.0).min(centre.x + IN_VIEW));
    if low.x >= right || low.y >= top || top < centre.y - IN_VIEW / 2.0 {
        return;
    }
    let time = frame.time;
    let columns = (0..=(right - low.x).ceil() as u32).map(|step| (low.x + step as f32).min(right));
    let surface: Vec<Vec2> =
        columns.map(|x| Vec2::new(x, top + (x * 0.8 + time * 2.0).sin() * 0.15)).collect();
    let z = depth::ROCK - 0.006;
    let depths = surface.iter().map(|at| {
        [vertex(*at, z, WATER.faded(0.38)), vertex(at.with_y(low.y), z, WATER.faded(0.22))]
    });
    frame.draw(&GpuMesh::new(&ribbon(depths)), Default::default()).material(&SHADE);
    let foam = surface.iter().map(|at| {
        [
            vertex(*at + Vec2::Y * 0.08, z, CREAM.faded(0.8)),
            vertex(*at - Vec2::Y * 0.5, z, AQUA.faded(0.0)),
        ]
    });
    frame.draw(&GpuMesh::new(&ribbon(foam)), Default::default()).material(&LIGHT);
}
