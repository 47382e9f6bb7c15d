//! Forgiveness for the jump.
//!
//! How hard a puff pushes off depends on where in its wobble the body is, and no player can see that.

use crate::breath::Support;
use crate::world::house::House;
use crate::{Rat, Skills, Tuning};

/// A puff is judged as it ends. It counts as a hop if the rat has been on its feet within this many
/// ticks: half of them are the puff itself, and the rest forgive a press just after an edge.
const GRACE_TICKS: u32 = 12;

/// Makes a poor hop up to nearly what it would have been from rest.
pub(crate) fn make_up(rat: &mut Rat, house: &House, tuning: &Tuning, skills: &Skills) {
    let is_hop = rat.breath.is_ending_puff() && rat.ticks_aloft < GRACE_TICKS;
    let is_free = matches!(rat.support(house), Support::None | Support::Standing);
    if !(skills.sure_hop && tuning.pressure && is_hop && is_free) {
        return;
    }
    let climb = rat.body.velocity().y - rat.floor_velocity.y;
    let shortfall = (skills.least_hop - climb).max(0.0);
    rat.body.velocities.iter_mut().for_each(|velocity| velocity.y += shortfall);
}
