//! Makes for the beacon, cuts whatever blossom is in the way, and hoods the lantern while a hedge
//! is wilting or she is in its gap. The rest of the time she walks by its light.

use std::collections::VecDeque;

use oddmoves_core::glam::IVec2;
use oddmoves_core::prelude::*;
use oddmoves_core::procgen::Grid;
use paint_labyrinth_road::labyrinth::maze::SIDES;
use paint_labyrinth_road::labyrinth::{Chore, Hedge, Labyrinth, tile_at};

use super::FORESIGHT;

#[derive(Default)]
pub struct Newcomer {
    /// Steps to the beacon, as they look from above.
    steps: Option<Grid<u32>>,
    ticks: u32,
}

/// A hedge is entered at its blossom, and then followed.
fn leads(game: &Labyrinth, from: IVec2, to: IVec2) -> bool {
    let is_planted = |at| !matches!(game.hedge(at), Hedge::None | Hedge::Fallow);
    if is_planted(to) { game.is_blossom(to) || is_planted(from) } else { game.is_open(to) }
}

fn steps_to_beacon(game: &Labyrinth) -> Grid<u32> {
    let mut steps = Grid::filled(game.tiles().size(), u32::MAX);
    let mut queue = VecDeque::from([(game.maze().end, 0)]);
    while let Some((at, count)) = queue.pop_front() {
        if steps.get(at) == Some(u32::MAX) {
            steps[at] = count;
            let before =
                SIDES.map(|side| at + side).into_iter().filter(|from| leads(game, *from, at));
            let firm = before.filter(|from| game.is_open(*from) || game.hedge(*from).stands());
            queue.extend(firm.map(|from| (from, count + 1)));
        }
    }
    steps
}

impl Pilot<Labyrinth> for Newcomer {
    fn input(&mut self, game: &Labyrinth) -> Input {
        self.ticks += 1;
        let steps = self.steps.get_or_insert_with(|| steps_to_beacon(game));
        let explorer = game.explorer();
        let soon = explorer.at + explorer.velocity * FORESIGHT;
        let soon = if game.is_open(tile_at(soon)) { soon } else { explorer.at };
        let here = tile_at(soon);
        let ways = SIDES.map(|side| here + side).into_iter().filter(|to| leads(game, here, *to));
        let next = ways.chain([here]).min_by_key(|at| steps.get(*at).unwrap_or(u32::MAX)).unwrap();

        let hoods = game.hedge(next) == Hedge::Wilting || game.hedge(here) != Hedge::None;
        let cuts = game.chore() == Some(Chore::Cut(next)) && self.ticks % 20 < 10;
        let keys = oddmoves_core::pilot::on_keys((next.as_vec2() - soon).normalize_or_zero());
        let walking = Input::default().with_stick(keys * Vec2::new(1.0, -1.0));
        walking.with(Button::Jump, hoods).with(Button::Interact, cuts)
    }
}
