//! Which way is onward. A level's cheeses lie in order, and make a trail that ends at its hole.

use oddmoves_core::Game;
use oddmoves_core::glam::Vec3;

use crate::Ratformer;

/// A cheese has been left behind once the rat is this many metres along the trail beyond it.
const LEFT_BEHIND: f32 = 3.0;

/// The next thing on the way home: supper, or a cheese that is neither eaten nor passed, or the hole.
pub fn way_on(game: &Ratformer) -> Option<(Vec3, &'static str)> {
    let last_eaten = game.course().cheeses.iter().rposition(|(_, is_eaten)| *is_eaten);
    ahead(game, last_eaten.map_or(0, |last| last + 1), LEFT_BEHIND)
}

/// Where the trail leads from the rat, whatever has been eaten along it.
pub fn onward(game: &Ratformer) -> Option<Vec3> {
    ahead(game, 0, 0.0).map(|(at, _)| at)
}

fn ahead(game: &Ratformer, first: usize, margin: f32) -> Option<(Vec3, &'static str)> {
    let course = game.course();
    let home = (course.hole?.at, "home");
    match course.supper {
        Some((at, false)) => Some((at, "supper")),
        // With no clock, cheese is scattered and makes no trail.
        Some(_) if game.score().is_none() => Some(home),
        _ => {
            let trail: Vec<Vec3> = course.cheeses.iter().map(|it| it.0).chain([home.0]).collect();
            let next = passed(&trail, game.rat().rail.centre, margin).max(first);
            Some(course.cheeses.get(next).map_or(home, |(at, _)| (*at, "cheese")))
        }
    }
}

/// How many of a trail's points lie more than `margin` before its nearest place to `here`.
fn passed(trail: &[Vec3], here: Vec3, margin: f32) -> usize {
    let legs = trail.windows(2).enumerate().map(|(index, leg)| {
        let (way, length) = (leg[1] - leg[0]).normalize_and_length();
        let along = (here - leg[0]).dot(way).clamp(0.0, length);
        (here.distance(leg[0] + way * along), index + usize::from(along > margin))
    });
    legs.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, count)| count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_is_passed_only_well_beyond_it_even_round_a_corner() {
        let trail = [Vec3::ZERO, Vec3::X * 10.0, Vec3::new(10.0, 0.0, 10.0)];
        let places = [(-4.0, 0.0), (2.0, 1.0), (5.0, 1.0), (11.0, 2.0), (11.0, 6.0)];
        let counts = places.map(|(x, z)| passed(&trail, Vec3::new(x, 0.0, z), LEFT_BEHIND));
        assert_eq!(counts, [0, 0, 1, 1, 2]);
    }
}
