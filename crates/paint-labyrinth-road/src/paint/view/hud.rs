//! The reticle, the bucket and the stars.

use std::f32::consts::TAU;

use oddmoves_core::glam::Vec2;
use oddmoves_core::math::ramp;
use oddmoves_core::{Colour, Game, Status};
use oddmoves_shell::ui::{Text, Ui};

use super::{GOLD, INK, RED, colour_of};
use crate::paint::{Paint, Progress};

/// A hidden star starts to make itself felt at this distance.
const STAR_SENSE: f32 = 10.0;

/// From 0, far from any hidden star, to 1, on top of one.
pub fn star_warmth(game: &Paint) -> f32 {
    let hidden = game.progress().tokens.iter().filter(|token| !token.is_uncovered);
    hidden
        .map(|token| ramp(STAR_SENSE, 2.0, token.at.distance(game.painter().head())))
        .fold(0.0, f32::max)
}

pub fn draw(game: &Paint, ui: &Ui) {
    if game.status() != Status::Playing {
        return;
    }
    let (progress, middle) = (game.progress(), ui.size / 2.0);
    let radius = 11.0 - 4.0 * game.camera().aiming;
    ui.ring(middle, radius, 5.0, Colour::WHITE);
    ui.ring(middle, radius, 2.5, INK);
    ui.disc(middle, 2.5, colour_of(progress.pigment));
    draw_bucket(game, ui);
    if let Some(goal) = game.course().goal {
        draw_tally(game, ui);
        // Looking down to paint puts it over the top, which needs no sign.
        if ui.project(goal).is_none_or(|at| !(0.0..ui.size.x).contains(&at.x)) {
            ui.signpost(goal, "easel", GOLD);
        }
    }
}

fn draw_bucket(game: &Paint, ui: &Ui) {
    let (progress, corner) = (game.progress(), Vec2::new(ui.size.x - 236.0, 18.0));
    ui.panel(corner, Vec2::new(218.0, 84.0), INK.faded(0.9));
    let name = ["Plain", "Bounce", "Speed"][progress.pigment as usize];
    ui.text(name, corner + Vec2::new(16.0, 24.0), Text::size(22.0).loud());
    for (slot, pigment) in progress.pigments.iter().enumerate() {
        let at =
            corner + Vec2::new(192.0 - 28.0 * (progress.pigments.len() - 1 - slot) as f32, 24.0);
        ui.disc(at, if *pigment == progress.pigment { 12.0 } else { 0.0 }, Colour::WHITE);
        ui.disc(at, 9.0, colour_of(*pigment));
    }
    ui.meter(
        corner + Vec2::new(16.0, 51.0),
        Vec2::new(146.0, 16.0),
        progress.paint as f32 / game.tuning().capacity as f32,
        colour_of(progress.pigment),
    );
    let left =
        if game.course().goal.is_some() { progress.paint.to_string() } else { "full".into() };
    ui.text(&left, corner + Vec2::new(204.0, 59.0), Text::size(20.0).right());
}

fn draw_tally(game: &Paint, ui: &Ui) {
    let (progress, corner, warmth) = (game.progress(), Vec2::new(18.0, 18.0), star_warmth(game));
    ui.panel(corner, Vec2::new(218.0, 116.0), INK.faded(0.9));
    let (found, stars) = (progress.tokens_collected(), progress.tokens.len());
    for star in 0..stars {
        // The next star beats faster and brighter as a hidden one gets near.
        let beat = if star == found {
            warmth * (0.6 + 0.4 * (ui.time * (5.0 + 9.0 * warmth.round())).sin())
        } else {
            0.0
        };
        let colour = if star < found { GOLD } else { Colour::hex(0x595c85).mix(GOLD, beat) };
        draw_star(
            ui,
            corner + Vec2::new(32.0 + star as f32 * (160.0 / stars as f32).min(40.0), 28.0),
            16.0 + 9.0 * beat,
            colour,
        );
    }
    ui.text("Lives", corner + Vec2::new(16.0, 66.0), Text::size(17.0));
    for life in 0..Progress::LIVES {
        let colour =
            if life + progress.falls < Progress::LIVES { RED } else { Colour::hex(0x595c85) };
        ui.disc(corner + Vec2::new(80.0 + 22.0 * life as f32, 66.0), 8.0, colour);
    }
    let thrift = game.course().thrift.map_or(String::new(), |most| format!("  (thrift: {most})"));
    let colour = if game.course().thrift.is_some_and(|most| progress.shots <= most) {
        GOLD
    } else {
        ui.theme.text
    };
    ui.text(
        &format!("Shots: {}{thrift}", progress.shots),
        corner + Vec2::new(16.0, 93.0),
        Text::size(17.0).colour(colour),
    );
}

fn draw_star(ui: &Ui, centre: Vec2, radius: f32, colour: Colour) {
    let corner = |step: f32, reach: f32| {
        centre + Vec2::from_angle(TAU * (step / 5.0 - 0.25)) * radius * reach
    };
    for point in [0.0, 1.0, 2.0, 3.0, 4.0] {
        ui.polygon(
            &[
                corner(point, 1.0),
                corner(point + 0.5, 0.48),
                corner(point + 2.5, 0.2),
                corner(point - 0.5, 0.48),
            ],
            colour,
        );
    }
}
