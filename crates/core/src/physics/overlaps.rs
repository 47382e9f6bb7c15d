//! Limits on how much of a level may lie in one place. rapier lists every pair of colliders whose
//! boxes overlap, and a player in a pile touches all of it at every tick.

use rapier3d::parry::bounding_volume::Aabb;
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy};

use crate::{Error, Result};

/// The most pairs of things whose boxes may overlap.
pub const MAX_OVERLAPS: usize = 1_000_000;
/// The most things whose boxes may hold the middle of any one.
pub const MAX_PILE: usize = 100;

/// Fails if the boxes round some things pass [`MAX_PILE`] or [`MAX_OVERLAPS`].
pub fn check_overlaps(boxes: &[Aabb]) -> Result<()> {
    check_piles(boxes).and_then(|()| check_pairs(boxes))
}

pub(super) fn check_piles(boxes: &[Aabb]) -> Result<()> {
    let tree = Bvh::from_leaves(BvhBuildStrategy::Binned, boxes);
    let is_piled = |own: &&Aabb| {
        let middle = Aabb::new(own.center(), own.center());
        tree.intersect_aabb(&middle).nth(MAX_PILE).is_some()
    };
    let limit = format!("{MAX_PILE} things in one spot");
    boxes.iter().find(is_piled).map_or(Ok(()), |own| Err(crowded(&limit, own)))
}

pub(super) fn check_pairs(boxes: &[Aabb]) -> Result<()> {
    let (tree, mut pairs) = (Bvh::from_leaves(BvhBuildStrategy::Binned, boxes), 0);
    let passes_limit = |(index, own): &(usize, &Aabb)| {
        pairs += tree.intersect_aabb(own).filter(|other| *other as usize > *index).count();
        pairs > MAX_OVERLAPS
    };
    let limit = format!("{MAX_OVERLAPS} overlapping pairs");
    boxes.iter().enumerate().find(passes_limit).map_or(Ok(()), |(_, own)| Err(crowded(&limit, own)))
}

fn crowded(limit: &str, place: &Aabb) -> Error {
    Error::new(format!("it passes the limit of {limit}; thin out those near {:.1}", place.center()))
}
