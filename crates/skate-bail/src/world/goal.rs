//! Where to go next, for the pointer.

use oddmoves_core::course::nearest;
use oddmoves_core::glam::Vec3;

use crate::world::carrier::Carrier;
use crate::world::level::Move;
use crate::world::park::Errand;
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

impl Goal {
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub(crate) fn at(self) -> Vec3 {
        let (Self::Letter(at) | Self::Place(at) | Self::Rail(at) | Self::Jump(at)) = self;
        at
    }
}

fn first_left(places: impl Iterator<Item = Vec3>, got: &[bool]) -> Option<Vec3> {
    places.zip(got).find(|(_, got)| !**got).map(|(at, _)| at)
}

impl SkateBail {
    /// What the first unfinished task needs next.
    pub fn goal(&self) -> Option<Goal> {
        let undone =
            || self.errands().filter(|(_, task)| !task.is_done()).map(|(errand, _)| errand);
        let asked = self.mission.errand.filter(|asked| undone().any(|errand| errand == *asked));
        if let Some(goal) = asked.and_then(|errand| self.goal_of(errand)) {
            return Some(goal);
        }
        if self.mission.is_nest_open {
            return self.level.nest.map(Goal::Place);
        }
        // Where birds hand out the tasks, the next thing is to call on one.
        let askers = self.park.birds.iter().filter(|bird| undone().any(|it| bird.asks == Some(it)));
        let asker = self.nearest(askers.map(|bird| bird.at + Vec3::Y * 2.0)).map(Goal::Place);
        asker.or_else(|| undone().find_map(|errand| self.goal_of(errand)))
    }

    fn nearest(&self, places: impl Iterator<Item = Vec3>) -> Option<Vec3> {
        nearest(places.map(|at| (at, at)), self.centre(), f32::INFINITY)
    }

    fn goal_of(&self, errand: Errand) -> Option<Goal> {
        let (level, park, mission) = (&self.level, &self.park, &self.mission);
        let place = match errand {
            Errand::Letters => {
                return first_left(level.letters.iter().copied(), &mission.letters)
                    .map(Goal::Letter);
            }
            Errand::Grind => return self.rail_to_grind().map(Goal::Rail),
            Errand::Points => return self.next_jump().map(Goal::Jump),
            Errand::Crumbs => first_left(level.crumbs.iter().copied(), &mission.crumbs),
            Errand::Gaps => {
                let left = self.gaps_to_clear().filter(|(_, is_cleared)| !is_cleared);
                // Its far side, which stays ahead for the whole of the jump.
                let named = self.handiest(left.map(|(gap, _)| gap.to));
                let plain = first_left(level.gaps.iter().map(|gap| gap.from), &mission.gaps);
                named.or(plain)
            }
            Errand::Dominoes => {
                first_left(self.dominoes().map(|it| it.translation), &mission.toppled)
            }
            Errand::Switches => park.switches.get(mission.switches).map(|it| it.at + Vec3::Y),
            Errand::Dust if self.carrier == Some(Carrier::Vacuum) => {
                let left = park.dust.iter().zip(&mission.dust).filter(|(_, got)| !**got);
                self.nearest(left.map(|(at, _)| *at))
            }
            Errand::Dust => self.vacuum.as_ref().map(|vacuum| vacuum.at + Vec3::Y),
            Errand::Bumpers => self.nearest(self.unlit_bumpers()),
            Errand::Lines => self.next_gate().map(|(at, _)| at),
            Errand::Skittles | Errand::Crash => {
                let standing = self.wreck.pieces.iter().find(|piece| !piece.is_down);
                standing
                    .filter(|_| !self.wreck.is_under_way())
                    .map(|it| self.pose_of(it).translation)
            }
        };
        place.map(Goal::Place)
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
        let named = self.park.named_gaps.iter().zip(&self.mission.named_gaps);
        let places = places.chain(named.filter(|(_, got)| !**got).map(|(gap, _)| gap.from));
        self.handiest(places).filter(|_| self.combo.score < self.level.score)
    }

    /// One just passed is the nearest, but the worst to turn back for.
    fn handiest(&self, places: impl Iterator<Item = Vec3>) -> Option<Vec3> {
        let effort = |at: &Vec3| {
            let to = *at - self.centre();
            to.length() + if to.dot(self.camera.look.level_forward()) < 0.0 { 50.0 } else { 0.0 }
        };
        places.min_by(|a, b| effort(a).total_cmp(&effort(b)))
    }
}
