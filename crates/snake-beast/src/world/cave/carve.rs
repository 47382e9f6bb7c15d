//! Hollowing a cave out of solid rock: chambers, tunnels, and the pillars left standing.

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::level::Positive;
use oddmoves_core::procgen::{Automaton, Grid, Noise, Rng};
use serde::Deserialize;

use super::{CELL, Cave, DEEP};

/// Shapes this near each other melt together, which gives every crack a funnel for a mouth.
const MELT: f32 = 1.2;
/// Tunnels up to this wide keep their exact width, so that what should plug one does.
const SMOOTH_WIDTH: f32 = 3.5;
/// The side of an automaton's cell, in metres.
const WILD_CELL: f32 = 1.5;
const MARGIN: f32 = DEEP + 2.0;

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Oval {
    pub at: Vec2,
    pub size: Vec2,
    /// Whether a cellular automaton shapes its outer part.
    #[serde(default)]
    pub wild: bool,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tunnel {
    pub width: Positive,
    pub through: Vec<Vec2>,
    /// Whether it looks like rock until it is entered.
    #[serde(default)]
    pub hidden: bool,
}

/// A shape with straight sides.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Polygon {
    pub outline: Vec<Vec2>,
    /// From 0, as if built, to 1, as bumpy as a chamber.
    #[serde(default)]
    pub rough: f32,
}

/// Everything that shapes a cave.
#[derive(Clone, Copy)]
pub(crate) struct Shapes<'a> {
    pub chambers: &'a [Oval],
    pub hollows: &'a [Polygon],
    pub tunnels: &'a [Tunnel],
    pub pillars: &'a [Oval],
    pub ledges: &'a [Polygon],
}

impl Polygon {
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let corners = self.outline.iter().map(|at| (*at, *at));
        corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
    }

    /// How far inside it a place is. A line from inside crosses an odd number of sides.
    fn depth(&self, place: Vec2) -> f32 {
        let sides = || self.outline.iter().zip(self.outline.iter().cycle().skip(1));
        let is_crossed = |(a, b): &(&Vec2, &Vec2)| {
            (a.y > place.y) != (b.y > place.y)
                && place.x < a.x + (b.x - a.x) * (place.y - a.y) / (b.y - a.y)
        };
        let distance =
            sides().map(|(a, b)| distance_to_line(&[*a, *b], place)).fold(f32::MAX, f32::min);
        if sides().filter(is_crossed).count() % 2 == 1 { distance } else { -distance }
    }
}

impl Oval {
    pub fn bounds(&self) -> (Vec2, Vec2) {
        (self.at - self.size / 2.0, self.at + self.size / 2.0)
    }

    /// Roughly how far inside it a place is.
    fn depth(&self, place: Vec2) -> f32 {
        let radii = self.size / 2.0;
        let scaled = (place - self.at) / radii;
        let slope = (scaled.normalize_or(Vec2::Y) / radii).length();
        (1.0 - scaled.length()) / slope
    }

    /// Open cells, sown thickest in the middle and then voted on by their neighbours.
    fn grow(&self, rng: &mut Rng) -> Grid<bool> {
        let size = (self.size / WILD_CELL).ceil().as_ivec2();
        let cells = Grid::from_fn(size, |cell| {
            let off_centre = ((cell.as_vec2() + 0.5) / size.as_vec2() * 2.0 - 1.0).length();
            rng.chance(if off_centre < 0.5 { 1.0 } else { 0.95 - off_centre * 0.42 })
        });
        let mut automaton = Automaton { cells, outside: false };
        automaton.settle(3, |cell| cell.neighbours() + u8::from(cell.alive) >= 5);
        automaton.cells
    }

    /// Each open cell is a soft blob, and the wall runs where the blobs thin out.
    fn wild_depth(&self, open: &Grid<bool>, place: Vec2) -> f32 {
        let cells = (place - self.bounds().0) / WILD_CELL - 0.5;
        let nearest = cells.round().as_ivec2();
        let around = (-2..=2).flat_map(|y| (-2..=2).map(move |x| nearest + IVec2::new(x, y)));
        let blob = |cell: IVec2| (1.0 - cell.as_vec2().distance_squared(cells) / 5.0).max(0.0);
        let density: f32 = around
            .filter(|cell| open.get(*cell) == Some(true))
            .map(|cell| blob(cell) * blob(cell))
            .sum();
        let core = Self { size: self.size * 0.6, ..*self }.depth(place);
        core.max(((density - 2.4) * 0.8).min(self.depth(place) + 1.0) - f32::from(density == 0.0))
    }
}

impl Tunnel {
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let corners = self.through.iter().map(|at| (*at, *at));
        let (low, high) = corners.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        (low - self.width.0 / 2.0, high + self.width.0 / 2.0)
    }

    /// Its middle line, with the corners cut off three times over.
    pub fn curve(&self) -> Vec<Vec2> {
        (0..3).fold(self.through.clone(), |line, _| {
            let cuts = line.windows(2).flat_map(|leg| [0.25, 0.75].map(|t| leg[0].lerp(leg[1], t)));
            line.first().copied().into_iter().chain(cuts).chain(line.last().copied()).collect()
        })
    }
}

pub(super) fn distance_to_line(line: &[Vec2], place: Vec2) -> f32 {
    let to_leg = |leg: &[Vec2]| {
        let along = leg[1] - leg[0];
        let share = (place - leg[0]).dot(along) / along.length_squared().max(1e-9);
        place.distance_squared(leg[0] + along * share.clamp(0.0, 1.0))
    };
    line.windows(2).map(to_leg).fold(f32::MAX, f32::min).sqrt()
}

/// The larger of two distances, with the crease between them rounded off.
fn melt(a: f32, b: f32) -> f32 {
    let overlap = (MELT - (a - b).abs()).max(0.0);
    // Deep in the rock there is no crease to round.
    a.max(b) + overlap * overlap / (4.0 * MELT) * (a.min(b) + DEEP).clamp(0.0, 1.0)
}

/// The corners of the box round everything that is hollowed out.
pub(crate) fn extent(shapes: Shapes) -> (Vec2, Vec2) {
    let boxes =
        shapes.chambers.iter().map(Oval::bounds).chain(shapes.tunnels.iter().map(Tunnel::bounds));
    let boxes = boxes.chain(shapes.hollows.iter().map(Polygon::bounds));
    boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
}

pub(crate) fn carve(shapes: Shapes, seed: u64) -> Option<Cave> {
    let Shapes { chambers, hollows, tunnels, pillars, ledges } = shapes;
    let (low, high) = extent(shapes);
    let origin = (low - MARGIN).floor();
    let mut distances = Grid::filled(((high + MARGIN - origin) / CELL).ceil().as_ivec2(), -DEEP);
    let mut apply = |(low, high): (Vec2, Vec2), change: &dyn Fn(Vec2, f32) -> f32| {
        let first = ((low - MARGIN - origin) / CELL).as_ivec2().max(IVec2::ZERO);
        let last = ((high + MARGIN - origin) / CELL).as_ivec2().min(distances.size());
        for cell in (first.y..last.y).flat_map(|y| (first.x..last.x).map(move |x| IVec2::new(x, y)))
        {
            distances[cell] = change(origin + cell.as_vec2() * CELL, distances[cell]).max(-DEEP);
        }
    };
    let (noise, mut rng) = (Noise::new(seed), Rng::new(seed));
    let bumps = |place: Vec2| {
        noise.plane(place.as_dvec2() / 5.0) * 1.1 + noise.plane(place.as_dvec2() / 1.9) * 0.3
    };

    for chamber in chambers {
        let open = chamber.wild.then(|| chamber.grow(&mut rng));
        apply(chamber.bounds(), &|place, before| match &open {
            Some(open) => melt(before, chamber.wild_depth(open, place) + bumps(place) * 0.4),
            None => melt(before, chamber.depth(place) + bumps(place)),
        });
    }
    for hollow in hollows {
        apply(hollow.bounds(), &|place, before| {
            melt(before, hollow.depth(place) + bumps(place) * hollow.rough)
        });
    }
    // Before the tunnels, so that a crack can run through one.
    for ledge in ledges {
        apply(ledge.bounds(), &|place, before| {
            before.min(-ledge.depth(place) - bumps(place) * ledge.rough)
        });
    }
    for tunnel in tunnels {
        let (line, width) = (tunnel.curve(), tunnel.width.0);
        apply(tunnel.bounds(), &|place, before| {
            let rough = if width > SMOOTH_WIDTH { bumps(place) * 0.6 } else { 0.0 };
            melt(before, width / 2.0 - distance_to_line(&line, place) + rough)
        });
    }
    for pillar in pillars {
        apply(pillar.bounds(), &|place, before| {
            -melt(-before, pillar.depth(place) + bumps(place) * 0.4).max(-before)
        });
    }
    Cave::new(origin, distances)
}
