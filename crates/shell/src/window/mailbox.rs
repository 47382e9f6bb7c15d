//! What comes into the window and goes out of it: dropped files, and links on the clipboard.

use oddmoves_core::Result;

use crate::controls::Events;
use crate::delivery::Arrival;

#[cfg(not(target_family = "wasm"))]
pub(super) struct Mailbox {
    drops: Option<crate::platform::Drops>,
    /// On X11 what was copied lasts only as long as this does.
    clipboard: Option<arboard::Clipboard>,
}

#[cfg(not(target_family = "wasm"))]
impl Mailbox {
    pub fn open() -> Self {
        Self { drops: crate::platform::Drops::open(), clipboard: None }
    }

    /// What was dropped in this frame, or pasted if the keys are not playing.
    pub fn arrival(&mut self, events: &Events, takes_keys: bool) -> Option<Result<Arrival>> {
        use macroquad::input::{get_dropped_files, is_key_down};

        use crate::keys::Key;

        let mut paths = self.drops.as_mut().map(|drops| drops.take()).unwrap_or_default();
        paths.extend(get_dropped_files().into_iter().filter_map(|file| file.path));
        if !paths.is_empty() {
            return Some(Ok(Arrival::Paths(paths)));
        }
        let modifiers = [Key::LeftControl, Key::RightControl, Key::LeftSuper, Key::RightSuper];
        let is_down = |key| is_key_down(key) || events.key(key);
        let is_pasted = takes_keys && events.key(Key::V) && modifiers.into_iter().any(is_down);
        is_pasted.then(|| {
            let text = self.clipboard().and_then(|clipboard| clipboard.get_text());
            Ok(Arrival::Link(text.unwrap_or_default()))
        })
    }

    /// Gives what to tell the player.
    pub fn copy(&mut self, link: &str) -> Option<String> {
        eprintln!("link: {link}");
        Some(match self.clipboard().and_then(|clipboard| clipboard.set_text(link)) {
            Ok(()) => "Link copied. Paste it to a friend.".into(),
            Err(error) => format!("The link could not be copied ({error}). The terminal has it."),
        })
    }

    fn clipboard(&mut self) -> std::result::Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }
}

#[cfg(target_family = "wasm")]
pub(super) struct Mailbox;

#[cfg(target_family = "wasm")]
impl Mailbox {
    pub fn open() -> Self {
        Self
    }

    /// What was dropped or chosen. A link goes in the address bar.
    pub fn arrival(&mut self, _: &Events, _takes_keys: bool) -> Option<Result<Arrival>> {
        Some(crate::page::opened_files()?.map(Arrival::Files).map_err(oddmoves_core::Error::new))
    }

    /// The page tells the player itself, once the browser has answered.
    pub fn copy(&mut self, link: &str) -> Option<String> {
        crate::page::copy(link);
        None
    }
}
