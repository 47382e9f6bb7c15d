//! The lantern: it burns oil, shows what no wall hides, and can flare over the hedges.

use std::f32::consts::TAU;

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::math::{cos, lerp, ramp, sin};
use oddmoves_core::{DT, Status};

use super::{Event, Labyrinth, tile_at};

const RAYS: u32 = 96;
/// Seconds that a flare lasts, and until the next.
const FLARE_SECONDS: f32 = 1.2;

impl Labyrinth {
    /// How far the lantern shines. It shrinks as the last of the oil goes.
    pub fn light_reach(&self) -> f32 {
        self.tuning.light_reach * lerp(0.4, 1.0, ramp(0.0, 25.0, self.explorer.oil))
    }

    /// How far light goes from a point before a wall stops it. `cross` hears of each tile lit.
    pub fn cast(&self, from: Vec2, way: Vec2, reach: f32, mut cross: impl FnMut(IVec2)) -> f32 {
        let (mut tile, step) = (tile_at(from), way.signum());
        let stride = way.abs().max(Vec2::splat(1e-6)).recip();
        // How far along the ray the next column and the next row begin.
        let mut next = (tile.as_vec2() + step * 0.5 - from).abs() * stride;
        loop {
            let axis = usize::from(next.y < next.x);
            let travelled = next[axis];
            if travelled > reach {
                return reach;
            }
            tile[axis] += step[axis] as i32;
            next[axis] += stride[axis];
            cross(tile);
            if !self.is_open(tile) {
                return travelled;
            }
        }
    }

    pub(super) fn look_around(&mut self, events: &mut Vec<Event>) {
        let here = self.explorer.tile();
        let mut lit: Vec<IVec2> = square(here, 1).collect();
        for ray in 0..RAYS {
            let angle = TAU * ray as f32 / RAYS as f32;
            let way = Vec2::new(cos(angle), sin(angle));
            self.cast(self.explorer.at, way, self.light_reach(), |tile| lit.push(tile));
        }
        if self.explorer.flare > 0.0 {
            let reach = self.tuning.flare_reach * ramp(1.0, 0.7, self.explorer.flare);
            let within = |tile: &IVec2| tile.as_vec2().distance(self.explorer.at) <= reach;
            lit.extend(square(here, reach as i32 + 1).filter(within));
        }
        for tile in lit {
            if self.seen.get(tile) == Some(false) {
                self.seen[tile] = true;
                self.explored += u32::from(self.tiles[tile].is_open());
                events.push(Event::Saw(tile));
            }
        }
    }

    pub(super) fn burn(&mut self, wants_flare: bool, events: &mut Vec<Event>) {
        let still_thirst = if self.explorer.is_running { self.tuning.run_burn } else { 1.0 };
        let thirst = if self.is_living() { self.thirst() } else { still_thirst };
        let (explorer, tuning) = (&mut self.explorer, &self.tuning);
        explorer.flare = (explorer.flare - DT / FLARE_SECONDS).max(0.0);
        // A flare never takes the last drop.
        if wants_flare && explorer.flare == 0.0 && explorer.oil > tuning.flare_cost + 1.0 {
            (explorer.flare, explorer.oil) = (1.0, explorer.oil - tuning.flare_cost);
            events.push(Event::Flared);
        }
        explorer.oil -= DT * thirst;
        if explorer.oil <= 0.0 && self.land.is_voyage {
            self.wake_at_camp(events);
        } else if explorer.oil <= 0.0 {
            explorer.oil = 0.0;
            self.finish(Status::Lost, events);
        }
    }

    pub(super) fn pour(&mut self, oil: f32) {
        self.explorer.oil = (self.explorer.oil + oil).clamp(0.0, self.tuning.oil);
    }
}

/// The tiles within `reach` of `middle`, each way.
pub fn square(middle: IVec2, reach: i32) -> impl Iterator<Item = IVec2> {
    (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| middle + IVec2::new(x, y)))
}
