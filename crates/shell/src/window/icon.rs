//! The picture on the window's frame and in the task bar.

use image::imageops::thumbnail;
use macroquad::miniquad::conf::Icon;
use oddmoves_core::Assets;

/// From the game's `icon.png`, if it has one.
pub(super) fn of(assets: Assets) -> Option<Icon> {
    let picture = image::load_from_memory(assets.bytes("icon.png")?).ok()?.into_rgba8();
    let pixels = |side| thumbnail(&picture, side, side).into_raw();
    Some(Icon {
        small: pixels(16).try_into().ok()?,
        medium: pixels(32).try_into().ok()?,
        big: pixels(64).try_into().ok()?,
    })
}
