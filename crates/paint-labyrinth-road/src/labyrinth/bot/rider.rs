//! Among living hedges the bot keeps its lantern hooded, and takes the level's route a step at a
//! time. It finds its own way between steps, cutting whatever blossom is in it.

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::{Button, Input};

use super::way;
use crate::labyrinth::maze::SIDES;
use crate::labyrinth::world::darters::Habit;
use crate::labyrinth::world::route::{Act, Step};
use crate::labyrinth::{Chore, Good, Hedge, Labyrinth, Phase};

/// Ticks with no way on before it tries earlier steps again. A tide comes round in fewer.
const PATIENCE: u32 = 700;
/// It goes back at most this many steps.
const LONGEST_RETREAT: usize = 3;
/// Generations for which a way is followed before it is sought afresh.
const REPLAN_AFTER: u32 = 3;

#[derive(Clone, Default)]
pub(super) struct Rider {
    is_collector: bool,
    step: usize,
    furthest: usize,
    retreats: usize,
    /// With the next place last.
    way: Vec<IVec2>,
    /// The step, the count of chores and mishaps, and the time that the way was found for.
    planned_for: Option<(usize, u32, u32)>,
    ticks_stuck: u32,
    was_pressing: bool,
}

impl Rider {
    pub fn collector() -> Self {
        Self { is_collector: true, ..Self::default() }
    }

    pub fn input(&mut self, game: &Labyrinth) -> Input {
        let route = if self.is_collector { &game.land.tour } else { &game.land.route };
        let step = route.get(self.step).copied().unwrap_or(Step::new(Act::Go, game.land.end));
        let input = match game.phase() {
            Phase::Shopping(menu) => self.shop(game, step.act, menu.rows),
            _ if is_done(game, step) => {
                self.advance();
                hooded()
            }
            _ if game.living.sailing.is_some() || game.living.slide.is_some() => hooded(),
            _ => self.work(game, step),
        };
        // A button must come up before it can be pressed again.
        self.was_pressing = input.held(Button::Interact) && !self.was_pressing;
        input.with(Button::Interact, self.was_pressing)
    }

    fn advance(&mut self) {
        (self.step, self.ticks_stuck) = (self.step + 1, 0);
        self.way.clear();
        if self.step > self.furthest {
            (self.furthest, self.retreats) = (self.step, 0);
        }
    }

    fn shop(&mut self, game: &Labyrinth, act: Act, rows: usize) -> Input {
        let is_wanted = |good: &Good| match good {
            Good::Seed => act == Act::Seed && game.seeds() == 0,
            _ => act == Act::Relics,
        };
        // Relics come before oil, which is the first row.
        let row = Good::ALL.iter().rposition(|good| is_wanted(good) && game.can_afford(*good));
        if row.is_none() && act == Act::Relics {
            self.advance();
        }
        Input::default().with_choice(row.unwrap_or(rows - 1) as u8)
    }

    fn work(&mut self, game: &Labyrinth, step: Step) -> Input {
        let (here, is_chore) = (game.explorer.tile(), matches!(step.act, Act::Cut | Act::Sow));
        let is_there = |at: IVec2| match is_chore {
            true => at.manhattan_distance(step.at) == 1 && game.hedge(at) == Hedge::None,
            false => at == step.at,
        };
        if !is_there(here) {
            return self.travel(game, is_there);
        }
        let to_middle = step.at.as_vec2() - game.explorer.at;
        // A seedling that is cut before it has spread takes no bed with it.
        let is_spreading = SIDES.iter().any(|side| game.hedge(step.at + *side) == Hedge::Fallow);
        let chore = game.chore().filter(|_| step.act == Act::Sow || !is_spreading);
        match (step.act, chore) {
            (Act::Cut, Some(Chore::Cut(at))) | (Act::Sow, Some(Chore::Sow(at)))
                if at == step.at =>
            {
                self.advance();
                self.was_pressing = false;
                hooded().with(Button::Interact, true)
            }
            // A touch on the stick turns her without moving her.
            (Act::Cut | Act::Sow, _) => self.wait(toward((step.at - here).as_vec2() * 0.02)),
            (Act::Lure, _) if to_middle.length() > 0.12 => toward(to_middle.normalize() * 0.6),
            (Act::Lure, _) => self.wait(Input::default()),
            _ => hooded().with(Button::Interact, true),
        }
    }

    fn travel(&mut self, game: &Labyrinth, is_there: impl Fn(IVec2) -> bool) -> Input {
        let (here, tally) = (game.explorer.tile(), game.living.tally);
        self.way.pop_if(|next| *next == here);
        let upsets = tally.cuts + tally.sown + tally.mishaps;
        let occasion = Some((self.step, upsets, game.living.generation / REPLAN_AFTER));
        let is_astray = self.way.last().is_some_and(|next| {
            let step = (*next - here).signum();
            step.abs().element_sum() != 1 || *next != here + step && !game.is_slippery(here + step)
        });
        if self.planned_for != occasion || is_astray {
            self.planned_for = occasion;
            // Halfway through a tight gap the search may give up on a way that still works.
            let kept = if is_astray { Vec::new() } else { std::mem::take(&mut self.way) };
            let is_afloat = game.living.footing != here;
            self.way =
                way::find(game, is_there).unwrap_or(if is_afloat { kept } else { Vec::new() });
        }
        let Some(goal) = self.way.last() else {
            return self.wait(toward(here.as_vec2() - game.explorer.at));
        };
        let next = here + (*goal - here).signum();
        let heading = match game.is_slippery(here) {
            true => (next - here).as_vec2(),
            false => (next.as_vec2() - game.explorer.at).normalize_or_zero(),
        };
        let is_about_to_wilt = game.next_hedge(next) == Hedge::Wilting;
        let cuts =
            game.chore() == Some(Chore::Cut(next)) && game.is_blossom(next) && !is_about_to_wilt;
        let is_coming = game.is_open(next) || game.hedge(next) == Hedge::Wilting;
        // Leaning on a shut tile would slide her along it, so she waits facing it.
        let stand = here.as_vec2() + (next - here).as_vec2() * 0.3 - game.explorer.at;
        toward(if is_coming { heading } else { stand }).with(Button::Interact, cuts)
    }

    /// Passes an input on, and in the end loses patience.
    fn wait(&mut self, input: Input) -> Input {
        self.ticks_stuck += 1;
        if self.ticks_stuck > PATIENCE {
            (self.retreats, self.ticks_stuck) = (self.retreats + 1, 0);
            self.step = self.furthest.saturating_sub(self.retreats % (LONGEST_RETREAT + 1));
        }
        input
    }
}

fn is_done(game: &Labyrinth, step: Step) -> bool {
    let is_there = game.explorer.tile() == step.at;
    match step.act {
        Act::Go => is_there,
        Act::Sow => game.is_blossom(step.at) && game.hedge(step.at) != Hedge::Fallow,
        Act::Lure => is_there && game.living.darters.iter().any(|it| it.habit == Habit::Aiming),
        Act::Seed => game.seeds() > 0,
        Act::Cut | Act::Relics => false,
    }
}

fn hooded() -> Input {
    Input::default().with(Button::Jump, true)
}

fn toward(way: Vec2) -> Input {
    hooded().with_stick(way * Vec2::new(1.0, -1.0))
}
