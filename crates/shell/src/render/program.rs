//! The text of each shader. Software graphics run both sides of every `if`, so whatever a draw
//! does not need is left out by the preprocessor.

use std::collections::BTreeMap;

use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Comparison, CullFace, Equation, PipelineParams,
    PrimitiveType,
};

use super::bake::BRIGHTEST;
use super::{Mix, Quality, Shader};

const COMMON: &str = include_str!("shaders/common.glsl");
const MESH_VERTEX: &str = include_str!("shaders/mesh.vert");
const MESH_FRAGMENT: &str = include_str!("shaders/mesh.frag");
const INK: &str = include_str!("shaders/ink.frag");
const SKY: &str = include_str!("shaders/sky.both");
const SCREEN_VERTEX: &str = include_str!("shaders/screen.vert");
/// An outline's width, as a share of its distance: about a pixel and a half at 720.
const HULL_WIDTH: f32 = 0.0024;

/// Everything that there is a pipeline for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Program {
    Mesh {
        shader: Shader,
        needs: Needs,
    },
    Shadow {
        displace: &'static str,
    },
    /// A mesh's back faces, grown a little.
    Hull {
        displace: &'static str,
    },
    Creases,
    Sky {
        code: &'static str,
        step: SkyStep,
        is_final: bool,
    },
    Screen(&'static str),
}

/// What a mesh's program must do besides its material.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Needs {
    pub texture: bool,
    pub holes: bool,
    pub glow_map: bool,
    pub is_unlit: bool,
    pub baked_light: bool,
    pub shadow_map: bool,
    pub local_lights: bool,
    /// No later pass will touch its pixels.
    pub is_final: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SkyStep {
    Whole,
    Smooth,
    Baking,
    Copying,
    /// The part under the horizon, of a sky whose upper part is baked.
    Below,
}

fn flag(name: &str, is_on: bool) -> String {
    if is_on { format!("#define {name}\n") } else { String::new() }
}

/// Whether a hook may turn the normal, so that light cannot be worked out before it.
fn bends_normal(code: &str) -> bool {
    let is_written = |after: &str| {
        let after = after.trim_start_matches(['.', 'x', 'y', 'z', ' ', '+', '-', '*', '/']);
        after.starts_with('=') && !after.starts_with("==")
    };
    code.split(".normal").skip(1).any(is_written)
}

impl Program {
    /// The whole text of its vertex and fragment shaders, and how it is blended.
    pub fn assemble(
        self,
        quality: Quality,
        edits: &BTreeMap<&str, String>,
    ) -> (String, String, PipelineParams) {
        let edited = |code: &str| {
            let edit = |code: String, (old, new): (&&str, &String)| {
                code.replace(old, &format!("\n#line 1\n{new}\n"))
            };
            edits.iter().fold(code.to_owned(), edit)
        };
        let hooked =
            |frame: &str, code: &str| frame.replace("// HOOK", &format!("#line 1\n{code}"));
        let displaced = |code: &str| hooked(MESH_VERTEX, &edited(code));
        let solid = PipelineParams {
            depth_test: Comparison::LessOrEqual,
            depth_write: true,
            ..Default::default()
        };
        let inked = mixed(Shader { mix: Mix::Translucent, ..Shader::default() }, true, solid);
        let (flags, vertex, fragment, params) = match self {
            Self::Mesh { shader, needs } => {
                let surface = edited(shader.surface);
                let prepares = surface.contains("void prepare(");
                let in_vertex = edited(shader.displace) + if prepares { &surface } else { "" };
                let flags = mesh_flags(shader, needs, quality)
                    + &flag("PREPARE", prepares)
                    + &flag("LIGHT_EACH_PIXEL", shader.two_sided || bends_normal(&surface));
                let params = mixed(shader, needs.is_final, solid);
                (flags, hooked(MESH_VERTEX, &in_vertex), hooked(MESH_FRAGMENT, &surface), params)
            }
            Self::Shadow { displace } => {
                let flags = flag("SHADOW_PASS", true) + &flag("DISPLACE", !displace.is_empty());
                let fragment = "void main() { gl_FragColor = vec4(1.0); }";
                (flags, displaced(displace), fragment.into(), solid)
            }
            Self::Hull { displace } => {
                let flags = flag(&format!("INK_HULL {HULL_WIDTH}"), true)
                    + &flag("DISPLACE", !displace.is_empty());
                let params = PipelineParams { cull_face: CullFace::Front, ..inked };
                (flags, displaced(displace), INK.into(), params)
            }
            Self::Creases => {
                let params = PipelineParams { primitive_type: PrimitiveType::Lines, ..inked };
                (flag("CREASES", true), displaced(""), INK.into(), params)
            }
            Self::Sky { code, step, is_final } => {
                let name = ["SKY_WHOLE", "SKY_SMOOTH", "SKY_BAKING", "SKY_COPYING", "SKY_BELOW"]
                    [step as usize];
                let flags = flag(name, true)
                    + &flag("SKY", !code.is_empty())
                    + &flag("LAST_PASS", is_final);
                let both = hooked(SKY, &edited(code));
                // Only a smooth sky's own code need be fit for a vertex shader.
                let vertex = if step == SkyStep::Smooth { both.clone() } else { SKY.into() };
                let params =
                    if step == SkyStep::Baking { PipelineParams::default() } else { solid };
                (flags, flag("VERTEX_SHADER", true) + &vertex, both, params)
            }
            Self::Screen(code) => {
                (String::new(), SCREEN_VERTEX.into(), code.into(), PipelineParams::default())
            }
        };
        let high = flag("HIGH_QUALITY", quality == Quality::High);
        let head = format!("#version 100\n{high}{flags}{COMMON}");
        (format!("{head}{vertex}"), format!("{head}{fragment}"), params)
    }

    /// Whether a game's file is part of it.
    pub fn uses(self, file: &str) -> bool {
        match self {
            Self::Mesh { shader, .. } => {
                shader.surface.contains(file) || shader.displace.contains(file)
            }
            Self::Shadow { displace: code }
            | Self::Hull { displace: code }
            | Self::Sky { code, .. } => code.contains(file),
            Self::Creases | Self::Screen(_) => false,
        }
    }
}

fn mesh_flags(shader: Shader, needs: Needs, quality: Quality) -> String {
    let flags = [
        ("DISPLACE", !shader.displace.is_empty()),
        ("SURFACE", !shader.surface.is_empty()),
        ("OPAQUE", shader.mix == Mix::Opaque),
        ("ADDITIVE", shader.mix == Mix::Additive),
        ("TWO_SIDED", shader.two_sided),
        ("TEXTURED", needs.texture),
        ("HOLES", needs.holes),
        ("GLOW_MAP", needs.glow_map),
        ("UNLIT", needs.is_unlit),
        (&format!("BAKED_LIGHT {BRIGHTEST:.1}"), needs.baked_light),
        ("SHADOWED", needs.shadow_map),
        (&format!("LOCAL_LIGHTS {}", quality.lights_on_a_draw()), needs.local_lights),
        ("LAST_PASS", needs.is_final),
    ];
    flags.into_iter().map(|(name, is_on)| flag(name, is_on)).collect()
}

/// A pixel's alpha holds its ink and glow (see mesh.frag), so only added light may change it.
fn mixed(shader: Shader, is_final: bool, base: PipelineParams) -> PipelineParams {
    use BlendFactor::{One, OneMinusValue, Value, Zero};
    let blend = |source, destination| Some(BlendState::new(Equation::Add, source, destination));
    let (opacity, clearness) =
        (Value(BlendValue::SourceAlpha), OneMinusValue(BlendValue::SourceAlpha));
    let (color_blend, alpha_blend) = match shader.mix {
        Mix::Stain => (blend(Zero, Value(BlendValue::SourceColor)), blend(Zero, One)),
        Mix::Opaque => (None, None),
        Mix::Translucent | Mix::Overlay => (blend(opacity, clearness), blend(Zero, One)),
        Mix::Additive if is_final => (blend(opacity, One), blend(Zero, One)),
        Mix::Additive => (blend(opacity, One), blend(Zero, clearness)),
    };
    let cull_face = if shader.two_sided { CullFace::Nothing } else { CullFace::Back };
    let depth_test = if shader.mix == Mix::Overlay { Comparison::Always } else { base.depth_test };
    PipelineParams { color_blend, alpha_blend, cull_face, depth_test, ..base }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_writing_to_the_normal_counts_as_bending_it() {
        assert!(
            ["s.normal = n;", "it.normal += n;", "s.normal.xz *= 2.0;"]
                .into_iter()
                .all(bends_normal)
        );
        assert!(
            !["abs(s.normal)", "s.normal.y == 1.0", "s.normal.y >= 0.5"]
                .into_iter()
                .any(bends_normal)
        );
    }
}
