//! How a model's triangles look, beyond their colours and their texture.

use std::sync::Arc;

use glam::Vec3;

use super::Picture;
use crate::procgen::{Mesh, Vertex};
use crate::{Colour, math};

/// Triangles that are drawn alike.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Surface {
    /// The triangles.
    pub mesh: Mesh,
    /// The picture that multiplies their colour.
    pub texture: Option<Arc<Picture>>,
    /// The rest of their material.
    pub style: Style,
}

/// What a file's material says that a vertex cannot hold.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Style {
    /// What its opacity does.
    pub alpha: Alpha,
    /// Whether it is seen from behind too.
    pub is_two_sided: bool,
    /// Whether it keeps its own colour, whatever the light.
    pub is_unlit: bool,
    /// How its texture is read.
    pub sampling: Sampling,
    /// Light that it gives off, laid out as its texture is.
    pub glow_map: Option<Arc<Picture>>,
}

/// What a surface's opacity does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Alpha {
    /// Nothing.
    #[default]
    Ignored,
    /// Where it is under this there is a hole, as round a leaf.
    CutOut(f32),
    /// What is behind shows through, as through glass.
    Blended,
}

/// How a texture is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sampling {
    /// Whether its pixels show as squares from close by.
    pub is_sharp: bool,
    /// What lies past its edges, across and down.
    pub edges: [Edge; 2],
}

/// What lies past the edge of a texture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edge {
    /// The picture again.
    #[default]
    Repeat,
    /// Its mirror image.
    Mirror,
    /// The edge's own colour.
    Extend,
}

impl Sampling {
    /// For a picture that is shown once, and whole.
    pub fn whole(is_sharp: bool) -> Self {
        Self { is_sharp, edges: [Edge::Extend; 2] }
    }
}

impl PartialEq for Style {
    /// Pictures are told apart by where they are, since they may be large.
    fn eq(&self, other: &Self) -> bool {
        let parts = |it: &Self| {
            let glow_map = it.glow_map.as_ref().map(Arc::as_ptr);
            (it.alpha, it.is_two_sided, it.is_unlit, it.sampling, glow_map)
        };
        parts(self) == parts(other)
    }
}

impl Surface {
    /// Whether the two could be drawn as one.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let picture = |it: &Self| it.texture.as_ref().map(Arc::as_ptr);
        picture(self) == picture(other) && self.style == other.style
    }
}

/// Files give amounts of light, and vertices hold what a screen is sent.
pub(super) fn for_screen(linear: Vec3) -> Vec3 {
    linear.map(|part| math::pow(part.max(0.0), 1.0 / 2.2))
}

/// A vertex that reflects `base` and gives off `emitted`, which are both amounts of light.
pub(super) fn painted(vertex: Vertex, base: Vec3, emitted: Vec3, opacity: f32) -> Vertex {
    let sum = for_screen(base + emitted);
    // A light too bright for the screen keeps its hue.
    let shown = if emitted == Vec3::ZERO { sum } else { sum / sum.max_element().max(1.0) };
    let glow = for_screen(emitted).max_element() / sum.max_element().max(1e-3);
    let colour = Colour { a: opacity, ..Colour::rgb(shown.x, shown.y, shown.z) }.to_bytes();
    Vertex { colour, glow: glow.min(1.0), ..vertex }
}
