//! The meters, the cubs, and an arrow to what is wanted next.

use oddmoves_core::glam::Vec2;
use oddmoves_core::{Colour, Game, Status};
use oddmoves_shell::ui::{Text, Ui};

use super::eel::ALARM;
use super::face::Coat;
use super::paint::{AQUA, HONEY, NIGHT, ROSE};
use super::scent::Scent;
use crate::world::eel::{Eel, Temper};
use crate::{CubState, SnakeBeast};

const LABEL: Text = Text::size(18.0).loud().outlined();

pub fn draw(game: &SnakeBeast, scent: Option<&Scent>, ui: &Ui) {
    let course = game.course();
    for (index, cub) in course.cubs.iter().enumerate() {
        let is_safe = cub.is_following() || cub.state == CubState::Home;
        draw_cub(
            ui,
            Vec2::new(46.0 + index as f32 * 48.0, 50.0),
            Coat::of_cub(cub, index),
            is_safe,
        );
    }
    draw_meters(game, ui);
    if game.status() == Status::Playing {
        draw_guide(game, scent, ui);
    }
}

fn draw_meters(game: &SnakeBeast, ui: &Ui) {
    let meter = |name, y: f32, height: f32, share, colour| {
        ui.text(name, Vec2::new(ui.size.x - 244.0, y), LABEL.right());
        let corner = Vec2::new(ui.size.x - 228.0, y - height / 2.0);
        ui.meter(corner, Vec2::new(200.0, height), share, colour);
    };
    let (beast, glow) = (game.beast(), game.course().glow);
    let flash = (ui.time * 8.0).sin() * 0.5 + 0.5;
    let (name, colour) =
        if glow < 0.25 { ("Fading!", HONEY.mix(ROSE, flash)) } else { ("Glow", HONEY) };
    if game.score().is_some() {
        meter(name, 40.0, 16.0, glow, colour);
    }
    let charge = (1.0 - beast.head.cooldown / game.tuning().dash_cooldown).max(0.0);
    match game.cork.is_winded {
        true => meter("Winded", 68.0, 8.0, charge.max(0.05), ROSE),
        false => {
            meter("Dash", 68.0, 8.0, charge, if charge < 1.0 { AQUA.shaded(0.5) } else { AQUA })
        }
    }
    let length = format!("{:.0} m long", beast.length);
    ui.text(&length, Vec2::new(ui.size.x - 28.0, 96.0), LABEL.right());
    if game.cork.chain > 0 {
        let pops = format!("Pop x{}", game.cork.chain);
        ui.text(&pops, Vec2::new(ui.size.x - 28.0, 132.0), LABEL.right().colour(HONEY).zoomed(1.6));
    }
}

/// A question mark while lost, and a face once found.
fn draw_cub(ui: &Ui, at: Vec2, coat: Coat, is_safe: bool) {
    let fur = if is_safe { coat.flank } else { Colour::hex(0x4a5280) };
    for side in [-1.0, 1.0] {
        let ear = [(3.0, -13.0), (17.0, -28.0), (16.0, -4.0)];
        ui.polygon(&ear.map(|(x, y)| at + Vec2::new(x * side, y)), fur);
    }
    ui.disc(at, 17.0, fur);
    if is_safe {
        for (x, y, radius) in [(-7.0, -1.0, 3.2), (7.0, -1.0, 3.2), (0.0, 6.0, 2.0)] {
            ui.disc(at + Vec2::new(x, y), radius, NIGHT);
        }
    } else {
        ui.text("?", at, Text::size(20.0).loud().centred());
    }
}

/// Where to go next, what is there, and its colour.
pub fn wanted(game: &SnakeBeast) -> Option<(Vec2, String, Colour)> {
    let course = game.course();
    let head = game.beast().head.at;
    let mut lost = course
        .cubs
        .iter()
        .filter(|cub| matches!(cub.state, CubState::Lost | CubState::Tumbling(_)));
    // A timed cave lists its cubs in the order that they are met. In any other, the nearest is next.
    let cub = match game.score() {
        Some(_) => lost.next(),
        None => lost.min_by(|a, b| a.at.distance(head).total_cmp(&b.at.distance(head))),
    };
    let cub =
        cub.map(|cub| (cub.at, cub.name.map_or("cub".into(), |name| format!("{name:?}")), AQUA));
    let waiting =
        game.wilds.toddlers.iter().filter(|it| it.is_waiting).find_map(|it| it.places().next());
    let waiting = waiting.map(|at| (at, "toddlers".into(), ROSE));
    waiting.or(cub).or(course.den.map(|den| (den, "den".into(), HONEY)))
}

fn draw_guide(game: &SnakeBeast, scent: Option<&Scent>, ui: &Ui) {
    /// Metres: well out of the picture, so that the sign is shown.
    const FAR: f32 = 80.0;
    if let Some((goal, name, colour)) = wanted(game) {
        let head = game.beast().head.at;
        let is_in_view =
            ui.project(goal.extend(0.0)).is_some_and(|at| at == at.clamp(Vec2::ZERO, ui.size));
        let way = scent.and_then(|it| it.way_from(head)).filter(|_| !is_in_view);
        ui.signpost(way.map_or(goal, |way| head + way * FAR).extend(0.0), &name, colour);
    }
    let is_coming =
        |eel: &&Eel| matches!(eel.temper, Temper::Listening | Temper::Lunging | Temper::Chasing);
    if let Some(eel) = game.wilds.eel.as_ref().filter(is_coming) {
        ui.signpost(eel.at.extend(0.0), "Hush", ALARM);
    }
}
