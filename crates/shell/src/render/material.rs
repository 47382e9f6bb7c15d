//! Shaders. A game writes only the function that differs, and gets light, shadow and fog as usual.

use std::cell::RefCell;
use std::collections::BTreeMap;

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation, Pipeline,
    PipelineParams, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat, VertexStep,
};

use super::Quality;
use super::gl::gl;

const COMMON: &str = include_str!("shaders/common.glsl");
const MESH_VERTEX: &str = include_str!("shaders/mesh.vert");
const SCREEN_VERTEX: &str = include_str!("shaders/screen.vert");

/// How a surface combines with what is behind it. They are drawn in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mix {
    /// Multiplies a plain backdrop, and lies under everything else however near it is.
    Stain,
    /// Hides it. Only these cast shadows and get outlines.
    #[default]
    Opaque,
    /// Covers it by the surface's opacity.
    Translucent,
    /// Adds light to it, scaled by the surface's opacity.
    Additive,
    /// Like `Translucent`, but shows through whatever is in front of it.
    Overlay,
}

/// A game's own GLSL ES 1.00. docs/views.md lists what it may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shader {
    /// Defines `void surface(inout Surface s)`, or is empty.
    pub surface: &'static str,
    /// Defines `void displace(inout vec3 position, inout vec3 normal)`, or is empty.
    pub displace: &'static str,
    /// How it combines with what is behind it.
    pub mix: Mix,
    /// Whether back faces are drawn too.
    pub two_sided: bool,
}

/// A [`Shader`] to draw with. It is compiled once, when first drawn.
#[derive(Clone, Debug, Default)]
pub struct Material(pub(super) Shader);

/// A game's own sky.
#[derive(Clone, Debug)]
pub struct Sky(pub(super) &'static str);

impl Material {
    /// A material from a game's own GLSL.
    pub const fn new(shader: Shader) -> Self {
        Self(shader)
    }

    /// The standard material, with another way of mixing.
    pub const fn plain(mix: Mix) -> Self {
        Self(Shader { surface: "", displace: "", mix, two_sided: false })
    }
}

impl Sky {
    /// A sky from GLSL that defines `vec3 sky(vec3 direction)`.
    pub const fn new(source: &'static str) -> Self {
        Self(source)
    }
}

/// Everything that there is a pipeline for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Program {
    Mesh { shader: Shader, textured: bool },
    Shadow { displace: &'static str },
    Sky(&'static str),
    Screen(&'static str),
}

/// Compiles each program once.
pub(super) struct Pipelines {
    quality: Quality,
    compiled: RefCell<BTreeMap<Program, Option<Pipeline>>>,
}

impl Pipelines {
    pub fn new(quality: Quality) -> Self {
        Self { quality, compiled: RefCell::default() }
    }

    /// Makes `program` current. One that does not compile is reported once, and gives false.
    pub fn apply(&self, program: Program) -> bool {
        let pipeline =
            *self.compiled.borrow_mut().entry(program).or_insert_with(|| self.compile(program));
        pipeline.inspect(|pipeline| gl().apply_pipeline(pipeline)).is_some()
    }

    fn compile(&self, program: Program) -> Option<Pipeline> {
        let flag =
            |name: &str, on: bool| if on { format!("#define {name}\n") } else { String::new() };
        let hook = |frame: &str, name: &str, code: &str| {
            flag(name, !code.is_empty()) + &frame.replace("// HOOK", &format!("#line 1\n{code}"))
        };
        let depth_tested = PipelineParams {
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..Default::default()
        };
        let (vertex, fragment, params) = match program {
            Program::Mesh { shader, textured } => (
                hook(MESH_VERTEX, "DISPLACE", shader.displace),
                flag("TEXTURED", textured)
                    + &flag("OPAQUE", shader.mix == Mix::Opaque)
                    + &flag("ADDITIVE", shader.mix == Mix::Additive)
                    + &flag("TWO_SIDED", shader.two_sided)
                    + &hook(include_str!("shaders/mesh.frag"), "SURFACE", shader.surface),
                mixed(shader, depth_tested),
            ),
            Program::Shadow { displace } => (
                flag("SHADOW_PASS", true) + &hook(MESH_VERTEX, "DISPLACE", displace),
                "void main() { gl_FragColor = vec4(1.0); }".into(),
                depth_tested,
            ),
            Program::Sky(code) => (
                SCREEN_VERTEX.into(),
                hook(include_str!("shaders/sky.frag"), "SKY", code),
                depth_tested,
            ),
            Program::Screen(code) => (SCREEN_VERTEX.into(), code.into(), PipelineParams::default()),
        };
        let head = format!(
            "#version 100\n{}{COMMON}",
            flag("HIGH_QUALITY", self.quality == Quality::High)
        );
        let source = ShaderSource::Glsl {
            vertex: &format!("{head}{vertex}"),
            fragment: &format!("{head}{fragment}"),
        };
        let shader = gl()
            .new_shader(source, meta())
            .inspect_err(|error| eprintln!("warning: a shader is broken: {error}"))
            .ok()?;
        Some(match program {
            Program::Mesh { .. } | Program::Shadow { .. } => {
                let per_instance =
                    BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
                gl().new_pipeline(
                    &[BufferLayout::default(), per_instance],
                    &MESH_ATTRIBUTES,
                    shader,
                    params,
                )
            }
            _ => {
                gl().new_pipeline(&[BufferLayout::default()], &MESH_ATTRIBUTES[..5], shader, params)
            }
        })
    }
}

/// A pixel's alpha holds its ink and glow (see mesh.frag), so only added light may change it.
fn mixed(shader: Shader, base: PipelineParams) -> PipelineParams {
    use BlendFactor::{One, OneMinusValue, Value, Zero};
    let blend = |source, destination| Some(BlendState::new(Equation::Add, source, destination));
    let (opacity, clearness) =
        (Value(BlendValue::SourceAlpha), OneMinusValue(BlendValue::SourceAlpha));
    let (color_blend, alpha_blend) = match shader.mix {
        Mix::Stain => (blend(Zero, Value(BlendValue::SourceColor)), blend(Zero, One)),
        Mix::Opaque => (None, None),
        Mix::Translucent | Mix::Overlay => (blend(opacity, clearness), blend(Zero, One)),
        Mix::Additive => (blend(opacity, One), blend(Zero, clearness)),
    };
    let cull_face = if shader.two_sided { CullFace::Nothing } else { CullFace::Back };
    let depth_test = if shader.mix == Mix::Overlay { Comparison::Always } else { base.depth_test };
    PipelineParams { color_blend, alpha_blend, cull_face, depth_test, ..base }
}

/// `procgen::Vertex` in buffer 0, then `batch::Instance` in buffer 1.
const MESH_ATTRIBUTES: [VertexAttribute; 11] = [
    VertexAttribute::with_buffer("in_position", VertexFormat::Float3, 0),
    VertexAttribute::with_buffer("in_normal", VertexFormat::Float3, 0),
    VertexAttribute::with_buffer("in_uv", VertexFormat::Float2, 0),
    VertexAttribute::with_buffer("in_colour", VertexFormat::Byte4, 0),
    VertexAttribute::with_buffer("in_glow", VertexFormat::Float1, 0),
    VertexAttribute::with_buffer("row_x", VertexFormat::Float4, 1),
    VertexAttribute::with_buffer("row_y", VertexFormat::Float4, 1),
    VertexAttribute::with_buffer("row_z", VertexFormat::Float4, 1),
    VertexAttribute::with_buffer("tint", VertexFormat::Float4, 1),
    VertexAttribute::with_buffer("data", VertexFormat::Float4, 1),
    VertexAttribute::with_buffer("extra_glow", VertexFormat::Float1, 1),
];

/// What every shader is told. The fields match `meta` and shaders/common.glsl.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Uniforms {
    pub world_to_clip: [f32; 16],
    pub world_to_shadow: [f32; 16],
    pub packed: [[f32; 4]; 14],
    pub pass: [f32; 4],
}

fn meta() -> ShaderMeta {
    let uniforms = vec![
        UniformDesc::new("world_to_clip", UniformType::Mat4),
        UniformDesc::new("world_to_shadow", UniformType::Mat4),
        UniformDesc::new("scene", UniformType::Float4).array(14),
        UniformDesc::new("pass_data", UniformType::Float4),
    ];
    let images = ["main_texture", "extra_texture", "depth_texture"].map(String::from).into();
    ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images }
}
