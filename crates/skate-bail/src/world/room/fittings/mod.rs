//! The furniture of a whole room. Each is built to its real size, so a leg is a leg on any table.

mod ornaments;
mod plumbing;
mod seating;
mod storage;

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use oddmoves_core::procgen::{Mesh, Rng};
use serde::Deserialize;

use super::Part;
use super::things::PAINTS;

/// The space under a sofa or a fridge. A ball fits, and a bird on a board does not.
const CRAWL: f32 = 0.95;
/// No side may be longer, since doors, books and drawers go by the metre.
const LONGEST: f32 = 100.0;

/// One `fitting` of a level file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fitting {
    kind: FittingKind,
    /// The middle of its footprint.
    pub at: Vec3,
    size: [Positive; 3],
    /// Degrees to the right. At 0 it faces +Z, and rises toward -Z.
    #[serde(default)]
    pub yaw: f32,
    colour: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FittingKind {
    Table,
    Chair,
    Sofa,
    Bed,
    Pillow,
    Rug,
    Counter,
    Dresser,
    Fridge,
    Drawers,
    Shelf,
    Bookcase,
    Server,
    Sink,
    Bath,
    Bowl,
    Hob,
    Toaster,
    Washer,
    Anglepoise,
    Standard,
    Door,
    Picture,
    Clock,
    Telly,
    Cake,
    Duck,
    Cube,
    Boot,
    Balloon,
    Pan,
}

/// A fitting being made.
struct Bench {
    part: Part,
    size: Vec3,
    paint: Colour,
    rng: Rng,
}

impl Fitting {
    pub(super) fn build(&self, index: usize) -> Result<Part, String> {
        use FittingKind::*;
        let size = Vec3::from(self.size.map(|side| side.0));
        let is_thin = matches!(self.kind, Rug | Shelf | Door | Picture | Clock | Telly);
        let least = if is_thin { 0.01 } else { 2.0 };
        if size.min_element() < least || size.max_element() > LONGEST {
            let at = self.at;
            return Err(format!(
                "each side of the fitting at {at} must be from {least} to {LONGEST} m"
            ));
        }
        let paint = self.colour.unwrap_or(PAINTS[index % PAINTS.len()]);
        let mut bench = Bench { part: Part::default(), size, paint, rng: Rng::new(index as u64) };
        let make = match self.kind {
            Table => Bench::table,
            Chair => Bench::chair,
            Sofa => Bench::sofa,
            Bed => Bench::bed,
            Pillow => Bench::pillow,
            Rug => Bench::rug,
            Counter => Bench::counter,
            Dresser => Bench::dresser,
            Fridge => Bench::fridge,
            Drawers => Bench::drawers,
            Shelf => Bench::shelf,
            Bookcase => Bench::bookcase,
            Server => Bench::server,
            Sink => Bench::sink,
            Bowl => Bench::bowl,
            Bath => Bench::bath,
            Toaster => Bench::toaster,
            Hob => Bench::hob,
            Washer => Bench::washer,
            Anglepoise => Bench::anglepoise,
            Standard => Bench::standard_lamp,
            Door => Bench::door,
            Picture => Bench::picture,
            Clock => Bench::clock,
            Telly => Bench::telly,
            Cake => Bench::cake,
            Duck => Bench::duck,
            Cube => Bench::cube,
            Boot => Bench::boot,
            Balloon => Bench::balloon,
            Pan => Bench::pan,
        };
        make(&mut bench);
        Ok(bench.part)
    }
}

impl Bench {
    /// A flat patch that faces +Z: the middle of its foot, then its width and height.
    fn panel(&mut self, foot: impl Into<Vec3>, [width, height]: [f32; 2], colour: Colour) {
        self.lit_panel(foot, [width, height], colour, 0.0);
    }

    fn lit_panel(&mut self, foot: impl Into<Vec3>, size: [f32; 2], colour: Colour, glow: f32) {
        let (foot, mut mesh) = (foot.into(), Mesh::default());
        let corner = |(x, y): (f32, f32)| foot + Vec3::new(x * size[0], y * size[1], 0.0);
        mesh.add_face(&[(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)].map(corner));
        self.part.trim(mesh.coloured(colour).glowing(glow));
    }

    /// The same, lying flat round a middle: its width and depth.
    fn mat(&mut self, middle: impl Into<Vec3>, [width, depth]: [f32; 2], colour: Colour) {
        let (middle, mut mesh) = (middle.into(), Mesh::default());
        let corner = |(x, z): (f32, f32)| middle + Vec3::new(x * width, 0.0, z * depth);
        mesh.add_face(&[(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)].map(corner));
        self.part.trim(mesh.coloured(colour));
    }

    /// Every other square of a board that lies on a surface, with squares of about this side.
    fn chequer(&mut self, y: f32, size: [f32; 2], about: f32, colour: impl Fn(&mut Rng) -> Colour) {
        let [across, down] = size.map(|side| (side / about).round().clamp(1.0, 12.0));
        let middle = |index: u32, count: f32| (index as f32 + 0.5) / count - 0.5;
        let squares = (0..across as u32).flat_map(|x| (0..down as u32).map(move |z| (x, z)));
        for (x, z) in squares.filter(|(x, z)| (x + z) % 2 == 0) {
            let at = [middle(x, across) * size[0], y + 0.02, middle(z, down) * size[1]];
            let colour = colour(&mut self.rng);
            self.mat(at, [size[0] / across, size[1] / down], colour);
        }
    }

    /// Four legs, set in from the corners.
    fn legs(&mut self, height: f32, thickness: f32, colour: Colour) {
        let reach = self.size / 2.0 - thickness / 2.0 - 0.3;
        for (x, z) in [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)] {
            let foot = [x * reach.x, 0.0, z * reach.z];
            let leg =
                oddmoves_core::procgen::parts::block(foot, [thickness, height, thickness], colour);
            self.part.solid(leg, super::Surface::Wood);
        }
    }

    /// Lets the front edge be ground, at a height.
    fn front_edge(&mut self, y: f32) {
        let corner = (self.size / 2.0).with_y(y);
        self.part.edge(corner, corner.with_x(-corner.x));
    }

    /// The middles of as many equal bays as fit across at about this width, and their true width.
    fn bays(&self, about: f32) -> (Vec<f32>, f32) {
        let count = (self.size.x / about).round().max(1.0);
        let width = self.size.x / count;
        (
            (0..count as u32).map(|bay| (bay as f32 + 0.5) * width - self.size.x / 2.0).collect(),
            width,
        )
    }
}
