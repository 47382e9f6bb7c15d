//! What a tick tells the view.

use oddmoves_core::Status;
use oddmoves_core::glam::Vec3;

/// A way to be sent back to the last checkpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// Ballooned among pins.
    Popped,
    /// Touched a hot plate.
    Singed,
    /// Caught by the cat, landed on its floor, or left the room.
    Fell,
}

/// Something for the view to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The rat began to balloon.
    Puffed,
    /// It let its breath go.
    Exhaled,
    /// It could hold its breath no longer.
    RanOutOfAir,
    /// It landed at this speed.
    Landed(f32),
    /// It went into or out of water at this speed.
    Splashed(f32),
    /// It ate the cheese that was here.
    Ate(Vec3),
    /// It reached the checkpoint here.
    Checkpoint(Vec3),
    /// It broke loose the thing that was stuck here.
    Shoved(Vec3),
    /// A press came down here.
    Slammed(Vec3),
    /// It puffed at the bottom of a splat, for this many times in a row.
    Bounced(u32),
    /// It let all its air out at once.
    Raspberry,
    /// A starched press set it flat.
    Starched,
    /// It set off the mover that was waiting here.
    Started(Vec3),
    /// Crockery broke here.
    Smashed(Vec3),
    /// Something else that was loose came down hard here.
    Thudded(Vec3),
    /// The cat, which is here, heard one of those.
    CatHeard(Vec3),
    /// The cat, which is here, saw the rat.
    CatNoticed(Vec3),
    /// The cat raised a paw, to bring it down here.
    CatMarked(Vec3),
    /// The paw came down here.
    CatSwiped(Vec3),
    /// It picked up the supper that was here.
    Fetched(Vec3),
    /// It gave a cheese to the pup here.
    Fed(Vec3),
    /// It came to grief.
    Mishap(Mishap),
    /// It went back to the last checkpoint.
    Respawned,
    /// The run was won or lost.
    Ended(Status),
}
