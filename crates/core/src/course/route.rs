//! A pilot's place on a route. A route is a level's list of stops, of the game's own type.

use glam::Vec3;

use super::nearest;

/// Which stop a pilot is heading for, and how long it has been trying.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Follower {
    index: usize,
    waited: u32,
}

impl Follower {
    /// The stop ahead. `None` past the end.
    pub fn stop<'a, Stop>(&self, route: &'a [Stop]) -> Option<&'a Stop> {
        route.get(self.index)
    }

    /// The stop just left. Before the first comes the last, as on a lap.
    pub fn previous<'a, Stop>(&self, route: &'a [Stop]) -> Option<&'a Stop> {
        self.index.checked_sub(1).map_or(route.last(), |index| route.get(index))
    }

    /// How many stops are behind it.
    pub fn passed(&self) -> usize {
        self.index
    }

    /// Ticks spent on the way to this stop.
    pub fn waited(&self) -> u32 {
        self.waited
    }

    /// Counts a tick. True each time that `patience` ticks go by without a stop: time to reset.
    pub fn gives_up_after(&mut self, patience: u32) -> bool {
        self.waited += 1;
        let gives_up = self.waited > patience;
        if gives_up {
            self.waited = 0;
        }
        gives_up
    }

    /// Heads for the next stop.
    pub fn arrive(&mut self) {
        *self = Self { index: self.index + 1, waited: 0 };
    }

    /// Heads for the next stop, or from the last for the first.
    pub fn arrive_on_lap<Stop>(&mut self, route: &[Stop]) {
        self.arrive();
        self.index %= route.len().max(1);
    }

    /// Heads for whichever of the route's places is nearest, as after a respawn.
    pub fn rejoin(&mut self, places: impl IntoIterator<Item = Vec3>, here: Vec3) {
        let index = nearest(places.into_iter().zip(0..), here, f32::INFINITY);
        *self = Self { index: index.unwrap_or(0), waited: 0 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROUTE: [Vec3; 3] = [Vec3::X, Vec3::Y, Vec3::Z];

    #[test]
    fn a_route_ends_and_a_lap_comes_round() {
        let mut follower = Follower::default();
        follower.rejoin(ROUTE, Vec3::Z * 3.0);
        let mut lapping = follower;
        follower.arrive();
        lapping.arrive_on_lap(&ROUTE);
        assert_eq!((follower.stop(&ROUTE), lapping.stop(&ROUTE)), (None, Some(&Vec3::X)));
        assert_eq!([follower.previous(&ROUTE), lapping.previous(&ROUTE)], [Some(&Vec3::Z); 2]);
    }

    #[test]
    fn patience_comes_back_at_each_stop_and_after_giving_up() {
        let mut follower = Follower::default();
        follower.gives_up_after(2);
        follower.arrive();
        let answers = [(); 6].map(|()| follower.gives_up_after(2));
        assert_eq!(answers, [false, false, true, false, false, true]);
    }
}
