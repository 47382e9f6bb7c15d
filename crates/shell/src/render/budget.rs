//! A limit on the work of one frame, whatever a level asks for.
//!
//! Ten thousand of one thing in one spot would take seconds, and gigabytes with no graphics card.
//! Past the budget, the furthest of the most often repeated are left out.

/// In triangles. The largest model allowed has half as many.
const BUDGET: f32 = 2_000_000.0;
/// What filling the whole picture once costs, as triangles: with hidden pixels skipped, or blended.
const OPAQUE_FILL: f32 = 2_000.0;
const BLENDED_FILL: f32 = 10_000.0;
/// What one draw costs before its first triangle.
const EACH: f32 = 20.0;

/// One thing that is in view.
#[derive(Clone, Copy)]
pub(super) struct Work {
    /// The same for copies of one mesh.
    pub mesh: usize,
    pub triangles: f32,
    /// Of a ball round it, in metres.
    pub radius: f32,
    pub distance: f32,
    pub is_blended: bool,
}

impl Work {
    fn cost(self) -> f32 {
        let coverage = (self.radius / self.distance).min(1.0).powi(2);
        EACH + self.triangles + coverage * if self.is_blended { BLENDED_FILL } else { OPAQUE_FILL }
    }
}

/// Whether each is to be drawn.
pub(super) fn afford(works: &[Work]) -> Vec<bool> {
    let mut is_drawn = vec![true; works.len()];
    if works.iter().map(|work| work.cost()).sum::<f32>() <= BUDGET {
        return is_drawn;
    }
    let mut order: Vec<usize> = (0..works.len()).collect();
    // To its nearest side, so that a floor counts as near.
    let gap = |index: usize| (works[index].distance - works[index].radius).max(0.0);
    let smaller = |a: usize, b: usize| works[a].cost().total_cmp(&works[b].cost());
    order.sort_by(|a, b| gap(*a).total_cmp(&gap(*b)).then(smaller(*a, *b)));
    let mut copies = std::collections::BTreeMap::<usize, usize>::new();
    let mut ranked: Vec<(usize, usize)> = Vec::new();
    for index in order {
        let rank = copies.entry(works[index].mesh).or_default();
        ranked.push((*rank, index));
        *rank += 1;
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    let mut spent = 0.0;
    for (_, index) in ranked {
        spent += works[index].cost();
        is_drawn[index] = spent <= BUDGET;
    }
    is_drawn
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_loses_its_furthest_and_the_one_of_a_kind_stays() {
        let thing = |mesh, distance| Work {
            mesh,
            triangles: 980.0,
            radius: 0.0,
            distance,
            is_blended: false,
        };
        let crowd = |count: u16| (1..=count).map(move |place| thing(0, place.into()));
        let with_player = |count| afford(&crowd(count).chain([thing(1, 1e5)]).collect::<Vec<_>>());
        assert!(with_player(1999).iter().all(|is_drawn| *is_drawn));
        let drawn = with_player(10_000);
        assert_eq!([drawn[1998], drawn[1999], drawn[10_000]], [true, false, true]);
    }
}
