//! A run with its pilot and its view. The rest of the shell sees it without the game's type.

mod moment;
mod playing;
mod snapshots;

use std::rc::Rc;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::glam::{DVec3, Vec3};
use oddmoves_core::journey::Chapter;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Script;
use oddmoves_core::replay::{Moves, Notes, Replay};
use oddmoves_core::tuning::Change;
use oddmoves_core::{Error, Game, Input, Look, PlayerPose, Result, Score, Stats, Status};
use serde_json::Value;

pub(crate) use self::playing::Playing;
use crate::render::Frame;
use crate::report::Log;
use crate::ui::{Ui, Xray};
use crate::view::Stage;

/// Everything that decides a run.
#[derive(Clone)]
pub(crate) struct Setup {
    pub level: LevelSource,
    pub seed: u64,
    pub changes: Vec<Change>,
    pub pilot: PilotChoice,
}

impl Setup {
    /// The game at its first tick.
    pub fn build<G: Game>(&self) -> Result<G> {
        let game = G::tuned(&self.level, self.seed, &self.changes);
        self.level.forget_models();
        game.map_err(|error| self.naming_its_game(G::NAME, error))
    }

    /// To this game, another's level looks merely misspelt.
    fn naming_its_game(&self, game: &str, error: Error) -> Error {
        let is_misspelt = error.to_string().contains("there is no key called");
        let likely = if is_misspelt { self.level.likely_games() } else { Vec::new() };
        if likely.is_empty() || likely.contains(&game) {
            return error;
        }
        let likely = likely.join(" or ");
        Error::new(format!("this is a level of {likely}, not of {game}; open it there ({error})"))
    }

    pub fn replay(&self) -> Option<&Rc<Replay>> {
        match &self.pilot {
            PilotChoice::Replay(replay) => Some(replay),
            _ => None,
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) enum PilotChoice {
    Player,
    Bot,
    Collector,
    Idle,
    Random,
    Script(Script),
    Replay(Rc<Replay>),
    /// A friend's, to see how they turn out.
    Moves(Rc<Moves>),
}

/// How a run stood at a checkpoint.
#[derive(Clone, Copy)]
pub(crate) struct Split {
    pub tick: u32,
    pub score: Score,
}

pub(crate) trait Session {
    /// What it was started from.
    fn setup(&self) -> &Setup;
    /// A restart keeps it on.
    fn dress(&mut self, outfit: u32);
    fn outfit(&self) -> u32;
    /// Call at the first tick: forgives the run, or opens it at a bookmark, as the notes say.
    /// A run that is played back has its own.
    fn prepare(&mut self, notes: Notes);
    /// Those of them that took effect, and who is playing.
    fn notes(&self) -> Notes;
    fn bookmark(&self) -> Option<Vec3>;

    fn chapter(&self) -> &Rc<Chapter>;
    /// The names of those earned so far, in the order that they were.
    fn awards(&self) -> &[String];
    fn can_speak(&self, talker: Vec3) -> bool;
    fn splits(&self) -> &[Split];

    /// Makes the view, which needs a window.
    fn show(&mut self, stage: &mut Stage);
    /// Goes back to the first tick without building the level again. Call `show` after it.
    fn restart(&mut self);
    /// Steps by the pilot's input, or by `player` if there is no pilot, and gives the one used.
    fn tick(&mut self, player: Input, stage: Option<&mut Stage>) -> Input;
    /// Brings each value that needs no restart to what `changes` make it.
    fn retune(&mut self, changes: &[Change]);

    /// Call at the first tick.
    fn start_recording(&mut self);
    /// The run so far.
    fn recording(&mut self) -> Option<&Replay>;
    /// Marks the recording as of a run whose time was slowed, stepped or rewound.
    fn note_bent_time(&mut self);
    /// A replay of no ticks, which holds only its level and seed, and this tuning.
    fn invitation(&self, changes: &[Change]) -> Replay;
    /// The tick by which a replay had stopped matching its checksums.
    fn diverged_at(&self) -> Option<u32>;
    /// How many ticks passed before the game's own clock started.
    fn timed_from(&self) -> u32;

    /// From now on, keeps what `rewind` needs.
    fn keep_snapshots(&mut self);
    /// Goes back to the last snapshot up to this tick, or the oldest. Call `show` after it.
    fn rewind(&mut self, ticks: u32);

    fn ticks(&self) -> u32;
    fn status(&self) -> Status;
    fn score(&self) -> Option<Score>;
    fn stats(&self) -> Stats;
    fn pose(&self) -> PlayerPose;
    /// Where the player is between the last two ticks.
    fn place(&self, blend: f32) -> DVec3;

    fn draw(&mut self, frame: &mut Frame, ghost: Option<PlayerPose>);
    fn hud(&self, ui: &Ui);
    fn xray(&self, xray: &mut Xray);
    fn keepsake(&self) -> Option<Viewpoint>;
    fn verdict(&self) -> String;
    /// Where the latest tick asks for the player's look to be turned.
    fn turn(&self) -> Option<Look>;
    fn gear(&self) -> Option<&'static str>;
    fn log(&mut self) -> &mut Log;
    fn summary(&self) -> Value;

    fn is_over(&self, tick_limit: Option<u32>) -> bool {
        self.status() != Status::Playing || tick_limit.is_some_and(|limit| self.ticks() >= limit)
    }
}
