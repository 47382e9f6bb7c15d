//! A long run is kept as it goes, and taken up again by playing its inputs over.
//!
//! That begins behind the title, before it is asked for. A run that would take too long is kept
//! as a bookmark instead, if its game has them. A run in an untimed place outlasts visits to other
//! levels: choosing that place again goes back to it.

use macroquad::miniquad::date;
use oddmoves_core::journey::is_made;
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::Replay;
use oddmoves_core::{Error, Result, TICKS_PER_SECOND};

use super::Runs;
use crate::entry::Entry;
use crate::saves::Saves;
use crate::session::{PilotChoice, Session, Setup};
use crate::window::play::Play;
use crate::window::shelf::Shelf;

/// A shorter run is as quickly begun again.
const LEAST_TICKS: u32 = 20 * TICKS_PER_SECOND;
/// In a place, what has been done shows, so even a short stay would be missed.
const LEAST_TICKS_IN_A_PLACE: u32 = 2 * TICKS_PER_SECOND;
/// A closed tab or a crash gives no warning, and loses at most this much.
const TICKS_BETWEEN_KEEPS: u32 = 30 * TICKS_PER_SECOND;
/// Of playing over. With building the level and its view, it comes to under two seconds.
const LONGEST_WAIT: f64 = 1.0;

#[derive(Default)]
pub(in crate::window) struct Unfinished {
    run: Option<Replay>,
    /// As much of it as has been played over.
    rerun: Option<Result<Box<dyn Session>>>,
    /// The tick of the run in play at which it was last kept, or begun.
    kept_at: u32,
}

impl Unfinished {
    pub(super) fn find(saves: &mut Saves) -> Self {
        Self { run: saves.unfinished_run(), ..Self::default() }
    }

    pub fn level_name(&self) -> Option<&str> {
        self.run.as_ref().map(Replay::level_name)
    }

    /// The share of it that has been played over.
    pub fn readiness(&self) -> f32 {
        match (&self.run, &self.rerun) {
            (Some(run), Some(Ok(rerun))) => (rerun.ticks() + 1) as f32 / (run.ticks() + 1) as f32,
            _ => 0.0,
        }
    }

    /// Plays over for at most so long, and gives whether there is no more to do.
    pub fn catch_up(&mut self, seconds: f64, entry: Entry, shelf: &Shelf) -> bool {
        let (Some(run), deadline) = (&self.run, date::now() + seconds) else { return true };
        let Ok(rerun) = self.rerun.get_or_insert_with(|| begin(run, entry, shelf)) else {
            return true;
        };
        while rerun.ticks() < run.ticks() && date::now() < deadline {
            rerun.tick(run.cue(entry.specs, rerun.ticks()).1, None);
        }
        rerun.ticks() == run.ticks()
    }

    pub(super) fn is_due(&self, ticks: u32) -> bool {
        ticks >= self.kept_at + TICKS_BETWEEN_KEEPS
    }

    pub(super) fn note_kept(&mut self, ticks: u32) {
        self.kept_at = ticks;
    }
}

fn begin(run: &Replay, entry: Entry, shelf: &Shelf) -> Result<Box<dyn Session>> {
    let level = shelf.index_of(run.level_name()).map(|index| shelf.levels[index].clone());
    let was = run.level(entry.assets)?;
    let level =
        level.filter(|it| it.is_same_course(&was)).ok_or(Error::new("its level has changed"))?;
    let setup = Setup { level, seed: run.seed(), changes: Vec::new(), pilot: PilotChoice::Player };
    let mut session = (entry.start)(setup)?;
    session.prepare(run.notes());
    session.start_recording();
    Ok(session)
}

/// Whether a level is somewhere to roam and come back to, rather than a course to run.
pub(in crate::window) fn is_a_place(level: &LevelSource) -> bool {
    level.is_built_in() && is_made(&level.name) && !level.has_medals()
}

impl Runs {
    /// Keeps the run in play, if it is the player's own, long, and not over.
    pub fn keep_unfinished(&mut self, saves: &mut Saves) {
        let is_wanted = self.play.makes_progress() && !self.play.has_ended() && self.is_long();
        let session = &mut self.play.session;
        let has_moved_on =
            std::mem::replace(&mut self.unfinished.kept_at, session.ticks()) != session.ticks();
        if !(is_wanted && has_moved_on) {
            return;
        }
        if self.unfinished.level_name() != Some(&self.play.setup().level.name) {
            self.set_aside(saves);
        }
        let session = &mut self.play.session;
        let is_too_long = session.log().tick_seconds > LONGEST_WAIT;
        let run = match session.bookmark().filter(|_| is_too_long) {
            Some(place) => {
                let mut run = session.invitation(&[]);
                *run.notes_mut() = session.notes();
                run.notes_mut().bookmark = Some(place);
                Some(run)
            }
            None => session.recording().cloned(),
        };
        if run.as_ref().is_some_and(|run| !saves.keep_unfinished(run)) {
            // Once is enough to be told.
            self.unfinished.kept_at = u32::MAX - TICKS_BETWEEN_KEEPS;
        }
        (self.unfinished.run, self.unfinished.rerun) = (run, None);
    }

    /// Moves the kept run out of the next one's way, if it is in a place.
    fn set_aside(&mut self, saves: &mut Saves) {
        let level = self.unfinished.level_name().and_then(|name| self.shelf.index_of(name));
        let is_in_a_place = level.is_some_and(|index| is_a_place(&self.shelf.levels[index]));
        if self
            .unfinished
            .run
            .take_if(|run| is_in_a_place && saves.leave_in_its_place(run))
            .is_some()
        {
            self.unfinished.rerun = None;
            saves.forget_unfinished();
        }
    }

    /// Readies the run that was left in a place to be continued. Gives whether there is one.
    pub fn recall(&mut self, level: &LevelSource, saves: &mut Saves) -> bool {
        let terms = &self.terms;
        let is_usual = terms.changes.is_empty() && terms.compare.is_none();
        if !(is_usual && matches!(terms.pilot, PilotChoice::Player) && is_a_place(level)) {
            return false;
        }
        if self.unfinished.level_name() != Some(&level.name) {
            let Some(run) = saves.run_left_in(&level.name) else { return false };
            self.set_aside(saves);
            if saves.keep_unfinished(&run) {
                saves.forget_run_left_in(&level.name);
            }
            (self.unfinished.run, self.unfinished.rerun) = (Some(run), None);
        }
        true
    }

    /// Whether a retry would throw away a stay in a place.
    pub fn has_much_to_lose(&self) -> bool {
        let is_under_way = self.play.makes_progress() && !self.play.has_ended();
        is_under_way && self.is_long() && is_a_place(&self.play.setup().level)
    }

    /// Call when the player has ended their run, or skipped it.
    pub fn put_away_unfinished(&mut self, saves: &mut Saves) {
        let is_wanted = self.entry.keeps_won_places || !self.play.has_ended();
        if is_wanted && self.unfinished.level_name() == Some(&self.play.setup().level.name) {
            self.set_aside(saves);
        }
        self.forget_unfinished(saves);
    }

    /// Call when the player has given up their run for another try.
    pub fn forget_unfinished(&mut self, saves: &mut Saves) {
        let setup = self.play.setup();
        let is_of_it =
            |run: &mut Replay| (run.level_name(), run.seed()) == (&setup.level.name, setup.seed);
        // A short try at a level must not cost the long one that was left earlier.
        let is_given_up = self.play.makes_progress() && self.is_long();
        if is_given_up && self.unfinished.run.take_if(is_of_it).is_some() {
            self.unfinished.rerun = None;
            saves.forget_unfinished();
        }
    }

    fn is_long(&self) -> bool {
        let is_in_a_place = is_a_place(&self.play.setup().level);
        let least = if is_in_a_place { LEAST_TICKS_IN_A_PLACE } else { LEAST_TICKS };
        self.play.session.ticks() >= least || self.play.session.notes().bookmark.is_some()
    }

    /// Call once it has caught up. If it cannot be taken up, it is forgotten.
    pub fn resume(&mut self, saves: &mut Saves) -> Result<()> {
        let (Some(run), Some(rerun)) = (&self.unfinished.run, self.unfinished.rerun.take()) else {
            return Err(Error::new("There is no run to continue."));
        };
        let checked = rerun.and_then(|mut rerun| {
            let ending = rerun.recording().and_then(|recording| recording.moves().ending());
            let is_same = run.ticks() == 0 || ending == run.moves().ending();
            is_same
                .then_some(rerun)
                .ok_or(Error::new("this version of the game plays it differently"))
        });
        let is_helped = run.notes().has_bent_time;
        let mut play = Play::new(checked.map_err(|cause| {
            self.unfinished.run = None;
            saves.forget_unfinished();
            Error::new(format!("That run cannot be continued: {cause}."))
        })?);
        self.leave(saves);
        self.shelf.mark(&play.setup().level);
        self.play_tune(play.session.chapter().tune.clone());
        play.session.dress(self.terms.outfit);
        play.show(&mut self.stage);
        (play.is_helped, play.is_waiting) = (is_helped, true);
        (self.play, self.results) = (play, None);
        self.surround(saves);
        Ok(())
    }
}
