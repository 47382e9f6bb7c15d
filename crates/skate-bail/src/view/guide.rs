//! Where the pointer leads. In a park the straight line to a goal is often over a drop.

use oddmoves_core::glam::Vec3;

use crate::SkateBail;

/// It points this many metres on along the route, or at a goal that is nearer than twice that.
const LEAD: f32 = 12.0;
/// Metres: no ollie and flap gets back up this far.
const OUT_OF_REACH: f32 = 7.0;

/// Whether a level has one way round. Some offer a choice of tasks, or something to follow.
pub fn is_led(game: &SkateBail) -> bool {
    game.park.enough.is_none() && game.park.rival.is_empty() && game.park.dust.is_empty()
}

/// A place on the way to a goal that is still far along the route.
pub fn waymark(game: &SkateBail, goal: Vec3) -> Option<Vec3> {
    let bird = game.centre();
    let here = game.park.leg_at(bird).filter(|_| is_led(game) && game.level.score == 0)?;
    if game.is_under_glass() {
        // With every bumper lit, the way on is the tube that leaves the table.
        let mut mouths = game.room.tubes.iter().map(|tube| tube.points[0]);
        return mouths.find(|at| game.is_on_table(*at) && !game.is_shut(*at));
    }
    let there = game.park.leg_at(goal).unwrap_or(game.park.route.len());
    let is_in_plain_sight = goal.distance(bird) < LEAD * 2.0 && there <= here + 1;
    let mut ahead = game.park.route.get(here..there).filter(|_| !is_in_plain_sight)?.iter();
    // A tube or a launcher must be pointed at until it is reached: its far end is no use.
    let is_way_in = |at: Vec3| {
        let mouths = game.room.tubes.iter().map(|tube| tube.points[0]);
        mouths.chain(game.park.launcher.iter().map(|it| it.at)).any(|it| it.distance(at) < 2.0)
    };
    let stop = ahead.find(|stop| stop.at.distance(bird) > LEAD || is_way_in(stop.at))?;
    Some(stop.at + Vec3::Y)
}

/// Whether the bird is down on the floor, and its reset point and its goal are both far above.
pub fn has_fallen(game: &SkateBail, goal: Vec3) -> bool {
    let bird = game.centre();
    bird.y < 2.0 && goal.y.min(game.reset_point.centre.y) > OUT_OF_REACH && game.carrier.is_none()
}

#[cfg(test)]
mod tests {
    use oddmoves_core::Run;

    use super::*;
    use crate::Spot;

    #[test]
    fn in_the_finale_it_leads_along_the_sofa_and_into_the_tube_and_not_across_the_floor() {
        let mut game = Run::<SkateBail>::open("homecoming", 1, Default::default()).unwrap().game;
        for (bird, switch, way) in
            [([-10.0, 16.3, 57.0], 1, Vec3::X), ([-10.0, 6.3, 14.0], 2, Vec3::NEG_X)]
        {
            game.stand_at(Spot { centre: bird.into(), ..game.reset_point });
            let mark = waymark(&game, game.park.switches[switch].at).unwrap();
            assert!((mark - game.centre()).normalize().dot(way) > 0.95, "{mark}");
        }
    }
}
