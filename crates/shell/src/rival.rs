//! A run to race: a friend's, or the author's. It is played beside the player's own, since a file
//! can claim anything, and a stored ghost would go stale.

use std::cmp::Ordering;
use std::path::Path;
use std::rc::Rc;

use macroquad::miniquad::date;
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::{Moves, Outcome, Replay};
use oddmoves_core::tuning::unusual;
use oddmoves_core::{Checksum, Input, Score, Status, TICKS_PER_SECOND};
use serde_json::{Value, json};

use crate::entry::Entry;
use crate::figures;
use crate::session::{PilotChoice, Session, Setup, Split};

/// What a frame may spend on getting ahead.
const SECONDS_A_FRAME: f64 = 0.003;
/// A ghost is drawn between two poses, so the later one must have been played.
const TICKS_AHEAD: u32 = 12;

/// A bot that has not finished by now never will.
const LONGEST_AUTHOR: u32 = 600 * TICKS_PER_SECOND;
pub(crate) const EDITED: &str =
    "The level has changed since that run was made, so its ghost may not fit it.";

/// A run as it came, in a link or a replay.
pub(crate) struct Sent {
    pub setup: Setup,
    pub moves: Rc<Moves>,
    /// A link has none until it has been played again.
    pub replay: Option<Rc<Replay>>,
}

impl Sent {
    pub fn of_replay(entry: Entry, replay: Replay, level: LevelSource) -> Self {
        let (seed, changes, moves) = (replay.seed(), replay.tuning(entry.specs), replay.moves());
        let setup = Setup { level, seed, changes, pilot: PilotChoice::Player };
        Self { setup, moves: Rc::new(moves), replay: Some(Rc::new(replay)) }
    }

    /// Whether it was made on this level with this seed. The file may have been moved or edited.
    pub fn is_of(&self, other: &Setup) -> bool {
        let [made_on, level] = [&self.setup.level, &other.level];
        let [one, another] = [made_on, level].map(|it| Path::new(&it.name).file_name());
        self.setup.seed == other.seed && (one == another || made_on.is_same_course(level))
    }
}

/// Whether a level that has been built differs from the one that a run was made on.
pub(crate) fn has_changed(
    level: &LevelSource,
    was: &LevelSource,
    models: Option<Checksum>,
) -> bool {
    !level.is_same_course(was) || models.is_some_and(|it| Some(it) != level.models_checksum())
}

#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Checking,
    Ended(Outcome),
    Unfinished,
    /// This build plays it differently, or it was forged.
    Differs,
    LevelChanged,
}

pub(crate) struct Rival {
    /// `None` for the author.
    sent: Option<Rc<Sent>>,
    splits: Vec<Split>,
    /// What is unusual about it, in words.
    caveats: Vec<&'static str>,
    /// The checksums of the level that it is being raced on.
    level: (Checksum, Option<Checksum>),
    finding: Finding,
    rerun: Option<Box<dyn Session>>,
    replay: Option<Rc<Replay>>,
}

impl Rival {
    /// For racing on a level that has been built.
    pub fn new(entry: Entry, sent: Rc<Sent>, level: &LevelSource) -> Self {
        let (notes, specs) = (sent.moves.notes, entry.specs);
        let is_retuned =
            !unusual(specs, &sent.setup.changes).is_empty() || sent.moves.is_retuned(specs);
        let caveats = [
            (notes.is_by_pilot, "by a pilot"),
            (is_retuned, "with changed tuning"),
            (notes.has_bent_time, "with bent time or an x-ray"),
            (notes.is_forgiven, "with no failing"),
        ];
        let pilot = PilotChoice::Moves(sent.moves.clone());
        let setup = Setup { level: level.clone(), pilot, ..sent.setup.clone() };
        let is_changed = has_changed(level, &sent.setup.level, notes.models);
        let mut rerun = (!is_changed).then(|| (entry.start)(setup).ok()).flatten();
        rerun.iter_mut().for_each(|rerun| rerun.start_recording());
        Self {
            caveats: caveats.into_iter().filter(|it| it.0).map(|it| it.1).collect(),
            level: (level.checksum(), level.models_checksum()),
            finding: match rerun {
                Some(_) => Finding::Checking,
                None if is_changed => Finding::LevelChanged,
                None => Finding::Differs,
            },
            replay: sent.replay.clone(),
            rerun,
            sent: Some(sent),
            splits: Vec::new(),
        }
    }

    /// The bot, on the level that is being played and with the usual tuning.
    pub fn author(entry: Entry, played: &Setup) -> Option<Self> {
        let setup = Setup { changes: Vec::new(), pilot: PilotChoice::Bot, ..played.clone() };
        let mut rerun = (entry.start)(setup).ok()?;
        rerun.start_recording();
        let level = (played.level.checksum(), played.level.models_checksum());
        let (sent, splits, caveats, replay) = Default::default();
        let (finding, rerun) = (Finding::Checking, Some(rerun));
        Some(Self { sent, splits, caveats, level, finding, rerun, replay })
    }

    pub fn is_author(&self) -> bool {
        self.sent.is_none()
    }

    /// Its score at a checkpoint, counting from 0, once it has got there.
    pub fn score_at(&self, checkpoint: usize) -> Option<Score> {
        let splits = self.rerun.as_ref().map_or(&self.splits[..], |rerun| rerun.splits());
        Some(splits.get(checkpoint)?.score)
    }

    /// Whether it still serves for this run, or with none the author's, and this level.
    pub fn is_for(&self, sent: Option<&Rc<Sent>>, level: &LevelSource) -> bool {
        self.sent.as_ref().map(Rc::as_ptr) == sent.map(Rc::as_ptr)
            && self.level == (level.checksum(), level.models_checksum())
    }

    /// Call each frame, with the ticks since the player's clock started.
    pub fn keep_ahead(&mut self, raced: u32) {
        let deadline = date::now() + SECONDS_A_FRAME;
        // Catching up may take a few frames' time, but never so long that the window hangs.
        let last_moment = deadline + 10.0 * SECONDS_A_FRAME;
        self.play_while(|rerun| {
            let is_behind = rerun.ticks() < rerun.timed_from() + raced + TICKS_AHEAD;
            date::now() < if is_behind { last_moment } else { deadline }
        });
    }

    pub fn play_to_the_end(&mut self) {
        self.play_while(|_| true);
    }

    fn play_while(&mut self, goes_on: impl Fn(&dyn Session) -> bool) {
        let Some(rerun) = &mut self.rerun else { return };
        let moves = self.sent.as_ref().map(|sent| &sent.moves);
        while !rerun.is_over(Some(moves.map_or(LONGEST_AUTHOR, |moves| moves.ticks()))) {
            if !goes_on(rerun.as_ref()) {
                return;
            }
            rerun.tick(Input::default(), None);
        }
        let Some(replay) = rerun.recording().cloned() else { return };
        let is_same = moves.is_none_or(|moves| {
            replay.ticks() == moves.ticks()
                && moves.ending().is_none_or(|ending| replay.moves().ending() == Some(ending))
        });
        self.splits = rerun.splits().into();
        self.finding = match rerun.status() {
            _ if !is_same => Finding::Differs,
            Status::Playing => Finding::Unfinished,
            status => Finding::Ended(Outcome::new(status == Status::Won, rerun.score())),
        };
        self.replay.get_or_insert_with(|| Rc::new(replay));
        self.rerun = None;
    }

    /// The whole run, once there is one.
    pub fn replay(&self) -> Option<&Rc<Replay>> {
        self.replay.as_ref()
    }

    /// As much of it as has been played.
    pub fn ghost(&mut self) -> Option<&Replay> {
        self.replay.as_deref().or_else(|| self.rerun.as_mut()?.recording())
    }

    /// What to tell the player as the race begins.
    pub fn warnings(&self) -> Vec<String> {
        let caveats = format!("That run was played {}.", self.caveats.join(", "));
        let caveats = (!self.caveats.is_empty()).then_some(caveats);
        let edited = (self.finding == Finding::LevelChanged).then(|| EDITED.into());
        caveats.into_iter().chain(edited).collect()
    }

    /// Its figure and its caveats, in a line.
    pub fn describe(&self) -> String {
        let figure = |outcome: Outcome| match outcome.score() {
            Some(score) => figures::format(score.value, score.measure),
            None if outcome.is_won() => "finished".into(),
            None => "lost".into(),
        };
        let figure = match self.finding {
            Finding::Checking => {
                let claim = self.sent.as_ref().and_then(|sent| sent.moves.notes.outcome);
                claim.map_or("…".into(), figure)
            }
            Finding::Ended(outcome) => figure(outcome),
            Finding::Unfinished => "unfinished".into(),
            Finding::Differs => "does not play back the same here".into(),
            Finding::LevelChanged => "of an earlier version of this level".into(),
        };
        let whose = if self.is_author() { "The author" } else { "Their run" };
        format!("{whose}: {}", [&[figure.as_str()], &self.caveats[..]].concat().join(", "))
    }

    /// Who won, once that is known.
    pub fn verdict(&self, mine: Outcome) -> Option<String> {
        let Finding::Ended(theirs) = self.finding else { return None };
        let (order, by) = match (mine.score(), theirs.score()) {
            (Some(mine), Some(theirs)) => {
                let order = mine.meets(theirs.value).cmp(&theirs.meets(mine.value));
                let margin = figures::margin((mine.value - theirs.value).abs(), mine.measure);
                (order, format!(" by {margin}"))
            }
            _ => (mine.is_won().cmp(&theirs.is_won()), String::new()),
        };
        Some(match order {
            Ordering::Greater => format!("You win{by}!"),
            Ordering::Less => format!("They win{by}"),
            Ordering::Equal if mine.is_won() || mine.score().is_some() => "A dead heat!".into(),
            Ordering::Equal => "Nobody wins".into(),
        })
    }

    /// For the summary of the player's own run.
    pub fn summary(&self, own: &dyn Session) -> Value {
        let has_ended = own.status() != Status::Playing;
        let mine = has_ended.then(|| Outcome::new(own.status() == Status::Won, own.score()));
        json!({
            "run": self.describe(),
            "is_checked": self.finding != Finding::Checking,
            "verdict": mine.and_then(|mine| self.verdict(mine)),
        })
    }
}
