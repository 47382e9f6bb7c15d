//! The opening: the maze's stages, played back as a short film.

use std::rc::Rc;

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Grid;

use super::Tuning;
use super::maze::{Maze, Plan, Stage, Tile, UNREACHED, distances};

/// Bounds the memory that a huge maze's generations take.
const MOST_TILES_KEPT: u32 = 16_000_000;

/// The film, and how far it has played.
#[derive(Clone)]
pub struct Growth {
    pictures: Rc<[(Stage, Grid<Tile>)]>,
    /// Steps from the start as the flood found them, and the most of them.
    flood: Rc<(Grid<u32>, u32)>,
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
        let flooded = pictures.iter().find(|(stage, _)| *stage == Stage::Flood);
        let steps = distances(flooded.map_or(&maze.tiles, |(_, tiles)| tiles), &[maze.start]);
        let most = steps.cells().iter().copied().filter(|steps| *steps != UNREACHED).max();
        let flood = Rc::new((steps, most.unwrap_or(0)));
        (maze, Self { pictures: pictures.into(), flood, index: 0, ticks: 0 })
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

    /// How far through the flood a place is reached, from 0 to 1, or far more if it never is.
    pub fn flooded_at(&self, at: IVec2) -> f32 {
        self.flood.0.get(at).unwrap_or(UNREACHED) as f32 / (self.flood.1 + 1) as f32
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
