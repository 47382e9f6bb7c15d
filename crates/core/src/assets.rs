//! A game's files, embedded at build time by `oddmoves-embed`.

use serde::de::DeserializeOwned;

use crate::parse_toml;

/// The files of `assets/<game>`, by path within that folder. Made by [`assets!`](crate::assets!).
#[derive(Clone, Copy, Debug)]
pub struct Assets(pub &'static [(&'static str, &'static [u8])]);

impl Assets {
    /// The bytes of one file.
    pub fn bytes(&self, path: &str) -> Option<&'static [u8]> {
        self.0.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes)
    }

    /// One file as text.
    ///
    /// # Panics
    /// If the game ships no such text file, which is a mistake in the game and not in its use.
    pub fn text(&self, path: &str) -> &'static str {
        self.bytes(path)
            .and_then(|bytes| str::from_utf8(bytes).ok())
            .unwrap_or_else(|| panic!("no text asset named {path}"))
    }

    /// One TOML file, read.
    ///
    /// # Panics
    /// As for [`text`](Self::text), or if there is a mistake in it. Have a test read each one.
    pub fn toml<T: DeserializeOwned>(&self, path: &str) -> T {
        parse_toml(path, self.text(path)).unwrap_or_else(|error| panic!("{error}"))
    }

    /// What comes between `folder` and `ending` in each path that has both.
    pub fn names(self, folder: &str, ending: &str) -> impl Iterator<Item = &'static str> {
        self.0.iter().filter_map(move |(path, _)| path.strip_prefix(folder)?.strip_suffix(ending))
    }
}

/// The [`Assets`] that `oddmoves_embed::assets` gathered in this crate's `build.rs`.
#[macro_export]
macro_rules! assets {
    ($game:literal) => {
        $crate::Assets(include!(concat!(env!("OUT_DIR"), "/", $game, ".assets.rs")))
    };
}
