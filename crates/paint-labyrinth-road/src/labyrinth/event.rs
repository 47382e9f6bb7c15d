//! What can happen in a tick.

use oddmoves_core::Status;
use oddmoves_core::glam::{IVec2, Vec2};

use super::maze::Item;
use super::{Good, Ware};

/// Something for the view to answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A tile was lit for the first time.
    Saw(IVec2),
    /// Something was picked up.
    Took(Item, IVec2),
    /// A gate opened.
    Unlocked(IVec2),
    /// The lantern flared.
    Flared,
    /// A wisp began to hunt.
    Heard(Vec2),
    /// A wisp drank oil.
    Stung(Vec2),
    /// A flare drove a wisp away.
    Banished(Vec2),
    /// The shop opened, or a control of the lab was used.
    Chose,
    /// A ware was bought.
    Bought(Ware),
    /// A ware could not be bought.
    Refused,
    /// A bomb was set.
    FuseLit,
    /// A bomb opened a wall.
    Blasted(IVec2),
    /// The explorer went back to the last gate.
    Returned,
    /// The run was won or lost.
    Ended(Status),
    /// The shears set a hedge wilting.
    Cut(IVec2),
    /// A seed was sown.
    Sowed(IVec2),
    /// A teasel gave her a seed.
    Seeded,
    /// A hedge fell.
    Fell(IVec2),
    /// A hedge grew.
    Grew(IVec2),
    /// A hedge or the tide closed over her.
    Caught(IVec2),
    /// A brazier was lit.
    Lit(IVec2),
    /// The tide came in, or went out.
    Tide(bool),
    /// A wisp began its dart.
    Darted(Vec2),
    /// A darting wisp hit something that was not her.
    Struck(Vec2),
    /// The gardener heard the shears.
    Startled(Vec2),
    /// The gardener emptied his can.
    Watered(Vec2),
    /// A good was bought.
    Traded(Good),
    /// She took a boat.
    Sailed,
    /// She left it.
    Landed,
    /// The lantern ran dry on a voyage, and she woke at her camp.
    Woke,
}
