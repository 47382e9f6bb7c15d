//! What a level offers, and what a run has earned of it.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::Deserialize;

use super::{Chapter, Figure};
use crate::level::Positive;
use crate::{Error, Game, Measure, Result, Status};

/// The name of the award for matching the bot.
pub const AUTHOR: &str = "author";
/// Metres from the player's centre.
const USUAL_REACH: Positive = Positive(1.2);

/// Something to earn or find. Every condition that it has must hold at once.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Award {
    /// What saves and summaries call it.
    pub name: String,
    /// What the map calls it.
    pub title: String,
    /// What it takes, or a hint at where it is.
    #[serde(default)]
    pub about: String,
    /// Where it lies, if it is a find.
    pub at: Option<Vec3>,
    reach: Option<Positive>,
    /// What a find looks like, if not a gem.
    pub figure: Option<Figure>,
    #[serde(default)]
    pub(super) at_least: BTreeMap<String, f64>,
    #[serde(default)]
    pub(super) at_most: BTreeMap<String, f64>,
    /// The time or score to match.
    pub par: Option<f32>,
    #[serde(default)]
    on_winning: bool,
}

impl Award {
    pub(super) fn author(mark: f32) -> Self {
        let (name, title, about) = (AUTHOR.into(), "Author".into(), "Match the author.".into());
        Self { name, title, about, par: Some(mark), ..Self::default() }
    }

    /// How near the player's centre must come to a find, in metres.
    pub fn reach(&self) -> f32 {
        self.reach.unwrap_or(USUAL_REACH).0
    }

    /// What it is remembered as.
    pub fn memory(&self, level: &str) -> String {
        format!("{level}/{}", self.name)
    }

    pub(super) fn check(&self) -> Result<()> {
        let is_plain = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit() || it == '-';
        let is_named_as_a_par = self.name == AUTHOR || self.name.starts_with("par-");
        let has_condition = self.at.is_some() || !self.at_least.is_empty() || self.is_for_the_end();
        Err(Error::new(match () {
            _ if self.name.is_empty() || !self.name.chars().all(is_plain) => {
                "a name is made of small letters, digits and hyphens"
            }
            _ if is_named_as_a_par != self.par.is_some() => {
                "an award has `par` if, and only if, its name begins with `par-`"
            }
            _ if !has_condition => "give it `at`, `at_least`, `at_most`, `par` or `on_winning`",
            _ => return Ok(()),
        }))
    }

    /// Anyone has made no mistakes at the start, so a ceiling is judged at the end.
    fn is_for_the_end(&self) -> bool {
        self.on_winning || self.par.is_some() || !self.at_most.is_empty()
    }

    fn is_met_by(&self, game: &impl Game) -> bool {
        let is_due = match game.status() {
            Status::Won => true,
            Status::Playing => !self.is_for_the_end(),
            // A distance or points count however the run ends.
            Status::Lost => {
                self.par.is_some() && game.score().is_some_and(|it| it.measure != Measure::Seconds)
            }
        };
        let is_near = |at: Vec3| game.pose().position.as_vec3().distance(at) < self.reach();
        is_due
            && self.at.is_none_or(|at| is_near(at) && game.can_reach(at))
            && self.par.is_none_or(|par| game.score().is_some_and(|score| score.meets(par)))
            && self.at_least.iter().all(|(name, least)| figure(game, name) >= *least)
            && self.at_most.iter().all(|(name, most)| figure(game, name) <= *most)
    }
}

/// One of a game's stats. True is 1, and one that is missing meets no condition.
fn figure(game: &impl Game, name: &str) -> f64 {
    let stat = game.stats().into_iter().find(|(known, _)| *known == name);
    stat.map_or(f64::NAN, |(_, stat)| stat.value())
}

/// The names of the awards that one run has earned, in the order that it earned them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Haul(Vec<String>);

impl Haul {
    /// Call after each tick, up to and including the one that ends the run.
    pub fn watch(&mut self, chapter: &Chapter, game: &impl Game) {
        for award in &chapter.award {
            if !self.0.contains(&award.name) && award.is_met_by(game) {
                self.0.push(award.name.clone());
            }
        }
    }

    /// The names.
    pub fn names(&self) -> &[String] {
        &self.0
    }
}
