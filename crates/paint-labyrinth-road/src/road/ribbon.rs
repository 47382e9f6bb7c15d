//! The stretch of road that exists: made in chunks ahead, and dropped behind.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use oddmoves_core::glam::{DVec3, Vec2};
use oddmoves_core::procgen::{Mesh, Vertex};

use super::backbone::{Backbone, Node, STEP};

const CHUNK_STEPS: u64 = 16;
/// The length of a chunk, in metres.
pub const CHUNK_LENGTH: f64 = CHUNK_STEPS as f64 * STEP as f64;
const CHUNKS_AHEAD: u64 = 32;
const CHUNKS_BEHIND: u64 = 14;
/// Where the bank changes the deck twists, and narrow strips keep its triangles nearly in line.
const STRIPS: usize = 5;

/// The road near the kart. Places on it are given as metres `along` it from its very beginning.
#[derive(Clone, Debug)]
pub struct Ribbon {
    backbone: Backbone,
    nodes: Arc<VecDeque<Node>>,
    chunks: Range<u64>,
}

impl Ribbon {
    pub(super) fn new(mut backbone: Backbone) -> Self {
        let nodes = Arc::new([backbone.step()].into());
        let mut ribbon = Self { nodes, backbone, chunks: 0..0 };
        ribbon.keep_up_with(0.0);
        ribbon
    }

    /// One road of a track, which is made all at once and never changes.
    pub(super) fn laid(nodes: Vec<Node>) -> Self {
        let chunks = 0..(nodes.len() as u64 - 1) / CHUNK_STEPS;
        Self { nodes: Arc::new(nodes.into()), backbone: Backbone::straight(), chunks }
    }

    pub(super) fn keep_up_with(&mut self, along: f64) {
        let chunk = (along / CHUNK_LENGTH) as u64;
        while self.chunks.end < chunk + CHUNKS_AHEAD {
            let chunk = (0..CHUNK_STEPS).map(|_| self.backbone.step());
            Arc::make_mut(&mut self.nodes).extend(chunk);
            self.chunks.end += 1;
        }
        while self.chunks.start + CHUNKS_BEHIND < chunk {
            Arc::make_mut(&mut self.nodes).drain(..CHUNK_STEPS as usize);
            self.chunks.start += 1;
        }
    }

    /// The numbers of the chunks that exist.
    pub fn chunks(&self) -> Range<u64> {
        self.chunks.clone()
    }

    /// The metres along the road that exist.
    pub fn span(&self) -> Range<f64> {
        let start = self.chunks.start as f64 * CHUNK_LENGTH;
        start..start + (self.nodes.len() - 1) as f64 * f64::from(STEP)
    }

    /// A generator that carries on from the far end of an endless road.
    pub fn beyond(&self) -> Backbone {
        self.backbone.clone()
    }

    /// The cross-section at a place, or at the nearer end of what exists.
    pub fn at(&self, along: f64) -> Node {
        let steps = ((along - self.span().start) / f64::from(STEP)).max(0.0);
        let index = (steps as usize).min(self.nodes.len() - 2);
        self.nodes[index].lerp(&self.nodes[index + 1], (steps - index as f64).min(1.0) as f32)
    }

    /// The place level with a point. Searching from a `guess` keeps to one deck at a crossing.
    pub(super) fn locate(&self, point: DVec3, guess: f64) -> f64 {
        let nearer = |along: f64, _| {
            let node = self.at(along);
            along + f64::from((point - node.centre).as_vec3().dot(node.forward()).clamp(-4.0, 4.0))
        };
        (0..3).fold(guess, nearer).clamp(self.span().start, self.span().end)
    }

    /// The deck of some chunks, measured from `origin`. Its uv is -1 to 1 across, and metres
    /// from its own beginning.
    pub fn deck(&self, chunks: Range<u64>, origin: DVec3) -> Mesh {
        let row_of = |chunk: u64| {
            ((chunk.clamp(self.chunks.start, self.chunks.end) - self.chunks.start) * CHUNK_STEPS)
                as usize
        };
        let first = row_of(chunks.start);
        Mesh::grid(STRIPS, row_of(chunks.end) - first, |column, row| {
            let node = &self.nodes[first + row];
            let across = 2.0 * column as f32 / STRIPS as f32 - 1.0;
            let at = (node.centre - origin).as_vec3() + node.right() * across * node.half_width;
            Vertex::new(at, node.up(), Vec2::new(across, row as f32 * STEP))
        })
    }
}
