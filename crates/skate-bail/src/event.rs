//! What the simulation tells its view.

use oddmoves_core::Status;
use oddmoves_core::glam::Vec3;

use crate::Spot;
use crate::combo::Trick;

/// Why the bird left its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The player asked.
    Chosen,
    /// It hit something.
    Wall,
    /// It landed sideways, or with the board still flipping.
    Landing,
    /// It tipped over in a grind or a manual.
    Balance,
}

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The board left the ground by a jump.
    Ollied,
    /// The bird took its second hop.
    Flapped,
    /// The wheels came down, this fast.
    Landed(f32),
    /// The board or the bailed bird knocked into something, this fast.
    Bumped(f32),
    /// A trick joined the combo.
    Tricked(Trick),
    /// A combo was landed, for this many points.
    Banked(u32),
    /// The bird fell off, and was moved from one place to another to start rolling.
    Bailed {
        /// Why.
        cause: Cause,
        /// Where it stood.
        from: Vec3,
        /// Where it starts to roll.
        to: Vec3,
    },
    /// The bird got back on.
    Remounted {
        /// Where it lay.
        from: Vec3,
        /// Where the board was put.
        to: Spot,
    },
    /// The bird cannot get back on from here.
    NoRoom,
    /// The reset point was set.
    Marked,
    /// The bird went back to the reset point.
    Reset,
    /// The bird put on another hat.
    Dressed,
    /// A letter, crumb, gap or domino was got, here.
    Collected(Vec3),
    /// The bird rolled into the nest with a task still to do.
    TooSoon,
    /// Every task is done, and the nest is open.
    NestOpened,
    /// The run was won or lost.
    Ended(Status),
}
