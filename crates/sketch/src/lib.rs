//! What a tutorial's small program needs besides its own idea: a picture, a pointer and sliders.
//!
//! A program is a [`Sketch`]. [`run`] shows it in a window, or in a page of the site.

mod canvas;
#[cfg(target_family = "wasm")]
mod page;
mod panel;
mod player;
mod pointer;
#[cfg(not(target_family = "wasm"))]
mod window;

pub use glam::{self, IVec2, Vec2, Vec3, ivec2, vec2, vec3};

pub use self::canvas::{BLUE, Canvas, Colour, FAINT, GOLD, GREEN, INK, PAPER, RED};
#[cfg(target_family = "wasm")]
pub use self::page::run;
pub use self::panel::Panel;
pub use self::pointer::Pointer;
#[cfg(not(target_family = "wasm"))]
pub use self::window::run;

/// Seconds in a tick, as in the games.
pub const DT: f32 = 1.0 / 60.0;

/// One small program. Its default is how it begins.
pub trait Sketch: Default + 'static {
    /// A line on what to do with it.
    const ABOUT: &'static str;
    /// How wide its picture is, in its own units. The height is two thirds of that, and y is up.
    const WIDTH: f32 = 12.0;
    /// The place that is at the picture's bottom left.
    const CORNER: Vec2 = Vec2::ZERO;

    /// Lists its sliders and readings, before each frame.
    fn controls(&mut self, panel: &mut dyn Panel);
    /// Moves on by [`DT`].
    fn step(&mut self, pointer: Pointer);
    /// Draws it as it is now.
    fn draw(&self, canvas: &mut Canvas);
}
