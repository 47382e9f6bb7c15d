//! From the drawn scene to the window: outlines, bloom and anti-aliasing.

use macroquad::miniquad::{
    FilterMode, PassAction, RenderPass, TextureFormat, TextureId, TextureParams, UniformsSource,
};
use oddmoves_core::glam::Vec3;
use oddmoves_core::procgen::Mesh;

use super::gl::{forget_bindings, gl};
use super::pipelines::{Pipelines, Uniforms};
use super::program::Program;
use super::{Atmosphere, Detail, GpuMesh, Quality};

pub(super) const BLUR: &str = include_str!("shaders/blur.frag");
/// One shader with its parts in or out: ink, bloom, the vignette, or none to copy a picture.
macro_rules! compose {
    ($($part:literal),*) => {
        concat!($("#define ", $part, "\n",)* include_str!("shaders/compose.frag"))
    };
}
pub(super) const COPY: &str = compose!();
pub(super) const INK: &str = compose!("INKED");
/// The last pass: plain, with ink, and with bloom.
pub(super) const FINISH: [&str; 3] =
    [compose!("VIGNETTE"), compose!("INKED", "VIGNETTE"), compose!("BLOOM", "VIGNETTE")];

/// At high quality the scene is drawn this much larger than the window, up to so many pixels.
const SUPERSAMPLING: f32 = 1.5;
const SUPERSAMPLED_PIXELS: f32 = 4.7e6;

/// Something to draw into. Dropping it frees its textures.
pub(super) struct Target {
    pub pass: RenderPass,
    pub texture: TextureId,
    pub size: (u32, u32),
}

impl Target {
    pub fn new(size: (u32, u32), filter: FilterMode, depth: Option<TextureId>) -> Self {
        let texture = render_texture(size, TextureFormat::RGBA8, filter);
        Self { pass: gl().new_render_pass(texture, depth), texture, size }
    }

    pub fn depth_only(side: u32) -> Self {
        let texture = render_texture((side, side), TextureFormat::Depth32, FilterMode::Nearest);
        Self {
            pass: gl().new_render_pass_mrt(&[], None, Some(texture)),
            texture,
            size: (side, side),
        }
    }
}

impl Drop for Target {
    fn drop(&mut self) {
        forget_bindings();
        gl().delete_render_pass(self.pass);
    }
}

fn render_texture(
    (width, height): (u32, u32),
    format: TextureFormat,
    filter: FilterMode,
) -> TextureId {
    gl().new_render_texture(TextureParams {
        width,
        height,
        format,
        min_filter: filter,
        mag_filter: filter,
        ..Default::default()
    })
}

pub(super) struct Post {
    pub window: (u32, u32),
    pub scene: Target,
    depth: TextureId,
    /// Only at high quality.
    fine: Option<Fine>,
    triangle: GpuMesh,
}

struct Fine {
    composed: Target,
    glow: [Target; 2],
}

impl Post {
    pub fn new(Detail { quality, resolution }: Detail, window: (u32, u32)) -> Self {
        let scaled =
            |by: f32| ((window.0 as f32 * by).ceil() as u32, (window.1 as f32 * by).ceil() as u32);
        let high = quality == Quality::High;
        let room =
            (SUPERSAMPLED_PIXELS / (window.0 * window.1) as f32).sqrt().clamp(1.0, SUPERSAMPLING);
        let size = scaled(if high && resolution == 1.0 { room } else { resolution });
        let depth = render_texture(size, TextureFormat::Depth32, FilterMode::Nearest);
        let smooth = |size| Target::new(size, FilterMode::Linear, None);
        let fine = high.then(|| Fine {
            composed: smooth(size),
            glow: [smooth(scaled(0.25)), smooth(scaled(0.25))],
        });
        let mut triangle = Mesh::default();
        triangle.add_face(&[
            Vec3::new(-1.0, -1.0, 0.0),
            Vec3::new(3.0, -1.0, 0.0),
            Vec3::new(-1.0, 3.0, 0.0),
        ]);
        let scene = Target::new(
            size,
            if high || resolution < 1.0 { FilterMode::Linear } else { FilterMode::Nearest },
            Some(depth),
        );
        Self { window, scene, depth, fine, triangle: GpuMesh::new(&triangle) }
    }

    pub fn finish(
        &self,
        pipelines: &Pipelines,
        air: &Atmosphere,
        uniforms: Uniforms,
        is_final: bool,
        [x, y, across, up]: [i32; 4],
    ) {
        let pass =
            |target: Option<&Target>, code, [main, extra]: [TextureId; 2], data: [f32; 4]| {
                gl().begin_pass(target.map(|target| target.pass), PassAction::Nothing);
                if target.is_none() {
                    gl().apply_viewport(x, y, across, up);
                }
                cover(
                    &self.triangle,
                    pipelines,
                    Program::Screen(code),
                    [main, extra, self.depth, main],
                    &Uniforms { pass: data, ..uniforms },
                );
                gl().end_render_pass();
            };
        if is_final {
            return pass(None, COPY, [self.scene.texture; 2], [0.0; 4]);
        }
        let (is_inked, [plain, inked, blooming]) = (air.ink.a > 0.0, FINISH);
        let (width, height) = (self.scene.size.0 as f32, self.scene.size.1 as f32);
        // Lines keep their weight at any size, but must step by whole pixels.
        let line = (height / 720.0).round().max(1.0);
        let ink_step = [line / width, line / height, line / height, 0.0];
        let Some(Fine { composed, glow: [first, second] }) = &self.fine else {
            return pass(
                None,
                if is_inked { inked } else { plain },
                [self.scene.texture; 2],
                ink_step,
            );
        };
        if air.bloom > 0.0 {
            let (across, up) = (height / width / 360.0, 1.0 / 360.0);
            pass(Some(first), BLUR, [self.scene.texture; 2], [across * 0.6, 0.0, 1.0, 0.0]);
            pass(Some(second), BLUR, [first.texture; 2], [0.0, up * 0.6, 0.0, 0.0]);
            pass(Some(first), BLUR, [second.texture; 2], [across * 2.0, 0.0, 0.0, 0.0]);
            pass(Some(second), BLUR, [first.texture; 2], [0.0, up * 2.0, 0.0, 0.0]);
        }
        // Only ink needs the scene's full size, so that its lines are smoothed too.
        if is_inked {
            pass(Some(composed), INK, [self.scene.texture; 2], ink_step);
        }
        let drawn = if is_inked { composed } else { &self.scene };
        pass(
            None,
            if air.bloom > 0.0 { blooming } else { plain },
            [drawn.texture, second.texture],
            [0.0; 4],
        );
    }
}

/// Runs a program on the pixels of the current pass that a flat mesh covers.
pub(super) fn cover(
    mesh: &GpuMesh,
    pipelines: &Pipelines,
    program: Program,
    textures: [TextureId; 4],
    uniforms: &Uniforms,
) {
    let count = mesh.0.levels[0].indices.end;
    if count > 0 && pipelines.apply(program) {
        gl().apply_bindings_from_slice(&[mesh.0.vertices], mesh.0.indices, &textures);
        gl().apply_uniforms(UniformsSource::table(uniforms));
        gl().draw(0, count, 1);
    }
}
