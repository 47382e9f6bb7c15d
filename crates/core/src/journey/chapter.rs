//! One level's part in the journey.

use glam::Vec3;
use serde::Deserialize;

use super::{Award, Exhibit, Line, Shot, Talker, none, one_of};
use crate::level::Count;
use crate::{Assets, Error, Game, Result, decode_text, parse_toml};

/// A level's `chapters/<level>.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Chapter {
    /// Raised when the level is rebuilt, so that older records are kept apart.
    pub revision: Count<1, 1000>,
    /// How many awards and medals open the level.
    pub needs: Count<0, 1000>,
    /// Its tune, if not the game's.
    pub tune: Option<String>,
    /// The bot's time or score. Matching it earns the award [`AUTHOR`](super::AUTHOR).
    pub author: Option<f32>,
    /// What can be earned or found, the author's award last.
    pub award: Vec<Award>,
    /// Who stands about in it.
    pub talker: Vec<Talker>,
    /// What stands in it once it has been earned.
    pub exhibit: Vec<Exhibit>,
    /// The scene before it, until it has been won.
    pub opening: Vec<Shot>,
    /// The scene after a win.
    pub closing: Vec<Shot>,
}

impl Default for Chapter {
    fn default() -> Self {
        let (revision, needs) = (Count(1), none());
        let (tune, author, award, talker, exhibit, opening, closing) = Default::default();
        Self { revision, needs, tune, author, award, talker, exhibit, opening, closing }
    }
}

impl Chapter {
    /// Where a level's chapter is, among the game's assets.
    pub fn path(level: &str) -> String {
        format!("chapters/{level}.toml")
    }

    /// The one that a game was built with, or else an empty one.
    pub fn of(assets: Assets, level: &str) -> Result<Self> {
        Self::parse(level, &assets.bytes(&Self::path(level)).map(decode_text).unwrap_or_default())
    }

    /// Reads a level's chapter.
    pub fn parse(level: &str, text: &str) -> Result<Self> {
        let path = Self::path(level);
        let mut chapter: Self = parse_toml(&path, text)?;
        chapter.award.extend(chapter.author.map(Award::author));
        for (index, award) in chapter.award.iter().enumerate() {
            let checked = match chapter.award[..index].iter().any(|it| it.name == award.name) {
                true => Err(Error::new("another award has that name")),
                false => award.check(),
            };
            checked.map_err(|error| error.at(format_args!("{path}, award `{}`", award.name)))?;
        }
        Ok(chapter)
    }

    /// Fails if an award asks for a figure that the game's [`stats`](Game::stats) do not have.
    pub fn check_against(&self, level: &str, game: &impl Game) -> Result<()> {
        let mut asked =
            self.award.iter().flat_map(|it| it.at_least.keys().chain(it.at_most.keys()));
        let known: Vec<&str> = game.stats().into_iter().map(|(name, _)| name).collect();
        asked
            .try_for_each(|name| one_of("stat", name, &known))
            .map_err(|it| it.at(Self::path(level)))
    }

    /// Where its finds are.
    pub fn finds(&self) -> Vec<Vec3> {
        self.award.iter().filter_map(|award| award.at).collect()
    }

    /// All that its talkers can say.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.talker.iter().flat_map(|talker| &talker.line)
    }

    /// The name of everyone who is in it.
    pub(super) fn people(&self) -> impl Iterator<Item = &str> {
        let shots = self.opening.iter().chain(&self.closing);
        let in_scenes = shots.flat_map(|it| it.who.iter().chain(it.actor.iter().map(|it| &it.who)));
        self.talker.iter().map(|talker| &talker.who).chain(in_scenes).map(String::as_str)
    }
}
