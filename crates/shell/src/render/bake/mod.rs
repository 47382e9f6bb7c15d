//! Light for scenery that never moves, worked out once as a level loads: dark corners, the sun's
//! shadows and any number of lamps. Drawing it then costs one look-up a pixel.

mod charts;
mod occluders;
mod oven;
mod sun_map;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use macroquad::miniquad::BufferType;
use oddmoves_core::glam::{UVec2, Vec2, Vec3};
use oddmoves_core::model::{Model, Picture, Surface};
use oddmoves_core::procgen::Mesh;

use self::charts::{Face, MAP_WIDTH};
pub use self::occluders::Occluders;
use self::oven::Oven;
pub(super) use self::sun_map::SunMap;
use super::levels::{levels, whole};
use super::mesh::{BakedLight, upload};
use super::{Coat, GpuMesh, Light, Texture};

/// Lamps may make a surface this many times as bright as the sky alone does.
pub(super) const BRIGHTEST: f32 = 2.5;
/// Baking takes time for each. A larger level gets coarser ones.
const MOST_TEXELS: u32 = 450_000;
/// Every graphics card takes a texture this high.
const MOST_ROWS: u32 = 2048;

/// How to light some scenery.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bake {
    /// As in the [`Atmosphere`](super::Atmosphere) that it will be drawn in.
    pub sun_direction: Vec3,
    /// The light map's grain, in metres. Corners darken out to about six times this.
    pub texel: f32,
    /// It is cut into pieces this many metres across, as [`Scenery`](super::Scenery) is.
    pub piece_size: f32,
    /// How dark a corner is, from 0 to 1.
    pub occlusion: f32,
    /// Lights that never move or change. Walls stop them.
    pub lamps: Vec<Light>,
    /// Whether a [lean](super::Atmosphere::lean) frame inks its sharp edges.
    pub has_creases: bool,
    /// Whether it is simplified with distance, which mixes up the UVs of neighbouring vertices.
    pub has_levels: bool,
    /// Whether faces larger than a piece are drawn last, as suits floors. Worktops hide too much.
    pub draws_huge_last: bool,
}

impl Bake {
    /// With no lamps, and pieces a hundred texels across.
    pub fn new(sun_direction: Vec3, texel: f32) -> Self {
        Self {
            sun_direction,
            texel,
            piece_size: 100.0 * texel,
            occlusion: 0.8,
            lamps: Vec::new(),
            has_creases: true,
            has_levels: true,
            draws_huge_last: true,
        }
    }
}

/// Triangles that will be drawn in one material.
pub struct Layer {
    surfaces: Vec<Surface>,
    casts_shadow: bool,
}

impl Layer {
    /// From a mesh. A `&Model` converts with `into`.
    pub fn new(mesh: Mesh) -> Self {
        let mut surface = Surface::default();
        surface.mesh = mesh;
        Self::of(vec![surface])
    }

    /// From triangles that each have a material of their own, over the one that they are drawn in.
    pub fn of(surfaces: Vec<Surface>) -> Self {
        Self { surfaces, casts_shadow: true }
    }

    /// The sun shines through it, as it must through the walls and ceiling of a room.
    pub fn no_shadow(self) -> Self {
        Self { casts_shadow: false, ..self }
    }
}

impl From<&Model> for Layer {
    fn from(model: &Model) -> Self {
        Self::of(model.surfaces())
    }
}

/// Scenery with its light. Draw it with [`Frame::draw_baked`](super::Frame::draw_baked).
pub struct Baked {
    pub(super) layers: Vec<Vec<Piece>>,
    pub(super) sun_map: Rc<SunMap>,
}

pub(super) struct Piece {
    pub mesh: GpuMesh,
    pub coat: Coat,
    /// Of floors and walls that are too large for any one square.
    pub is_huge: bool,
}

/// A vertex's light: its place in the map, and what to multiply that by.
#[derive(Clone, Copy)]
#[repr(C)]
struct Lit {
    chart: Vec2,
    light: [u8; 4],
}

/// A piece before it is lit.
struct Cut {
    layer: usize,
    mesh: Mesh,
    coat: Coat,
    is_huge: bool,
    faces: Vec<Face>,
}

impl Baked {
    /// Bakes and uploads. It takes a few tenths of a second, so make it through [`kept`](super::kept).
    pub fn new(bake: &Bake, layers: Vec<Layer>) -> Self {
        let mut cuts = Vec::new();
        let casts: Vec<bool> = layers.iter().map(|layer| layer.casts_shadow).collect();
        for (layer, Layer { surfaces, .. }) in layers.into_iter().enumerate() {
            for surface in surfaces {
                let coat = Coat::of(&surface);
                cuts.extend(cut(surface.mesh, bake.piece_size).map(|(mesh, is_huge)| {
                    let (coat, faces) = (coat.clone(), charts::faces(&mesh));
                    Cut { layer, mesh, coat, is_huge, faces }
                }));
            }
        }
        let (texel, mut corners, mut map) = lay_out(&cuts, bake.texel);
        let meshes = |is_wanted: &dyn Fn(&Cut) -> bool| -> Vec<&Mesh> {
            cuts.iter().filter(|cut| is_wanted(cut)).map(|cut| &cut.mesh).collect()
        };
        let is_solid = |cut: &Cut| !cut.coat.is_see_through();
        let casters = meshes(&|cut| is_solid(cut) && casts[cut.layer]);
        let oven = Oven::new(bake, texel, &meshes(&is_solid), &casters);
        let lit: Vec<_> =
            cuts.iter_mut().map(|cut| oven.light(cut, &mut corners, &mut map)).collect();

        let map = Texture::changing(&map);
        let mut layers: Vec<Vec<Piece>> = casts.iter().map(|_| Vec::new()).collect();
        for (Cut { layer, mesh, coat, is_huge, faces }, (lit, charts)) in cuts.into_iter().zip(lit)
        {
            let (mut indices, levels) = match bake.has_levels {
                true => levels(&mesh, |at| {
                    charts[at] ^ coat.patch_of(&mesh.vertices[at]).rotate_left(16)
                }),
                false => whole(&mesh),
            };
            let first = indices.len() as i32;
            indices.extend(charts::creases(
                &mesh,
                faces.iter().filter(|it| {
                    bake.has_creases && !coat.is_see_through() && it.texels(texel).is_some()
                }),
            ));
            let (vertices, creases) =
                (upload(BufferType::VertexBuffer, &lit), first..indices.len() as i32);
            let baked = BakedLight { vertices, map: map.clone(), creases };
            let mesh = GpuMesh::of(&mesh, &indices, levels, Some(baked));
            layers[layer].push(Piece { mesh, coat, is_huge: is_huge && bake.draws_huge_last });
        }
        Self { layers, sun_map: Rc::new(oven.sun_map) }
    }
}

/// Into squares, with the triangles that are larger than one in a piece of their own.
fn cut(mut mesh: Mesh, size: f32) -> impl Iterator<Item = (Mesh, bool)> {
    let is_huge = |corners: &[u32; 3]| {
        let [a, b, c] = corners.map(|index| mesh.vertices[index as usize].position);
        (a.max(b).max(c) - a.min(b).min(c)).max_element() > size
    };
    let (huge, small) = mesh.triangles.iter().partition(|corners| is_huge(corners));
    let mut pieces = Vec::new();
    for (triangles, size, is_huge) in [(small, size, false), (huge, f32::INFINITY, true)] {
        mesh.triangles = triangles;
        pieces.extend(mesh.tiles(size).map(|piece| (piece, is_huge)));
    }
    pieces.into_iter()
}

/// The finest texel that fits, each large face's corner in the map, and the map, all white.
fn lay_out(cuts: &[Cut], mut texel: f32) -> (f32, impl Iterator<Item = UVec2> + use<>, Picture) {
    loop {
        let faces = cuts.iter().flat_map(|cut| &cut.faces);
        let sizes: Vec<UVec2> = faces.filter_map(|face| face.texels(texel)).collect();
        let total: u64 = sizes.iter().map(|size| u64::from(size.element_product())).sum();
        let (corners, rows) = charts::pack(&sizes);
        if total <= MOST_TEXELS.into() && rows + 2 <= MOST_ROWS {
            // The last two rows stay white, for what is lit at its vertices.
            let rgba = vec![255; 4 * (MAP_WIDTH * (rows + 2)) as usize];
            return (
                texel,
                corners.into_iter(),
                Picture { width: MAP_WIDTH, height: rows + 2, rgba },
            );
        }
        texel *= (total as f32 / MOST_TEXELS as f32).sqrt().max(1.05);
    }
}

fn bounds_of(meshes: &[&Mesh]) -> (Vec3, Vec3) {
    let boxes = meshes.iter().map(|mesh| mesh.bounds());
    boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}
