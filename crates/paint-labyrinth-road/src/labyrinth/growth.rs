//! The opening: the maze's stages, played back as a short film.

use std::rc::Rc;

use oddmoves_core::procgen::Grid;

use super::Tuning;
use super::maze::{Maze, Plan, Stage, Tile};

/// Bounds the memory that a huge maze's generations take.
const MOST_TILES_KEPT: u32 = 16_000_000;

/// The film, and how far it has played.
#[derive(Clone)]
pub struct Growth {
    pictures: Rc<[(Stage, Grid<Tile>)]>,
    index: usize,
    ticks: u32,
}

impl Growth {
    /// Grows a maze and films it.
    pub(super) fn film(plan: Plan, seed: u64, tuning: &Tuning) -> (Maze, Self) {
        let generations = (MOST_TILES_KEPT / plan.size.element_product().unsigned_abs()).min(20);
        let mut pictures = Vec::new();
        let maze = Maze::grow_watched(plan, seed, tuning, &mut |stage, picture| {
            if !matches!(stage, Stage::Generation(number) if number > generations) {
                pictures.push((stage, picture()));
            }
        });
        (maze, Self { pictures: pictures.into(), index: 0, ticks: 0 })
    }

    /// Plays one tick. False once the film is over.
    pub(super) fn advance(&mut self) -> bool {
        self.ticks += 1;
        if self.progress() >= 1.0 && self.index + 1 < self.pictures.len() {
            (self.index, self.ticks) = (self.index + 1, 0);
        }
        self.progress() < 1.0
    }

    /// The stage being shown.
    pub fn stage(&self) -> Stage {
        self.pictures[self.index].0
    }

    /// The maze at that stage.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.pictures[self.index].1
    }

    /// How far through that stage the film is, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let length = match self.stage() {
            Stage::Generation(1..=3) => 30.0,
            Stage::Generation(4..) => 14.0,
            Stage::Flood => 130.0,
            _ => 90.0,
        };
        self.ticks as f32 / length
    }
}
