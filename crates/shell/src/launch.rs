//! From `main` to a listing, a headless run or a window.

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches};
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::Replay;
use oddmoves_core::tuning::{self, Spec, Tunable};
use oddmoves_core::{Assets, Button, Error, Game, Input, Result};

use crate::audio::Tune;
use crate::cli::Options;
use crate::report::{Trace, write_replay};
use crate::request::Request;
use crate::session::{Playing, Session, Setup};
use crate::window::{self, Start};
use crate::{Cover, Flag, View};

/// Ten minutes of play.
const HEADLESS_TICKS: u32 = 36_000;

/// One game of a binary that holds several.
#[derive(Clone, Copy)]
pub struct Entry {
    pub(crate) name: &'static str,
    pub(crate) cover: Cover,
    pub(crate) waits_for_player: bool,
    pub(crate) held: &'static [Button],
    pub(crate) has_pedals: bool,
    pub(crate) music: Option<Tune>,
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
            held: V::HELD,
            has_pedals: V::HAS_PEDALS,
            music: V::MUSIC,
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

impl Failure {
    pub fn into_error(self) -> Error {
        let (Self::Usage(error) | Self::Machine(error)) = self;
        error
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Usage(error)
    }
}

/// Runs a game as the command line asks. Return this from `main`.
pub fn run<V: View>() -> ExitCode {
    let entry = Entry::of::<V>();
    if let Some(code) = run_in_page(&[entry]) {
        return code;
    }
    let matches = command(&[entry]).name(entry.name).about(entry.cover.tagline).get_matches();
    let options = Options::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    exit_code(launch(&[entry], Some(entry), options, &matches)).into()
}

/// Runs the game named first on the command line, or shows a picker. Return this from `main`.
pub fn run_one_of(binary: &'static str, games: &[Entry]) -> ExitCode {
    if let Some(code) = run_in_page(games) {
        return code;
    }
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

/// A page has no command line, and says what it wants in its own way. Inlining this lets
/// the linker leave the command line's parser out of the wasm.
#[inline(always)]
#[cfg(target_family = "wasm")]
fn run_in_page(games: &[Entry]) -> Option<ExitCode> {
    Some(crate::web::run(games).into())
}

#[cfg(not(target_family = "wasm"))]
fn run_in_page(_games: &[Entry]) -> Option<ExitCode> {
    None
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
    #[cfg(target_family = "wasm")]
    crate::web::page::fail(&error.to_string());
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
    let chosen = chosen.map_or_else(|| game_of_replay(games, &options), |game| Ok(Some(game)))?;
    let jobs = own_flags(games, chosen, matches)?;
    let Some(entry) = chosen else {
        let needs_a_game = options.list_levels || options.list_tuning || options.tuning.is_some();
        if needs_a_game || options.skips_title() || !options.set.is_empty() {
            let names: Vec<&str> = games.iter().map(|entry| entry.name).collect();
            return Err(Error::new(format!("name a game first: {}", names.join(", "))).into());
        }
        let (entry, request) = (games[0], Request::read(games[0], &options)?);
        return window::open(Start { games: games.into(), entry, request, session: None }, options);
    };
    if options.list_levels {
        LevelSource::built_in(entry.assets)?.iter().for_each(|level| print(&level.name));
        return Ok(());
    }
    if options.list_tuning {
        print(tuning::listing(entry.specs, &options.tuning_changes(entry.specs)?));
        return Ok(());
    }

    let request = Request::read(entry, &options)?;
    let setup = &request.setup;
    if !jobs.is_empty() {
        return Ok(jobs
            .iter()
            .try_for_each(|(name, value)| (entry.run_flag)(setup, name, value))?);
    }
    let session = options.skips_title().then(|| (entry.start)(setup)).transpose()?;
    setup.level.take_warnings().iter().for_each(|warning| eprintln!("warning: {warning}"));
    match session {
        Some(session) if options.headless => run_headless(session, setup, &options),
        session => window::open(Start { games: Vec::new(), entry, request, session }, options),
    }
}

/// A replay says which game it is of, so that need not be named.
fn game_of_replay(games: &[Entry], options: &Options) -> Result<Option<Entry>> {
    let replay = options.replay.as_deref().or(options.ghost.as_deref()).map(Replay::open);
    let find =
        |replay: Replay| games.iter().find(|game| game.name == replay.game()).or(games.first());
    Ok(replay.transpose()?.and_then(find).copied())
}

fn run_headless(
    mut session: Box<dyn Session>,
    setup: &Setup,
    options: &Options,
) -> std::result::Result<(), Failure> {
    session.log().trace = options.trace.as_deref().map(Trace::create).transpose()?;
    if options.record.is_some() {
        session.start_recording();
    }
    let length = setup.replay().map_or(HEADLESS_TICKS, |replay| replay.ticks());
    while !session.is_over(Some(options.ticks.unwrap_or(length))) {
        session.tick(Input::default(), None);
    }
    session.log().finish_trace()?;
    options.record.as_deref().map(|path| write_replay(session.as_mut(), path)).transpose()?;
    if let Some(tick) = session.diverged_at() {
        eprintln!(
            "warning: the replay has diverged by tick {tick}: this build or tuning plays it differently"
        );
    }
    print(session.summary());
    Ok(())
}

#[cfg(test)]
impl Entry {
    /// A game with a held action on Space or the left button, and another action on Q.
    pub(crate) fn sample(mouse: crate::Mouse) -> Self {
        use crate::{Action, Binding, Key};
        let plain = oddmoves_core::Colour::WHITE;
        let theme = crate::ui::Theme {
            panel: plain,
            text: plain,
            accent: plain,
            second: plain,
            slant: 0.0,
        };
        let actions = &[
            Action {
                button: Button::Primary,
                bindings: &[Binding::Key(Key::Space), Binding::LeftMouse],
                does: "",
            },
            Action { button: Button::Interact, bindings: &[Binding::Key(Key::Q)], does: "" },
        ];
        Self {
            name: "sample",
            cover: Cover { title: "", tagline: "", theme, mouse, moving: "", actions },
            waits_for_player: false,
            held: &[Button::Primary],
            has_pedals: false,
            music: None,
            assets: Assets(&[]),
            specs: &[],
            start: |_| Err(Error::new("it is only a sample")),
            flags: &[],
            run_flag: |_, _, _| Ok(()),
        }
    }
}
