//! What a game gives the shell so that it can be seen, heard and played.

use std::ffi::OsStr;

use oddmoves_core::{Button, Game, PlayerPose, Result};

use crate::Binding;
use crate::audio::{Audio, Tune};
use crate::render::{Frame, Particles};
use crate::ui::{Theme, Ui, Xray};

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
    /// The loop that the shell plays. A view that starts music of its own has `None`.
    const MUSIC: Option<Tune> = Some(Tune::EASY);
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
    /// Draws meters and prompts over the frame. The shell draws the score.
    fn hud(&self, game: &Self::Game, ui: &Ui);
    /// Draws the game's workings, when the x-ray is on.
    fn xray(&self, game: &Self::Game, xray: &mut Xray);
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

/// How a game presents itself in menus. A picker also shows its asset `cover.jpg`, at 16:9.
#[derive(Clone, Copy, Debug)]
pub struct Cover {
    /// Its name on the title screen.
    pub title: &'static str,
    /// One line under the title.
    pub tagline: &'static str,
    /// Its menus' colours.
    pub theme: Theme,
    /// What moving the mouse does.
    pub mouse: Mouse,
    /// What the move keys do, in a few words.
    pub moving: &'static str,
    /// The buttons that it uses.
    pub actions: &'static [Action],
}

/// What moving the mouse does during play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mouse {
    /// It is captured, and sets the input's look.
    Look,
    /// It stays free, and sets the input's pointer.
    Pointer,
    /// It stays free. The input has a pointer only while the left button, or a finger, is down.
    Drag,
    /// It stays free, and only its buttons count.
    Unused,
}

/// One button of a game.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// The button in the game's input.
    pub button: Button,
    /// What presses it, until the player says otherwise. The shell adds a gamepad's buttons, and
    /// keeps W, A, S, D, the arrows, R, P, Escape and F1 to F7.
    pub bindings: &'static [Binding],
    /// What it does, in a few words.
    pub does: &'static str,
}

impl Action {
    /// A button, what presses it, and what it does.
    pub const fn new(button: Button, bindings: &'static [Binding], does: &'static str) -> Self {
        Self { button, bindings, does }
    }
}
