//! The run that the command line asks for, with every file that it names read and checked.

use std::path::Path;
use std::rc::Rc;

use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Script;
use oddmoves_core::replay::{Link, Replay};
use oddmoves_core::tuning::{Change, Kind, Spec};
use oddmoves_core::{Error, Result};

use crate::cli::Options;
use crate::delivery::{self, Arrival, Delivery, game_named, level_of};
use crate::entry::Entry;
use crate::failure::unwritable;
use crate::rival::{Rival, Sent};
use crate::saves::check_writable;
use crate::session::{PilotChoice, Setup};

pub(crate) struct Request {
    pub setup: Setup,
    pub ghost: Option<Rc<Sent>>,
    /// The player's own tuning, if the run's came with its level and is for that alone.
    pub own_changes: Option<Vec<Change>>,
    /// The switch to turn off in a second copy of the game.
    pub compare: Option<&'static Spec>,
}

impl Request {
    pub fn read(entry: Entry, options: &Options) -> Result<Self> {
        let open = |path: &Path| open_run(entry, path, options).map(Rc::new);
        let ghost = options.ghost.as_deref().map(open).transpose()?;
        let changes = options.tuning_changes(entry.specs)?;
        let setup = match options.replay.as_deref().map(open).transpose()? {
            Some(run) => replaying(entry, run, &changes)?,
            None => Setup {
                level: level(entry, options, ghost.as_deref())?,
                seed: options.seed.or(ghost.as_ref().map(|ghost| ghost.setup.seed)).unwrap_or(1),
                changes,
                pilot: pilot(options)?,
            },
        };
        if let Some(ghost) = ghost.as_ref().filter(|ghost| !ghost.is_of(&setup)) {
            let (level, seed) = (&ghost.setup.level.name, ghost.setup.seed);
            let cause = format!("that run is of `{level}` with seed {seed}, not of this level");
            return Err(Error::new(cause).at("--ghost"));
        }
        if let Some(path) = &options.record {
            check_writable(path).map_err(|error| unwritable(path, error))?;
        }
        let compare = options.compare.as_deref().map(|name| switch(entry, name)).transpose()?;
        Ok(Self { setup, ghost, own_changes: None, compare })
    }

    /// What was sent, under the rest of the command line.
    pub fn delivered(delivery: Delivery, options: &Options) -> Result<Self> {
        let usual = Self::read(delivery.entry, options)?;
        let own = [delivery.tuning.unwrap_or_default(), usual.setup.changes.clone()].concat();
        let Some(sent) = delivery.setup else {
            return Ok(Self { setup: Setup { changes: own, ..usual.setup }, ..usual });
        };
        if options.level.is_some() || options.replay.is_some() || options.ghost.is_some() {
            return Err(Error::new(
                "a link or file names its own level; leave out the flag for it",
            ));
        }
        let setup = Setup {
            seed: if delivery.has_own_tuning { sent.seed } else { usual.setup.seed },
            changes: [&sent.changes[..], &own].concat(),
            pilot: if sent.replay().is_some() { sent.pilot } else { usual.setup.pilot },
            level: sent.level,
        };
        let own_changes = delivery.has_own_tuning.then_some(own);
        Ok(Self { setup, ghost: delivery.run, own_changes, compare: usual.compare })
    }
}

/// The link that an argument holds, if it is one and not a file.
pub(crate) fn link_in(argument: &Path) -> Option<String> {
    let text = argument.to_string_lossy();
    let is_link = Link::is_in(&text) || text.contains("://");
    (is_link && !argument.exists()).then(|| text.into())
}

/// What plays a run back, with `changes` made on top of its own tuning.
pub(crate) fn replaying(entry: Entry, run: Rc<Sent>, changes: &[Change]) -> Result<Setup> {
    let replay = match &run.replay {
        Some(replay) => replay.clone(),
        None => {
            let built = (entry.start)(run.setup.clone())?;
            let mut rival = Rival::new(entry, run.clone(), &built.setup().level);
            rival.play_to_the_end();
            rival.replay().cloned().ok_or(Error::new(rival.describe()))?
        }
    };
    let changes = [&run.setup.changes, changes].concat();
    Ok(Setup { changes, pilot: PilotChoice::Replay(replay), ..run.setup.clone() })
}

fn open_run(entry: Entry, path: &Path, options: &Options) -> Result<Sent> {
    if let Some(address) = link_in(path) {
        let run = delivery::open(&[entry], Arrival::Link(address))?.run.and_then(Rc::into_inner);
        return run.ok_or(Error::new("that link holds a level, but no run of it"));
    }
    let replay = Replay::open(path)?;
    game_named(&[entry], replay.game(), "a run of").map_err(|error| error.at(path.display()))?;
    let level_file = options.level.as_deref().map(Path::new);
    if options.replay.is_some() && level_file.is_some_and(|file| !file.is_file()) {
        let cause = "with --replay it must name the level's file, to show where its models are";
        return Err(Error::new(cause).at("--level"));
    }
    let level = level_of(entry, &replay, path, level_file)?;
    Ok(Sent::of_replay(entry, replay, level))
}

fn level(entry: Entry, options: &Options, ghost: Option<&Sent>) -> Result<LevelSource> {
    if let Some(name) = &options.level {
        return LevelSource::find(entry.assets, name);
    }
    let mut levels = LevelSource::built_in(entry.assets)?.into_iter();
    match ghost.map(|ghost| &ghost.setup.level) {
        Some(made_on) => {
            Ok(levels.find(|level| level.name == made_on.name).unwrap_or_else(|| made_on.clone()))
        }
        None => levels.next().ok_or(Error::new("the game has no levels")),
    }
}

fn pilot(options: &Options) -> Result<PilotChoice> {
    Ok(match options.pilot.as_deref() {
        None if options.headless || options.screenshot.is_some() => PilotChoice::Idle,
        None => PilotChoice::Player,
        Some("bot") => PilotChoice::Bot,
        Some("collector") => PilotChoice::Collector,
        Some("idle") => PilotChoice::Idle,
        Some("random") => PilotChoice::Random,
        Some(name) if !name.contains(['.', '/', '\\']) && !Path::new(name).exists() => {
            let known = ["bot", "collector", "idle", "random"];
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
