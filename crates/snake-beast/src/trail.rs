//! The head's past, queued by distance moved, so that the body can take exactly the same path.

use std::collections::VecDeque;

use oddmoves_core::glam::Vec2;
use oddmoves_core::math::{lerp, wrap_angle};

/// Radians a metre. The head can turn on the spot, but a bone that did would fling its parts.
const SHARPEST_BEND: f32 = 1.6;

/// Metres between the records that are made up behind a tail that backs.
pub(crate) const TAIL_STEP: f32 = 0.2;

/// The head as it passed one place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Record {
    /// Where it was.
    pub at: Vec2,
    /// The way that it was going, in radians anticlockwise from the right.
    pub rotation: f32,
    /// How fast it was going.
    pub velocity: Vec2,
    /// When it passed, in seconds.
    pub time: f32,
}

impl Record {
    /// The unit vector of its rotation.
    pub fn forward(&self) -> Vec2 {
        Vec2::from_angle(self.rotation)
    }

    /// From this record at 0 to `other` at 1.
    pub fn toward(&self, other: &Self, share: f32) -> Self {
        Self {
            at: self.at.lerp(other.at, share),
            rotation: self.rotation + wrap_angle(other.rotation - self.rotation) * share,
            velocity: self.velocity.lerp(other.velocity, share),
            time: lerp(self.time, other.time, share),
        }
    }
}

/// The queue of records.
#[derive(Clone, Debug)]
pub struct Trail {
    head: Record,
    /// Newest first, each with its distance behind the head.
    records: VecDeque<(f32, Record)>,
}

impl Trail {
    pub(crate) fn new(head: Record) -> Self {
        Self { head, records: [(0.0, head)].into() }
    }

    /// Follows the head to a new place, leaving a record every `spacing` metres on the way.
    pub(crate) fn extend(&mut self, at: Vec2, velocity: Vec2, time: f32, spacing: f32) {
        let (before, moved) = (self.head, self.head.at.distance(at));
        let most = SHARPEST_BEND * moved;
        let turn = wrap_angle((at - before.at).to_angle() - before.rotation).clamp(-most, most);
        self.head = Record { at, rotation: wrap_angle(before.rotation + turn), velocity, time };
        if moved == 0.0 {
            return;
        }

        self.records.iter_mut().for_each(|(behind, _)| *behind += moved);
        while self.records[0].0 >= spacing {
            let behind = (self.records[0].0 - spacing).min(moved);
            self.records.push_front((behind, self.head.toward(&before, behind / moved)));
        }
    }

    /// Moves the whole path along with the head. `allowed` gives the nearest place that a record may be.
    pub(crate) fn carry_to(&mut self, at: Vec2, allowed: impl Fn(Vec2) -> Vec2) {
        let by = at - std::mem::replace(&mut self.head.at, at);
        self.records.iter_mut().for_each(|(_, record)| record.at = allowed(record.at + by));
    }

    /// Takes back the path that lies ahead of a head that has been pushed backward. `grow` gives
    /// the place for one more record behind the oldest, since the tail must have somewhere to go.
    pub(crate) fn retreat(&mut self, at: Vec2, keep: f32, grow: impl Fn(&Record) -> Vec2) {
        let is_ahead = |(_, record): &(f32, Record)| (record.at - at).dot(record.forward()) > 0.0;
        while self.records.len() > 1 && self.records.front().is_some_and(is_ahead) {
            self.records.pop_front();
        }
        let (was_behind, newest) = self.records[0];
        let shift = newest.at.distance(at) - was_behind;
        self.records.iter_mut().for_each(|(behind, _)| *behind += shift);
        self.head = Record { at, rotation: newest.rotation, ..self.head };
        while let Some(&(behind, oldest)) = self.records.back().filter(|(behind, _)| *behind < keep)
        {
            let at = grow(&oldest);
            let rotation = (oldest.at - at).try_normalize().map_or(oldest.rotation, Vec2::to_angle);
            self.records.push_back((behind + TAIL_STEP, Record { at, rotation, ..oldest }));
        }
    }

    /// Drops what lies further back than `distance`, so that the queue stays bounded.
    pub(crate) fn forget_beyond(&mut self, distance: f32) {
        let needed = self.records.partition_point(|(behind, _)| *behind < distance);
        self.records.truncate(needed + 1);
    }

    /// The head as it was `distance` metres ago.
    pub(crate) fn sample(&self, distance: f32, interpolate: bool) -> Record {
        let index = self.records.partition_point(|(behind, _)| *behind < distance);
        let (near, newer) = index.checked_sub(1).map_or((0.0, self.head), |i| self.records[i]);
        let Some(&(far, older)) = self.records.get(index) else { return newer };
        let share = (distance - near) / (far - near).max(1e-6);
        newer.toward(&older, if interpolate { share } else { share.round() })
    }

    /// Every record, newest first.
    pub fn records(&self) -> impl ExactSizeIterator<Item = &Record> {
        self.records.iter().map(|(_, record)| record)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn straight(step: f32, ticks: u16) -> Trail {
        let mut trail = Trail::new(Record::default());
        for tick in (1..=ticks).map(f32::from) {
            trail.extend(Vec2::X * step * tick, Vec2::X * step, tick, 0.25);
            trail.forget_beyond(36.0);
        }
        trail
    }

    #[test]
    fn records_are_as_far_apart_at_a_crawl_as_at_a_sprint() {
        for trail in [straight(0.01, 1010), straight(1.01, 10)] {
            assert_eq!(trail.records().len(), 41);
            assert!((trail.sample(3.3, true).at.x - 6.8).abs() < 0.01);
        }
    }

    #[test]
    fn a_sample_knows_when_and_how_fast_the_head_passed() {
        let sample = straight(0.5, 20).sample(2.1, true);
        assert!((sample.time - 15.8).abs() < 1e-3 && sample.velocity == Vec2::X * 0.5);
    }

    #[test]
    fn the_queue_stays_bounded_and_waiting_adds_nothing() {
        assert!(straight(0.3, 5000).records().len() <= 36 * 4 + 2);
        assert_eq!(straight(0.0, 5000).records().len(), 1);
    }
}
