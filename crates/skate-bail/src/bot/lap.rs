//! Lapping a level's line until the tasks are done, and then diving into the nest.

use oddmoves_core::course::Follower;
use oddmoves_core::glam::{Vec2, Vec3, Vec3Swizzles};
use oddmoves_core::math::wrap_angle;
use oddmoves_core::{Button, Game, Input, Look, Measure, Medal};

use super::tap;
use crate::world::level::Move;
use crate::{Footing, SkateBail};

/// After this many ticks with no waypoint reached, it resets and starts the lap again.
const PATIENCE: u32 = 900;

#[derive(Clone, Debug, Default)]
pub struct Lapper {
    follower: Follower,
    flips: usize,
    /// Whether it bailed on purpose, to fetch something.
    is_foraging: bool,
    wants_flap: bool,
}

impl Lapper {
    pub fn input(&mut self, game: &SkateBail) -> Input {
        if self.follower.gives_up_after(PATIENCE) {
            *self = Self::default();
            Input::default().with(Button::Reset, true)
        } else if game.is_bailed() {
            self.roll(game)
        } else {
            self.skate(game)
        }
    }
}

/// The nest, once there is nothing more to gain.
fn home(game: &SkateBail) -> Option<Vec3> {
    let is_late = game.level.time_limit.is_some_and(|limit| limit.0 - game.mission.seconds < 25.0);
    let wants_more = game.score().is_some_and(|score| {
        score.measure == Measure::Points && score.medal() != Some(Medal::Gold) && !is_late
    });
    game.level.nest.filter(|_| game.mission.is_nest_open && !wants_more)
}

/// The nearest crumb or standing domino.
fn quarry(game: &SkateBail) -> Option<Vec3> {
    let crumbs = game.level.crumbs.iter().copied().zip(&game.mission.crumbs);
    let dominoes = game.dominoes().map(|pose| pose.translation).zip(&game.mission.toppled);
    let left = crumbs.chain(dominoes).filter(|(_, got)| !**got).map(|(at, _)| at);
    let away = |at: &Vec3| at.distance(game.centre());
    left.min_by(|a, b| away(a).total_cmp(&away(b)))
}

impl Lapper {
    fn roll(&mut self, game: &SkateBail) -> Input {
        let nest = home(game).filter(|nest| nest.distance(game.centre()) < 9.0);
        let mut goal = nest.or(quarry(game).filter(|_| self.is_foraging));
        if goal.is_none() && game.remount_point.centre.distance(game.centre()) > 0.3 {
            goal = Some(game.remount_point.centre);
        }
        let Some(goal) = goal else {
            self.is_foraging = false;
            return tap(game, Input::default(), Button::Interact, true);
        };
        let wish = (goal - game.centre()).with_y(0.0).normalize_or_zero() * 6.0 - game.velocity();
        let stick = game.camera.look.stick_for(wish);
        // Fallen dominoes are in the way, and one that is only shoved at its foot slides.
        let hops = self.follower.waited().is_multiple_of(40) && game.velocity().length() < 2.5;
        Input::default().with_stick(stick.clamp_length_max(1.0)).with(Button::Jump, hops)
    }

    fn skate(&mut self, game: &SkateBail) -> Input {
        let (board, line) = (&game.board, &game.level.line);
        let Some(waypoint) = self.follower.stop(line) else { return Input::default() };
        let nest = home(game).filter(|nest| nest.distance(board.centre) < 5.0);
        let to_goal = waypoint.at - board.centre.xz();
        // A jump goes where the board points, so line up with its run-up rather than head for it.
        let came_from = self.follower.previous(line).unwrap_or(waypoint);
        let run_up = (waypoint.at - came_from.at).normalize_or_zero();
        let is_jump = matches!(waypoint.then, Move::Ollie | Move::Flap);
        let is_lining_up = is_jump && (0.0..10.0).contains(&to_goal.dot(run_up));
        let aim = if is_lining_up {
            to_goal.reject_from_normalized(run_up) + run_up * 3.5
        } else {
            to_goal
        };
        let is_behind = to_goal.dot(board.forward.xz()) < 0.0;
        let is_reached = match waypoint.then {
            Move::Pipe => board.up.y < 0.5,
            Move::Ride if board.footing != Footing::Rolling => is_behind || to_goal.length() < 2.5,
            Move::Ride => to_goal.length() < 2.5,
            _ => to_goal.length() < 0.6 || (is_behind && to_goal.length() < 2.5),
        };
        if is_reached {
            self.follower.arrive_on_lap(line);
            self.wants_flap |= waypoint.then == Move::Flap;
            self.is_foraging = waypoint.then == Move::Bail && quarry(game).is_some();
        }
        let input = match board.footing {
            Footing::Air => self.fly(game),
            Footing::Grinding => Input::default().with_stick(Vec2::X * -board.balance.tilt * 4.0),
            Footing::Rolling | Footing::Manual => {
                let bearing = Look::towards(Vec3::new(aim.x, 0.0, aim.y)).yaw;
                let error = wrap_angle(bearing - Look::towards(board.forward).yaw);
                let is_tight = error.abs() > 0.7 && board.speed() > 2.0 + to_goal.length() * 0.6;
                let stick = Vec2::new(error * 5.0, if is_tight { -1.0 } else { 1.0 });
                let input =
                    Input::default().with_stick(if board.up.y > 0.9 { stick } else { Vec2::Y });
                input.with(Button::Jump, is_reached && is_jump)
            }
        };
        tap(game, input, Button::Interact, nest.is_some() || self.is_foraging)
    }

    fn fly(&mut self, game: &SkateBail) -> Input {
        let board = &game.board;
        if self.wants_flap && board.velocity.y < 0.0 {
            self.wants_flap = false;
            return Input::default().with(Button::Jump, true);
        }
        if board.air.flip.is_some() || board.velocity.y < 2.5 || board.air.seconds < 0.02 {
            return Input::default().with(Button::Secondary, board.velocity.y > -2.0);
        }
        self.flips += 1;
        let stick = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::ZERO][self.flips % 4];
        tap(game, Input::default().with_stick(stick), Button::Primary, true)
    }
}
