//! What a view, a bot or a test may ask of the game.

use oddmoves_core::camera::TopDown;
use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Grid;

use super::maze::{Item, Maze, Tile};
use super::{Explorer, Labyrinth, Phase, Tuning, Wisp};

impl Labyrinth {
    /// Whether a place can be walked on now.
    pub fn is_open(&self, at: IVec2) -> bool {
        self.tiles.get(at).is_some_and(Tile::is_open)
    }

    /// Whether the lantern has ever lit a place.
    pub fn has_seen(&self, at: IVec2) -> bool {
        self.seen.get(at) == Some(true)
    }

    /// What still lies at a place.
    pub fn item(&self, at: IVec2) -> Option<Item> {
        self.items.get(at).flatten()
    }

    /// The tiles, less the gates and walls that have been opened.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// The maze as it was grown.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// What the input is working.
    pub fn phase(&self) -> &Phase {
        &self.phase
    }

    /// The player.
    pub fn explorer(&self) -> &Explorer {
        &self.explorer
    }

    /// Every wisp, even those that are gone for now.
    pub fn wisps(&self) -> &[Wisp] {
        &self.wisps
    }

    /// The tiles that a bought thread lies along.
    pub fn thread(&self) -> &[IVec2] {
        &self.thread
    }

    /// The wall that a bomb is about to open.
    pub fn fuse(&self) -> Option<IVec2> {
        self.fuse.map(|(wall, _)| wall)
    }

    /// Whether the level teaches the basics.
    pub fn is_coached(&self) -> bool {
        self.coach
    }

    /// The camera.
    pub fn camera(&self) -> TopDown {
        self.camera
    }

    /// The values that the run was started with.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }
}
