//! Opening what a player was sent: a link, or level, replay, tuning and model files together.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use oddmoves_core::level::LevelSource;
use oddmoves_core::model::{Files, is_model};
use oddmoves_core::replay::{Link, Replay};
use oddmoves_core::tuning::{Change, is_mostly_tuning};
use oddmoves_core::{Error, Result, decode_text, read_file};

use crate::entry::Entry;
use crate::rival::Sent;
use crate::session::{PilotChoice, Setup};

/// Of a replay, which is the largest file that is read just to see what it is.
const MAX_MEGABYTES: u64 = 24;
/// These are read only if a level asks for them.
const PARTS_OF_MODELS: [&str; 5] = ["bin", "mtl", "png", "jpg", "jpeg"];

/// Something that was pasted, dropped or named.
pub(crate) enum Arrival {
    Link(String),
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a page has no paths"))]
    Paths(Vec<PathBuf>),
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page has no paths"))]
    Files(Files),
}

pub(crate) struct Delivery {
    pub entry: Entry,
    /// A level to play or a replay to watch, under its own tuning.
    pub setup: Option<Setup>,
    pub run: Option<Rc<Sent>>,
    /// What a tuning file sets.
    pub tuning: Option<Vec<Change>>,
    /// Whether `setup` was sent with a tuning of its own. A level file is played under the player's.
    pub has_own_tuning: bool,
}

/// The first of `games` is the one that is on. Another is chosen if what has come is for it.
pub(crate) fn open(games: &[Entry], arrival: Arrival) -> Result<Delivery> {
    match arrival {
        Arrival::Link(address) => of_link(games, &Link::parse(&address)?),
        Arrival::Paths(paths) => {
            let names = paths.iter().map(|path| path.to_string_lossy().into_owned());
            of_files(games, &names.collect::<Vec<_>>(), None)
        }
        Arrival::Files(files) => {
            of_files(games, &files.keys().cloned().collect::<Vec<_>>(), Some(files))
        }
    }
}

/// The game that a link or replay is of.
pub(crate) fn game_named(games: &[Entry], name: &str, what: &str) -> Result<Entry> {
    games.iter().find(|game| game.name == name).copied().ok_or_else(|| {
        let here = games.iter().map(|game| format!("{:?}", game.name)).collect::<Vec<_>>();
        Error::new(format!("this is {what} {name:.40?}, not of {}", here.join(" or ")))
    })
}

fn of_link(games: &[Entry], link: &Link) -> Result<Delivery> {
    let entry = game_named(games, link.game(), "a link to a level of")?;
    let setup = Setup {
        level: as_shipped(entry, link.level(entry.assets)?)?,
        seed: link.seed(),
        changes: link.tuning(entry.specs),
        pilot: PilotChoice::Player,
    };
    let sent = |moves| Sent { setup: setup.clone(), moves: Rc::new(moves), replay: None };
    let run = link.run().cloned().map(sent).map(Rc::new);
    Ok(Delivery { entry, setup: Some(setup), run, tuning: None, has_own_tuning: true })
}

/// The game's own level if this is the same course, so that the player's records count.
fn as_shipped(entry: Entry, level: LevelSource) -> Result<LevelSource> {
    let is_it = |own: &LevelSource| own.name == level.name && own.is_same_course(&level);
    Ok(LevelSource::built_in(entry.assets)?.into_iter().find(is_it).unwrap_or(level))
}

/// The files are on disk, unless they are in `memory`.
fn of_files(games: &[Entry], names: &[String], memory: Option<Files>) -> Result<Delivery> {
    let (mut replays, mut levels, mut tunings) = (Vec::new(), Vec::new(), Vec::new());
    for name in names.iter().filter(|name| !is_model(name) && !is_part_of_a_model(name)) {
        let bytes = match &memory {
            Some(files) => files[name].clone(),
            None => read_file(Path::new(name), MAX_MEGABYTES)?,
        };
        if Replay::is_in(&bytes) || has_ending(name, "replay") {
            replays.push((name, Replay::from_bytes(&bytes).map_err(|error| error.at(name))?));
            continue;
        }
        let text = decode_text(&bytes);
        match games.iter().find(|game| is_tuning(game, &text)) {
            Some(game) => tunings.push((*game, Change::read_text(game.specs, name, &text)?)),
            None if text.contains('\0') => return Err(of_no_use(name)),
            None => levels.push(name),
        }
    }
    if replays.is_empty() && levels.is_empty() {
        levels.extend(names.iter().filter(|name| is_model(name)));
    }
    if replays.len().max(levels.len()).max(tunings.len()) > 1 {
        return Err(Error::new("open one level, one replay and one tuning file at a time"));
    }

    let tuned = tunings.pop();
    let mut delivery = match (replays.pop(), levels.pop(), &tuned) {
        (Some((name, replay)), level, _) => {
            let entry = game_named(games, replay.game(), "a run of").map_err(|it| it.at(name))?;
            let level = match memory {
                Some(files) => replay.level_among(entry.assets, files),
                None => level_of(entry, &replay, Path::new(name), level.map(Path::new)),
            };
            of_replay(entry, replay, level?)?
        }
        (None, Some(name), _) => of_level(games, name, memory)?,
        (None, None, Some((entry, _))) => {
            Delivery { entry: *entry, setup: None, run: None, tuning: None, has_own_tuning: false }
        }
        (None, None, None) => return Err(of_no_use(names.first().map_or("", String::as_str))),
    };
    if let Some((game, changes)) = tuned {
        game_named(&[delivery.entry], game.name, "a tuning of")?;
        delivery.tuning = Some(changes);
    }
    Ok(delivery)
}

/// The level in the replay at `path`. Its models lie near that, or beside a level file.
pub(crate) fn level_of(
    entry: Entry,
    replay: &Replay,
    path: &Path,
    level_file: Option<&Path>,
) -> Result<LevelSource> {
    match level_file {
        Some(file) => replay.level_beside(entry.assets, file),
        None => replay.level_in(entry.assets, path.parent().unwrap_or(path)),
    }
}

/// A challenge is raced. Any other replay is watched first.
fn of_replay(entry: Entry, replay: Replay, level: LevelSource) -> Result<Delivery> {
    let (is_raced, is_empty) = (replay.notes().is_challenge, replay.ticks() == 0);
    let sent = Sent::of_replay(entry, replay, level);
    let mut setup = sent.setup.clone();
    match &sent.replay {
        Some(replay) if !is_raced && !is_empty => setup.pilot = PilotChoice::Replay(replay.clone()),
        _ => setup.level = as_shipped(entry, setup.level)?,
    }
    let run = (!is_empty).then(|| Rc::new(sent));
    Ok(Delivery { entry, setup: Some(setup), run, tuning: None, has_own_tuning: true })
}

fn of_level(games: &[Entry], name: &str, memory: Option<Files>) -> Result<Delivery> {
    let level = match memory {
        Some(files) => LevelSource::from_files(name, files)?,
        None => LevelSource::find(games[0].assets, name)?,
    };
    let likely = level.likely_games();
    let entry = *games.iter().find(|game| likely.contains(&game.name)).unwrap_or(&games[0]);
    let setup = Setup { level, seed: 1, changes: Vec::new(), pilot: PilotChoice::Player };
    Ok(Delivery { entry, setup: Some(setup), run: None, tuning: None, has_own_tuning: false })
}

/// A few names, such as a maze's `width`, are keys of both. A file of only those is a level.
fn is_tuning(game: &Entry, text: &str) -> bool {
    let is_level = |level: LevelSource| level.likely_games().contains(&game.name);
    is_mostly_tuning(game.specs, text) && !LevelSource::from_text("", text).is_ok_and(is_level)
}

fn is_part_of_a_model(name: &str) -> bool {
    PARTS_OF_MODELS.iter().any(|ending| has_ending(name, ending))
}

fn has_ending(name: &str, ending: &str) -> bool {
    Path::new(name).extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn of_no_use(name: &str) -> Error {
    Error::new("this is not a level, a replay or a tuning file").at(name)
}
