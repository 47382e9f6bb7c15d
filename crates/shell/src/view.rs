//! What a game gives the shell so that it can be seen, heard and played.

use std::ffi::OsStr;

use oddmoves_core::camera::Viewpoint;
use oddmoves_core::{Button, Game, Look, PlayerPose, Result};

use crate::audio::{Audio, Sound, Tune};
use crate::coach::Coach;
use crate::cover::Cover;
use crate::render::{Frame, Particles};
use crate::ui::{Ui, Xray};

/// The pictures and sounds of one run. It reads the game and never changes it.
pub trait View: 'static {
    /// The simulation that it shows.
    type Game: Game;
    /// Its name, colours and controls.
    const COVER: Cover;
    /// Whether a level chosen from a menu holds still until the player first presses something.
    const WAITS_FOR_PLAYER: bool = false;
    /// The buttons that are held for long, which a player may choose to toggle instead.
    const HELD: &'static [Button] = &[];
    /// Whether forward and back are throttle and brake, and so belong on a gamepad's triggers.
    const HAS_PEDALS: bool = false;
    /// Whether each win leaves a picture in a gallery, taken from its [`keepsake`](Self::keepsake).
    const HAS_GALLERY: bool = false;
    /// Whether its untimed places are kept as they were even once won, as a painted town should be.
    const KEEPS_WON_PLACES: bool = false;
    /// The level that the bot plays behind the title.
    const DEMO: &'static str = "generated";
    /// Where its tutorial is, from the top of the workspace. The title and the lab then link to it.
    const TUTORIAL: Option<&'static str> = None;
    /// Whether its x-ray gives the answer away, so that a run played under it counts as assisted.
    const XRAY_ASSISTS: bool = false;
    /// The loop that the shell plays where the journey names no tune. A view that starts music
    /// of its own has `None`.
    const MUSIC: Option<Tune> = Some(Tune::EASY);
    /// The sounds that it synthesises, from [`sounds!`](crate::sounds!), for `--export-sounds`.
    const SOUNDS: &'static [(&'static str, Sound)] = &[];
    /// Command-line flags of its own, which [`run_flag`](Self::run_flag) carries out.
    const FLAGS: &'static [Flag] = &[];

    /// Uploads what the level needs. Every run, retry and rewind gets a new view.
    fn new(game: &Self::Game, stage: &mut Stage) -> Self;
    /// Follows each tick: keeps poses for blending, and answers events with sound and particles.
    fn tick(
        &mut self,
        game: &Self::Game,
        events: &[<Self::Game as Game>::Event],
        stage: &mut Stage,
    );
    /// Sets the frame's camera and atmosphere, and lists what to draw.
    fn draw(&mut self, game: &Self::Game, frame: &mut Frame);
    /// Adds a see-through player from another run.
    fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame);
    /// Draws meters over the frame. The shell draws the score and the [`advice`](Self::advice).
    fn hud(&self, _game: &Self::Game, _ui: &Ui) {}
    /// Draws the game's workings, when the x-ray is on.
    fn xray(&self, game: &Self::Game, xray: &mut Xray);
    /// Notes on the coach what a tick shows of the player's learning.
    fn watch(_game: &Self::Game, _events: &[<Self::Game as Game>::Event], _coach: &mut Coach) {}
    /// The line to prompt with while the run goes on, as [`Ui::prompt`] takes it.
    fn advice(_game: &Self::Game, _coach: &Coach) -> Option<String> {
        None
    }
    /// The way to turn the player's mouse look after a tick, such as toward the goal on a respawn.
    /// The game learns of it through the next `Input`, so a replay holds it.
    fn turn(_game: &Self::Game, _events: &[<Self::Game as Game>::Event]) -> Option<Look> {
        None
    }
    /// A `choice` to add to the player's next `Input`, such as the kart that the wardrobe has
    /// picked. That is how an outfit may change a run, and yet be in its replay.
    fn choice(_game: &Self::Game) -> Option<u8> {
        None
    }
    /// What the run was made in, such as a kart, to be named beside its record.
    fn gear(_game: &Self::Game) -> Option<&'static str> {
        None
    }
    /// Where to take the gallery's picture from, as a run is won.
    fn keepsake(_game: &Self::Game) -> Option<Viewpoint> {
        None
    }
    /// A line for the results page, on how the run went or why it was lost.
    fn verdict(&self, _game: &Self::Game) -> String {
        String::new()
    }
    /// Carries out one of its [`FLAGS`](Self::FLAGS) on the level at its first tick, with no window.
    fn run_flag(_game: &Self::Game, _name: &str, _value: &OsStr) -> Result<()> {
        Ok(())
    }
}

/// A game's own flag, `--name VALUE`. It does a job instead of playing.
#[derive(Clone, Copy, Debug)]
pub struct Flag {
    /// Its name, without the dashes.
    pub name: &'static str,
    /// What `--help` calls its value.
    pub value: &'static str,
    /// Its line in `--help`.
    pub help: &'static str,
}

/// What a view plays its effects on.
pub struct Stage {
    /// Sound.
    pub audio: Audio,
    /// Sparks and dust. The shell moves and draws them.
    pub particles: Particles,
}
