//! Drawing less where frames are slow, but only where that makes them faster.

use std::ops::Range;

use crate::render::{Detail, Quality};

/// From the best down. Text is always drawn at full size.
const LADDER: [Detail; 6] = {
    const fn low(resolution: f32) -> Detail {
        Detail { quality: Quality::Low, resolution }
    }
    let high = Detail { quality: Quality::High, resolution: 1.0 };
    [high, low(1.0), low(0.85), low(0.75), low(0.625), low(0.5)]
};
const HIGH: usize = 0;
const LOW: usize = 1;
/// Seconds a frame, past which high quality is given up, and then resolution.
const SLOW_FOR_HIGH: f64 = 0.025;
const SLOW_FOR_LOW: f64 = 0.035;
/// Resolution comes back if frames would still be this quick.
const QUICK_FOR_LOW: f64 = 0.032;
/// Frames that take this long are probably waiting for a 30 Hz screen, and may have time to spare.
const AT_THIRTY_HERTZ: Range<f64> = 0.032..0.035;
/// It decides by the median over this many seconds, so that one hitch changes nothing.
const SAMPLE: f64 = 1.0;
/// A step has helped if frames take less than this share of what they took.
const HELPED: f64 = 0.93;
/// Frames wait for the screen, so the first step that saves work may save no time. The second must.
const STEPS_ON_TRUST: usize = 2;
/// Once frames are known to be capped, they must be this much slower to count as slow again.
const CAP_MARGIN: f64 = 1.2;
/// Samples with time to spare before the rung above gets another try. It doubles at each try.
const FIRST_PATIENCE: u32 = 20;

pub(super) struct Governor {
    rung: usize,
    /// The best and worst rungs that it may stand on.
    best: usize,
    worst: usize,
    /// The last rung whose step down has yet to help, and its seconds a frame.
    on_trial: Option<(usize, f64)>,
    /// Seconds a frame that drawing less did not shorten, as under a phone's limit of 30 Hz.
    cap: f64,
    easy_samples: u32,
    patience: u32,
    frames: Vec<f64>,
    fixed_resolution: Option<f32>,
}

impl Governor {
    pub fn new(fixed: Option<Quality>, is_software: bool) -> Self {
        let (best, worst) = match fixed {
            Some(Quality::High) => (HIGH, HIGH),
            None if !is_software => (HIGH, LADDER.len() - 1),
            _ => (LOW, LADDER.len() - 1),
        };
        let (on_trial, cap, easy_samples, frames) = Default::default();
        Self {
            rung: best,
            best,
            worst,
            on_trial,
            cap,
            easy_samples,
            patience: FIRST_PATIENCE,
            frames,
            fixed_resolution: None,
        }
    }

    /// It may still give up high quality, but never changes the resolution.
    pub fn at_resolution(self, fixed_resolution: Option<f32>) -> Self {
        let worst = if fixed_resolution.is_some() { self.worst.min(LOW) } else { self.worst };
        Self { fixed_resolution, worst, ..self }
    }

    pub fn detail(&self) -> Detail {
        let rung = LADDER[self.rung];
        Detail { resolution: self.fixed_resolution.unwrap_or(rung.resolution), ..rung }
    }

    pub fn add_frame(&mut self, seconds: f64) {
        self.frames.push(seconds);
        if self.frames.len() >= 5 && self.frames.iter().sum::<f64>() >= SAMPLE {
            let mut frames = std::mem::take(&mut self.frames);
            frames.sort_by(f64::total_cmp);
            self.decide(frames[frames.len() / 2]);
        }
    }

    fn decide(&mut self, seconds: f64) {
        self.on_trial.take_if(|(_, before)| seconds < *before * HELPED);
        if seconds < self.cap * HELPED {
            self.cap = 0.0;
        }
        let slow = if self.rung == HIGH { SLOW_FOR_HIGH } else { SLOW_FOR_LOW };
        match self.on_trial {
            Some((from, _)) if self.rung < (from + STEPS_ON_TRUST).min(self.worst) => {
                self.rung += 1
            }
            Some((from, before)) => (self.rung, self.cap, self.on_trial) = (from, before, None),
            None if seconds <= slow.max(self.cap * CAP_MARGIN) => return self.climb(seconds),
            None if self.rung < self.worst => {
                self.on_trial = Some((self.rung, seconds));
                self.rung += 1;
            }
            None => {}
        }
        self.easy_samples = 0;
    }

    fn climb(&mut self, seconds: f64) {
        if self.rung == self.best {
            return;
        }
        let growth = (LADDER[self.rung - 1].resolution / self.detail().resolution).powi(2);
        let is_sure = self.rung > LOW && seconds * f64::from(growth) < QUICK_FOR_LOW;
        // Time spent waiting for the screen hides what there is to spare, so then it can only try.
        self.easy_samples +=
            u32::from(seconds < SLOW_FOR_HIGH || AT_THIRTY_HERTZ.contains(&seconds));
        let tries = self.easy_samples >= self.patience;
        if is_sure || tries {
            (self.rung, self.easy_samples) = (self.rung - 1, 0);
            self.patience = self.patience.saturating_mul(1 + u32::from(tries));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL_HIGH: (Quality, f32) = (Quality::High, 1.0);
    const FULL_LOW: (Quality, f32) = (Quality::Low, 1.0);
    const NO_LIMIT: f64 = 1e4;

    /// The detail of each frame over two minutes, on a machine that takes `work` seconds over a
    /// full-size frame at low quality, and then waits for a screen of this rate.
    fn run(governor: &mut Governor, work: f64, hertz: f64) -> Vec<(Quality, f32)> {
        let (mut details, mut clock) = (Vec::new(), 0.0);
        while clock < 120.0 {
            let Detail { quality, resolution } = governor.detail();
            let cost = if quality == Quality::High { 3.0 } else { resolution * resolution };
            let seconds = (work * f64::from(cost) * hertz).ceil() / hertz;
            governor.add_frame(seconds);
            details.push((quality, resolution));
            clock += seconds;
        }
        details
    }

    /// Checks that the last frame, and nine in ten of the last half, had this detail.
    #[track_caller]
    fn assert_settles(details: Vec<(Quality, f32)>, wanted: (Quality, f32)) {
        let late = &details[details.len() / 2..];
        assert_eq!(late.last(), Some(&wanted));
        assert!(late.iter().filter(|detail| **detail == wanted).count() * 10 > late.len() * 9);
    }

    #[test]
    fn slow_frames_cost_quality_and_then_resolution_and_both_come_back() {
        let mut governor = Governor::new(None, false);
        governor.add_frame(5.0);
        assert_settles(run(&mut governor, 0.005, NO_LIMIT), FULL_HIGH);
        assert_settles(run(&mut governor, 0.02, NO_LIMIT), FULL_LOW);
        assert_settles(run(&mut governor, 0.05, NO_LIMIT), (Quality::Low, 0.75));
        assert_settles(run(&mut governor, 0.026, NO_LIMIT), FULL_LOW);
        run(&mut governor, 0.002, 60.0);
        assert_settles(run(&mut governor, 0.002, 60.0), FULL_HIGH);
    }

    #[test]
    fn a_resolution_that_was_asked_for_never_changes() {
        let mut governor = Governor::new(None, false).at_resolution(Some(0.9));
        let details = run(&mut governor, 0.1, NO_LIMIT);
        assert!(details.iter().all(|(_, resolution)| *resolution == 0.9));
        assert_settles(details, (Quality::Low, 0.9));
    }

    #[test]
    fn a_cap_of_thirty_frames_a_second_costs_a_fast_machine_two_seconds_of_detail() {
        for (fixed, wanted) in [(None, FULL_HIGH), (Some(Quality::Low), FULL_LOW)] {
            let details = run(&mut Governor::new(fixed, false), 0.002, 30.0);
            assert!(details.iter().filter(|detail| **detail != wanted).count() <= 62);
            assert_settles(details, wanted);
        }
    }

    #[test]
    fn a_capped_machine_that_slows_down_is_helped_and_recovers() {
        let mut governor = Governor::new(None, false);
        run(&mut governor, 0.002, 30.0);
        assert_settles(run(&mut governor, 0.02, 30.0), FULL_LOW);
        run(&mut governor, 0.002, 30.0);
        assert_settles(run(&mut governor, 0.002, 30.0), FULL_HIGH);
    }

    #[test]
    fn a_step_whose_gain_the_screen_hides_is_followed_by_another() {
        let details = run(&mut Governor::new(None, true), 0.048, 60.0);
        assert_settles(details, (Quality::Low, 0.75));
    }

    #[test]
    fn what_was_asked_for_stays_and_software_never_tries_high() {
        let high = run(&mut Governor::new(Some(Quality::High), true), 0.1, NO_LIMIT);
        let low = run(&mut Governor::new(None, true), 0.002, NO_LIMIT);
        assert!(high.iter().all(|it| *it == FULL_HIGH) && low.iter().all(|it| *it == FULL_LOW));
    }
}
