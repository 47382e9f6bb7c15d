//! The reticle, the bucket, and what the level counts.

use std::f32::consts::TAU;

use oddmoves_core::course::nearest;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::math::ramp;
use oddmoves_core::{Colour, Game, Status};
use oddmoves_shell::ui::{Text, Ui};

use super::{GOLD, INK, RED, colour_of};
use crate::paint::world::sleepers::Kind;
use crate::paint::{Paint, Progress};

/// A hidden star starts to make itself felt at this distance.
const STAR_SENSE: f32 = 10.0;
const UNLIT: Colour = Colour::hex(0x595c85);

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
    draw_tally(game, ui);
    if let Some((at, label)) = next_errand(game) {
        // Looking down to paint puts it over the top, which needs no sign.
        if ui.project(at).is_none_or(|at| !(0.0..ui.size.x).contains(&at.x)) {
            ui.signpost(at, label, GOLD);
        }
    }
}

/// The easel, or until that is up its guard or the nearest of the folk who are still blank.
fn next_errand(game: &Paint) -> Option<(Vec3, &'static str)> {
    let blank = game.sleepers().filter(|(it, life)| it.kind == Kind::Folk && life.awake.is_none());
    match game.folk_to_wake() {
        0 if let Some(cloud) = game.guard() => Some((cloud.at, "the cloud")),
        0 => game.course().goal.map(|at| (at, "easel")),
        _ => {
            nearest(blank.map(|(it, _)| (it.at, (it.at, "a voice"))), game.painter().feet, f32::MAX)
        }
    }
}

fn draw_bucket(game: &Paint, ui: &Ui) {
    let (progress, corner) = (game.progress(), Vec2::new(ui.size.x - 236.0, 18.0));
    let is_endless = game.course().is_endless;
    ui.panel(corner, Vec2::new(218.0, if is_endless { 48.0 } else { 84.0 }), INK.faded(0.9));
    let name = ["Plain", "Bounce", "Speed"][progress.pigment as usize];
    ui.text(name, corner + Vec2::new(16.0, 24.0), Text::size(22.0).loud());
    for (slot, pigment) in progress.pigments.iter().enumerate() {
        let at =
            corner + Vec2::new(192.0 - 28.0 * (progress.pigments.len() - 1 - slot) as f32, 24.0);
        ui.disc(at, if *pigment == progress.pigment { 12.0 } else { 0.0 }, Colour::WHITE);
        ui.disc(at, 9.0, colour_of(*pigment));
    }
    if !is_endless {
        let (at, size) = (corner + Vec2::new(16.0, 51.0), Vec2::new(146.0, 16.0));
        let left = progress.paint as f32 / game.tuning().capacity as f32;
        ui.meter(at, size, left, colour_of(progress.pigment));
        ui.text(
            &progress.paint.to_string(),
            corner + Vec2::new(204.0, 59.0),
            Text::size(20.0).right(),
        );
    }
}

/// Draws one row of the tally, from its left end.
type Row = fn(&Paint, &Ui, Vec2);

/// A row for each thing that the level counts.
fn draw_tally(game: &Paint, ui: &Ui) {
    let (course, corner) = (game.course(), Vec2::new(18.0, 18.0));
    let rows: [(bool, Row); 5] = [
        (!game.progress().tokens.is_empty(), draw_stars),
        (course.audience > 0, draw_audience),
        (true, draw_colour),
        (!course.is_endless, draw_lives),
        (course.thrift.is_some(), draw_shots),
    ];
    let rows: Vec<_> = rows.into_iter().filter(|(is_counted, _)| *is_counted).collect();
    ui.panel(corner, Vec2::new(218.0, 18.0 + 32.0 * rows.len() as f32), INK.faded(0.9));
    for (index, (_, draw_row)) in rows.into_iter().enumerate() {
        draw_row(game, ui, corner + Vec2::new(16.0, 25.0 + 32.0 * index as f32));
    }
}

fn draw_stars(game: &Paint, ui: &Ui, at: Vec2) {
    let (progress, warmth) = (game.progress(), star_warmth(game));
    let (found, stars) = (progress.tokens_collected(), progress.tokens.len());
    for star in 0..stars {
        // The next star beats faster and brighter as a hidden one gets near.
        let beat = if star == found {
            warmth * (0.6 + 0.4 * (ui.time * (5.0 + 9.0 * warmth.round())).sin())
        } else {
            0.0
        };
        let colour = if star < found { GOLD } else { UNLIT.mix(Colour::WHITE, beat * 0.6) };
        let along = 15.0 + star as f32 * (120.0 / stars as f32).min(40.0);
        draw_star(ui, at + Vec2::X * along, 15.0 + 9.0 * beat, colour);
    }
    let owed = (stars - found) as f32 * Progress::SECONDS_PER_TOKEN;
    if owed > 0.0 && game.score().is_some() {
        ui.text(&format!("+{owed} s"), at + Vec2::X * 188.0, Text::size(19.0).right());
    }
}

fn draw_audience(game: &Paint, ui: &Ui, at: Vec2) {
    let words = match game.folk_to_wake() {
        0 => "The easel is up!".into(),
        1 => "Wake 1 more neighbour".into(),
        more => format!("Wake {more} neighbours"),
    };
    ui.text_within(&words, at, 190.0, Text::size(19.0).loud().colour(GOLD));
}

fn draw_colour(game: &Paint, ui: &Ui, at: Vec2) {
    let coverage = game.canvas().coverage();
    let (fill, pink) = (game.colour(), ui.theme.second);
    ui.meter(
        at - Vec2::Y * 7.0,
        Vec2::new(130.0, 14.0),
        fill,
        if fill < 1.0 { pink } else { GOLD },
    );
    ui.text(
        &format!("{:.0}%", (coverage * 100.0).floor()),
        at + Vec2::X * 188.0,
        Text::size(19.0).right(),
    );
}

fn draw_lives(game: &Paint, ui: &Ui, at: Vec2) {
    ui.text("Lives", at, Text::size(17.0));
    for life in 0..Progress::LIVES {
        let colour = if life + game.progress().falls < Progress::LIVES { RED } else { UNLIT };
        ui.disc(at + Vec2::X * (64.0 + 22.0 * life as f32), 8.0, colour);
    }
}

fn draw_shots(game: &Paint, ui: &Ui, at: Vec2) {
    let (shots, most) = (game.progress().shots, game.course().thrift.unwrap_or(0));
    let colour = if shots <= most { GOLD } else { ui.theme.text };
    ui.text(&format!("Shots: {shots}  (thrift: {most})"), at, Text::size(17.0).colour(colour));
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
