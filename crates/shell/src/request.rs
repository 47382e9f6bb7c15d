//! The run that the command line asks for, with every file that it names read and checked.

use std::path::Path;
use std::rc::Rc;

use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Script;
use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::{Change, Kind, Spec};
use oddmoves_core::{Error, Result};

use crate::cli::Options;
use crate::entry::Entry;
use crate::failure::unwritable;
use crate::saves::check_writable;
use crate::session::{PilotChoice, Setup};

pub(crate) struct Request {
    pub setup: Setup,
    pub ghost: Option<Rc<Replay>>,
    /// The switch to turn off in a second copy of the game.
    pub compare: Option<&'static Spec>,
}

impl Request {
    pub fn read(entry: Entry, options: &Options) -> Result<Self> {
        let open = |path: &Path| open_replay(entry, path);
        let ghost = options.ghost.as_deref().map(open).transpose()?;
        let changes = options.tuning_changes(entry.specs)?;
        let setup = match options.replay.as_deref().map(open).transpose()? {
            Some(replay) => replaying(entry, replay, &changes)?,
            None => Setup {
                level: level(entry, options, ghost.as_deref())?,
                seed: options.seed.or(ghost.as_ref().map(|ghost| ghost.seed())).unwrap_or(1),
                changes,
                pilot: pilot(options)?,
            },
        };
        if let Some(ghost) = ghost.as_ref().filter(|ghost| !is_of(ghost, &setup)) {
            let (level, seed) = (ghost.level_name(), ghost.seed());
            let cause = format!("that run is of `{level}` with seed {seed}, not of this level");
            return Err(Error::new(cause).at("--ghost"));
        }
        if let Some(path) = &options.record {
            check_writable(path).map_err(|error| unwritable(path, error))?;
        }
        let compare = options.compare.as_deref().map(|name| switch(entry, name)).transpose()?;
        Ok(Self { setup, ghost, compare })
    }
}

/// What plays a replay back, with `changes` made on top of its own tuning.
pub(crate) fn replaying(entry: Entry, replay: Rc<Replay>, changes: &[Change]) -> Result<Setup> {
    Ok(Setup {
        level: replay.level(entry.assets)?,
        seed: replay.seed(),
        changes: [&replay.tuning(entry.specs), changes].concat(),
        pilot: PilotChoice::Replay(replay),
    })
}

/// Whether a run was made on this level with this seed. A level file may have been moved since.
pub(crate) fn is_of(run: &Replay, setup: &Setup) -> bool {
    let names = [run.level_name(), &setup.level.name].map(|name| Path::new(name).file_name());
    names[0] == names[1] && run.seed() == setup.seed
}

fn open_replay(entry: Entry, path: &Path) -> Result<Rc<Replay>> {
    let replay = Replay::open(path)?;
    if replay.game() != entry.name {
        let cause = format!("this is a run of {:.40?}, not of {:?}", replay.game(), entry.name);
        return Err(Error::new(cause).at(path.display()));
    }
    Ok(Rc::new(replay))
}

fn level(entry: Entry, options: &Options, ghost: Option<&Replay>) -> Result<LevelSource> {
    if let Some(name) = &options.level {
        return LevelSource::find(entry.assets, name);
    }
    let mut levels = LevelSource::built_in(entry.assets)?.into_iter();
    match ghost {
        Some(ghost) => levels
            .find(|level| level.name == ghost.level_name())
            .map_or_else(|| ghost.level(entry.assets), Ok),
        None => levels.next().ok_or(Error::new("the game has no levels")),
    }
}

fn pilot(options: &Options) -> Result<PilotChoice> {
    Ok(match options.pilot.as_deref() {
        None if options.headless || options.screenshot.is_some() => PilotChoice::Idle,
        None => PilotChoice::Player,
        Some("bot") => PilotChoice::Bot,
        Some("idle") => PilotChoice::Idle,
        Some("random") => PilotChoice::Random,
        Some(name) if !name.contains(['.', '/', '\\']) && !Path::new(name).exists() => {
            let known = ["bot", "idle", "random"];
            return Err(Error::unknown("pilot or file", name, known).at("--pilot"));
        }
        Some(file) => PilotChoice::Script(Script::open(Path::new(file))?),
    })
}

fn switch(entry: Entry, name: &str) -> Result<&'static Spec> {
    let switches = || entry.specs.iter().filter(|spec| matches!(spec.kind, Kind::Switch { .. }));
    switches().find(|spec| spec.name == name).ok_or_else(|| {
        Error::unknown("trick switch", name, switches().map(|spec| spec.name)).at("--compare")
    })
}
