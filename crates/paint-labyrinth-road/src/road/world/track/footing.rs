//! Which decks lie under a point.
//!
//! A track has no colliders. Its decks overlap at every fork, and a fast ball would trip on each
//! buried edge. So the surface is worked out from the nodes, which is also exact and cheap.

use std::collections::BTreeMap;

use oddmoves_core::glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Kind, Place, Track, Way, trough};
use crate::road::STEP;

/// Metres along a side of the index's squares.
const SQUARE: f32 = 32.0;
/// Metres of road from one entry of the index to the next.
const SPACING: f32 = 4.0 * STEP;
/// A kart whose middle is this many metres past an edge still has two wheels on.
const OVERHANG: f32 = 0.6;

/// Where a point stands to one deck.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Footing {
    pub place: Place,
    /// Metres right of the middle.
    pub across: f32,
    /// Metres in from the nearer edge.
    pub margin: f32,
    /// Metres over the surface, along its normal.
    pub height: f32,
    pub normal: Vec3,
    /// How steeply a half-pipe rises to the right here.
    pub slope: f32,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    place: Place,
    centre: Vec3,
    /// How far from its centre a point may be, and yet be over its stretch of deck.
    reach: f32,
}

/// The stretches of road that touch each square of the plan.
#[derive(Debug, Default)]
pub(super) struct Index(BTreeMap<[i32; 2], Vec<Entry>>);

fn square(point: Vec2) -> [i32; 2] {
    (point / SQUARE).floor().as_ivec2().to_array()
}

impl Index {
    pub fn of(ways: &[Way]) -> Self {
        let mut index = Self::default();
        for (number, way) in ways.iter().enumerate() {
            for step in 0..=(way.length() as f32 / SPACING).ceil() as usize {
                let along = f64::from(step as f32 * SPACING).min(way.length());
                let node = way.ribbon.at(along);
                let (centre, reach) = (node.centre.as_vec3(), node.half_width + SPACING / 2.0);
                let [low, high] = [-reach, reach].map(|out| square(centre.xz() + out));
                let entry = Entry { place: Place { way: number, along }, centre, reach };
                for key in (low[0]..=high[0]).flat_map(|x| (low[1]..=high[1]).map(move |z| [x, z]))
                {
                    index.0.entry(key).or_default().push(entry);
                }
            }
        }
        index
    }

    fn within(&self, point: Vec3, squares: i32) -> impl Iterator<Item = &Entry> {
        let [x, z] = square(point.xz());
        let columns = (x - squares..=x + squares)
            .flat_map(move |x| self.0.range([x, z - squares]..=[x, z + squares]));
        columns.flat_map(|(_, entries)| entries)
    }
}

impl Track {
    /// Each deck that a point is over or under, out to at least `depth` metres down.
    pub fn decks_near(&self, point: Vec3, depth: f32) -> impl Iterator<Item = Footing> {
        let is_near = move |entry: &&Entry| {
            let from_centre = point - entry.centre;
            from_centre.xz().length() < entry.reach
                && (-entry.reach..entry.reach + depth).contains(&from_centre.y)
        };
        // Entries that follow one another along a road would all lead to the same place.
        let mut last: Option<Place> = None;
        let is_fresh = move |entry: &&Entry| {
            let is_next = |it: Place| it.plus(SPACING.into()) == entry.place;
            !last.replace(entry.place).is_some_and(is_next)
        };
        let entries = self.index.within(point, 0).filter(is_near).filter(is_fresh);
        entries.filter_map(move |entry| self.footing_from(entry.place, point))
    }

    /// The first deck that something dropped from a point would meet, within `depth` metres.
    pub fn deck_under(&self, point: Vec3, depth: f32) -> Option<Footing> {
        let decks = self.decks_near(point, depth).filter(|it| (-0.5..depth).contains(&it.height));
        decks.min_by(|a, b| a.height.total_cmp(&b.height))
    }

    /// Whether any road is lower than a point by up to `depth` metres, and within `reach` of it.
    pub fn has_road_below(&self, point: Vec3, depth: f32, reach: f32) -> bool {
        self.index.within(point, (reach / SQUARE).ceil() as i32).any(|entry| {
            let from_centre = point - entry.centre;
            (-2.0..depth).contains(&from_centre.y) && from_centre.xz().length() < reach
        })
    }

    fn footing_from(&self, guess: Place, point: Vec3) -> Option<Footing> {
        let way = &self.ways[guess.way];
        let level_with = |guess| {
            let height = way.ribbon.at(guess).centre.y;
            // From far overhead, the place that is square to a sloping road is not the one below.
            let lowered = point.as_dvec3().with_y(f64::from(point.y).min(height + 8.0));
            (way.ribbon.locate(lowered, guess), lowered.as_vec3())
        };
        let (along, lowered) = level_with(level_with(guess.along).0);
        let (node, section) = (way.ribbon.at(along), way.section(along));
        let (forward, right) = (node.forward(), node.right());
        let from_middle = lowered - node.centre.as_vec3();
        let across = from_middle.dot(right);
        let margin = node.half_width - across.abs();
        let is_past_the_end = from_middle.dot(forward).abs() > OVERHANG;
        if section.kind == Kind::Gap || margin < -OVERHANG || is_past_the_end {
            return None;
        }
        let (floor, slope) = trough(section.curl, across, node.half_width);
        let up = right.cross(forward);
        let normal = (up - right * slope).normalize();
        let height = (from_middle.dot(up) - floor) * normal.dot(up) + (point.y - lowered.y);
        Some(Footing { place: Place { along, ..guess }, across, margin, height, normal, slope })
    }
}
