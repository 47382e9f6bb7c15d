//! What stands in for the command line. A link can name only the few flags that are listed here.

use std::rc::Rc;

use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::{Link, Replay};
use oddmoves_core::{Error, Input, Result};
use serde::Deserialize;

use super::covers;
use crate::cli::Options;
use crate::delivery::{self, Arrival};
use crate::entry::Entry;
use crate::failure::{Failure, exit_code};
use crate::page;
use crate::request::{Request, replaying};
use crate::rival::Sent;
use crate::window::{self, Start};

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Task {
    /// Opens what a link names.
    Play {
        game: Option<String>,
        level: Option<String>,
        seed: Option<String>,
        trial: Trial,
        fragment: String,
    },
    /// Answers with each game's cover, for the gallery.
    Describe,
    /// Plays the attached replay with no window, and answers with its summary.
    Replay,
}

/// What a tutorial's link asks to be shown. None of it sets a record or touches a file.
#[derive(Deserialize)]
struct Trial {
    compare: Option<String>,
    /// Each is `name=value`.
    tune: Vec<String>,
    xray: bool,
    lab: bool,
}

pub(crate) fn run(games: &[Entry]) -> u8 {
    exit_code(carry_out(games))
}

fn carry_out(games: &[Entry]) -> std::result::Result<(), Failure> {
    match serde_json::from_slice(&page::task()).map_err(Error::new)? {
        Task::Play { fragment, .. } if Link::is_in(&fragment) => {
            return window::open(follow_fragment(games, fragment)?, Options::default());
        }
        Task::Play { game, level, seed, trial, .. } => {
            let (start, options) = follow_link(games, game, level, seed, trial)?;
            return window::open(start, options);
        }
        Task::Describe => page::answer(&games.iter().map(covers::describe).collect()),
        Task::Replay => {
            page::answer(&play_back(games, &page::attachment("replay").unwrap_or_default())?)
        }
    }
    Ok(())
}

fn follow_link(
    games: &[Entry],
    game: Option<String>,
    level: Option<String>,
    seed: Option<String>,
    Trial { compare, tune, xray, lab }: Trial,
) -> Result<(Start, Options)> {
    let entry = game.as_deref().map_or(Ok(games[0]), |name| find(games, name))?;
    let level = level.map(|name| built_in(entry, name)).transpose()?;
    let bad_seed = |_| Error::new(format!("a seed is a whole number from 0 to {}", u64::MAX));
    let seed = seed.map(|seed| seed.parse()).transpose().map_err(bad_seed)?;
    let options = Options { level, seed, compare, set: tune, xray, lab, ..Options::default() };

    let request = Request::read(entry, &options)?;
    let session =
        options.skips_title().then(|| (entry.start)(request.setup.clone())).transpose()?;
    let has_picker = games.len() > 1 && game.is_none() && session.is_none();
    Ok((Start { games: games.into(), has_picker, entry, request, session }, options))
}

fn follow_fragment(games: &[Entry], fragment: String) -> Result<Start> {
    let delivery = delivery::open(games, Arrival::Link(fragment))?;
    let (entry, request) = (delivery.entry, Request::delivered(delivery, &Options::default())?);
    let session = Some((entry.start)(request.setup.clone())?);
    Ok(Start { games: games.into(), has_picker: false, entry, request, session })
}

fn find(games: &[Entry], name: &str) -> Result<Entry> {
    let found = games.iter().find(|game| game.name == name).copied();
    found.ok_or_else(|| Error::unknown("game", name, games.iter().map(|game| game.name)))
}

/// `--level` would take any other name for a file's.
fn built_in(entry: Entry, name: String) -> Result<String> {
    let levels = LevelSource::built_in(entry.assets)?;
    let names = || levels.iter().map(|level| level.name.as_str());
    match names().any(|known| known == name) {
        true => Ok(name),
        false => Err(Error::unknown("level", &name, names())),
    }
}

fn play_back(games: &[Entry], file: &[u8]) -> Result<serde_json::Value> {
    let replay = Replay::from_bytes(file)?;
    let (entry, length) = (find(games, replay.game())?, replay.ticks());
    let level = replay.level(entry.assets)?;
    let run = Rc::new(Sent::of_replay(entry, replay, level));
    let mut session = (entry.start)(replaying(entry, run, &[])?)?;
    while !session.is_over(Some(length)) {
        session.tick(Input::default(), None);
    }
    Ok(session.summary())
}
