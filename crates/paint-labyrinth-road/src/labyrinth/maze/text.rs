//! A maze as text, a row a line. README.md lists the characters.

use oddmoves_core::procgen::Grid;

use super::{Item, Maze, Tile};

/// The characters in rows.
pub fn to_text(symbols: &Grid<char>) -> String {
    let rows = symbols.cells().chunks(symbols.size().x as usize);
    rows.flat_map(|row| row.iter().chain(&['\n'])).collect()
}

impl Maze {
    /// The automaton as it settled.
    pub fn automaton_symbols(&self) -> Grid<char> {
        self.automaton.map(|alive| if alive { '#' } else { '.' })
    }

    /// The finished maze.
    pub fn symbols(&self) -> Grid<char> {
        Grid::from_fn(self.tiles.size(), |at| match (self.tiles[at], self.items[at]) {
            _ if at == self.start => 'S',
            _ if at == self.end => 'E',
            _ if Some(at) == self.shop => '$',
            (Tile::Gate, _) => 'D',
            (tile, _) if !tile.is_open() => '#',
            (_, Some(Item::Key)) => 'k',
            (_, Some(Item::Coin)) => 'c',
            (_, Some(Item::Flask)) => 'o',
            (_, Some(Item::Chest)) => 't',
            (Tile::Sealed, _) => ',',
            _ => '.',
        })
    }
}
