//! What the simulation tells its view.

use oddmoves_core::Status;
use oddmoves_core::glam::Vec2;

/// Something for the view to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A dash began.
    Dashed,
    /// The body puffed out, or let go.
    Puffed(bool),
    /// It ate the fruit that was here.
    Ate(Vec2),
    /// It found the cub here.
    Found(Vec2),
    /// Wind tore a cub loose here.
    BlownAway(Vec2),
    /// A cub went to bed.
    CameHome,
    /// It broke the brittle rock here.
    Smashed(Vec2),
    /// It shoved the boulder here loose.
    Shoved(Vec2),
    /// A plate went down, or came up.
    Plate(bool),
    /// It passed the gate here, which now stays open.
    Unlocked(Vec2),
    /// Thorns pricked it here.
    Stung(Vec2),
    /// It became the other beast.
    Changed,
    /// It went back to where it last found a cub.
    Respawned,
    /// The run was won or lost.
    Ended(Status),
    /// It popped out of a crack, for this many in a row.
    Popped(u32),
    /// The fox dragon began to breathe fire.
    Kindled,
    /// Fire took the thorns here.
    Burnt(Vec2),
    /// A vent was plugged, or let go.
    Plugged(bool),
    /// It closed a coil round the fireflies here.
    Caught(Vec2),
    /// It entered a hidden crack here.
    Unveiled(Vec2),
    /// A toddler had the bridge pulled from under it.
    Dropped,
    /// A noise woke the cub here.
    Woke(Vec2),
    /// A loud cub sang.
    Yowled,
    /// The eel heard something here.
    EelHeard(Vec2),
    /// The eel went for it.
    EelLunged,
    /// The eel bit it here.
    Bitten(Vec2),
    /// The eel gave up a chase, and came to the den.
    EelPleaded,
}
