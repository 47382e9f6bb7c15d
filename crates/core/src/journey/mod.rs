//! What joins a game's levels into a whole: awards, doors, characters, scenes and credits.
//!
//! It is all data, in `journey.toml` and a `chapters/<level>.toml` for each level; docs/journey.md
//! gives the keys. A journey watches a run, and never changes one.
//!
//! ```
//! use oddmoves_core::Assets;
//! use oddmoves_core::journey::Journey;
//!
//! let journey = Journey::of(Assets(&[
//!     ("levels/01-field.toml", b""),
//!     ("chapters/field.toml", b"award = [{ name = 'acorn', title = 'Acorn', at = [0, 1, 9] }]"),
//! ]))?;
//! assert_eq!(journey.awards().map(|(level, it)| format!("{level} {}", it.name)).next().unwrap(), "field acorn");
//! # Ok::<(), oddmoves_core::Error>(())
//! ```

mod award;
mod cast;
mod chapter;
mod exhibit;
mod scene;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

pub use self::award::{AUTHOR, Award, Haul};
pub use self::cast::{Character, Figure, Line, Talker};
pub use self::chapter::Chapter;
pub use self::exhibit::Exhibit;
pub use self::scene::{Actor, Shot};
use crate::level::{Count, LevelSource};
use crate::{Assets, Error, Result, decode_text, parse_toml};

const FILE: &str = "journey.toml";

/// What has happened so far: each level won, as `level`; each award, as `level/award`; and
/// whatever lines have asked to have remembered.
pub type Memory = BTreeSet<String>;

/// A game's `journey.toml`, with its levels' chapters. A game with no such files has a plain one.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Journey {
    /// The level that the credits follow. Unless it is given, the last made level.
    pub finale: String,
    /// The tune for the menus, and for any level that names none.
    pub tune: Option<String>,
    /// The tune for the closing scene and the credits.
    pub closing_tune: Option<String>,
    /// Everyone who speaks or acts, by name.
    pub cast: BTreeMap<String, Character>,
    /// The wardrobe. The player begins in the first.
    pub outfit: Vec<Outfit>,
    /// The credits, in order.
    pub credit: Vec<Credit>,
    /// In the levels' order.
    #[serde(skip)]
    chapters: Vec<(String, Chapter)>,
}

/// Something to wear. Its place in the list is what [`Game::dress`](crate::Game::dress) gets.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Outfit {
    /// What the wardrobe calls it, and what it is saved as.
    pub title: String,
    /// How many awards and medals open it.
    #[serde(default = "none")]
    pub needs: Count<0, 1000>,
    /// What else must have happened, as for a line of talk.
    pub after: Option<String>,
    /// How to come by it, which the wardrobe says until then.
    #[serde(default)]
    pub about: String,
    /// What the shell draws on the player, if the game's view does not.
    pub figure: Option<Figure>,
}

/// A heading of the credits, and its lines.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Credit {
    /// Such as "Inspired by".
    pub heading: String,
    /// Names.
    pub lines: Vec<String>,
}

fn none() -> Count<0, 1000> {
    Count(0)
}

/// Whether a level is one that somebody laid out, rather than generated or free play.
pub fn is_made(level: &str) -> bool {
    level != "generated" && !level.starts_with("free-")
}

impl Journey {
    /// The one that a game was built with.
    pub fn of(assets: Assets) -> Result<Self> {
        Self::read(assets, |path| Ok(assets.bytes(path).map(decode_text)))
    }

    /// The same, with each file as `text` has it.
    pub fn read(assets: Assets, text: impl Fn(&str) -> Result<Option<String>>) -> Result<Self> {
        let mut journey: Self = parse_toml(FILE, &text(FILE)?.unwrap_or_default())?;
        let paths = || assets.0.iter().map(|(path, _)| *path);
        let levels: Vec<&str> = paths().filter_map(LevelSource::name_of_asset).collect();
        for path in paths() {
            let level = path.strip_prefix("chapters/").and_then(|it| it.strip_suffix(".toml"));
            level.map(|it| one_of("level", it, &levels)).transpose().map_err(|it| it.at(path))?;
        }
        for level in &levels {
            let text = text(&Chapter::path(level))?.unwrap_or_default();
            journey.chapters.push((level.to_string(), Chapter::parse(level, &text)?));
        }
        match levels.iter().rfind(|level| is_made(level)) {
            _ if !journey.finale.is_empty() => {
                one_of("level", &journey.finale, &levels).map_err(|error| error.at(FILE))?;
            }
            last => journey.finale = last.unwrap_or(&"").to_string(),
        }
        journey.check_names()?;
        Ok(journey)
    }

    /// A level's chapter, if the game has a level of that name.
    pub fn chapter(&self, level: &str) -> Option<&Chapter> {
        self.chapters().find(|(name, _)| *name == level).map(|(_, chapter)| chapter)
    }

    /// Each level's name and chapter.
    pub fn chapters(&self) -> impl Iterator<Item = (&str, &Chapter)> {
        self.chapters.iter().map(|(level, chapter)| (level.as_str(), chapter))
    }

    /// Everything that can be earned, with its level's name.
    pub fn awards(&self) -> impl Iterator<Item = (&str, &Award)> {
        self.chapters().flat_map(|(level, it)| it.award.iter().map(move |award| (level, award)))
    }

    /// A misspelt name would leave a line unsaid for ever, and nobody would know why.
    fn check_names(&self) -> Result<()> {
        let levels = self.chapters().map(|(level, _)| level.to_owned());
        let awards = self.awards().map(|(level, award)| award.memory(level));
        let lines = self.chapters().flat_map(|(_, chapter)| chapter.lines());
        let memories: Vec<String> =
            levels.chain(awards).chain(lines.filter_map(|line| line.remember.clone())).collect();
        let memories: Vec<&str> = memories.iter().map(String::as_str).collect();
        let cast: Vec<&str> = self.cast.keys().map(String::as_str).collect();
        let mut gifts = self.outfit.iter().filter_map(|outfit| outfit.after.as_ref());
        gifts.try_for_each(|it| one_of("memory", it, &memories)).map_err(|error| error.at(FILE))?;
        self.chapters().try_for_each(|(level, chapter)| {
            let by_lines = chapter.lines().flat_map(|it| it.after.iter().chain(&it.unless));
            let mut asked_after = by_lines.chain(chapter.exhibit.iter().map(|it| &it.after));
            let people = chapter.people().try_for_each(|who| one_of("character", who, &cast));
            let all = people.and(asked_after.try_for_each(|it| one_of("memory", it, &memories)));
            let all = all.and(match chapter.exhibit.iter().find(|it| it.figure(self).is_none()) {
                Some(bare) => {
                    Err(Error::new(format!("the exhibit for `{}` needs a `figure`", bare.after)))
                }
                None => Ok(()),
            });
            all.map_err(|error| error.at(Chapter::path(level)))
        })
    }
}

fn one_of(kind: &str, name: &str, known: &[&str]) -> Result<()> {
    // An award is easily named without its level.
    let in_full = known.iter().find(|it| it.split_once('/').is_some_and(|(_, own)| own == name));
    match (known, in_full) {
        _ if known.contains(&name) => Ok(()),
        (_, Some(meant)) => {
            Err(Error::new(format!("there is no {kind} called `{name}`; did you mean `{meant}`?")))
        }
        ([], _) => Err(Error::new(format!("there is no {kind} called `{name}`, nor any other"))),
        _ => Err(Error::unknown(kind, name, known.iter().copied())),
    }
}
