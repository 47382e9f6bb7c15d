//! What stands along the road and floats round it.

use std::f32::consts::TAU;

use oddmoves_core::Colour;
use oddmoves_core::glam::{DVec3, Mat4, Quat, Vec3, vec3};
use oddmoves_core::procgen::{Mesh, Rng};

use super::track::frame_at;
use super::{AMBER, NIGHT};
use crate::road::{CHUNK_LENGTH, Node, Ribbon};

const STEEL: Colour = Colour::hex(0x2b2750);
/// Bends tighter than this radius get arrows.
const SIGNED_RADIUS: f32 = 85.0;

fn line(points: &[Vec3], thickness: f32) -> Mesh {
    points.windows(2).map(|ends| Mesh::beam(ends[0], ends[1], thickness)).collect()
}

/// The outline of a gate over a road 20 m wide, grown by some metres.
fn portal(grown: f32) -> [Vec3; 6] {
    [(-10.6, -1.0), (-12.2, 3.0), (-9.0, 6.0), (9.0, 6.0), (12.2, 3.0), (10.6, -1.0)]
        .map(|(x, y): (f32, f32)| vec3(x + grown * x.signum(), y + grown * (y / 6.0), 0.0))
}

pub fn gate() -> Mesh {
    let hoop = |z: f32| line(&portal(0.0), 0.22).moved(Vec3::Z * z).coloured(AMBER).glowing(1.0);
    let stripe =
        Mesh::cuboid(vec3(20.0, 0.1, 0.4)).moved(Vec3::Z * 1.3).coloured(AMBER).glowing(1.0);
    line(&portal(0.7), 0.9)
        .coloured(STEEL)
        .and([-5.0, 0.0, 5.0].map(hoop).into_iter().collect())
        .and(stripe)
}

pub fn finish() -> Mesh {
    let square = |index: i32| {
        let (column, row) = ((index / 2) as f32 - 9.5, (index % 2) as f32);
        let colour = if (index / 2 + index) % 2 == 0 { Colour::hex(0xe6e2ff) } else { NIGHT };
        let banner =
            Mesh::cuboid(vec3(0.9, 0.9, 0.3)).moved(vec3(column * 0.9, 7.3 + row * 0.9, 0.0));
        let paint = Mesh::cuboid(vec3(1.0, 0.08, 1.0)).moved(vec3(column, 0.0, row - 0.5));
        banner.and(paint).coloured(colour).glowing(0.6)
    };
    gate().and((0..40).map(square).collect())
}

pub fn pad((half_width, half_length): (f32, f32)) -> Mesh {
    let arrow = |step: i32| {
        let z = half_length * (step as f32 * 0.55 - 1.0);
        line(
            &[vec3(-half_width, 0.0, z + 1.8), vec3(0.0, 0.0, z), vec3(half_width, 0.0, z + 1.8)],
            0.8,
        )
    };
    (0..4)
        .map(arrow)
        .collect::<Mesh>()
        .scaled(vec3(1.0, 0.2, 1.0))
        .moved(Vec3::Y * 0.06)
        .glowing(1.0)
}

/// A dark gem with lit edges, one metre in radius.
pub fn crystal() -> Mesh {
    let corner = |index: usize| Quat::from_rotation_y(index as f32 * TAU / 5.0) * Vec3::X;
    let (top, bottom, mut body) = (Vec3::Y * 1.1, Vec3::NEG_Y * 2.3, Mesh::default());
    let mut edges = Mesh::default();
    for (a, b) in (0..5).map(|index| (corner(index), corner(index + 1))) {
        body.add_face(&[a, b, top]);
        body.add_face(&[b, a, bottom]);
        edges.add(&line(&[top, a, bottom], 0.055).and(Mesh::beam(a, b, 0.055)));
    }
    body.coloured(Colour::hex(0x8078a8)).and(edges.glowing(1.0))
}

/// A chunk's arrows on the outside of a bend, and now and then a run of hoops.
pub fn furniture(ribbon: &Ribbon, chunk: u64, anchor: DVec3) -> Mesh {
    let mut mesh = Mesh::default();
    for along in [0.25, 0.75].map(|share| (chunk as f64 + share) * CHUNK_LENGTH) {
        let node = ribbon.at(along);
        let place = frame_at(&node, anchor);
        if has_hoops(chunk) {
            // Round, so that none is mistaken for a gate.
            let hoop = Mesh::torus(node.half_width + 3.0, 0.13, 32)
                .turned(Quat::from_rotation_x(TAU / 4.0))
                .scaled(vec3(1.0, 0.8, 1.0));
            mesh.add(&hoop.glowing(1.0).transformed(place));
        }
        if node.curvature.abs() * SIGNED_RADIUS > 1.0 {
            mesh.add(&bend_sign(&node).transformed(place));
        }
    }
    mesh
}

/// An arrow on the outside of a bend, in the road's own space.
pub fn bend_sign(node: &Node) -> Mesh {
    let arrow = chevron(0.9)
        .turned(Quat::from_rotation_x(TAU / 4.0))
        .turned(Quat::from_rotation_z(-TAU / 4.0));
    Mesh::cuboid(vec3(2.2, 2.5, 0.15))
        .coloured(STEEL)
        .and(arrow.moved(Vec3::Z * 0.2).glowing(1.0))
        .turned(Quat::from_rotation_y(0.5))
        .moved(vec3(-node.half_width - 3.4, 2.0, 0.0))
        .scaled(vec3(node.curvature.signum(), 1.0, 1.0))
}

/// A flat arrowhead that points along -Z, this many metres to either side.
pub fn chevron(size: f32) -> Mesh {
    let mut half = Mesh::default();
    let corners = [(0.0, -0.7), (0.0, -0.05), (1.0, 0.75), (1.0, 0.1)];
    half.add_face(&corners.map(|(x, z)| vec3(x, 0.0, z) * size));
    half.paired()
}

/// Places for crystals near a chunk, clear of all the road that exists.
pub fn scatter_crystals(ribbon: &Ribbon, chunk: u64, anchor: DVec3) -> Vec<Mat4> {
    let node = ribbon.at(chunk as f64 * CHUNK_LENGTH);
    let mut rng = Rng::new(chunk ^ u64::from(node.heading.to_bits()) << 16);
    let place = |side: f32| {
        let away = rng.range(28.0, 150.0);
        let size = rng.range(1.5, 3.5) + away * rng.range(0.01, 0.11);
        let at = node.right() * side * away + Vec3::Y * away * rng.range(-0.55, 0.15);
        let is_clear = ribbon.chunks().all(|other| {
            let road = ribbon.at(other as f64 * CHUNK_LENGTH).centre - anchor;
            road.as_vec3().distance(at) > 26.0 + size * 2.3
        });
        let turn =
            Quat::from_rotation_z(rng.signed() * 0.25) * Quat::from_rotation_y(rng.unit() * TAU);
        (is_clear && rng.chance(0.7))
            .then(|| Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at))
    };
    [-1.0, 1.0].into_iter().filter_map(place).collect()
}

pub fn has_hoops(chunk: u64) -> bool {
    (7..10).contains(&(chunk % 19))
}
