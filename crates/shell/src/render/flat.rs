//! What text and HUD shapes are drawn with.

use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};

pub(super) const VERTEX: &str = include_str!("shaders/flat.vert");
pub(super) const FRAGMENT: &str = include_str!("shaders/flat.frag");

/// A shader for macroquad's 2D drawing.
pub(crate) struct Flat(Material);

impl Flat {
    pub fn new() -> Self {
        let opacity = BlendFactor::Value(BlendValue::SourceAlpha);
        let clearness = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, opacity, clearness));
        let pipeline_params = PipelineParams { color_blend, ..PipelineParams::default() };
        let params = MaterialParams { pipeline_params, ..MaterialParams::default() };
        let source = ShaderSource::Glsl { vertex: VERTEX, fragment: FRAGMENT };
        Self(load_material(source, params).expect("the built-in shader compiles"))
    }

    /// Lasts until the end of the frame, when macroquad goes back to its own.
    pub fn apply(&self) {
        gl_use_material(&self.0);
    }
}
