//! The controls under a picture.

use std::ops::RangeInclusive;

/// Each call shows one control, in order. No two may have the same name.
pub trait Panel {
    /// A slider that stops at every `step` along its range.
    fn stepped(&mut self, name: &str, value: &mut f32, range: RangeInclusive<f32>, step: f32);
    /// A box to tick.
    fn switch(&mut self, name: &str, is_on: &mut bool);
    /// Whether a button has just been clicked.
    fn button(&mut self, name: &str) -> bool;
    /// Whether a button is being held down.
    fn held(&mut self, name: &str) -> bool;
    /// A figure to read.
    fn reading(&mut self, name: &str, value: &str);

    /// A slider for a quantity.
    fn slider(&mut self, name: &str, value: &mut f32, range: RangeInclusive<f32>) {
        // A round step, of which the range holds at least fifty.
        let steps = [100.0, 10.0, 1.0, 0.1, 0.01].into_iter();
        let mut fine_enough = steps.filter(|step| step * 50.0 <= range.end() - range.start());
        let step = fine_enough.next().unwrap_or(0.001);
        self.stepped(name, value, range, step);
    }

    /// A slider for a whole number.
    fn count(&mut self, name: &str, value: &mut u32, range: RangeInclusive<u32>) {
        let mut exact = *value as f32;
        self.stepped(name, &mut exact, *range.start() as f32..=*range.end() as f32, 1.0);
        *value = exact.round() as u32;
    }
}
