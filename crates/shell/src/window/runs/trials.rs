//! What the lab does to the run that is on.

use oddmoves_core::Result;
use oddmoves_core::tuning::{Change, Spec};

use super::Runs;
use crate::saves::Saves;
use crate::window::play::Transport;

const NO_FURTHER: &str = "Rewind goes no further: it has only the last minute with the lab open.";

impl Runs {
    /// Starts again beside a twin with this switch off, or with `None` alone.
    pub fn compare(&mut self, switch: Option<&'static Spec>, saves: &mut Saves) -> Result<()> {
        // The first copy is the one with the trick on.
        self.terms.changes.retain(|it| switch.is_none_or(|switch| switch.name != it.name()));
        let before = std::mem::replace(&mut self.terms.compare, switch);
        self.rebuild(true, saves).inspect_err(|_| self.terms.compare = before)
    }

    pub fn tune(&mut self, changes: Vec<Change>) {
        let differs = |spec: &Spec| spec.value_after(&changes) != spec.value_after(self.changes());
        if !self.play.is_watching() && self.entry.specs.iter().any(differs) {
            self.play.retune(&changes);
        }
        self.terms.changes = changes;
    }

    pub fn reset_lab(&mut self) {
        self.tune(Vec::new());
        (self.terms.compare, self.play.twin) = (None, None);
    }

    /// Gives whether the player has gone back to play on from an earlier tick.
    pub fn transport(&mut self, transport: Transport) -> bool {
        let before = self.play.session.ticks();
        self.play.obey(transport, &mut self.stage);
        let tries_again = transport == Transport::Rewind && !self.play.is_watching();
        if tries_again && self.play.session.ticks() == before && before > 1 {
            self.reporter.notices.push(NO_FURTHER.into());
        }
        if tries_again && !self.play.has_ended() {
            // The point of going back is to try again with the sliders as they are now.
            self.play.retune(&self.terms.changes);
            self.results = None;
        }
        tries_again
    }
}
