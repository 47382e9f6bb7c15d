//! Where to go next, for the pointer.

use oddmoves_core::glam::Vec3;

use crate::world::level::Move;
use crate::world::room::Path;
use crate::{Footing, SkateBail};

/// The next thing to head for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// The first letter not yet taken.
    Letter(Vec3),
    /// A crumb, a gap, a domino or the open nest.
    Place(Vec3),
    /// The nearer end of a rail that is long enough.
    Rail(Vec3),
    /// A place on the line to jump from, for points.
    Jump(Vec3),
}

fn first_left(places: impl Iterator<Item = Vec3>, got: &[bool]) -> Option<Vec3> {
    places.zip(got).find(|(_, got)| !**got).map(|(at, _)| at)
}

impl SkateBail {
    /// What the first unfinished task needs next.
    pub fn goal(&self) -> Option<Goal> {
        let (level, mission) = (&self.level, &self.mission);
        if mission.is_nest_open {
            return level.nest.map(Goal::Place);
        }
        let place = first_left(level.crumbs.iter().copied(), &mission.crumbs)
            .or(first_left(level.gaps.iter().map(|gap| gap.from), &mission.gaps))
            .or(first_left(self.dominoes().map(|pose| pose.translation), &mission.toppled));
        first_left(level.letters.iter().copied(), &mission.letters)
            .map(Goal::Letter)
            .or(place.map(Goal::Place))
            .or_else(|| self.rail_to_grind().map(Goal::Rail))
            .or_else(|| self.next_jump().map(Goal::Jump))
    }

    fn rail_to_grind(&self) -> Option<Vec3> {
        let metres = self.level.grind as f32;
        let is_grinding = !self.is_bailed() && self.board.footing == Footing::Grinding;
        if self.mission.longest_grind >= metres || is_grinding {
            return None;
        }
        let is_long_enough = |rail: &&Path| {
            rail.points.windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f32>() >= metres
        };
        let rails = self.room.rails.iter().filter(is_long_enough);
        let ends = rails.flat_map(|rail| [rail.points.first(), rail.points.last()]).flatten();
        let away = |at: &Vec3| at.distance(self.centre());
        ends.copied().min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    fn next_jump(&self) -> Option<Vec3> {
        let is_jump = |then| matches!(then, Move::Ollie | Move::Flap | Move::Pipe);
        let jumps = self.level.line.iter().filter(|waypoint| is_jump(waypoint.then));
        let places = jumps.map(|waypoint| Vec3::new(waypoint.at.x, 0.5, waypoint.at.y));
        // One just passed is the nearest, but the worst to turn back for.
        let effort = |at: &Vec3| {
            let to = *at - self.centre();
            to.length() + if to.dot(self.camera.look.level_forward()) < 0.0 { 50.0 } else { 0.0 }
        };
        let nearest = places.min_by(|a, b| effort(a).total_cmp(&effort(b)));
        nearest.filter(|_| self.combo.score < self.level.score)
    }
}
