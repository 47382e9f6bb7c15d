//! Marching squares: from distances to the outline of the rock.

use oddmoves_core::glam::Vec2;

use super::Cave;

/// The side of a square, in metres.
pub const SQUARE: f32 = 0.5;

/// The outline of the rock in the square that has this lowest corner, anticlockwise. Each point
/// says whether it lies on a wall.
pub fn rock_in_square(cave: &Cave, low: Vec2) -> Vec<(Vec2, bool)> {
    let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|step| low + step * SQUARE);
    let distances = corners.map(|corner| cave.clearance(corner));
    let mut outline = Vec::new();
    for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
        let (here, there) = (distances[this], distances[next]);
        if here < 0.0 {
            outline.push((corners[this], false));
        }
        if (here < 0.0) != (there < 0.0) {
            outline.push((corners[this].lerp(corners[next], here / (here - there)), true));
        }
    }
    outline
}

pub(super) fn walls(cave: &Cave) -> Vec<[Vec2; 2]> {
    let (low, high) = cave.bounds();
    let squares = ((high - low) / SQUARE).as_uvec2();
    let mut walls = Vec::new();
    for (x, y) in (0..squares.y).flat_map(|y| (0..squares.x).map(move |x| (x, y))) {
        let corner = low + Vec2::new(x as f32, y as f32) * SQUARE;
        if cave.clearance(corner).abs() > SQUARE * 3.0 {
            continue;
        }
        let outline = rock_in_square(cave, corner);
        for (&(from, starts), &(to, ends)) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            if starts && ends && from.distance(to) > 1e-3 {
                walls.push([from, to]);
            }
        }
    }
    walls
}
