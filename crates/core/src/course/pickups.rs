//! Things that are taken once.

use glam::Vec3;

/// Marks as taken each thing that is still there and in reach, and gives its place.
///
/// It is for a game that keeps its own list; [`Pickups`] is a list ready-made.
pub fn gather<'a>(
    things: impl IntoIterator<Item = (Vec3, &'a mut bool)>,
    is_in_reach: impl Fn(Vec3) -> bool,
) -> impl Iterator<Item = Vec3> {
    things.into_iter().filter_map(move |(place, is_taken)| {
        let is_taken_now = !*is_taken && is_in_reach(place);
        *is_taken |= is_taken_now;
        is_taken_now.then_some(place)
    })
}

/// A level's things of one kind, and which of them have been taken.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pickups(Vec<(Vec3, bool)>);

impl Pickups {
    /// One at each place.
    pub fn new(places: impl IntoIterator<Item = Vec3>) -> Self {
        Self(places.into_iter().map(|place| (place, false)).collect())
    }

    /// Takes those that are in reach, and gives their places.
    pub fn gather(&mut self, is_in_reach: impl Fn(Vec3) -> bool) -> Vec<Vec3> {
        let things = self.0.iter_mut().map(|(place, is_taken)| (*place, is_taken));
        gather(things, is_in_reach).collect()
    }

    /// The places of those still there, in the level's order.
    pub fn left(&self) -> impl Iterator<Item = Vec3> {
        self.0.iter().filter(|(_, is_taken)| !is_taken).map(|(place, _)| *place)
    }

    /// Whether there were some, and none is left. A level with none is not won by default.
    pub fn are_all_taken(&self) -> bool {
        !self.0.is_empty() && self.left().next().is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_is_taken_once_and_only_in_reach() {
        let mut coins = Pickups::new([Vec3::X, Vec3::Y, Vec3::Z]);
        assert_eq!(coins.gather(|coin| coin.y == 0.0), [Vec3::X, Vec3::Z]);
        assert_eq!(coins.left().collect::<Vec<_>>(), [Vec3::Y]);
        assert!(!coins.are_all_taken());
        assert_eq!(coins.gather(|_| true), [Vec3::Y]);
        assert!(coins.are_all_taken() && !Pickups::default().are_all_taken());
    }
}
