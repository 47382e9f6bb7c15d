//! Compiling shaders, each once, and again when a game's own are edited.

use std::cell::RefCell;
use std::collections::BTreeMap;

use macroquad::miniquad::{
    BufferLayout, Pipeline, ShaderMeta, ShaderSource, UniformBlockLayout, UniformDesc, UniformType,
    VertexAttribute, VertexFormat, VertexStep,
};
use oddmoves_core::{Error, Result};

use super::Quality;
use super::gl::gl;
use super::program::Program;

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
        let users: Vec<Program> =
            self.compiled.get_mut().keys().filter(|it| it.uses(built_in)).copied().collect();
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
        let each_vertex = BufferLayout::default();
        let each_copy = BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() };
        let (buffers, attributes) = match program {
            Program::Mesh { needs, .. } if needs.baked_light => (3, 13),
            Program::Sky { .. } | Program::Screen(_) => (1, 5),
            _ => (2, 11),
        };
        let layouts = [each_vertex.clone(), each_copy, each_vertex];
        Ok(gl().new_pipeline(&layouts[..buffers], &MESH_ATTRIBUTES[..attributes], shader, params))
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

/// `procgen::Vertex` in buffer 0, `batch::Instance` in buffer 1, and `bake::Lit` in buffer 2.
const MESH_ATTRIBUTES: [VertexAttribute; 13] = [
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
    VertexAttribute::with_buffer("glow_and_sun", VertexFormat::Float2, 1),
    VertexAttribute::with_buffer("in_chart", VertexFormat::Float2, 2),
    VertexAttribute::with_buffer("in_baked", VertexFormat::Byte4, 2),
];

/// What every shader is told. The fields match `meta` and shaders/common.glsl.
#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Uniforms {
    pub world_to_clip: [f32; 16],
    pub world_to_shadow: [f32; 16],
    pub packed: [[f32; 4]; 14],
    pub pass: [f32; 4],
    pub lights: [[f32; 4]; 8],
}

fn meta() -> ShaderMeta {
    let uniforms = vec![
        UniformDesc::new("world_to_clip", UniformType::Mat4),
        UniformDesc::new("world_to_shadow", UniformType::Mat4),
        UniformDesc::new("scene", UniformType::Float4).array(14),
        UniformDesc::new("pass_data", UniformType::Float4),
        UniformDesc::new("local_lights", UniformType::Float4).array(8),
    ];
    let images = ["main_texture", "extra_texture", "depth_texture", "light_texture"]
        .map(String::from)
        .into();
    ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images }
}
