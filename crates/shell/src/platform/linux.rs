//! X11, asked through a connection of our own.

use std::io::{IsTerminal, stderr};
use std::process::{Command, Stdio};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, KeyButMask};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::keys::Key;

pub(crate) const WHEEL_NOTCH: f32 = 1.0;

/// Each row of a QWERTY keyboard, after X's code for its first key.
#[rustfmt::skip]
const ROWS: [(u8, &[Key]); 4] = {
    use Key::*;
    [
        (10, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
        (51, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ]
};

/// A program here has its terminal from the start, or none at all.
pub(crate) fn join_terminal() {}

/// Opens a dialog if the game seems to have been double-clicked: no arguments, and no terminal.
pub(crate) fn alert(sentence: &str) {
    if stderr().is_terminal() || std::env::args_os().len() > 1 {
        return;
    }
    // The first line keeps any of them from taking the rest for markup or a flag.
    let text = format!("The game could not go on.\n\n{sentence}");
    let dialogs: [&[&str]; 3] = [
        &["zenity", "--error", "--no-markup", "--text"],
        &["kdialog", "--error"],
        &["xmessage", "-center"],
    ];
    // It is not waited for, so that a script is never held up.
    dialogs.into_iter().any(|call| {
        let mut dialog = Command::new(call[0]);
        dialog.args(&call[1..]).arg(&text).stdout(Stdio::null()).stderr(Stdio::null());
        dialog.spawn().is_ok()
    });
}

pub(crate) struct Desktop(RustConnection);

impl Desktop {
    pub fn open() -> Option<Self> {
        RustConnection::connect(None).ok().map(|(connection, _)| Self(connection))
    }

    /// Whether left, right and middle are down, wherever the pointer is.
    pub fn mouse_buttons(&self) -> Option<[bool; 3]> {
        let root = self.0.setup().roots.first()?.root;
        let held = self.0.query_pointer(root).ok()?.reply().ok()?.mask;
        Some(
            [KeyButMask::BUTTON1, KeyButMask::BUTTON3, KeyButMask::BUTTON2]
                .map(|it| held.contains(it)),
        )
    }

    /// What QWERTY has where this keyboard has a character, in any of its layouts.
    pub fn key_that_typed(&self, character: char) -> Option<Key> {
        let (first, last) = (places().next()?.0, places().last()?.0);
        let mapping = self.0.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
        let each = usize::from(mapping.keysyms_per_keycode);
        let column_of = |code: u8| {
            let symbols =
                mapping.keysyms.get(usize::from(code - first) * each..)?.iter().take(each);
            symbols
                .map(|symbol| Keysym::new(*symbol).key_char())
                .position(|it| it == Some(character))
        };
        let typists = places().filter_map(|(code, key)| Some((column_of(code)?, key)));
        typists.min_by_key(|(column, _)| *column).map(|(_, key)| key)
    }

    /// Whether the key at that place on a QWERTY keyboard is down.
    pub fn is_down(&self, key: Key) -> bool {
        let keymap = self.0.query_keymap().ok().and_then(|asked| asked.reply().ok());
        let code = places().find(|(_, there)| *there == key).map(|(code, _)| usize::from(code));
        keymap.zip(code).is_some_and(|(keymap, code)| keymap.keys[code / 8] >> (code % 8) & 1 == 1)
    }
}

fn places() -> impl Iterator<Item = (u8, Key)> {
    ROWS.into_iter().flat_map(|(first, keys)| (first..).zip(keys.iter().copied()))
}
