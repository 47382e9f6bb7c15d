//! What happened in a tick that [`Event`](crate::Event) has no word for.

use oddmoves_core::glam::Vec3;

use crate::world::rival::Gate;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum News {
    /// A bounce was caught, which added this many metres a second.
    Popped(f32),
    /// The bird got back on before the ball had touched down.
    PoppedEarly,
    /// A trick was too slow to count.
    TooSlow,
    /// A ball slowed down with a combo in hand.
    Fizzled,
    /// A stunt joined the combo.
    Stunted,
    /// A gap was cleared: its place in the park's list.
    Cleared(usize),
    /// A jump came down in a gap that must be cleared.
    FellShort,
    /// The bird went through the rival's next gate, without her move.
    WrongMove(Gate),
    EnteredTube,
    LeftTube,
    /// A launcher took hold of the bird, and then let go.
    Loaded,
    Launched,
    /// The bird touched a floor that it must keep off.
    Splashed(Vec3),
    Checkpoint,
    VacuumNoticed,
    VacuumCharged,
    VacuumHit,
    VacuumSpat,
    VacuumBoarded,
    RivalSetOff,
    /// A rival's gate was passed, or her line was broken off.
    Matched,
    Unmatched,
    /// The flippers were worked; one struck the ball; the ball fell between them.
    Swung,
    Flipped,
    Drained,
    /// A bumper threw the ball: its place in the table's list.
    Bumped(usize),
    /// A loose piece went over: where, and for how many points.
    Wrecked(Vec3, u32),
}
