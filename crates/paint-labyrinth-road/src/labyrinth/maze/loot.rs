//! What lies where: keys before their gates, coins and oil in dead ends, and wisps' lairs.

use oddmoves_core::glam::IVec2;
use oddmoves_core::procgen::{Grid, Rng};

use super::flood::{UNREACHED, distances};
use super::{Maze, Plan, SIDES, Tile, cells};

/// A key lies as near as can be to this many steps off the solution.
const KEY_DETOUR: u32 = 14;
/// No wisp sleeps within this many steps of the start.
const SAFE_STEPS: u32 = 22;
const CELLS_PER_WISP: usize = 70;

/// Something to pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// Money for the shop.
    Coin,
    /// Oil for the lantern.
    Flask,
    /// The key to the next gate.
    Key,
    /// A treasure room's hoard.
    Chest,
}

impl Maze {
    pub(super) fn scatter(
        &mut self,
        plan: Plan,
        zones: &Grid<u8>,
        treasuries: &[Vec<IVec2>],
        rng: &mut Rng,
    ) {
        let detour = distances(&self.tiles, &self.solution);
        let mut best_for_key = vec![(UNREACHED, self.start); self.gates.len()];
        let mut remote = Vec::new();
        for cell in cells(self.tiles.size()) {
            if self.distance[cell] == UNREACHED || cell == self.start || cell == self.end {
                continue;
            }
            let ways = SIDES.iter().filter(|side| self.tiles[cell + **side].is_passable()).count();
            if ways == 1 {
                let item = if rng.chance(plan.flasks) { Item::Flask } else { Item::Coin };
                self.items[cell] = Some(item);
            } else if self.distance[cell] > SAFE_STEPS && self.tiles[cell] == Tile::Floor {
                remote.push(cell);
            }
            if let Some(best) = best_for_key.get_mut(usize::from(zones[cell])) {
                let flaw = detour[cell].abs_diff(KEY_DETOUR) + if ways == 1 { 0 } else { 20 };
                if flaw < best.0 {
                    *best = (flaw, cell);
                }
            }
        }
        self.keys = best_for_key.into_iter().map(|(_, cell)| cell).collect();
        self.keys.iter().for_each(|key| self.items[*key] = Some(Item::Key));
        for room in treasuries {
            room.iter().for_each(|cell| self.items[*cell] = Some(Item::Coin));
            self.items[rng.pick(room)] = Some(Item::Chest);
        }
        let wisps = plan.wisps.map_or(remote.len() / CELLS_PER_WISP, |count| count as usize);
        self.lairs = (0..wisps.min(remote.len()))
            .map(|_| remote.swap_remove(rng.below(remote.len())))
            .collect();
    }
}
