//! From `main` to a listing, a headless run or a window.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches};
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Script;
use oddmoves_core::tuning::{Spec, Tunable};
use oddmoves_core::{Assets, Error, Game, Input, Result};

use crate::cli::Options;
use crate::report::Trace;
use crate::session::{PilotChoice, Playing, Session, Setup};
use crate::{Cover, Flag, View, window};

/// Ten minutes of play.
const HEADLESS_TICKS: u32 = 36_000;

/// One game of a binary that holds several.
#[derive(Clone, Copy)]
pub struct Entry {
    pub(crate) name: &'static str,
    pub(crate) cover: Cover,
    pub(crate) waits_for_player: bool,
    pub(crate) assets: Assets,
    pub(crate) specs: &'static [Spec],
    pub(crate) start: fn(&Setup) -> Result<Box<dyn Session>>,
    flags: &'static [Flag],
    run_flag: fn(&Setup, &str, &OsStr) -> Result<()>,
}

impl Entry {
    /// The game that `V` shows.
    pub fn of<V: View>() -> Self {
        Self {
            name: V::Game::NAME,
            cover: V::COVER,
            waits_for_player: V::WAITS_FOR_PLAYER,
            assets: V::Game::ASSETS,
            specs: <V::Game as Game>::Tuning::SPECS,
            start: |setup| Ok(Box::new(Playing::<V>::start(setup)?)),
            flags: V::FLAGS,
            run_flag: |setup, name, value| V::run_flag(&setup.build()?, name, value),
        }
    }
}

/// Why the program stops early.
pub(crate) enum Failure {
    /// A wrong call or an unusable file.
    Usage(Error),
    /// Anything else, such as no display.
    Machine(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Usage(error)
    }
}

/// Runs a game as the command line asks. Return this from `main`.
pub fn run<V: View>() -> ExitCode {
    let entry = Entry::of::<V>();
    let matches = command(&[entry]).name(entry.name).about(entry.cover.tagline).get_matches();
    let options = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    exit_code(launch(&[entry], Some(entry), options, &matches)).into()
}

/// Runs the game named first on the command line, or shows a picker. Return this from `main`.
pub fn run_one_of(binary: &'static str, games: &[Entry]) -> ExitCode {
    let names: Vec<&str> = games.iter().map(|entry| entry.name).collect();
    let game = Arg::new("game")
        .value_parser(names)
        .help("Which game to play; without one, a picker opens");
    let matches = command(games).name(binary).arg(game).get_matches();
    let options = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let chosen = matches
        .get_one::<String>("game")
        .and_then(|name| games.iter().find(|entry| entry.name == name));
    exit_code(launch(games, chosen.copied(), options, &matches)).into()
}

/// The shared flags, then each game's own under its name.
fn command(games: &[Entry]) -> clap::Command {
    let flags = games.iter().flat_map(|game| game.flags.iter().map(|flag| (game.name, flag)));
    flags.fold(Options::command(), |command, (game, flag)| {
        if command.get_arguments().any(|known| known.get_id() == flag.name) {
            return command;
        }
        let arg = Arg::new(flag.name).long(flag.name).value_name(flag.value).help(flag.help);
        let arg = arg.value_parser(clap::value_parser!(OsString));
        command.arg(arg.help_heading(format!("Options of {game}")))
    })
}

/// The chosen game's own flags that were given, with their values. Another game's is an error.
fn own_flags<'a>(
    games: &[Entry],
    chosen: Option<Entry>,
    matches: &'a ArgMatches,
) -> Result<Vec<(&'static str, &'a OsString)>> {
    let given = |flag: &Flag| Some((flag.name, matches.get_one::<OsString>(flag.name)?));
    let own: Vec<_> = chosen.iter().flat_map(|game| game.flags).filter_map(given).collect();
    for game in games {
        if let Some((name, _)) = game.flags.iter().filter_map(given).find(|it| !own.contains(it)) {
            let cause = format!("only {} takes this flag; name that game first", game.name);
            return Err(Error::new(cause).at(format_args!("--{name}")));
        }
    }
    Ok(own)
}

/// Reports a failure, and gives the exit code.
pub(crate) fn exit_code(outcome: std::result::Result<(), Failure>) -> u8 {
    let (error, code) = match outcome {
        Ok(()) => return 0,
        Err(Failure::Usage(error)) => (error, 2),
        Err(Failure::Machine(error)) => (error, 1),
    };
    eprintln!("error: {error}");
    code
}

/// Prints a line. A closed pipe, as from `| head`, is no error.
pub(crate) fn print(line: impl std::fmt::Display) {
    let _ = writeln!(std::io::stdout(), "{line}");
}

fn launch(
    games: &[Entry],
    chosen: Option<Entry>,
    options: Options,
    matches: &ArgMatches,
) -> std::result::Result<(), Failure> {
    let jobs = own_flags(games, chosen, matches)?;
    let Some(entry) = chosen else {
        let needs_a_game = options.list_levels || options.list_tuning || options.tuning.is_some();
        if needs_a_game || options.skips_title() || !options.set.is_empty() {
            let names: Vec<&str> = games.iter().map(|entry| entry.name).collect();
            return Err(Error::new(format!("name a game first: {}", names.join(", "))).into());
        }
        return window::open(window::Start::Picker(games.to_vec()), options);
    };
    if options.list_levels {
        LevelSource::built_in(entry.assets)?.iter().for_each(|level| print(&level.name));
        return Ok(());
    }
    if options.list_tuning {
        list_tuning(entry.specs);
        return Ok(());
    }

    let setup = setup(entry, &options)?;
    if !jobs.is_empty() {
        return Ok(jobs
            .iter()
            .try_for_each(|(name, value)| (entry.run_flag)(&setup, name, value))?);
    }
    if !options.skips_title() {
        return window::open(window::Start::Title(entry, setup), options);
    }
    let mut session = (entry.start)(&setup)?;
    setup.level.take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    if !options.headless {
        return window::open(window::Start::Run(entry, setup, session), options);
    }
    session.log().trace = options.trace.as_deref().map(Trace::create).transpose()?;
    while !session.is_over(Some(options.ticks.unwrap_or(HEADLESS_TICKS))) {
        session.tick(Input::default(), None);
    }
    session.log().finish_trace()?;
    print(session.summary());
    Ok(())
}

pub(crate) fn setup(entry: Entry, options: &Options) -> Result<Setup> {
    let level = match &options.level {
        Some(name) => LevelSource::find(entry.assets, name)?,
        None => LevelSource::built_in(entry.assets)?
            .into_iter()
            .next()
            .ok_or(Error::new("the game has no levels"))?,
    };
    let pilot = match options.pilot.as_deref() {
        None if options.headless || options.screenshot.is_some() => PilotChoice::Idle,
        None => PilotChoice::Player,
        Some("bot") => PilotChoice::Bot,
        Some("idle") => PilotChoice::Idle,
        Some("random") => PilotChoice::Random,
        Some(name) if !name.contains(['.', '/', '\\']) && !Path::new(name).exists() => {
            return Err(
                Error::unknown("pilot or file", name, ["bot", "idle", "random"]).at("--pilot")
            );
        }
        Some(file) => PilotChoice::Script(Script::open(Path::new(file))?),
    };
    Ok(Setup {
        level,
        seed: options.seed.unwrap_or(1),
        changes: options.tuning_changes(entry.specs)?,
        pilot,
    })
}

fn list_tuning(specs: &[Spec]) {
    print("version = 1");
    for group in specs.chunk_by(|a, b| a.group == b.group) {
        print(format_args!("\n# {}", group[0].group));
        group.iter().for_each(print);
    }
}
