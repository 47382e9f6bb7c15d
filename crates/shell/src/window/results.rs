//! Judging a finished run, and filing its record.

use std::rc::Rc;

use oddmoves_core::replay::Replay;
use oddmoves_core::{Measure, Score, Status};

use super::play::Play;
use super::scoreboard;
use crate::saves::Saves;
use crate::session::Setup;

/// A finished run. It outlasts its session, so that the run can be watched.
pub(super) struct Results {
    /// Whether it was played here, rather than played back.
    pub is_own: bool,
    pub won: bool,
    pub score: Option<Score>,
    /// A time counts only if the run was won.
    pub counts: bool,
    pub verdict: String,
    /// How it stands against the record, or why it sets none.
    pub standing: String,
    pub replay: Rc<Replay>,
}

impl Results {
    /// Call at the tick that ends a run, so that quitting at once loses no record.
    pub fn judge(play: &mut Play, saves: &mut Saves) -> Option<Self> {
        let watched = play.setup().replay().cloned();
        let replay = watched.or_else(|| play.session.recording().cloned().map(Rc::new))?;
        let won = play.session.status() == Status::Won;
        let score = play.session.score();
        let is_a_figure = |score: Score| score.measure != Measure::Seconds && score.value > 0.0;
        let counts = won || score.is_some_and(is_a_figure);

        let Setup { level, seed, .. } = play.setup();
        let standing = match why_no_record(play) {
            Some(reason) => reason.into(),
            None if counts && play.is_assisted() => {
                saves.note(|progress| progress.add_assisted(level, *seed, won, score));
                "Assisted".into()
            }
            None if counts && saves.add_result(level, won, score, &replay) => {
                if let Some(gear) = play.session.gear() {
                    saves.note(|progress| progress.name_gear(level, *seed, gear));
                }
                "New best!".into()
            }
            None => {
                let record = saves.progress.get(level, *seed).unwrap_or_default();
                let best = scoreboard::best(record);
                let gear = saves.progress.gear_note(level, *seed);
                best.map(|best| format!("Your best: {best}{gear}")).unwrap_or_default()
            }
        };
        play.is_filed |= counts && why_no_record(play).is_none();
        let is_own = !play.is_watching();
        Some(Self { is_own, won, score, counts, verdict: play.session.verdict(), standing, replay })
    }
}

fn why_no_record(play: &Play) -> Option<&'static str> {
    match () {
        _ if play.is_watching() => Some("A replay sets no record"),
        _ if !play.is_by_player() => Some("A pilot sets no record"),
        _ if play.is_filed => Some("Rewound. Your first finish stands"),
        _ if play.is_meddled => Some("No record: tuning or time was changed"),
        _ => None,
    }
}
