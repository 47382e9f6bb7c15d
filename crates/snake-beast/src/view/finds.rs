//! What is buried in the rock: crystals, shells and the bones of fish.

use std::f32::consts::TAU;

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec2;
use oddmoves_core::procgen::{Mesh, Rng};

use super::biomes::Palette;
use super::paint::{CREAM, fan};

/// One of them by lot, within 1.5 m of the origin. All are dim, since none can be reached.
pub fn any(rng: &mut Rng, palette: Palette) -> Mesh {
    let (along, bone) = (Vec2::from_angle(rng.unit() * TAU), palette.rock.mix(CREAM, 0.12));
    match rng.below(8) {
        0 => shell(along * rng.range(0.7, 1.2), bone.shaded(0.75)),
        1 => fish(along, bone.shaded(0.75)),
        2..5 => crystals(along, palette.bedrock().mix(palette.blossom, 0.42), rng),
        _ => Mesh::default(),
    }
}

/// A flat shape, turned and scaled by `along`.
fn shape<const N: usize>(corners: [Vec2; N], along: Vec2, colour: Colour) -> Mesh {
    fan(corners.map(|corner| (along.rotate(corner), colour)))
}

fn crystals(along: Vec2, colour: Colour, rng: &mut Rng) -> Mesh {
    let shard = |(layer, lean): (u8, f32)| {
        let size = rng.range(0.9, 1.3) * (1.0 - lean.abs() * 0.6);
        let foot = along.perp() * lean * 0.22;
        let along = Vec2::from_angle(lean).rotate(along) * size;
        let facet = |side: f32, light: f32| {
            let corners = [[0.0, 0.0], [0.04, side * 0.12], [0.9, side * 0.17], [1.15, 0.0]];
            let corners = corners.map(Vec2::from);
            shape(corners, along, colour.shaded(light))
        };
        facet(1.0, 1.0).and(facet(-1.0, 0.6)).moved(foot.extend(f32::from(layer) * 0.001))
    };
    (0..).zip([-0.75, 0.5, -0.05]).map(shard).collect::<Mesh>().glowing(0.7)
}

fn shell(along: Vec2, colour: Colour) -> Mesh {
    let spiral =
        |step: f32, out: f32| Vec2::from_angle(step * 0.42) * out * 0.9_f32.powf(step * 0.6);
    let chamber = |step: f32| {
        let corners = [(0.0, 0.46), (0.0, 1.0), (0.78, 1.0), (0.78, 0.46)];
        shape(corners.map(|(more, out)| spiral(step + more, out)), along, colour)
    };
    (0..36_u8).map(f32::from).map(chamber).collect()
}

fn fish(along: Vec2, colour: Colour) -> Mesh {
    let bone = |corners: [[f32; 2]; 3]| shape(corners.map(Vec2::from), along, colour);
    let ribs = (0..5_u8).map(f32::from).flat_map(|rib| {
        let (x, reach) = (0.35 - rib * 0.26, 0.5 - rib * 0.06);
        [-reach, reach].map(|y| bone([[x, 0.0], [x - 0.2, y], [x - 0.13, 0.0]]))
    });
    let skull_spine_and_tail = [
        [[1.3, 0.0], [0.55, 0.42], [0.55, -0.42]],
        [[-1.1, 0.0], [0.55, 0.06], [0.55, -0.06]],
        [[-0.95, 0.0], [-1.4, 0.35], [-1.4, -0.35]],
    ];
    ribs.chain(skull_spine_and_tail.map(bone)).collect()
}
