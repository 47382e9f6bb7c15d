//! Finding the line to grind along the top of a modelled rail.
//!
//! Points are scattered over the faces that look up. A walk then goes from the middle of one
//! clump of them to the middle of the next, so it follows any bend and any section.

use std::collections::BTreeMap;

use oddmoves_core::glam::{IVec3, Vec3};
use oddmoves_core::procgen::Mesh;

use super::Path;
use crate::combo::Trick;

/// A face looks up if its normal rises this much. A rail steeper than 45° cannot be ground.
const UPWARD: f32 = 0.68;
/// Metres between the scattered points.
const GRAIN: f32 = 0.15;
/// A clump's radius, in metres. It is also the widest rail that gives one line.
const CLUMP: f32 = 0.8;
/// Anything shorter is a post's foot, or a bolt.
const SHORTEST: usize = 4;
const MOST_POINTS: usize = 400_000;

/// The points not yet walked over, by the cube of side [`CLUMP`] that each is in.
struct Cloud(BTreeMap<[i32; 3], Vec<Vec3>>);

fn cell(point: Vec3) -> IVec3 {
    (point / CLUMP).floor().as_ivec3()
}

impl Cloud {
    fn over(mesh: &Mesh) -> Result<Self, String> {
        let (mut cloud, mut count) = (Self(BTreeMap::new()), 0_usize);
        for [a, b, c] in mesh.corners() {
            if (b - a).cross(c - a).normalize_or_zero().y < UPWARD {
                continue;
            }
            // Rows run from the sharpest corner to the shortest side, so a long thin face is cheap.
            let turns = [[a, b, c], [b, c, a], [c, a, b]].into_iter();
            let width = |[_, b, c]: &[Vec3; 3]| b.distance(*c);
            let [a, b, c] = turns.min_by(|x, y| width(x).total_cmp(&width(y))).unwrap_or([a, b, c]);
            let [rows, columns] =
                [a.distance(b), b.distance(c)].map(|it| (it / GRAIN) as usize + 1);
            count = count.saturating_add(rows.saturating_mul(columns));
            if count > MOST_POINTS {
                return Err("a mesh called `rail` is too large to be one: rename it".into());
            }
            for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |it| (row, it))) {
                let point =
                    a.lerp(b.lerp(c, column as f32 / columns as f32), row as f32 / rows as f32);
                cloud.0.entry(cell(point).to_array()).or_default().push(point);
            }
        }
        Ok(cloud)
    }

    /// Takes out the points round a place, and gives the top of their middle.
    fn take_clump(&mut self, near: Vec3) -> Option<Vec3> {
        let mut clump = Vec::new();
        for n in 0..27 {
            let key = (cell(near) + IVec3::new(n % 3 - 1, n / 3 % 3 - 1, n / 9 - 1)).to_array();
            let Some(points) = self.0.get_mut(&key) else { continue };
            clump.extend(points.extract_if(.., |point| point.distance(near) < CLUMP));
            if points.is_empty() {
                self.0.remove(&key);
            }
        }
        // By their bounds, since faces share corners unevenly and would pull an average aside.
        let (low, high) = clump
            .iter()
            .fold((Vec3::MAX, Vec3::MIN), |(low, high), it| (low.min(*it), high.max(*it)));
        (!clump.is_empty()).then(|| low.midpoint(high))
    }

    /// Walks one way from a clump until the rail ends.
    fn walk(&mut self, from: Vec3) -> Vec<Vec3> {
        let step = |here: &Vec3| {
            let around =
                (0..125).map(|n| cell(*here) + IVec3::new(n % 5 - 2, n / 5 % 5 - 2, n / 25 - 2));
            let points = around.filter_map(|key| self.0.get(&key.to_array())).flatten();
            let nearest = points.min_by(|a, b| a.distance(*here).total_cmp(&b.distance(*here)));
            self.take_clump(nearest.copied().filter(|it| it.distance(*here) < CLUMP * 1.5)?)
        };
        std::iter::successors(Some(from), step).skip(1).collect()
    }
}

pub(super) fn paths(mesh: &Mesh) -> Result<Vec<Path>, String> {
    let (mut cloud, mut paths) = (Cloud::over(mesh)?, Vec::new());
    while let Some(first) = cloud.0.values().next().and_then(|points| points.first().copied()) {
        let Some(start) = cloud.take_clump(first) else { break };
        let mut points = cloud.walk(start);
        points.reverse();
        points.push(start);
        points.extend(cloud.walk(start));
        if points.len() >= SHORTEST {
            // A round rail's top is a little above the middle of its upward faces.
            points.iter_mut().for_each(|point| point.y += 0.03);
            paths.push(Path { points, trick: Trick::RailGrind });
        }
    }
    Ok(paths)
}
