//! What a player can press, and what prompts and the settings file call it.

pub use macroquad::input::KeyCode as Key;
use oddmoves_core::Error;
use serde::Deserialize;

/// Something that a player can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
#[non_exhaustive]
pub enum Binding {
    /// A key.
    Key(Key),
    /// The left mouse button.
    LeftMouse,
    /// The right mouse button.
    RightMouse,
    /// The mouse's wheel, pressed.
    MiddleMouse,
    /// A gamepad's button.
    Pad(Pad),
}

/// A gamepad's button, named as on an Xbox pad and in the order of the web's standard layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what is printed on the button")]
#[rustfmt::skip]
pub enum Pad { A, B, X, Y, LB, RB, LT, RT, Select, Start, L3, R3, Up, Down, Left, Right }

impl Pad {
    pub(crate) const ALL: [Self; 16] = {
        use Pad::*;
        [A, B, X, Y, LB, RB, LT, RT, Select, Start, L3, R3, Up, Down, Left, Right]
    };
}

/// Escape always pauses, and the lab keeps F3 to F7.
#[rustfmt::skip]
const BINDABLE_KEYS: &[Key] = {
    use Key::*;
    &[
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, F1, F2, F8, F9, F10, F11, F12,
        Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9,
        KpDecimal, KpDivide, KpMultiply, KpSubtract, KpAdd, KpEnter, KpEqual,
        Space, Enter, Tab, Backspace, Insert, Delete, Home, End, PageUp, PageDown, CapsLock, Pause,
        Up, Down, Left, Right, LeftShift, RightShift, LeftControl, RightControl, LeftAlt, RightAlt,
        Apostrophe, Comma, Minus, Period, Slash, Semicolon, Equal, LeftBracket, RightBracket,
        Backslash, GraveAccent, World1, World2,
    ]
};

impl Binding {
    fn all() -> impl Iterator<Item = Self> {
        let keys = BINDABLE_KEYS.iter().map(|key| Self::Key(*key));
        keys.chain([Self::LeftMouse, Self::RightMouse, Self::MiddleMouse])
            .chain(Pad::ALL.map(Self::Pad))
    }

    pub(crate) fn is_bindable(self) -> bool {
        Self::all().any(|known| known == self)
    }

    pub(crate) fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    pub(crate) fn is_on_mouse(self) -> bool {
        !matches!(self, Self::Key(_) | Self::Pad(_))
    }

    /// Its name in the settings file.
    pub(crate) fn name(self) -> String {
        match self {
            Self::Key(key) => format!("{key:?}").replace("Key", ""),
            Self::LeftMouse => "Left mouse".into(),
            Self::RightMouse => "Right mouse".into(),
            Self::MiddleMouse => "Middle mouse".into(),
            Self::Pad(button) => format!("Pad {button:?}"),
        }
    }

    /// Its name in a prompt.
    pub(crate) fn label(self) -> String {
        match self {
            Self::Key(Key::LeftShift) => "Shift".into(),
            Self::Key(Key::LeftControl) => "Ctrl".into(),
            Self::Key(Key::GraveAccent) => "Backquote".into(),
            Self::Pad(Pad::Up | Pad::Down | Pad::Left | Pad::Right) => self.name(),
            Self::Pad(button) => format!("{button:?}"),
            _ => self.name(),
        }
    }
}

impl TryFrom<String> for Binding {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        let plain = |name: &str| name.to_lowercase().replace([' ', '_', '-'], "");
        let wanted = match plain(&name).replace("ctrl", "control").as_str() {
            "esc" | "escape" => return Err(Error::new("Escape always pauses; choose another key")),
            side @ ("control" | "shift" | "alt") => format!("left{side}"),
            "return" => "enter".into(),
            "spacebar" => "space".into(),
            "backquote" => "graveaccent".into(),
            other => other.into(),
        };
        Self::all().find(|known| plain(&known.name()) == wanted).ok_or_else(|| {
            let names: Vec<String> = Self::all().map(Self::name).collect();
            Error::unknown("key or button", &name, names.iter().map(String::as_str))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_may_be_written_as_a_prompt_shows_it() {
        let read = |name: &str| Binding::try_from(name.to_owned());
        for binding in Binding::all().filter(|binding| !binding.is_on_pad()) {
            assert_eq!(read(&binding.label()), Ok(binding));
        }
        assert_eq!(read("Right Ctrl"), Ok(Binding::Key(Key::RightControl)));
        let advice = |name| read(name).unwrap_err().to_string();
        assert!(advice("Spcae").ends_with("did you mean `Space`?"));
        assert!(!advice("Cmd").contains("`C`") && advice("Esc").contains("always pauses"));
    }
}
