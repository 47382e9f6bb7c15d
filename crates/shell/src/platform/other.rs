//! macOS, and a browser.

use crate::keys::Key;

/// Both count in pixels. A browser's notch is 100 or so, and the first from a Mac's wheel is 10.
pub(crate) const WHEEL_NOTCH: f32 = if cfg!(target_family = "wasm") { 100.0 } else { 30.0 };

/// A program here has its terminal from the start, or none at all.
pub(crate) fn join_terminal() {}

/// A double click on a Mac opens Terminal, which shows the error.
pub(crate) fn alert(_sentence: &str) {
    #[cfg(target_family = "wasm")]
    crate::page::fail(_sentence);
}

pub(crate) struct Desktop;

impl Desktop {
    pub fn open() -> Option<Self> {
        None
    }

    pub fn mouse_buttons(&self) -> Option<[bool; 3]> {
        None
    }

    pub fn key_that_typed(&self, _character: char) -> Option<Key> {
        None
    }

    pub fn is_down(&self, _key: Key) -> bool {
        false
    }
}
