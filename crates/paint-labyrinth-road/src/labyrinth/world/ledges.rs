//! Terraces. She can hop down any ledge, but climbs only by steps or by a fallen hedge, so a wave
//! is also the way up.

use oddmoves_core::DT;
use oddmoves_core::glam::{IVec2, Vec2, Vec3};
use oddmoves_core::math::lerp;

use super::isle::{Ground, Land, Plot};
use crate::labyrinth::{Hedge, Labyrinth, on_ground};

/// Metres from one terrace to the next. Any more would hide the path behind it.
pub(crate) const LEDGE: f32 = 0.6;
/// Metres a second at which her feet follow the ground: a ledge takes less than a tile of running.
const SCRAMBLE_SPEED: f32 = 6.0;

impl Plot {
    /// Metres above the sea.
    pub fn height(self) -> f32 {
        f32::from(self.terrace) * LEDGE
    }

    /// Whether she can go from here to a tile beside it, whenever both are open.
    pub fn leads_to(self, other: Self) -> bool {
        let has_roots = |plot: Self| !matches!(plot.hedge, Hedge::None | Hedge::Fallow);
        let has_foothold = self.ground == Ground::Steps || has_roots(self) || has_roots(other);
        other.terrace <= self.terrace + u8::from(has_foothold)
    }

    /// Whether her tools reach from here to a tile beside it.
    pub fn is_level_with(self, other: Self) -> bool {
        self.terrace.abs_diff(other.terrace) <= 1
    }
}

impl Land {
    /// Raises each tile by the digit in its place. Gives what is wrong with them, if anything is.
    pub fn raise(&mut self, heights: &str, place: impl Fn(IVec2) -> IVec2) -> Result<(), String> {
        for (y, row) in (0..).zip(heights.lines()) {
            for (x, symbol) in (0..).zip(row.trim_end().chars()).filter(|(_, it)| *it != ' ') {
                let at = place(IVec2::new(x, y));
                let fault =
                    |cause| format!("`heights` has {symbol:?} at [{x}, {y}], which {cause}");
                let terrace = symbol.to_digit(10).ok_or_else(|| fault("is not a digit"))?;
                let is_dry = |plot: Plot| !matches!(plot.ground, Ground::Sea | Ground::Flat);
                if self.plots.get(at).is_some_and(is_dry) {
                    self.plots[at].terrace = terrace as u8;
                } else if terrace > 0 {
                    return Err(fault("is sea or tidal flat on the `map`"));
                }
            }
        }
        Ok(())
    }
}

impl Labyrinth {
    /// Whether she can step on to a tile beside her.
    pub(crate) fn can_enter(&self, at: IVec2) -> bool {
        self.is_open(at) && self.plot(self.explorer.tile()).leads_to(self.plot(at))
    }

    /// A point of the map, as a point of the world on the terraces. Between tiles it slopes.
    pub fn on_land(&self, point: Vec2) -> Vec3 {
        let (corner, share) = (point.floor().as_ivec2(), point - point.floor());
        let height = |x, y| self.plot(corner + IVec2::new(x, y)).height();
        let along = |y| lerp(height(0, y), height(1, y), share.x);
        on_ground(point).with_y(lerp(along(0), along(1), share.y))
    }

    /// Where her feet are.
    pub(crate) fn feet(&self) -> Vec3 {
        on_ground(self.explorer.at).with_y(self.living.height)
    }

    pub(crate) fn follow_ground(&mut self) {
        let plot = self.plot(self.explorer.tile());
        let tread = if plot.ground == Ground::Steps { LEDGE / 2.0 } else { 0.0 };
        let most = SCRAMBLE_SPEED * self.tempo() * DT;
        self.living.height += (plot.height() + tread - self.living.height).clamp(-most, most);
    }
}
