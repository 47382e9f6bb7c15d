//! Names for what can be pressed, and for what a press can mean.

mod binding;

pub use binding::{Binding, Key, Pad};
use oddmoves_core::Button;
use serde::Deserialize;

/// What the player last used, which prompts follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Desk,
    Pad,
    Touch,
}

/// Something that can be given keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Control {
    Forward,
    Left,
    Back,
    Right,
    Jump,
    Primary,
    Secondary,
    Interact,
    Reset,
    Retry,
    Pause,
    Xray,
    Lab,
}

impl Control {
    pub const MOVES: [Self; 4] = [Self::Forward, Self::Left, Self::Back, Self::Right];
    /// Those that reach the game, in the enum's order.
    pub const PLAYING: [Self; 9] = {
        use Control::*;
        [Forward, Left, Back, Right, Jump, Primary, Secondary, Interact, Reset]
    };
    pub const SHELL: [Self; 4] = [Self::Retry, Self::Pause, Self::Xray, Self::Lab];

    /// Its name in prompts and the settings file.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl From<Button> for Control {
    fn from(button: Button) -> Self {
        Self::PLAYING[Self::MOVES.len() + button as usize]
    }
}
