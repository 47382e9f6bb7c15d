//! Fixed ticks from frames of any length.

use oddmoves_core::TICKS_PER_SECOND;

/// Time lost in a longer stall is dropped, so that the game does not fast-forward after it.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Default)]
pub(super) struct Clock {
    /// Ticks due but not yet run; under 1 between frames.
    owed: f64,
}

impl Clock {
    /// How many ticks to run for a frame that took this long.
    pub fn advance(&mut self, seconds: f64, speed: f64) -> u32 {
        self.owed += seconds.clamp(0.0, LONGEST_FRAME) * speed * f64::from(TICKS_PER_SECOND);
        // Without the margin, rounding would give an exact 60 Hz frame no tick, and the next two.
        let due = (self.owed + 1e-6).floor();
        self.owed -= due;
        due as u32
    }

    /// How far the frame lies between the last two ticks.
    pub fn blend(&self) -> f32 {
        self.owed.max(0.0) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_is_sixty_ticks_at_any_frame_rate() {
        for rate in [7, 30, 60, 165] {
            let mut clock = Clock::default();
            assert_eq!(
                (0..rate * 10).map(|_| clock.advance(1.0 / f64::from(rate), 1.0)).sum::<u32>(),
                600
            );
        }
    }

    #[test]
    fn a_long_stall_is_not_made_up_for() {
        let mut clock = Clock::default();
        assert_eq!([clock.advance(30.0, 1.0), clock.advance(1.0 / 60.0, 1.0)], [15, 1]);
    }
}
