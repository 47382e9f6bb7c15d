//! Landmarks, scenery and the rivals' heads, built from the shapes that `assets/road/figures` lists.

use oddmoves_core::Game;
use oddmoves_core::glam::Mat4;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::kit::{Kit, Part};
use oddmoves_shell::render::{Frame, GpuMesh};

use crate::road::Road;

pub const KIT: Kit = Kit(Road::ASSETS);

/// A figure on the graphics card.
pub struct Figure {
    still: GpuMesh,
    moving: Vec<(GpuMesh, Part)>,
    /// Metres from its upright axis to its furthest corner.
    pub radius: f32,
}

impl Figure {
    pub fn new(name: &str) -> Self {
        let (moving, still): (Vec<Part>, Vec<Part>) =
            KIT.parts(name).into_iter().partition(Part::moves);
        let still: Mesh = still.iter().map(|part| KIT.placed(part)).collect();
        Self {
            radius: still.positions().map(|at| at.with_y(0.0).length()).fold(0.0, f32::max),
            still: GpuMesh::with_levels(&still),
            moving: moving
                .into_iter()
                .map(|it| (GpuMesh::with_levels(&KIT.shape(&it)), it))
                .collect(),
        }
    }

    pub fn draw(&self, place: Mat4, frame: &mut Frame) {
        frame.draw(&self.still, place).no_shadow();
        for (mesh, part) in &self.moving {
            let pose = part.pose(frame.time);
            part.places().for_each(|at| _ = frame.draw(mesh, place * at * pose).no_shadow());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::banter::Lines;
    use super::super::palette::World;
    use super::*;

    #[test]
    fn every_figure_and_world_is_read_and_light_enough_for_software() {
        for name in KIT.names() {
            let triangles = KIT.mesh(name).triangles.len();
            assert!((4..9000).contains(&triangles), "{name} has {triangles}");
        }
        for world in Road::ASSETS.names("worlds/", ".toml").map(World::named) {
            for scatter in world.scatter {
                assert!(KIT.mesh(&scatter.figure).triangles.len() < 700, "{}", scatter.figure);
            }
        }
        assert_eq!(Lines::all().len(), 5);
    }
}
