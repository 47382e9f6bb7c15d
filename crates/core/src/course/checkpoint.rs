//! Where a player goes back to.

use glam::Vec3;
use rapier3d::prelude::QueryFilter;

use crate::physics::Physics;

/// Ground further below a place than this many metres makes a respawn there a fall.
const LONGEST_DROP: f32 = 4.0;
/// Metres under the checkpoint at which a fall is past saving. A level may go down by less.
const HOPELESS_DROP: f32 = 20.0;
/// The least upward part of a safe floor's normal: a slope of 25°. A body slides off more.
const LEVEL_ENOUGH: f32 = 0.9;

/// The latest place claimed, and how often it has been gone back to.
///
/// A place is whatever puts the game's player back: a point, a pose, or a snake's whole path.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Checkpoint<Place = Vec3> {
    place: Place,
    respawns: u32,
}

impl<Place: Clone> Checkpoint<Place> {
    /// The start is the first checkpoint.
    pub fn new(start: Place) -> Self {
        Self { place: start, respawns: 0 }
    }

    /// Moves it to a place that the game knows to be safe.
    pub fn claim(&mut self, place: Place) {
        self.place = place;
    }

    /// Counts a return, and gives the place to put the player.
    pub fn respawn(&mut self) -> Place {
        self.respawns += 1;
        self.place.clone()
    }

    /// Where a respawn would be.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// How many respawns there have been.
    pub fn respawns(&self) -> u32 {
        self.respawns
    }
}

impl Checkpoint {
    /// Whether a player here has fallen out of the level, and should respawn.
    pub fn is_far_above(&self, player: Vec3) -> bool {
        player.y < self.place.y - HOPELESS_DROP
    }

    /// Moves it to the floor under `near`, if a ball of this radius can rest there.
    /// Otherwise the last one stands, so a pick-up over a pit never makes a fall that repeats.
    pub fn claim_if_safe(&mut self, near: Vec3, radius: f32, physics: &Physics) {
        let scenery = QueryFilter::only_fixed();
        let below = near - Vec3::Y * LONGEST_DROP;
        let floor = physics.ray(near, below, scenery);
        let Some(floor) = floor.filter(|floor| floor.normal.y >= LEVEL_ENOUGH) else { return };

        // High enough to clear the steepest floor that is allowed.
        let resting = floor.point + Vec3::Y * radius / LEVEL_ENOUGH;
        if !physics.ball_overlaps(resting, radius, scenery) {
            self.claim(resting);
        }
    }
}

#[cfg(test)]
mod tests {
    use rapier3d::prelude::ColliderBuilder;

    use super::*;

    #[test]
    fn only_level_ground_with_room_on_it_is_claimed() {
        let slab = |x, y| ColliderBuilder::cuboid(2.0, 0.1, 2.0).translation(Vec3::new(x, y, 0.0));
        let (level, low_roof, steep, far_down, pit) = (0.0, 10.0, 20.0, 30.0, 40.0);
        let mut physics = Physics::default();
        physics.add_scenery([
            slab(level, 0.0),
            slab(low_roof, 0.0),
            slab(low_roof, 0.9),
            slab(steep, 0.0).rotation(Vec3::Z * 0.6),
            slab(far_down, -9.0),
        ]);
        let mut checkpoint = Checkpoint::new(Vec3::splat(99.0));
        for x in [level, low_roof, steep, far_down, pit] {
            checkpoint.claim_if_safe(Vec3::new(x, 0.6, 0.0), 0.5, &physics);
        }
        assert!(checkpoint.respawn().abs_diff_eq(Vec3::Y * 0.65, 0.01), "{checkpoint:?}");
        assert_eq!(checkpoint.respawns(), 1);
    }
}
