//! Living islands as a level gives them, and the characters that draw one. README.md lists those.

use oddmoves_core::course::Hint;
use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::Grid;
use serde::Deserialize;

use super::route::Step;
use crate::labyrinth::Hedge;
use crate::labyrinth::maze::{Item, Maze, Tile, UNREACHED};

/// What a tile is, under whatever grows on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ground {
    #[default]
    Sea,
    Path,
    /// A path from which she can climb to the next terrace.
    Steps,
    Stone,
    Bed,
    /// A bed under water, which bears her only once it has roots in it.
    Shoal,
    /// Sand that the tide covers.
    Flat,
    Ice,
    Tree,
    Brazier,
    Stall,
    Landmark,
}

/// One tile of a living island.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plot {
    pub ground: Ground,
    pub hedge: Hedge,
    /// How many ledges above the sea it is.
    pub terrace: u8,
    pub is_blossom: bool,
    /// Whether each tide wilts it.
    pub is_salty: bool,
    /// Whether a lit brazier holds it.
    pub is_firelit: bool,
}

impl Plot {
    /// What it is to someone who walks.
    pub fn tile(self, is_tide_in: bool) -> Tile {
        match (self.hedge, self.ground) {
            // Ivy carries the wilt, but its wall stays.
            (Hedge::Green | Hedge::Wilting, _) | (_, Ground::Stone) => Tile::Wall,
            (Hedge::Stubble(_), _)
            | (_, Ground::Path | Ground::Steps | Ground::Bed | Ground::Ice) => Tile::Floor,
            (_, Ground::Flat) if !is_tide_in => Tile::Floor,
            (_, Ground::Sea | Ground::Shoal | Ground::Flat) => Tile::Outside,
            (_, Ground::Stall) => Tile::Stall,
            _ => Tile::Wall,
        }
    }
}

/// An island's look, landmark and name. Fog also shortens the lantern's reach.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    #[default]
    Garden,
    Parterre,
    Heath,
    Wood,
    Market,
    Allotment,
    Tide,
    Frost,
    Fog,
}

/// A rectangle of the map that is all of one kind.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Isle {
    pub kind: Kind,
    pub corner: IVec2,
    pub size: IVec2,
}

impl Isle {
    pub fn contains(&self, at: IVec2) -> bool {
        at.cmpge(self.corner).all() && at.cmplt(self.corner + self.size).all()
    }
}

/// Living islands, before anyone has landed.
#[derive(Clone)]
pub(crate) struct Land {
    pub plots: Grid<Plot>,
    pub items: Grid<Option<Item>>,
    /// Never empty.
    pub isles: Vec<Isle>,
    pub start: IVec2,
    pub end: IVec2,
    pub teasels: Vec<IVec2>,
    pub lairs: Vec<IVec2>,
    /// Where each gardener lives.
    pub sheds: Vec<IVec2>,
    /// Each boat's two moorings.
    pub crossings: Vec<[IVec2; 2]>,
    pub hints: Vec<Hint>,
    /// The bot's way, and the collector's.
    pub route: Vec<Step>,
    pub tour: Vec<Step>,
    pub is_voyage: bool,
    /// Whether lighting its lighthouse ends the night.
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "it is for the view"))]
    pub has_dawn: bool,
}

impl Land {
    /// Open sea.
    pub fn empty(size: IVec2) -> Self {
        let (start, end, teasels, lairs, sheds, crossings, hints, route, tour) = Default::default();
        Self {
            plots: Grid::filled(size, Plot::default()),
            items: Grid::filled(size, None),
            isles: vec![Isle { size, ..Isle::default() }],
            start,
            end,
            teasels,
            lairs,
            sheds,
            crossings,
            hints,
            route,
            tour,
            is_voyage: false,
            has_dawn: false,
        }
    }

    /// Puts down what a character stands for. False if it stands for nothing.
    pub fn draw(&mut self, at: IVec2, symbol: char) -> bool {
        let (ground, hedge) = match symbol {
            ' ' | '~' => (Ground::Sea, Hedge::None),
            '#' | '*' | 'w' => (Ground::Bed, Hedge::Green),
            '%' => (Ground::Stone, Hedge::Green),
            ':' => (Ground::Bed, Hedge::Fallow),
            ';' | '!' => (Ground::Shoal, Hedge::Fallow),
            ',' => (Ground::Flat, Hedge::None),
            '=' => (Ground::Steps, Hedge::None),
            '_' => (Ground::Ice, Hedge::None),
            'X' => (Ground::Stone, Hedge::None),
            'Y' => (Ground::Tree, Hedge::None),
            'B' => (Ground::Brazier, Hedge::None),
            '$' => (Ground::Stall, Hedge::None),
            'L' => (Ground::Landmark, Hedge::None),
            'W' => (Ground::Sea, Hedge::None),
            '.' | 'S' | 'E' | 'T' | 'G' | 'c' | 'o' | 't' => (Ground::Path, Hedge::None),
            _ => return false,
        };
        let (is_blossom, is_salty) = (matches!(symbol, '*' | '!'), symbol == 'w');
        self.plots[at] = Plot { ground, hedge, is_blossom, is_salty, ..Plot::default() };
        match symbol {
            'S' => self.start = at,
            'E' => self.end = at,
            'T' => self.teasels.push(at),
            'W' => self.lairs.push(at),
            'G' => self.sheds.push(at),
            'c' => self.items[at] = Some(Item::Coin),
            'o' => self.items[at] = Some(Item::Flask),
            't' => self.items[at] = Some(Item::Chest),
            _ => {}
        }
        true
    }

    pub fn isle_index(&self, at: IVec2) -> usize {
        self.isles.iter().rposition(|isle| isle.contains(at)).unwrap_or(0)
    }

    /// The islands of one map share their hedges. Those of a voyage each have their own.
    pub fn beds_index(&self, at: IVec2) -> usize {
        if self.is_voyage { self.isle_index(at) } else { 0 }
    }

    /// Whether a hedge here would bury something that must stay in reach.
    pub fn is_reserved(&self, at: IVec2) -> bool {
        let is_by_boat = self.crossings.iter().flatten().any(|it| it.manhattan_distance(at) <= 1);
        at == self.start || at == self.end || self.teasels.contains(&at) || is_by_boat
    }

    /// The same in the terms of a still maze. No way through is promised until one is cut.
    pub fn as_maze(&self) -> Maze {
        let (broken, solution, gates, keys) = Default::default();
        Maze {
            automaton: self.plots.map(|plot| plot.hedge.stands()),
            generations: 0,
            tiles: self.plots.map(|plot| plot.tile(false)),
            items: self.items.clone(),
            start: self.start,
            end: self.end,
            distance: Grid::filled(self.plots.size(), UNREACHED),
            solution,
            broken,
            gates,
            keys,
            shop: None,
            lairs: Vec::new(),
        }
    }
}
