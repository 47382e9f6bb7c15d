//! Saving what is not a result: awards, outfits, time played, and a run that was left unfinished.

use std::io;

use oddmoves_core::replay::Replay;

use super::{Progress, Saves, read_progress};

/// Less play than this is not worth a write of its own.
const LEAST_SECONDS: f64 = 10.0;

impl Saves {
    /// Changes the progress, and saves it at once.
    pub fn note(&mut self, change: impl Fn(&mut Progress)) {
        let seconds = self.unsaved_seconds as u32;
        self.unsaved_seconds = self.unsaved_seconds.fract();
        let apply = |progress: &mut Progress| {
            progress.seconds = progress.seconds.saturating_add(seconds);
            change(progress);
        };
        apply(&mut self.progress);
        self.store.update(&self.progress_name(), read_progress, |_, mut stored| {
            stored.iter_mut().for_each(apply);
            // A file that was damaged just now is made again from memory.
            toml::to_string(stored.as_ref().unwrap_or(&self.progress)).map_err(io::Error::other)
        });
    }

    pub fn add_time(&mut self, seconds: f64) {
        self.unsaved_seconds += seconds;
    }

    pub fn seconds_played(&self) -> u32 {
        self.progress.seconds.saturating_add(self.unsaved_seconds as u32)
    }

    pub fn save_time(&mut self) {
        if self.unsaved_seconds >= LEAST_SECONDS {
            self.note(|_| {});
        }
    }

    /// The run that Continue takes up.
    pub fn unfinished_run(&mut self) -> Option<Replay> {
        self.store.load(&self.unfinished_name(), Replay::from_bytes)
    }

    /// Gives whether it was saved.
    pub fn keep_unfinished(&mut self, run: &Replay) -> bool {
        self.write_run(self.unfinished_name(), run)
    }

    /// The run that was left in an untimed place, and has since made way for another.
    pub fn run_left_in(&mut self, place: &str) -> Option<Replay> {
        self.store.load(&self.place_name(place), Replay::from_bytes)
    }

    /// Gives whether it was saved.
    pub fn leave_in_its_place(&mut self, run: &Replay) -> bool {
        self.write_run(self.place_name(run.level_name()), run)
    }

    pub fn forget_run_left_in(&mut self, place: &str) {
        self.store.disk.iter().for_each(|disk| disk.remove(&self.place_name(place)));
    }

    fn write_run(&mut self, name: String, run: &Replay) -> bool {
        let written = self.store.disk().and_then(|disk| {
            let _lock = disk.lock(&name)?;
            disk.write(&name, &run.to_bytes())
        });
        let notice = |error| format!("This run cannot be kept for later ({error}).");
        written.map_err(|error| self.store.notices.push(notice(error))).is_ok()
    }

    pub fn forget_unfinished(&mut self) {
        self.store.disk.iter().for_each(|disk| disk.remove(&self.unfinished_name()));
    }

    fn place_name(&self, place: &str) -> String {
        format!("{}/left-in-{place}.replay", self.game)
    }

    fn unfinished_name(&self) -> String {
        format!("{}/unfinished.replay", self.game)
    }
}
