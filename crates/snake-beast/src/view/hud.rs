//! The glow meter, the cubs, advice, and an arrow to what is wanted next.

use oddmoves_core::glam::Vec2;
use oddmoves_core::{Colour, Game, Status};
use oddmoves_shell::ui::{Text, Ui};
use snake_beast::{CubState, SnakeBeast};

use super::paint::{AQUA, CREAM, HONEY, NIGHT, ROSE};

const LABEL: Text = Text::size(18.0).loud().outlined();
/// Advice shows within this distance of its place.
const HINT_REACH: f32 = 7.0;

pub fn draw(game: &SnakeBeast, ui: &Ui) {
    let (course, head) = (game.course(), game.beast().head.at);
    for (index, cub) in course.cubs.iter().enumerate() {
        let is_safe = cub.is_following() || cub.state == CubState::Home;
        draw_cub(ui, Vec2::new(46.0 + index as f32 * 48.0, 50.0), is_safe);
    }
    let length = format!("{:.0} m long", game.beast().length);
    ui.text(&length, Vec2::new(ui.size.x - 28.0, 72.0), LABEL.right());
    let is_fading = course.glow < 0.25;
    let flash = if is_fading { (ui.time * 8.0).sin() * 0.5 + 0.5 } else { 0.0 };
    ui.meter(
        Vec2::new(ui.size.x - 228.0, 32.0),
        Vec2::new(200.0, 16.0),
        course.glow,
        HONEY.mix(ROSE, flash),
    );
    ui.text(
        if is_fading { "Fading!" } else { "Glow" },
        Vec2::new(ui.size.x - 244.0, 40.0),
        LABEL.right(),
    );
    if game.status() != Status::Playing {
        return;
    }
    draw_guide(game, ui);
    let near = course.hints.iter().filter(|hint| hint.at.distance(head) < HINT_REACH);
    if course.cubs.iter().any(|cub| matches!(cub.state, CubState::Tumbling(_))) {
        ui.prompt("The wind took a cub! Eat fruit until you are long enough to shelter it");
    } else if let Some(hint) =
        near.min_by(|a, b| a.at.distance(head).total_cmp(&b.at.distance(head)))
    {
        ui.prompt(&hint.say);
    }
}

/// A question mark while lost, and a face once found.
fn draw_cub(ui: &Ui, at: Vec2, is_safe: bool) {
    let fur = if is_safe { CREAM } else { Colour::hex(0x4a5280) };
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

fn draw_guide(game: &SnakeBeast, ui: &Ui) {
    let course = game.course();
    // Levels list their cubs in the order that they are met.
    let cub =
        course.cubs.iter().find(|cub| cub.state == CubState::Lost).map(|cub| (cub.at, "cub", AQUA));
    let Some((goal, name, colour)) = cub.or(course.den.map(|den| (den, "den", HONEY))) else {
        return;
    };
    let Some(spot) = ui.project(goal.extend(0.0)) else { return };
    let (middle, offset) = (ui.size / 2.0, spot - ui.size / 2.0);
    if offset.abs().cmplt(middle).all() {
        return;
    }
    let edge = middle + offset / (offset.abs() / (middle - Vec2::new(36.0, 110.0))).max_element();
    let direction = offset.normalize_or(Vec2::X);
    ui.arrowhead(edge + direction * (ui.time * 4.0).sin() * 4.0, direction, 20.0, colour);
    ui.text(name, edge - direction * 46.0, LABEL.centred().colour(colour));
}
