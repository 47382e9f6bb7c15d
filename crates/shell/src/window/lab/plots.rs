//! The recent past of the game's stats, and of how long ticks and frames take.

use std::collections::VecDeque;

use oddmoves_core::Stats;
use oddmoves_core::glam::Vec2;

use crate::ui::{Text, Ui};
use crate::window::place::Place;

const SAMPLES: usize = 60;
/// So a plot spans five seconds of play.
const TICKS_PER_SAMPLE: u32 = 5;

#[derive(Default)]
pub(crate) struct Plots(Vec<(&'static str, VecDeque<Sample>)>);

struct Sample {
    tick: u32,
    value: f32,
}

impl Plots {
    /// The newest sample is always the present, even when single-stepping.
    pub fn add(&mut self, tick: u32, [tick_seconds, frame_seconds]: [f64; 2], stats: Stats) {
        let times = [("frame ms", frame_seconds * 1e3), ("tick ms", tick_seconds * 1e3)];
        let stats = stats.into_iter().map(|(name, stat)| (name, stat.value()));
        let latest: Vec<_> = times.into_iter().chain(stats).collect();
        if !latest.iter().map(|(name, _)| name).eq(self.0.iter().map(|(name, _)| name)) {
            self.0 = latest.iter().map(|(name, _)| (*name, VecDeque::new())).collect();
        }
        for ((_, past), (_, value)) in self.0.iter_mut().zip(latest) {
            if !tick.is_multiple_of(TICKS_PER_SAMPLE) {
                past.pop_back();
            }
            past.push_back(Sample { tick, value: value as f32 });
            past.drain(..past.len().saturating_sub(SAMPLES));
        }
    }

    /// What a rewind or a restart has undone.
    pub fn forget_after(&mut self, tick: u32) {
        self.0.iter_mut().for_each(|(_, past)| past.retain(|sample| sample.tick <= tick));
    }

    pub(super) fn draw(&self, ui: &Ui, strip: Place) {
        let columns = self.0.len().div_ceil(2).max(1);
        let size = (strip.size - 6.0) / Vec2::new(columns as f32, 2.0) - 6.0;
        let first = Place { corner: strip.corner + 6.0, size };
        for (index, (name, past)) in self.0.iter().enumerate() {
            let past: Vec<f32> = past.iter().map(|sample| sample.value).collect();
            let tile = first.cell(index / 2, index % 2);
            ui.rectangle(tile.corner, size, ui.theme.text.faded(0.08));
            let low = past.iter().copied().fold(0.0, f32::min);
            let range = past.iter().copied().fold(low + 1e-6, f32::max) - low;
            let point = |sample: usize| {
                let across = (SAMPLES - past.len() + sample) as f32 / (SAMPLES - 1) as f32;
                tile.point(across, 0.94 - 0.54 * (past[sample] - low) / range)
            };
            (1..past.len()).for_each(|at| ui.line(point(at - 1), point(at), 1.5, ui.theme.accent));
            let now = past.last().copied().unwrap_or_default();
            let places = if now.fract() == 0.0 || now.abs() >= 100.0 { 0 } else { 2 };
            let label = format!("{name} {now:.places$}");
            ui.text_within(
                &label,
                tile.corner + Vec2::new(4.0, 9.0),
                size.x - 6.0,
                Text::size(12.0),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rewind_takes_the_undone_samples_with_it() {
        let mut plots = Plots::default();
        (1..=100).for_each(|tick| plots.add(tick, [0.0; 2], vec![("height", tick.into())]));
        plots.forget_after(40);
        assert_eq!(plots.0[2].1.back().map(|sample| sample.value), Some(39.0));
        plots.forget_after(0);
        assert!(plots.0.iter().all(|(_, past)| past.is_empty()));
    }
}
