//! From `main` to a listing, a headless run or a window.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, CommandFactory, FromArgMatches};
use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::{Link, Replay};
use oddmoves_core::{Error, Result, tuning};

use crate::cli::Options;
use crate::delivery::{self, Arrival, Delivery};
use crate::entry::Entry;
use crate::failure::{Failure, exit_code};
use crate::report::print;
use crate::request::{Request, link_in};
use crate::view::{Flag, View};
use crate::window::{self, Start};
use crate::{headless, platform};

/// Runs a game as the command line asks. Return this from `main`.
pub fn run<V: View>() -> ExitCode {
    let entry = Entry::of::<V>();
    if let Some(code) = run_in_page(&[entry]) {
        return code;
    }
    let (options, matches) = read(command(&[entry]).name(entry.name).about(entry.cover.tagline));
    exit_code(launch(&[entry], Some(entry), options, &matches)).into()
}

/// Runs the game named first on the command line, or shows a picker. Return this from `main`.
pub fn run_one_of(binary: &'static str, games: &[Entry]) -> ExitCode {
    let games: &[Entry] = &games.iter().map(|game| game.within(binary)).collect::<Vec<_>>();
    if let Some(code) = run_in_page(games) {
        return code;
    }
    let names: Vec<&str> = games.iter().map(|entry| entry.name).collect();
    let help = format!(
        "Which game to play ({}), then a link or files. Without one, a picker opens",
        names.join(", ")
    );
    let open = |arg: Arg| arg.value_name("GAME|LINK|FILE").help(help);
    let (mut options, matches) = read(command(games).name(binary).mut_arg("open", open));
    let first = options.open.first().map(|word| word.to_string_lossy().into_owned());
    let chosen = games.iter().find(|game| Some(game.name) == first.as_deref());
    match first {
        Some(_) if chosen.is_some() => drop(options.open.remove(0)),
        Some(word) if !word.contains(['.', '/', '\\']) && !options.open[0].exists() => {
            return exit_code(Err(Error::unknown("game", &word, names).into())).into();
        }
        _ => {}
    }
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

/// Reads the command line, or says what is wrong with it and exits.
fn read(command: clap::Command) -> (Options, ArgMatches) {
    platform::join_terminal();
    let parsed = command.try_get_matches();
    let parsed = parsed.and_then(|matches| Ok((Options::from_arg_matches(&matches)?, matches)));
    parsed.unwrap_or_else(|error| {
        if error.use_stderr() {
            platform::alert(&error.to_string());
        }
        error.exit()
    })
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

fn launch(
    games: &[Entry],
    chosen: Option<Entry>,
    options: Options,
    matches: &ArgMatches,
) -> std::result::Result<(), Failure> {
    let delivery = delivery_in(chosen.as_ref().map_or(games, std::slice::from_ref), &options)?;
    let chosen = delivery.as_ref().map(|delivery| delivery.entry).or(chosen);
    let chosen = chosen.map_or_else(|| game_of_replay(games, &options), |game| Ok(Some(game)))?;
    let jobs = own_flags(games, chosen, matches)?;
    let Some(entry) = chosen else {
        if options.needs_a_game() {
            let names: Vec<&str> = games.iter().map(|entry| entry.name).collect();
            return Err(Error::new(format!("name a game first: {}", names.join(", "))).into());
        }
        let (entry, request) = (games[0], Request::read(games[0], &options)?);
        let start = Start { games: games.into(), has_picker: true, entry, request, session: None };
        return window::open(start, options);
    };
    let journey = entry.journey()?;
    if options.list_awards {
        journey.awards().for_each(|(level, award)| print(format_args!("{level} {}", award.name)));
        return Ok(());
    }
    #[cfg(not(target_family = "wasm"))]
    if let Some(folder) = &options.export_sounds {
        return Ok(crate::export::sounds(entry, folder)?);
    }
    if options.list_levels {
        LevelSource::built_in(entry.assets)?.iter().for_each(|level| print(&level.name));
        return Ok(());
    }
    if options.list_tuning {
        print(tuning::listing(entry.specs, &options.tuning_changes(entry.specs)?));
        return Ok(());
    }

    let request = match delivery {
        Some(delivery) => Request::delivered(delivery, &options)?,
        None => Request::read(entry, &options)?,
    };
    let setup = &request.setup;
    if !jobs.is_empty() {
        return Ok(jobs
            .iter()
            .try_for_each(|(name, value)| (entry.run_flag)(setup, name, value))?);
    }
    let session = options.skips_title().then(|| (entry.start)(setup.clone())).transpose()?;
    let warnings = session.iter().flat_map(|session| session.setup().level.take_warnings());
    warnings.for_each(|warning| eprintln!("warning: {warning}"));
    match session {
        Some(session) if options.share => headless::share(entry, session, &options),
        Some(session) if options.headless => headless::run(entry, session, request.ghost, &options),
        session => {
            let start = Start { games: games.into(), has_picker: false, entry, request, session };
            window::open(start, options)
        }
    }
}

fn delivery_in(games: &[Entry], options: &Options) -> Result<Option<Delivery>> {
    let arrival = match options.open.iter().find_map(|argument| link_in(argument)) {
        _ if options.open.is_empty() => return Ok(None),
        Some(address) if options.open.len() == 1 => Arrival::Link(address),
        Some(_) => return Err(Error::new("give a link alone, and in quotes")),
        None => Arrival::Paths(options.open.clone()),
    };
    delivery::open(games, arrival).map(Some)
}

/// A replay says which game it is of, so that need not be named.
fn game_of_replay(games: &[Entry], options: &Options) -> Result<Option<Entry>> {
    let Some(run) = options.replay.as_deref().or(options.ghost.as_deref()) else { return Ok(None) };
    let name = match link_in(run) {
        Some(address) => Link::parse(&address)?.game().to_owned(),
        None => Replay::open(run)?.game().to_owned(),
    };
    Ok(games.iter().find(|game| game.name == name).or(games.first()).copied())
}
