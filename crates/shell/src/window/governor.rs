//! Drawing less where frames are slow.

use crate::render::{Detail, Quality};

/// Of the window's width and height, at low quality. Text is always drawn at full size.
const RESOLUTIONS: [f32; 5] = [1.0, 0.85, 0.75, 0.625, 0.5];
/// Seconds a frame, past which high quality is given up, and then resolution.
const SLOW_FOR_HIGH: f64 = 0.025;
const SLOW_FOR_LOW: f64 = 0.032;
/// It decides by the median over this many seconds, so that one hitch changes nothing.
const SAMPLE: f64 = 1.0;

pub(super) struct Governor {
    /// What the player asked for, if anything.
    pub fixed: Option<Quality>,
    quality: Quality,
    step: usize,
    frames: Vec<f64>,
}

impl Governor {
    pub fn new(fixed: Option<Quality>, is_software: bool) -> Self {
        let guess = if is_software { Quality::Low } else { Quality::High };
        Self { fixed, quality: fixed.unwrap_or(guess), step: 0, frames: Vec::new() }
    }

    pub fn detail(&self) -> Detail {
        Detail { quality: self.quality, resolution: RESOLUTIONS[self.step] }
    }

    pub fn add_frame(&mut self, seconds: f64) {
        self.frames.push(seconds);
        if self.frames.len() < 5 || self.frames.iter().sum::<f64>() < SAMPLE {
            return;
        }
        self.frames.sort_by(f64::total_cmp);
        let median = self.frames[self.frames.len() / 2];
        self.frames.clear();
        let pixels = |step: usize| f64::from(RESOLUTIONS[step]).powi(2);
        let finer = self.step.saturating_sub(1);
        match self.quality {
            Quality::High if median > SLOW_FOR_HIGH && self.fixed.is_none() => {
                self.quality = Quality::Low;
            }
            Quality::High => {}
            Quality::Low if median > SLOW_FOR_LOW => {
                self.step = (self.step + 1).min(RESOLUTIONS.len() - 1);
            }
            Quality::Low if median * pixels(finer) / pixels(self.step) < SLOW_FOR_LOW => {
                self.step = finer;
            }
            Quality::Low => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a machine that takes this long over a full-size frame at low quality.
    fn settle(governor: &mut Governor, seconds: f64) -> (Quality, f32) {
        for _ in 0..2000 {
            let Detail { quality, resolution } = governor.detail();
            let cost = if quality == Quality::High { 3.0 } else { resolution * resolution };
            governor.add_frame(seconds * f64::from(cost));
        }
        (governor.detail().quality, governor.detail().resolution)
    }

    #[test]
    fn slow_frames_cost_quality_and_then_resolution_which_comes_back() {
        let mut governor = Governor::new(None, false);
        governor.add_frame(5.0);
        assert_eq!(settle(&mut governor, 0.005), (Quality::High, 1.0));
        assert_eq!(settle(&mut governor, 0.02), (Quality::Low, 1.0));
        assert_eq!(settle(&mut governor, 0.05), (Quality::Low, 0.75));
        assert_eq!(settle(&mut governor, 0.02), (Quality::Low, 1.0));
    }

    #[test]
    fn high_quality_that_was_asked_for_stays() {
        assert_eq!(
            settle(&mut Governor::new(Some(Quality::High), true), 0.1),
            (Quality::High, 1.0)
        );
    }
}
