//! Compiling shaders, each once, and again when a game's own are edited.

use std::cell::RefCell;
use std::collections::BTreeMap;

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferLayout, Comparison, CullFace, Equation, Pipeline,
    PipelineParams, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat, VertexStep,
};
use oddmoves_core::{Error, Result};

use super::gl::gl;
use super::{Mix, Quality, Shader};

const COMMON: &str = include_str!("shaders/common.glsl");
const MESH_VERTEX: &str = include_str!("shaders/mesh.vert");
const SCREEN_VERTEX: &str = include_str!("shaders/screen.vert");

/// Everything that there is a pipeline for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Program {
    Mesh { shader: Shader, textured: bool },
    Shadow { displace: &'static str },
    Sky(&'static str),
    Screen(&'static str),
}

impl Program {
    /// The whole text of its vertex and fragment shaders, and how it is blended.
    pub fn assemble(
        self,
        quality: Quality,
        edits: &BTreeMap<&str, String>,
    ) -> (String, String, PipelineParams) {
        let flag =
            |name: &str, on: bool| if on { format!("#define {name}\n") } else { String::new() };
        let hook = |frame: &str, name: &str, code: &str| {
            let edit = |code: String, (old, new): (&&str, &String)| {
                code.replace(old, &format!("\n#line 1\n{new}\n"))
            };
            let code = edits.iter().fold(code.to_owned(), edit);
            flag(name, !code.is_empty()) + &frame.replace("// HOOK", &format!("#line 1\n{code}"))
        };
        let depth_tested = PipelineParams {
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..Default::default()
        };
        let (vertex, fragment, params) = match self {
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
        let head =
            format!("#version 100\n{}{COMMON}", flag("HIGH_QUALITY", quality == Quality::High));
        (format!("{head}{vertex}"), format!("{head}{fragment}"), params)
    }
}

/// Compiles each program once.
pub(super) struct Pipelines {
    quality: Quality,
    compiled: RefCell<BTreeMap<Program, Option<Pipeline>>>,
    /// The text of each edited shader file, by the text that was built in.
    edits: BTreeMap<&'static str, String>,
}

impl Pipelines {
    pub fn new(quality: Quality) -> Self {
        Self { quality, compiled: RefCell::default(), edits: BTreeMap::new() }
    }

    pub fn set_quality(&mut self, quality: Quality) {
        self.quality = quality;
        self.compiled.take().into_values().flatten().for_each(|old| gl().delete_pipeline(old));
    }

    /// Makes `program` current. One that does not compile is reported once, and gives false.
    pub fn apply(&self, program: Program) -> bool {
        let compile = || {
            let warn = |error: &Error| eprintln!("warning: a shader is broken: {error}");
            let edited = self.compile(program, &self.edits).inspect_err(warn);
            edited.or_else(|_| self.compile(program, &BTreeMap::new())).ok()
        };
        let pipeline = *self.compiled.borrow_mut().entry(program).or_insert_with(compile);
        pipeline.inspect(|pipeline| gl().apply_pipeline(pipeline)).is_some()
    }

    /// Changes nothing unless every program that uses the file still compiles.
    pub fn replace(&mut self, built_in: &'static str, text: String) -> Result<()> {
        let mut edits = self.edits.clone();
        edits.insert(built_in, text);
        let uses_it = |program: &&Program| match program {
            Program::Mesh { shader, .. } => {
                shader.surface.contains(built_in) || shader.displace.contains(built_in)
            }
            Program::Shadow { displace: code } | Program::Sky(code) => code.contains(built_in),
            Program::Screen(_) => false,
        };
        let users: Vec<Program> = self.compiled.get_mut().keys().filter(uses_it).copied().collect();
        let fresh = users.into_iter().map(|user| Ok((user, self.compile(user, &edits)?)));
        for (program, pipeline) in fresh.collect::<Result<Vec<_>>>()? {
            let old = self.compiled.get_mut().insert(program, Some(pipeline));
            old.flatten().into_iter().for_each(|old| gl().delete_pipeline(old));
        }
        self.edits = edits;
        Ok(())
    }

    fn compile(&self, program: Program, edits: &BTreeMap<&str, String>) -> Result<Pipeline> {
        let (vertex, fragment, params) = program.assemble(self.quality, edits);
        let source = ShaderSource::Glsl { vertex: &vertex, fragment: &fragment };
        let shader =
            gl().new_shader(source, meta()).map_err(|error| first_complaint(&error.to_string()))?;
        Ok(match program {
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

/// Drivers write `0:12(5): error: …`, `0(12) : error …` or `ERROR: 0:12: …`.
fn first_complaint(log: &str) -> Error {
    let located = log.lines().find_map(|line| {
        let rest = line.split_once("0:").or(line.split_once("0("))?.1;
        let (number, rest) = rest.split_at(rest.find(|letter: char| !letter.is_ascii_digit())?);
        let cause = rest.split_once(':')?.1.trim().trim_start_matches("error: ");
        Some(Error::new(cause).at(format_args!("line {}", number.parse::<u32>().ok()?)))
    });
    located.unwrap_or_else(|| Error::new(log.trim()))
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
