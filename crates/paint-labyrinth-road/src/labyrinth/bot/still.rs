//! In a still maze the bot explores as a person must: it knows only what the lantern has shown, and
//! which way the lighthouse lies.

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Input};

use crate::labyrinth::maze::{Item, SIDES};
use crate::labyrinth::search::Search;
use crate::labyrinth::{Labyrinth, Phase, Ware};

/// No goal is worth more steps than this, so the search can stop that far past the best so far.
const MOST_WORTH: f32 = 120.0;

/// Wins by exploring.
#[derive(Clone, Default)]
pub(super) struct Wanderer {
    /// The way to its goal, with the next step last.
    way: Vec<IVec2>,
    planned_at: Option<IVec2>,
    ticks: u32,
}

impl Pilot<Labyrinth> for Wanderer {
    fn input(&mut self, game: &Labyrinth) -> Input {
        self.ticks += 1;
        // A button must come up before it can be pressed again.
        let tap = |button| Input::default().with(button, self.ticks % 2 == 1);
        match game.phase() {
            Phase::Growing(_) => tap(Button::Interact),
            Phase::Lab(lab) if !lab.is_running => tap(Button::Jump),
            Phase::Lab(_) => Input::default(),
            Phase::Shopping(_) if wants_oil(game) => Input::default().with_choice(0),
            Phase::Shopping(menu) => Input::default().with_choice(menu.rows as u8 - 1),
            Phase::Exploring if game.is_at_shop() && wants_oil(game) => tap(Button::Interact),
            Phase::Exploring => self.explore(game),
        }
    }
}

impl Wanderer {
    fn explore(&mut self, game: &Labyrinth) -> Input {
        let (explorer, here) = (game.explorer(), game.explorer().tile());
        if self.planned_at != Some(here) || self.way.is_empty() {
            (self.way, self.planned_at) = (plan(game, self.way.first().copied()), Some(here));
        }
        let toward = self.way.last().map_or(Vec2::ZERO, |next| next.as_vec2() - explorer.at);
        let is_cornered = game.wisps().iter().any(|wisp| {
            wisp.hunting > 0.0 && wisp.gone == 0.0 && wisp.at.distance(explorer.at) < 1.6
        });
        Input::default()
            .with_stick(toward.normalize_or_zero() * Vec2::new(1.0, -1.0))
            .with(Button::Jump, explorer.oil > 20.0)
            .with(Button::Primary, is_cornered && self.ticks % 2 == 1)
    }
}

fn wants_oil(game: &Labyrinth) -> bool {
    game.explorer().oil < game.tuning().oil * 0.5 && game.can_buy(Ware::Oil)
}

/// The way to the known place that is worth the most for the walk.
fn plan(game: &Labyrinth, last_goal: Option<IVec2>) -> Vec<IVec2> {
    let (here, goal) = (game.explorer().tile(), game.next_goal());
    let may_enter = |at| game.has_seen(at) && (game.is_open(at) || at == goal);
    let mut best = (f32::MAX, here);
    let search = Search::from(here, may_enter, |at, steps| {
        // Favouring the last goal keeps it from dithering between two.
        let loyalty = if Some(at) == last_goal { 3.0 } else { 0.0 };
        if let Some(worth) = worth(game, at).filter(|_| at != here)
            && steps as f32 - worth - loyalty < best.0
        {
            best = (steps as f32 - worth - loyalty, at);
        }
        steps as f32 - MOST_WORTH > best.0
    });
    let mut way = search.way_back(best.1);
    way.pop();
    way
}

/// How many steps a known place is worth, if any.
fn worth(game: &Labyrinth, at: IVec2) -> Option<f32> {
    let (explorer, maze) = (game.explorer(), game.maze());
    let thirst = 1.0 - explorer.oil / game.tuning().oil;
    match game.item(at) {
        _ if at == game.next_goal() => Some(if thirst < 0.8 { MOST_WORTH } else { 40.0 }),
        _ if Some(at) == maze.shop && wants_oil(game) => Some(70.0 * thirst),
        Some(Item::Flask) if thirst > 0.3 => Some(110.0 * (thirst - 0.35).max(0.0)),
        Some(Item::Coin) if explorer.coins < 4 && maze.shop.is_some() => Some(1.0),
        _ if SIDES.iter().all(|side| game.has_seen(at + *side)) => None,
        // With no key to find, the unknown is better the nearer it is to the lighthouse.
        _ if explorer.has_key || explorer.gates == maze.gates.len() => {
            let gap = |from: IVec2| from.as_vec2().distance(maze.end.as_vec2());
            Some((0.8 * (gap(explorer.tile()) - gap(at))).min(MOST_WORTH))
        }
        _ => Some(0.0),
    }
}
