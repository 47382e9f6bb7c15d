//! The x-ray of living hedges: each one's state, what light holds, and when the wilt will come.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_shell::ui::{Text, Xray};

use super::palette::{BLOSSOM, SHOOT, WILT};
use super::{tiles_in, window};
use crate::labyrinth::view::xray::fill;
use crate::labyrinth::view::{ROSE, WISP};
use crate::labyrinth::world::darters::SIGHT;
use crate::labyrinth::{Forecast, Hedge, Labyrinth};

const GREEN: Colour = Colour::hex(0x2f9a58);
/// Numbers are too small to read from further off than this, in metres.
const LEGIBLE: f32 = 40.0;

pub fn draw(game: &Labyrinth, xray: &mut Xray) {
    let wilting = game.isle_beds().iter().copied().filter(|at| game.hedge(*at) == Hedge::Wilting);
    let forecast = Forecast::of(game, wilting);
    for at in tiles_in(window(game)) {
        let (colour, number) = match game.hedge(at) {
            Hedge::None => continue,
            Hedge::Fallow => (Colour::hex(0x8a5a36), None),
            Hedge::Green => {
                (if game.is_blossom(at) { BLOSSOM } else { GREEN }, forecast.wilts_in(at))
            }
            Hedge::Wilting => (WILT, None),
            Hedge::Stubble(left) => (SHOOT.shaded(0.6), Some(left.into())),
        };
        fill(
            xray,
            game.on_land(at.as_vec2()),
            0.42,
            if game.is_held(at) { colour.mix(WISP, 0.6) } else { colour }.faded(0.7),
        );
        let place = xray
            .ui
            .project(game.on_land(at.as_vec2()))
            .filter(|_| game.camera().distance < LEGIBLE);
        if let Some((place, number)) = place.zip(number) {
            xray.ui.text(&number.to_string(), place, Text::size(16.0).centred());
        }
    }
    xray.layer("Green, and the generations until it wilts", GREEN);
    xray.layer("Wilting", WILT);
    xray.layer("Stubble, and the generations that it has left", SHOOT);
    xray.layer("Held by light", WISP);
    xray.layer("How far wisps see", ROSE);
    for wisp in &game.living.darters {
        xray.ball(game.on_land(wisp.at) + Vec3::Y * 0.1, SIGHT);
    }
}
