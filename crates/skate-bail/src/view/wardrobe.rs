//! Keeps the chosen hat from one run to the next.
//!
//! Every run must start alike for replays to hold, so the game counts hats from zero and only the
//! view remembers which one that is.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use skate_bail::{HATS, SkateBail};

/// Outlives the view, since a retry makes a new one.
static LAST_WORN: AtomicUsize = AtomicUsize::new(0);

pub struct Wardrobe {
    first: usize,
}

impl Wardrobe {
    pub fn open() -> Self {
        Self { first: LAST_WORN.load(Relaxed) }
    }

    /// An index into [`HATS`].
    pub fn hat(&self, game: &SkateBail) -> usize {
        (self.first + game.hat) % HATS.len()
    }

    pub fn remember(&self, game: &SkateBail) {
        LAST_WORN.store(self.hat(game), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use oddmoves_core::{Input, Run};

    use super::*;

    #[test]
    fn a_retry_keeps_the_hat() {
        let start = || Run::<SkateBail>::open("first-push", 1, Default::default()).unwrap();
        let mut run = start();
        run.step(Input::default().with_choice(3));
        Wardrobe::open().remember(&run.game);
        assert_eq!(Wardrobe::open().hat(&start().game), 3);
    }
}
