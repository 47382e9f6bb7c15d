//! Growing a maze, one stage a file.
//!
//! Places with both coordinates odd are *cells*, and always floor. Those with both even are
//! *pillars*. The rest are *slots*: each joins two pillars if it is wall, or two cells if it is not.

mod flood;
mod gates;
mod grow;
mod loot;
mod polish;
mod rooms;
mod shore;
mod text;

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::{Grid, Rng};

pub use self::flood::UNREACHED;
pub(super) use self::flood::distances;
pub use self::grow::{GENERATION_LIMIT, Rules};
pub use self::loot::Item;
pub use self::text::to_text;
use super::Tuning;

/// The four ways out of a place: right, up, down and left.
pub const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_Y, IVec2::Y, IVec2::NEG_X];

/// What fills one square metre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// A path.
    Floor,
    /// Floor that the flood from the end never reached.
    Sealed,
    /// The floor of a room.
    Room,
    /// A hedge.
    Wall,
    /// The one wall of a treasure room that a bomb opens.
    Cracked,
    /// A locked gate.
    Gate,
    /// The shop's stall.
    Stall,
    /// The beach and the sea.
    Outside,
}

impl Tile {
    /// Whether it can be walked on, and lets light by.
    #[inline]
    pub fn is_open(self) -> bool {
        matches!(self, Self::Floor | Self::Sealed | Self::Room)
    }

    /// Whether it is open, or will be for someone with the key.
    #[inline]
    pub fn is_passable(self) -> bool {
        self.is_open() || self == Self::Gate
    }

    pub(super) fn of_cell(alive: bool) -> Self {
        if alive { Self::Wall } else { Self::Floor }
    }
}

/// A step in the making of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The automaton after this many generations. At 0 it is noise.
    Generation(u32),
    /// The border and extra walls.
    Polish,
    /// The island.
    Shore,
    /// The flood from the start.
    Flood,
    /// The flood from the end.
    Seal,
    /// Rooms, gates and the shop.
    Furnish,
}

/// Hears of each stage, and may ask for a picture of it.
type Watcher<'a> = &'a mut dyn FnMut(Stage, &dyn Fn() -> Grid<Tile>);

/// What to grow.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Width and height. Each is made odd, and at least 9.
    pub size: IVec2,
    /// How many gates, or `None` to suit the size.
    pub gates: Option<u32>,
    /// How many wisps, or `None` to suit the size.
    pub wisps: Option<u32>,
    /// The odds that a dead end holds oil rather than a coin.
    pub flasks: f32,
    /// Whether there is a shop, and treasure to spend its bombs on.
    pub shop: bool,
}

impl Plan {
    /// The usual maze of this size.
    pub fn sized(width: u32, height: u32) -> Self {
        let size = IVec2::new(width as i32, height as i32);
        Self { size, gates: None, wisps: None, flasks: 0.35, shop: true }
    }
}

/// A finished maze, before anyone has walked in it.
#[derive(Clone, Debug)]
pub struct Maze {
    /// The automaton as it settled.
    pub automaton: Grid<bool>,
    /// How many generations that took.
    pub generations: u32,
    /// The ground and walls.
    pub tiles: Grid<Tile>,
    /// What lies on them.
    pub items: Grid<Option<Item>>,
    /// The cell where the explorer lands.
    pub start: IVec2,
    /// The cell by the lighthouse.
    pub end: IVec2,
    /// Steps from the start, through gates, or [`UNREACHED`].
    pub distance: Grid<u32>,
    /// The shortest way from start to end. It is empty if there is none.
    pub solution: Vec<IVec2>,
    /// The walls that the flood broke.
    pub broken: Vec<IVec2>,
    /// The gates, in the order that they are met.
    pub gates: Vec<IVec2>,
    /// Where each gate's key lies.
    pub keys: Vec<IVec2>,
    /// The floor in front of the stall.
    pub shop: Option<IVec2>,
    /// Where each wisp sleeps.
    pub lairs: Vec<IVec2>,
}

impl Maze {
    /// The maze for a seed.
    pub fn grow(plan: Plan, seed: u64, tuning: &Tuning) -> Self {
        Self::grow_watched(plan, seed, tuning, &mut |_, _| {})
    }

    /// The same, offering `watch` a picture after each stage.
    pub(super) fn grow_watched(plan: Plan, seed: u64, tuning: &Tuning, watch: Watcher) -> Self {
        let size = plan.size.max(IVec2::splat(9)) | 1;
        // A stream for each stage, so that a switch changes only its own.
        let mut seeds = Rng::new(seed);
        let [mut cells, mut walls, mut coast, mut loot] = [(); 4].map(|()| seeds.fork());

        let rules = Rules { death_chance: tuning.death_chance, ..Rules::default() };
        let (automaton, generations) = grow::settle(size, rules, &mut cells, watch);
        let mut tiles = automaton.map(Tile::of_cell);
        polish::frame(&mut tiles);
        if tuning.extra_walls {
            polish::add_walls(&mut tiles, tuning.wall_chance, &mut walls);
        }
        watch(Stage::Polish, &|| tiles.clone());
        if tuning.shoreline && size.min_element() >= shore::SMALLEST_ISLAND {
            shore::shape(&mut tiles, &mut coast);
            watch(Stage::Shore, &|| tiles.clone());
        }

        let (start, end) = landings_for(plan, &tiles);
        let broken =
            if tuning.break_walls { flood::break_through(&mut tiles, start, end) } else { vec![] };
        watch(Stage::Flood, &|| tiles.clone());
        flood::mark_sealed(&mut tiles, start, end);
        watch(Stage::Seal, &|| tiles.clone());

        let treasuries = if tuning.rooms { rooms::carve(&mut tiles, plan.shop) } else { vec![] };
        let wanted = plan.gates.unwrap_or_else(|| gates::count_for(size));
        let cut = gates::cut(&mut tiles, start, end, wanted);
        let shop =
            (tuning.rooms && plan.shop).then(|| rooms::clear_shop(&mut tiles, &cut)).flatten();
        let distance = flood::distances(&tiles, &[start]);
        let mut maze = Self {
            automaton,
            generations,
            items: Grid::filled(size, None),
            solution: flood::way_to(&distance, end),
            tiles,
            start,
            end,
            distance,
            broken,
            gates: cut.gates,
            keys: Vec::new(),
            shop,
            lairs: Vec::new(),
        };
        maze.scatter(plan, &cut.zones, &treasuries, &mut loot);
        watch(Stage::Furnish, &|| maze.tiles.clone());
        maze
    }
}

/// A maze is crossed from left to right, unless it is tall and that leaves no room for its gates.
fn landings_for(plan: Plan, tiles: &Grid<Tile>) -> (IVec2, IVec2) {
    let (start, end) = shore::landings(tiles);
    let steps_across = || {
        let mut trial = tiles.clone();
        flood::break_through(&mut trial, start, end);
        flood::way_to(&distances(&trial, &[start]), end).len()
    };
    let is_tall = tiles.size().y >= 2 * tiles.size().x;
    match plan.gates.filter(|_| is_tall) {
        Some(gates) if gates::room_along(steps_across()) < gates as usize => {
            shore::landings_lengthwise(tiles)
        }
        _ => (start, end),
    }
}

/// Every second place, starting at (`first`, `first`) and keeping off the border.
fn lattice(size: IVec2, first: i32) -> impl Iterator<Item = IVec2> {
    let along = move |length: i32| (0..(length - first) / 2).map(move |step| first + 2 * step);
    along(size.y).flat_map(move |y| along(size.x).map(move |x| IVec2::new(x, y)))
}

fn cells(size: IVec2) -> impl Iterator<Item = IVec2> {
    lattice(size, 1)
}

fn inner_pillars(size: IVec2) -> impl Iterator<Item = IVec2> {
    lattice(size, 2)
}
