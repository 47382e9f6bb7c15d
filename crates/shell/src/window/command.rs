//! What the menus, the lab and the shortcut keys can ask for.

use oddmoves_core::tuning::{Change, Spec};

use super::play::Transport;
use crate::settings::Edit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Picker,
    Title,
    /// The map.
    Levels,
    Wardrobe,
    Gallery,
    Seed,
    Settings,
    Controls,
    Playing,
    Watching,
    Paused,
    Results,
    /// While an unfinished run is played over.
    Resuming,
    Scene,
    Totals,
    Credits,
}

impl Page {
    /// Whether the run has the screen, with its HUD.
    pub fn shows_run(self) -> bool {
        matches!(self, Self::Playing | Self::Watching)
    }
}

pub(super) enum Command {
    Open(Page),
    Back,
    Level(usize),
    Generate(u64),
    Retry,
    /// Passes the level that is on.
    Skip,
    /// Goes on from a scene, whether or not it is over.
    EndScene,
    /// Whether to race the author from now on, wherever that is offered.
    RaceAuthor(bool),
    /// By its place in the wardrobe.
    Wear(u32),
    Watch,
    /// Stops watching.
    Leave,
    /// Watches the run that is being raced.
    WatchRival,
    KeepReplay,
    /// The gallery's, of the level at this place in the list.
    SavePicture(usize),
    /// Sends the run that the results are of.
    Challenge,
    /// Sends the level, seed and tuning.
    Share,
    Change(Edit),
    Transport(Transport),
    /// To a share of the replay's length.
    Seek(f32),
    ToggleLab,
    /// All the changes to the default tuning that are now wanted.
    Tune(Vec<Change>),
    /// Puts every value back, and ends a comparison.
    ResetLab,
    SaveTuning,
    /// Opens the tutorial, at this switch if one is named.
    Learn(Option<&'static str>),
    Compare(Option<&'static Spec>),
    Quit,
}
