//! The lab: the bare automaton, to pause, step, rewind, draw on and give other rules.

use std::collections::VecDeque;

use oddmoves_core::camera::TopDown;
use oddmoves_core::glam::{IVec2, Vec2, Vec3Swizzles};
use oddmoves_core::procgen::{Automaton, Grid, Rng, conway};
use oddmoves_core::{Button, Input};

use super::maze::Rules;
use super::menu::{Menu, flick};
use super::{Event, tile_at};

const GENERATIONS_KEPT: usize = 500;

/// A row of the lab's menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// Runs or pauses.
    Run,
    /// One generation on.
    Step,
    /// One generation back.
    Rewind,
    /// Swaps between the maze's rules and Conway's.
    Life,
    /// Turns rule 1 on or off.
    Lattice,
    /// Changes rule 2's count.
    Lonely,
    /// Changes rule 3's odds.
    DeathChance,
    /// Starts again from noise.
    Noise,
    /// Starts again from nothing.
    Clear,
}

impl Control {
    /// The rows, from the top. `choice` numbers them from 0.
    pub const ALL: [Self; 9] = {
        use Control::*;
        [Run, Step, Rewind, Life, Lattice, Lonely, DeathChance, Noise, Clear]
    };
}

/// The lab's state.
#[derive(Clone)]
pub struct Lab {
    /// Which cells are alive.
    pub cells: Grid<bool>,
    /// Generations since the last fresh start.
    pub generation: u32,
    /// The maze's rules, as changed.
    pub rules: Rules,
    /// Whether Conway's rules run instead.
    pub is_life: bool,
    /// Whether generations follow by themselves.
    pub is_running: bool,
    /// Whether the latest generation changed nothing.
    pub is_settled: bool,
    /// Its controls.
    pub menu: Menu,
    /// The cell under the pointer.
    pub brush: Option<IVec2>,
    /// The dice are kept too, so that stepping on again repeats what was rewound.
    past: VecDeque<(Grid<bool>, Rng)>,
    rng: Rng,
    ticks: u32,
}

impl Lab {
    pub(super) fn clone_bytes(&self) -> usize {
        (1 + self.past.len()) * size_of_val(self.cells.cells())
    }

    pub(super) fn new(size: IVec2, seed: u64, death_chance: f32) -> Self {
        let (mut rng, rows) = (Rng::new(seed).fork(), Control::ALL.len());
        Self {
            cells: Grid::from_fn(size, |_| rng.chance(0.5)),
            generation: 0,
            rules: Rules { death_chance, ..Rules::default() },
            is_life: false,
            is_running: false,
            is_settled: false,
            menu: Menu {
                corner: Vec2::new(0.7, 0.62),
                row: Vec2::new(0.6, 0.14),
                rows,
                selected: 0,
            },
            brush: None,
            past: VecDeque::new(),
            rng,
            ticks: 0,
        }
    }

    pub(super) fn step(
        &mut self,
        [input, previous]: [Input; 2],
        camera: TopDown,
        events: &mut Vec<Event>,
    ) {
        let chosen = self.menu.work(input, previous).map(|row| Control::ALL[row]);
        let shortcut = match flick(input, previous, 0) {
            1 => Some(Control::Step),
            -1 => Some(Control::Rewind),
            _ => input.pressed(previous, Button::Jump).then_some(Control::Run),
        };
        if let Some(control) = chosen.or(shortcut) {
            self.obey(control);
            events.push(Event::Chose);
        }
        self.draw(input, camera);
        self.ticks += 1;
        if self.is_running && self.ticks.is_multiple_of(if self.is_life { 6 } else { 20 }) {
            self.advance();
        }
    }

    fn obey(&mut self, control: Control) {
        self.is_settled = false;
        self.is_running &= !matches!(control, Control::Step | Control::Rewind | Control::Clear);
        match control {
            Control::Run => self.is_running ^= true,
            Control::Step => self.advance(),
            Control::Rewind => {
                if let Some(before) = self.past.pop_back() {
                    ((self.cells, self.rng), self.generation) = (before, self.generation - 1);
                }
            }
            Control::Life => self.is_life ^= true,
            Control::Lattice => self.rules.lattice ^= true,
            Control::Lonely => self.rules.lonely = (self.rules.lonely + 1) % 6,
            Control::DeathChance => {
                self.rules.death_chance =
                    ((self.rules.death_chance * 4.0).floor() + 1.0) % 5.0 / 4.0;
            }
            Control::Noise | Control::Clear => {
                let odds = if control == Control::Noise { 0.5 } else { 0.0 };
                self.cells = Grid::from_fn(self.cells.size(), |_| self.rng.chance(odds));
                (self.generation, self.past) = (0, VecDeque::new());
            }
        }
    }

    fn advance(&mut self) {
        let mut next = Automaton { cells: self.cells.clone(), outside: !self.is_life };
        let dice = self.rng.clone();
        self.is_settled = !match self.is_life {
            true => next.step(conway),
            false => next.step(|cell| self.rules.next(cell, &mut self.rng)),
        };
        if !self.is_settled {
            self.past.push_back((std::mem::replace(&mut self.cells, next.cells), dice));
            self.past.drain(..self.past.len().saturating_sub(GENERATIONS_KEPT));
            self.generation += 1;
        }
    }

    fn draw(&mut self, input: Input, camera: TopDown) {
        let pointer = input.pointer().filter(|_| self.menu.row_under(input.pointer()).is_none());
        let under = pointer.and_then(|at| camera.ground_under(at)).map(|at| tile_at(at.xz()));
        let last = std::mem::replace(&mut self.brush, under.filter(|at| self.cells.contains(*at)));
        let plants = input.held(Button::Primary);
        if let Some(to) = self.brush.filter(|_| plants || input.held(Button::Secondary)) {
            // A quick stroke jumps cells between ticks.
            let from = last.unwrap_or(to);
            let steps = (to - from).abs().max_element().max(1);
            for step in 1..=steps {
                let at = from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32);
                self.cells[tile_at(at)] = plants;
            }
            self.is_settled = false;
        }
    }
}
