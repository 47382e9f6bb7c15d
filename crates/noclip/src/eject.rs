//! Which way is out, and how hard to push.
//!
//! Points all round the body are tested, and the unit vectors toward the free ones are averaged.
//! Because the points crowd near the body, more of them come free as it nears a surface, so the
//! push swells into a throw.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use oddmoves_core::glam::Vec3;
use oddmoves_core::math::{cbrt, cos, pow, ramp, sin};

use crate::{Noclip, Phase, Tuning};

const PROBES: usize = 2048;
/// One share is tested each tick, so a whole answer is up to this many ticks old.
const SHARES: usize = 4;

/// Each probe's direction, and its rank in distance from 0 to 1.
static PATTERN: LazyLock<Vec<(Vec3, f32)>> = LazyLock::new(|| {
    // Steps of irrational size spread any run of probes evenly. Each has an opposite twin, so
    // that open air sums to exactly nothing.
    let pair = |index: usize| {
        let [height, turn, rank] = [0.819_172_5, 0.671_043_6, 0.549_700_5]
            .map(|step: f64| (0.5 + step * index as f64).fract() as f32);
        let ring = (1.0 - height * height).sqrt();
        let direction = Vec3::new(ring * cos(turn * TAU), height, ring * sin(turn * TAU));
        [(direction, rank), (-direction, rank)]
    };
    (0..PROBES / 2).flat_map(pair).collect()
});

fn distance_of(rank: f32, tuning: &Tuning) -> f32 {
    // The cube root fills the ball evenly; the power puts half the probes within 10 m of 96.
    if tuning.clustered_probes {
        pow(tuning.probe_reach, rank)
    } else {
        tuning.probe_reach * cbrt(rank)
    }
}

/// The latest answer from each probe.
#[derive(Clone, Default)]
pub struct Probes {
    /// In the pattern's order: where each was, and whether it was free.
    answers: Vec<(Vec3, bool)>,
    next: usize,
}

impl Probes {
    /// Where each probe was last tested, and whether it was free.
    pub fn answers(&self) -> &[(Vec3, bool)] {
        &self.answers
    }

    /// Whether every share has been tested since the body went in.
    pub(crate) fn are_all_in(&self) -> bool {
        self.answers.len() == PROBES
    }

    fn free(&self) -> impl Iterator<Item = &(Vec3, f32)> {
        PATTERN.iter().zip(&self.answers).filter(|(_, (_, free))| *free).map(|(probe, _)| probe)
    }

    /// The mean of the unit vectors toward free probes, over all probes: ¼ long at a flat surface.
    fn average(&self) -> Vec3 {
        self.free().map(|(direction, _)| *direction).sum::<Vec3>()
            / self.answers.len().max(1) as f32
    }

    fn toward_nearest_free(&self) -> Option<Vec3> {
        self.free().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(direction, _)| *direction)
    }
}

impl Noclip {
    /// Tests this tick's share. They run during a dive too, so the answer is ready on release.
    pub(crate) fn update_probes(&mut self) {
        let mut probes = std::mem::take(&mut self.probes);
        if self.phase() != Phase::Ejecting && !self.is_inside() {
            return;
        }
        let (centre, share) = (self.centre(), probes.next..probes.next + PROBES / SHARES);
        probes.answers.resize(probes.answers.len().max(share.end), (centre, false));
        // Open air beyond steel is no way out.
        let is_barred = self.world.setting.materials.steel_round(centre, self.tuning.probe_reach);
        for (answer, (direction, rank)) in
            probes.answers[share.clone()].iter_mut().zip(&PATTERN[share.clone()])
        {
            let point = centre + *direction * distance_of(*rank, &self.tuning);
            *answer = (point, !self.is_solid_at(point) && !is_barred(point));
        }
        drop(is_barred);
        probes.next = share.end % PROBES;
        self.probes = probes;
    }

    /// The acceleration that letting go gives, before steering.
    pub fn exit_push(&self) -> Vec3 {
        let average = self.probes.average();
        // Between two exits the average cancels, and far from any it is empty. Then the nearest
        // free probe decides, or failing that the sky.
        let tie_break = self.probes.toward_nearest_free().unwrap_or(Vec3::Y) * 0.004;
        // A crack too thin for the body draws it back and forth for ever. Up is a way out, but for steel.
        let stuck = ramp(1.4, 2.0, self.clip.dawdled).max(ramp(3.2, 3.8, self.clip.seconds));
        let (here, materials) = (self.centre(), &self.world.setting.materials);
        let is_lidded = materials.has_steel_between(here, here + Vec3::Y * self.tuning.probe_reach);
        let stuck = if self.phase() == Phase::Ejecting && !is_lidded { stuck } else { 0.0 };
        let liveliness = if self.clip.in_glass { self.skills.glass_push } else { 1.0 };
        let direction =
            (average + tie_break).normalize_or(Vec3::Y).lerp(Vec3::Y, stuck).normalize_or(Vec3::Y);
        direction
            * (average.length() * self.tuning.eject_push)
                .max(self.tuning.least_push * (1.0 + 3.0 * stuck))
            * liveliness
    }

    /// The probes, which are empty in the open.
    pub fn probes(&self) -> &Probes {
        &self.probes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_the_probes_lie_within_ten_metres() {
        let mut distances: Vec<f32> =
            PATTERN.iter().map(|(_, rank)| distance_of(*rank, &Tuning::default())).collect();
        distances.sort_by(f32::total_cmp);
        assert!(distances[0] >= 1.0 && distances[PROBES - 1] <= 96.0);
        assert!((distances[PROBES / 2] - 9.8).abs() < 0.3);
    }

    #[test]
    fn at_a_flat_surface_the_average_is_a_quarter_of_its_normal() {
        for normal in [Vec3::Y, Vec3::NEG_X, Vec3::new(0.6, 0.0, 0.8)] {
            let answers = PATTERN
                .iter()
                .map(|(direction, _)| (*direction, direction.dot(normal) > 0.0))
                .collect();
            assert!(Probes { answers, next: 0 }.average().abs_diff_eq(normal / 4.0, 0.01));
        }
    }
}
