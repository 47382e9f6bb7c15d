//! The living hedge: a cellular automaton in which a cut travels, and heals behind itself.
//!
//! It is an excitable medium, like a nerve or a grass fire. Each tile sees only the four that share
//! an edge with it, so a wave follows a hedge as a spark follows a fuse.

use oddmoves_core::glam::IVec2;

use super::maze::SIDES;
use super::{Event, Labyrinth};

/// What grows on one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hedge {
    /// Nothing does, or will by itself.
    #[default]
    None,
    /// A bed that has never been planted.
    Fallow,
    /// It stands, and bars the way.
    Green,
    /// It is dying, but still bars the way.
    Wilting,
    /// It has fallen, and can be walked on for this many generations more.
    Stubble(u8),
}

impl Hedge {
    // region: rule
    /// The whole rule. `gap` is how many generations a fallen hedge stays down.
    pub fn next(self, beside: [Self; 4], gap: u8) -> Self {
        use Hedge::*;
        let touches = |other| beside.contains(&other);
        match self {
            Green if touches(Wilting) => Wilting,
            // It stands until it has passed the wilt on, so light holds a wave up and never kills it.
            Wilting if !touches(Green) => Stubble(gap),
            Stubble(left @ 1..) => Stubble(left - 1),
            // Growing back beside the wilt would catch it, and send the wave back the way it came.
            Stubble(0) if !touches(Wilting) => Green,
            Fallow if touches(Green) => Green,
            unchanged => unchanged,
        }
    }
    // endregion

    /// Whether it bars the way.
    pub fn stands(self) -> bool {
        matches!(self, Self::Green | Self::Wilting)
    }
}

impl Labyrinth {
    /// What grows at a place. In a still maze, nothing does.
    pub fn hedge(&self, at: IVec2) -> Hedge {
        self.plot(at).hedge
    }

    /// What the next generation would make of a place, in the dark.
    pub fn next_hedge(&self, at: IVec2) -> Hedge {
        let beside = SIDES.map(|side| self.hedge(at + side));
        self.hedge(at).next(beside, self.nature.gap as u8)
    }

    /// One generation, wherever there is no light.
    pub(super) fn grow(&mut self, events: &mut Vec<Event>) {
        // Every tile is asked before any is changed, or a wave would cross the map in one pass.
        let mut changes = Vec::new();
        for &at in self.isle_beds() {
            let next = self.next_hedge(at);
            if next != self.hedge(at) && !self.is_held(at) {
                changes.push((at, next));
            }
        }
        for (at, next) in changes {
            self.set_hedge(at, next, events);
        }
    }
}
