//! The renderer: a view lists what to draw in a [`Frame`], and the shell culls, batches, shadows,
//! fogs and inks it.
//!
//! [`GpuMesh`], [`Texture`] and [`Material`] need the window, so make them inside a view.

mod atmosphere;
mod bake;
mod batch;
mod budget;
mod characters;
mod coat;
mod draw;
mod flat;
mod frame;
mod gl;
mod kept;
mod levels;
mod light;
mod material;
mod mesh;
mod particles;
mod pipelines;
mod post;
mod program;
mod renderer;
mod shake;
mod shortcuts;
mod sky;
mod texture;
#[cfg(test)]
mod validation;

pub use atmosphere::{Atmosphere, Backdrop};
pub use bake::{Bake, Baked, Layer, Occluders};
pub use coat::Coat;
pub use draw::Draw;
pub(crate) use flat::Flat;
pub use frame::Frame;
pub(crate) use gl::{flush_2d, forget_bindings, is_software};
pub use kept::kept;
pub use light::Light;
pub use material::{Material, Mix, Shader, Sky};
pub use mesh::{GpuMesh, Scenery};
pub use particles::{Burst, Particles};
pub(crate) use renderer::Renderer;
pub use shake::Shake;
pub use texture::Texture;

/// A quality, and the share of the window's width and height that the scene is drawn at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Detail {
    pub quality: Quality,
    pub resolution: f32,
}

/// How much drawing may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Quality {
    /// Simple shadows, no bloom and no anti-aliasing
    Low,
    /// Soft shadows, bloom and anti-aliasing
    High,
}

impl Quality {
    /// How many of a frame's lights may shine on one draw.
    fn lights_on_a_draw(self) -> usize {
        if self == Self::High { 4 } else { 2 }
    }
}
