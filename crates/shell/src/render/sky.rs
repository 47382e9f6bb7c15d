//! Drawing what lies behind everything.

use macroquad::miniquad::{FilterMode, PassAction, TextureId};
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Vertex};

use super::gl::gl;
use super::material::SkyKind;
use super::pipelines::{Pipelines, Uniforms};
use super::post::{Target, cover};
use super::program::{Program, SkyStep};
use super::{GpuMesh, Quality, Sky};

/// A baked sky whose colours drift is renewed in this many strips, one a frame.
const STRIPS: u32 = 64;
const SQUARE: [Vec2; 4] = [Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::ONE, Vec2::new(-1.0, 1.0)];

pub(super) struct Skies {
    square: GpuMesh,
    grid: GpuMesh,
    baked: Option<BakedSky>,
}

struct BakedSky {
    code: &'static str,
    picture: Target,
    /// The colours that it was last drawn in, and how many strips are still in others.
    colours: [[f32; 3]; 3],
    stale_strips: u32,
    next_strip: u32,
}

impl Skies {
    pub fn new() -> Self {
        let corner = |column: usize, row: usize| {
            let at = Vec2::new(column as f32 / 16.0, row as f32 / 6.0) - 1.0;
            Vertex::new(at.extend(0.0), Vec3::Z, Vec2::ZERO)
        };
        let grid = GpuMesh::new(&Mesh::grid(32, 12, corner));
        Self { square: polygon(&SQUARE), grid, baked: None }
    }

    /// Call when its shader or the quality has changed.
    pub fn forget(&mut self) {
        self.baked = None;
    }

    /// Brings a baked sky up to date. Call outside any pass.
    pub fn prepare(
        &mut self,
        sky: &Sky,
        quality: Quality,
        pipelines: &Pipelines,
        uniforms: &Uniforms,
        blank: TextureId,
    ) {
        let Sky(code, SkyKind::Baked) = *sky else { return };
        let side = if quality == Quality::High { 2048 } else { 1536 };
        let colours = [8, 9, 10].map(|index| [0, 1, 2].map(|part| uniforms.packed[index][part]));
        let is_close = |known: &BakedSky| {
            let mut parts = known.colours.as_flattened().iter().zip(colours.as_flattened());
            known.code == code && parts.all(|(was, is)| (was - is).abs() < 0.02)
        };
        let is_renewed_whole = !self.baked.as_ref().is_some_and(is_close);
        let baked = self.baked.get_or_insert_with(|| {
            let picture = Target::new((side, side), FilterMode::Linear, None);
            BakedSky { code, picture, colours, stale_strips: 0, next_strip: 0 }
        });
        baked.stale_strips = if baked.colours == colours { baked.stale_strips } else { STRIPS };
        if baked.stale_strips == 0 && !is_renewed_whole {
            return;
        }
        (baked.code, baked.colours) = (code, colours);
        baked.stale_strips = if is_renewed_whole { 0 } else { baked.stale_strips - 1 };
        baked.next_strip = (baked.next_strip + 1) % STRIPS;

        gl().begin_pass(Some(baked.picture.pass), PassAction::Nothing);
        if !is_renewed_whole {
            let width = (side / STRIPS) as i32;
            gl().apply_scissor_rect(baked.next_strip as i32 * width, 0, width, side as i32);
        }
        // Its time stands still, or each strip would show another moment.
        let mut uniforms = *uniforms;
        (uniforms.packed[0][3], uniforms.packed[1][3]) = (0.0, 2.0 / side as f32);
        let program = Program::Sky { code, step: SkyStep::Baking, is_final: false };
        cover(&self.square, pipelines, program, [blank; 4], &uniforms);
        gl().end_render_pass();
    }

    /// Draws it in the current pass, wherever nothing has been drawn.
    pub fn draw(
        &self,
        sky: &Sky,
        is_final: bool,
        pipelines: &Pipelines,
        uniforms: &Uniforms,
        blank: TextureId,
    ) {
        let draw = |mesh: &GpuMesh, step, texture| {
            let program = Program::Sky { code: sky.0, step, is_final };
            cover(mesh, pipelines, program, [texture; 4], uniforms);
        };
        match (sky.1, &self.baked) {
            (SkyKind::Smooth, _) => draw(&self.grid, SkyStep::Smooth, blank),
            (SkyKind::Baked, Some(baked)) => {
                let [forward, right, up] = [1, 2, 3].map(|index| uniforms.packed[index][1]);
                let height = |at: Vec2| forward + right * at.x + up * at.y;
                draw(&polygon(&part_of_square(height)), SkyStep::Copying, baked.picture.texture);
                draw(&polygon(&part_of_square(|at| -height(at))), SkyStep::Below, blank);
            }
            _ => draw(&self.square, SkyStep::Whole, blank),
        }
    }
}

/// The part of the picture where a function that is flat across it is not negative.
fn part_of_square(value: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    let edge = |index: usize| {
        let [from, to] = [index, (index + 1) % 4].map(|corner| SQUARE[corner]);
        let crossing = from.lerp(to, value(from) / (value(from) - value(to)));
        let is_crossed = (value(from) >= 0.0) != (value(to) >= 0.0);
        [(value(from) >= 0.0).then_some(from), is_crossed.then_some(crossing)]
    };
    (0..4).flat_map(edge).flatten().collect()
}

fn polygon(corners: &[Vec2]) -> GpuMesh {
    let mut mesh = Mesh::default();
    mesh.add_face(&corners.iter().map(|corner| corner.extend(0.0)).collect::<Vec<_>>());
    GpuMesh::new(&mesh)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_horizon_cuts_the_picture_in_two() {
        let above = [(1.0, 0.5), (1.0, 1.0), (-1.0, 1.0), (-1.0, 0.5)].map(Vec2::from);
        assert_eq!(part_of_square(|at| at.y - 0.5), above);
        assert_eq!([part_of_square(|_| 1.0).len(), part_of_square(|_| -1.0).len()], [4, 0]);
    }
}
