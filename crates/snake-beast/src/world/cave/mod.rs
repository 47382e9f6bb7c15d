//! The rock, as a grid of distances to the nearest wall. Everything that moves asks it for room.

pub(crate) mod carve;
pub mod contour;

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::math::lerp;
use oddmoves_core::procgen::Grid;
use oddmoves_core::rapier3d::prelude::SharedShape;

/// Metres between samples.
const CELL: f32 = 0.25;
/// Places further than this from a wall are all alike.
pub const DEEP: f32 = 3.0;

/// The fixed shape of a level.
pub struct Cave {
    origin: Vec2,
    distances: Grid<f32>,
    walls: Vec<[Vec2; 2]>,
    pub(crate) wall_shape: SharedShape,
}

impl Cave {
    /// `None` if the rock has no hollow in it.
    fn new(origin: Vec2, distances: Grid<f32>) -> Option<Self> {
        let mut cave =
            Self { origin, distances, walls: Vec::new(), wall_shape: SharedShape::ball(1.0) };
        cave.walls = contour::walls(&cave);
        let corners = cave.walls.as_flattened().iter().map(|end| end.extend(0.0)).collect();
        let pairs: Vec<_> = (0..cave.walls.len() as u32).map(|i| [2 * i, 2 * i + 1]).collect();
        if pairs.is_empty() {
            return None;
        }
        cave.wall_shape = SharedShape::polyline(corners, Some(pairs));
        cave.measure_from_walls();
        Some(cave)
    }

    /// Carving gets the walls right but distances only roughly, and they must agree with rapier's.
    fn measure_from_walls(&mut self) {
        let mut nearest = Grid::filled(self.distances.size(), DEEP);
        let reach = (DEEP / CELL) as i32;
        for &[from, to] in &self.walls {
            let middle = ((from.midpoint(to) - self.origin) / CELL).round().as_ivec2();
            let steps = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| [x, y]));
            for cell in steps.map(|step| middle + IVec2::from(step)) {
                if let Some(before) = nearest.get(cell) {
                    let place = self.origin + cell.as_vec2() * CELL;
                    nearest[cell] = before.min(carve::distance_to_line(&[from, to], place));
                }
            }
        }
        let exact = |cell| nearest[cell].copysign(self.distances[cell]);
        self.distances = Grid::from_fn(nearest.size(), exact);
    }

    /// Its lowest and highest corners.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        (self.origin, self.origin + self.distances.size().as_vec2() * CELL)
    }

    /// The outline of the rock, in short pieces.
    pub fn walls(&self) -> &[[Vec2; 2]] {
        &self.walls
    }

    /// How far a place is from rock, up to [`DEEP`]. Inside rock it is negative.
    pub fn clearance(&self, place: Vec2) -> f32 {
        let cells = ((place - self.origin) / CELL).clamp(Vec2::splat(-2.0), Vec2::splat(1e5));
        let (corner, share) = (cells.floor().as_ivec2(), cells - cells.floor());
        let at = |x, y| self.distances.get(corner + IVec2::new(x, y)).unwrap_or(-DEEP);
        lerp(lerp(at(0, 0), at(1, 0), share.x), lerp(at(0, 1), at(1, 1), share.x), share.y)
    }

    /// The unit vector away from the nearest wall.
    pub fn outward(&self, place: Vec2) -> Vec2 {
        let slope = |axis: Vec2| self.clearance(place + axis) - self.clearance(place - axis);
        Vec2::new(slope(Vec2::X * 0.1), slope(Vec2::Y * 0.1)).normalize_or(Vec2::Y)
    }

    /// Moves a ball until it is clear of the rock.
    pub(crate) fn push_out(&self, mut place: Vec2, radius: f32) -> Vec2 {
        for _ in 0..3 {
            let depth = radius - self.clearance(place);
            if depth > 0.0 {
                place += self.outward(place) * depth;
            }
        }
        place
    }

    /// Whether no rock lies between two places.
    pub(crate) fn can_see(&self, from: Vec2, to: Vec2) -> bool {
        let (way, distance) = (to - from).normalize_and_length();
        self.room(from, way, distance, 0.0) >= distance
    }

    /// How far a ball can go along a unit vector before it meets rock, up to `reach`.
    pub fn room(&self, from: Vec2, direction: Vec2, reach: f32, radius: f32) -> f32 {
        let (mut free, mut trying) = (0.0, 0.0_f32);
        while free < reach {
            let spare = self.clearance(from + direction * trying) - radius;
            if spare < 0.0 {
                break;
            }
            // Nothing is nearer than `spare`, so a step of most of that is safe.
            (free, trying) = (trying, (trying + (spare * 0.7).max(0.04)).min(reach));
        }
        free
    }
}
