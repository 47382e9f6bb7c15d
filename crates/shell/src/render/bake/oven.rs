//! Working out the light on each texel and vertex.

use oddmoves_core::glam::{UVec2, Vec2, Vec3, Vec4};
use oddmoves_core::model::Picture;
use oddmoves_core::procgen::Mesh;

use super::charts::Face;
use super::{BRIGHTEST, Bake, Cut, Lit, Occluders, SunMap};
use crate::render::Light;

/// What light is worked out from.
pub(super) struct Oven<'a> {
    bake: &'a Bake,
    texel: f32,
    occlusion: f32,
    occluders: Occluders,
    pub sun_map: SunMap,
}

impl<'a> Oven<'a> {
    pub fn new(bake: &'a Bake, texel: f32, meshes: &[&Mesh], casters: &[&Mesh]) -> Self {
        let sun_map = SunMap::new(casters, bake.sun_direction, texel * 0.7);
        // Coarser texels spread a corner's gloom over whole streets, so it must be fainter.
        let occlusion = bake.occlusion * (1.5 * bake.texel / texel).clamp(0.3, 1.0);
        Self { bake, texel, occlusion, occluders: Occluders::new(meshes, texel), sun_map }
    }

    /// The sky's share of its light and the lamps', over [`BRIGHTEST`], and then the sun's.
    pub fn light_on(&self, point: Vec3, normal: Vec3, lamps: &[&Light]) -> [u8; 4] {
        let sky = 1.0 - self.occlusion * (1.0 - self.occluders.openness(point, normal));
        let shining = lamps.iter().filter(|lamp| {
            lamp.nearness((point, point)) > 0.0 && self.occluders.can_see(point, normal, lamp.at)
        });
        let ambient = sky + shining.map(|lamp| lamp.on(point, normal)).sum::<Vec3>();
        let light = (ambient / BRIGHTEST).extend(self.sun_map.sun_on(point, normal) * sky.sqrt());
        (light.min(Vec4::ONE) * 255.0 + 0.5).as_u8vec4().to_array()
    }

    /// Paints a piece's large faces into the map, and gives them vertices of their own.
    /// Gives each vertex's light, and which of those faces it is on, or 0.
    pub fn light(
        &self,
        cut: &mut Cut,
        corners: &mut impl Iterator<Item = UVec2>,
        map: &mut Picture,
    ) -> (Vec<Lit>, Vec<u32>) {
        let bounds = cut.mesh.bounds();
        let source = std::mem::take(&mut cut.mesh.vertices);
        let lamps: Vec<&Light> =
            self.bake.lamps.iter().filter(|it| it.nearness(bounds) > 0.0).collect();
        let map_size = Vec2::new(map.width as f32, map.height as f32);
        let white = Vec2::new(0.5, 1.0 - 1.0 / map_size.y);
        let (mut lit, mut charts) = (Vec::new(), Vec::new());
        // For each of the mesh's vertices: the last chart that took it, and its index there.
        let mut taken = vec![(u32::MAX, 0); source.len()];
        for (number, face) in (1..).zip(&cut.faces) {
            let placed = face.texels(self.texel).and_then(|size| Some((corners.next()?, size)));
            placed.inspect(|(corner, size)| self.paint(face, *corner, *size, &lamps, map));
            let chart = if placed.is_some() { number } else { 0 };
            for index in cut.mesh.triangles[face.triangles.clone()].as_flattened_mut() {
                let (vertex, slot) = (source[*index as usize], &mut taken[*index as usize]);
                if slot.0 != chart {
                    *slot = (chart, lit.len() as u32);
                    cut.mesh.vertices.push(vertex);
                    charts.push(chart);
                    lit.push(match placed {
                        Some((corner, size)) => {
                            let within = face.shares_at(vertex.position) * (size - 1).as_vec2();
                            Lit {
                                chart: (corner.as_vec2() + 0.5 + within) / map_size,
                                light: [255; 4],
                            }
                        }
                        None => Lit {
                            chart: white,
                            light: self.light_on(vertex.position, vertex.normal, &lamps),
                        },
                    });
                }
                *index = slot.1;
            }
        }
        (lit, charts)
    }

    fn paint(&self, face: &Face, corner: UVec2, size: UVec2, lamps: &[&Light], map: &mut Picture) {
        let last = (size - 1).as_vec2();
        for y in 0..size.y {
            let ends = [0.0, 1.0].map(|x| face.point(Vec2::new(x, y as f32 / last.y)));
            let row = (ends[0].min(ends[1]), ends[0].max(ends[1]));
            let lamps: Vec<&Light> =
                lamps.iter().copied().filter(|it| it.nearness(row) > 0.0).collect();
            for x in 0..size.x {
                // An edge's own light is that of the wall which stands on it.
                let inset = UVec2::new(x, y).as_vec2().max(Vec2::splat(0.3)).min(last - 0.3);
                let at = 4 * ((corner.y + y) * map.width + corner.x + x) as usize;
                map.rgba[at..at + 4].copy_from_slice(&self.light_on(
                    face.point(inset / last),
                    face.normal,
                    &lamps,
                ));
            }
        }
    }
}
