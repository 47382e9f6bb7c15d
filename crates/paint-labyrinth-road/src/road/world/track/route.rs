//! The shortest way to somewhere on a track, from anywhere else on it.

use super::{Link, Passage, Place, Track};

/// A drop counts as this many metres of road: about what its seconds in the air would cover.
const DROP_METRES: f32 = 70.0;
/// A link is still to be taken by a kart that is this many metres past it.
const SLACK: f64 = 14.0;

/// The way to one goal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route {
    pub goal: Place,
    /// For each of the track's links, the metres to the goal by way of it, if it leads there.
    costs: Vec<Option<f32>>,
}

impl Route {
    /// Bellman and Ford's method: go over the links until none can be bettered.
    pub fn new(track: &Track, goal: Place, takes_ledges: bool) -> Self {
        let mut route = Self { goal, costs: vec![None; track.links.len()] };
        for _ in 0..track.links.len() {
            let before = route.costs.clone();
            for (index, link) in track.links.iter().enumerate() {
                let toll = match link.by {
                    Passage::Ledge(_) if !takes_ledges => continue,
                    Passage::Ledge(_) | Passage::Brink => DROP_METRES,
                    Passage::Fork | Passage::Join => 0.0,
                };
                route.costs[index] = route.best(track, link.to, 0.0).map(|best| best.0 + toll);
            }
            if route.costs == before {
                break;
            }
        }
        route
    }

    /// The metres to the goal, and the link by which to leave this road, if any.
    pub fn next(&self, track: &Track, from: Place) -> Option<(f32, Option<Link>)> {
        self.best(track, from, SLACK)
    }

    fn best(&self, track: &Track, from: Place, slack: f64) -> Option<(f32, Option<Link>)> {
        let metres_to = |place: Place| {
            let ahead = place.along - from.along;
            (place.way == from.way && ahead >= -slack).then_some(ahead as f32)
        };
        let by_links =
            track.links.iter().zip(&self.costs).filter_map(|(link, onward)| {
                Some((metres_to(link.from)? + (*onward)?, Some(*link)))
            });
        let straight_there = metres_to(self.goal).map(|metres| (metres, None));
        straight_there.into_iter().chain(by_links).min_by(|a, b| a.0.total_cmp(&b.0))
    }
}
