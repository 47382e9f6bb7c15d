//! UVs for any mesh, so that each point of its surface has a texel of its own.
//!
//! A model's own UVs will not do: they may be missing, or send many faces to one spot. So the mesh
//! is cut into nearly flat islands, and those are laid side by side on shelves.

use std::collections::BTreeMap;

use oddmoves_core::glam::{UVec2, Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Vertex};

/// Texels round each island. The brush fills them too, so that filtering finds no gap at a seam.
pub(super) const PADDING: f32 = 1.5;
const TEXELS_PER_METRE: f32 = 6.0;
/// A larger object gets coarser texels.
const MAX_SIDE: u32 = 2048;
/// The cosine of the most that a triangle may tilt from its island's plane.
const FLAT_ENOUGH: f32 = 0.85;

struct Island {
    triangles: Vec<usize>,
    axes: [Vec3; 2],
    low: Vec2,
    size: Vec2,
}

impl Island {
    fn flatten(&self, point: Vec3) -> Vec2 {
        Vec2::new(point.dot(self.axes[0]), point.dot(self.axes[1]))
    }
}

/// The mesh with new UVs, the size of its mask, and its texels to a metre.
/// `None` if it is in too many pieces to fit.
pub(super) fn unwrap(mesh: &Mesh) -> Option<(Mesh, UVec2, f32)> {
    let mut islands = find_islands(mesh);
    islands.sort_by(|a, b| b.size.y.total_cmp(&a.size.y));
    let mut densities = (0..40).scan(TEXELS_PER_METRE / 0.7, |density, _| {
        *density *= 0.7;
        Some(*density)
    });
    let (density, (corners, size)) =
        densities.find_map(|density| Some((density, pack(&islands, density)?)))?;

    let mut unwrapped = Mesh::default();
    for (island, corner) in islands.iter().zip(corners) {
        for &triangle in &island.triangles {
            let first = unwrapped.vertices.len() as u32;
            unwrapped.vertices.extend(mesh.triangles[triangle].map(|index| {
                let vertex = mesh.vertices[index as usize];
                let texel = corner + (island.flatten(vertex.position) - island.low) * density;
                Vertex { uv: texel / size.as_vec2(), ..vertex }
            }));
            unwrapped.triangles.push([first, first + 1, first + 2]);
        }
    }
    Some((unwrapped, size, density))
}

/// Grows each island from one triangle, across shared edges, while the surface stays flat enough.
fn find_islands(mesh: &Mesh) -> Vec<Island> {
    let corners: Vec<[Vec3; 3]> = mesh.corners().collect();
    let normals: Vec<Option<Vec3>> =
        corners.iter().map(|&[a, b, c]| (b - a).cross(c - a).try_normalize()).collect();
    let edge = |triangle: usize, side: usize| {
        let [a, b] = [side, (side + 1) % 3]
            .map(|end| (corners[triangle][end] * 1e3).round().as_i64vec3().to_array());
        (a, b)
    };
    let owners: BTreeMap<_, usize> =
        (0..corners.len() * 3).map(|index| (edge(index / 3, index % 3), index / 3)).collect();

    let (mut taken, mut islands) = (vec![false; corners.len()], Vec::new());
    for seed in 0..corners.len() {
        let Some(normal) = normals[seed].filter(|_| !std::mem::replace(&mut taken[seed], true))
        else {
            continue;
        };
        let mut triangles = vec![seed];
        let mut visited = 0;
        while let Some(&triangle) = triangles.get(visited) {
            visited += 1;
            // A neighbour runs along the same edge the other way.
            for &next in
                (0..3).map(|side| edge(triangle, side)).filter_map(|(a, b)| owners.get(&(b, a)))
            {
                if !taken[next]
                    && normals[next].is_some_and(|other| other.dot(normal) > FLAT_ENOUGH)
                {
                    taken[next] = true;
                    triangles.push(next);
                }
            }
        }
        let across =
            (corners[seed][1] - corners[seed][0]).normalize_or(normal.any_orthonormal_vector());
        let mut island = Island {
            triangles,
            axes: [across, normal.cross(across)],
            low: Vec2::ZERO,
            size: Vec2::ZERO,
        };
        let points = island
            .triangles
            .iter()
            .flat_map(|&triangle| corners[triangle])
            .map(|point| island.flatten(point));
        let (low, high) = points
            .fold((Vec2::MAX, Vec2::MIN), |(low, high), point| (low.min(point), high.max(point)));
        (island.low, island.size) = (low, high - low);
        islands.push(island);
    }
    islands
}

/// Where each island's low corner goes, in texels, and the size of the whole, if that is allowed.
fn pack(islands: &[Island], density: f32) -> Option<(Vec<Vec2>, UVec2)> {
    let cell = |island: &Island| (island.size * density + 2.0 * PADDING).ceil();
    let area: f32 = islands.iter().map(|island| cell(island).element_product()).sum();
    let width = islands.iter().map(|island| cell(island).x).fold(area.sqrt().ceil(), f32::max);
    let (mut next, mut height, mut corners) = (Vec2::ZERO, 0.0_f32, Vec::new());
    for island in islands {
        if next.x + cell(island).x > width {
            next = Vec2::new(0.0, height);
        }
        corners.push(next + PADDING);
        height = height.max(next.y + cell(island).y);
        next.x += cell(island).x;
    }
    let size = Vec2::new(width, height).as_uvec2();
    (size.min_element() > 0 && size.max_element() <= MAX_SIDE).then_some((corners, size))
}
