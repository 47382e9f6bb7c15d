//! A game and its view as one plain value, so that the rest of the shell needs no type parameter.

use std::ffi::OsStr;

use oddmoves_core::journey::Journey;
use oddmoves_core::tuning::Spec;
use oddmoves_core::{Assets, Button, Game, Result};

use crate::art;
use crate::audio::{Sound, Tune};
use crate::cover::{Cover, Layout};
use crate::session::{Playing, Session, Setup};
use crate::view::{Flag, View};

/// One game of a binary that holds several.
#[derive(Clone, Copy)]
pub struct Entry {
    pub(crate) name: &'static str,
    /// The program that it is in, and so its folder on the site.
    pub(crate) binary: &'static str,
    pub(crate) cover: Cover,
    pub(crate) waits_for_player: bool,
    pub(crate) has_gallery: bool,
    pub(crate) keeps_won_places: bool,
    pub(crate) demo: &'static str,
    pub(crate) tutorial: Option<&'static str>,
    pub(crate) xray_assists: bool,
    pub(crate) music: Option<Tune>,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page exports nothing"))]
    pub(crate) sounds: &'static [(&'static str, Sound)],
    pub(crate) assets: Assets,
    pub(crate) specs: &'static [Spec],
    pub(crate) start: fn(Setup) -> Result<Box<dyn Session>>,
    pub(crate) flags: &'static [Flag],
    pub(crate) run_flag: fn(&Setup, &str, &OsStr) -> Result<()>,
    held: &'static [Button],
    has_pedals: bool,
}

impl Entry {
    /// The game that `V` shows.
    pub fn of<V: View>() -> Self {
        Self {
            name: V::Game::NAME,
            binary: V::Game::NAME,
            cover: V::COVER,
            waits_for_player: V::WAITS_FOR_PLAYER,
            has_gallery: V::HAS_GALLERY,
            keeps_won_places: V::KEEPS_WON_PLACES,
            demo: V::DEMO,
            tutorial: V::TUTORIAL,
            xray_assists: V::XRAY_ASSISTS,
            music: V::MUSIC,
            sounds: V::SOUNDS,
            assets: V::Game::ASSETS,
            specs: V::Game::specs(),
            start: |setup| Ok(Box::new(Playing::<V>::start(setup)?)),
            flags: V::FLAGS,
            run_flag: |setup, name, value| V::run_flag(&setup.build()?, name, value),
            held: V::HELD,
            has_pedals: V::HAS_PEDALS,
        }
    }

    pub(crate) fn within(self, binary: &'static str) -> Self {
        Self { binary, ..self }
    }

    /// As its files now are.
    pub(crate) fn journey(&self) -> Result<Journey> {
        Journey::read(self.assets, |path| art::text(self.name, self.assets, path))
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout { name: self.name, cover: self.cover, held: self.held, has_pedals: self.has_pedals }
    }
}
