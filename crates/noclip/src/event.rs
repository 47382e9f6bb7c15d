//! What happened in a tick.

use oddmoves_core::Status;
use oddmoves_core::glam::Vec3;

use crate::course;

/// Something for the view to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The button went down.
    Clipped,
    /// The button came up in the open.
    Solidified,
    /// The button came up inside a solid.
    Released,
    /// The body's middle went into a solid.
    Entered,
    /// The body's middle came out of a solid.
    Left,
    /// A throw ended, with every bone clear.
    Ejected,
    /// The body hit something, and lost this much speed.
    Crashed(f32),
    /// The body went back to the last checkpoint.
    Respawned,
    /// A ring was passed, a parcel delivered or a drone struck, here.
    Scored(Vec3),
    /// The parcel took this share of what it can bear.
    Jostled(f32),
    /// A drone began its warning.
    Telegraphed,
    /// A drone attacked, from here.
    Fired(Vec3, course::Attack),
    /// An attack passed through the body.
    Dodged,
    /// An attack landed.
    Hurt,
    /// The body lunged at a drone.
    Lunged,
    /// The run was won or lost.
    Ended(Status),
    /// A quick throw made the chain this long.
    Linked(u32),
    /// The crash was against steel.
    Clanged,
    /// Something that moves began to carry the body.
    Boarded,
    /// Someone began a line.
    Spoke,
}
