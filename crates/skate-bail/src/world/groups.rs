//! What collides with what.

use oddmoves_core::rapier3d::prelude::{Group, InteractionGroups};

const BIRD_BIT: Group = Group::GROUP_1;
const BOARD_BIT: Group = Group::GROUP_2;
const ROOM_BIT: Group = Group::GROUP_3;

const fn ignoring(own: Group, others: Group) -> InteractionGroups {
    InteractionGroups::all().with_memberships(own).with_filter(Group::ALL.difference(others))
}

pub const ROOM: InteractionGroups = ignoring(ROOM_BIT, Group::NONE);
/// Bird and board start overlapping, so they must ignore each other.
pub const SPRAWL: InteractionGroups = ignoring(BIRD_BIT, BOARD_BIT);
pub const BOARD: InteractionGroups = ignoring(BOARD_BIT, BIRD_BIT);
/// A tucked bird sweeps the room for itself, and leaves only loose things to physics.
pub const BALL: InteractionGroups = ignoring(BIRD_BIT, BOARD_BIT.union(ROOM_BIT));
