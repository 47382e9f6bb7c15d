//! Swims for the cub or den that the arrow names, and dashes only when something stops it.

use std::collections::VecDeque;

use oddmoves_core::glam::IVec2;
use oddmoves_core::pilot::on_keys;
use oddmoves_core::prelude::*;
use oddmoves_core::procgen::Grid;
use snake_beast::{CubState, SnakeBeast};

/// Ticks between its dashes at whatever has stopped it.
const PATIENCE: u32 = 60;

#[derive(Default)]
pub struct Newcomer {
    ticks_stopped: u32,
}

impl Pilot<SnakeBeast> for Newcomer {
    fn input(&mut self, game: &SnakeBeast) -> Input {
        let (course, head) = (game.course(), game.beast().head);
        let cub = course.cubs.iter().find(|cub| cub.state == CubState::Lost);
        let Some(goal) = cub.map(|cub| cub.at).or(course.den) else { return Input::default() };
        let to_goal = (goal - head.at).normalize_or_zero();
        let is_stopped = head.velocity.length() < 1.0;
        self.ticks_stopped = if is_stopped { self.ticks_stopped + 1 } else { 0 };

        let way = way_on_screen(game, goal).unwrap_or(to_goal);
        let dashes = self.ticks_stopped % PATIENCE > PATIENCE / 2;
        Input::default().with_stick(on_keys(way)).with(Button::Primary, dashes)
    }
}

/// The start of the shortest swim to whichever place on the screen is nearest the goal.
fn way_on_screen(game: &SnakeBeast, goal: Vec2) -> Option<Vec2> {
    /// Metres between the places that it considers: finer than any crack.
    const STEP: f32 = 0.5;
    /// Half the width and height of what a window shows, in steps.
    const SCREEN: IVec2 = IVec2::new(28, 16);
    /// It steers for the place this many steps along the way.
    const LEAD: usize = 5;

    let head = game.beast().head.at;
    let place = |cell: IVec2| head + (cell - SCREEN).as_vec2() * STEP;
    let mut came_from = Grid::filled(SCREEN * 2 + 1, None);
    let mut frontier = VecDeque::from([SCREEN]);
    let mut best = SCREEN;
    while let Some(cell) = frontier.pop_front() {
        if place(cell).distance(goal) < place(best).distance(goal) {
            best = cell;
        }
        for step in [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let next = cell + IVec2::from(step);
            let is_new = next != SCREEN && came_from.get(next) == Some(None);
            if is_new && game.cave().clearance(place(next)) > STEP / 2.0 {
                came_from[next] = Some(cell);
                frontier.push_back(next);
            }
        }
    }
    let way_back: Vec<IVec2> = std::iter::successors(Some(best), |at| came_from[*at]).collect();
    (place(way_back[way_back.len().saturating_sub(LEAD + 1)]) - head).try_normalize()
}
