//! The satchel, the rush, the way to the light, and a voyage's chart and signposts.

use oddmoves_core::glam::{IVec2, Vec2, Vec3};
use oddmoves_core::{Colour, Game, Status};
use oddmoves_shell::ui::{Text, Ui};

use super::palette::{self, SHOOT, WILT};
use crate::labyrinth::view::AMBER;
use crate::labyrinth::world::isle::Kind;
use crate::labyrinth::{Good, Labyrinth, Phase, on_ground};

/// Metres from a boat at which its signpost can be read.
const READING: f32 = 9.0;
/// Between two islands of the chart.
const CHART_STEP: f32 = 38.0;

pub fn draw(game: &Labyrinth, ui: &Ui) {
    let row = Vec2::new(116.0, 84.0);
    ui.disc(row, 8.0, SHOOT);
    ui.disc(row - Vec2::Y * 7.0, 4.5, SHOOT);
    ui.text(&game.seeds().to_string(), row + Vec2::X * 15.0, Text::size(22.0).loud());
    let relics = [(Good::Wick, "W"), (Good::Lens, "L"), (Good::Gloves, "G")];
    for (slot, (_, letter)) in relics.into_iter().filter(|(relic, _)| game.owns(*relic)).enumerate()
    {
        let at = row + Vec2::X * (84.0 + 30.0 * slot as f32);
        ui.disc(at, 13.0, AMBER);
        ui.text(letter, at, Text::size(17.0).loud().centred().colour(ui.theme.panel));
    }
    if game.living.rush > 0.0 {
        ui.panel(Vec2::new(18.0, 116.0), Vec2::new(270.0, 40.0), ui.theme.panel.faded(0.85));
        ui.text("Rush", Vec2::new(34.0, 136.0), Text::size(20.0).loud());
        let colour = if game.living.rush == 1.0 { Colour::WHITE } else { WILT };
        ui.meter(Vec2::new(96.0, 128.0), Vec2::new(176.0, 16.0), game.living.rush, colour);
    }
    if game.status() != Status::Playing || !matches!(game.phase(), Phase::Exploring) {
        return;
    }
    if game.land.is_voyage {
        draw_chart(game, ui);
        draw_signposts(game, ui);
    } else {
        draw_bearing(game, ui);
    }
}

/// A needle in the corner that points at the beacon.
fn draw_bearing(game: &Labyrinth, ui: &Ui) {
    let middle = Vec2::new(ui.size.x - 64.0, 64.0);
    let way = (game.land.end.as_vec2() - game.explorer().at).normalize_or(Vec2::X);
    ui.disc(middle, 46.0, ui.theme.panel.faded(0.85));
    ui.rectangle(middle - Vec2::new(5.0, 8.0), Vec2::new(10.0, 22.0), Colour::hex(0xe2403f));
    ui.rectangle(middle - Vec2::new(5.0, 1.0), Vec2::new(10.0, 7.0), Colour::WHITE);
    ui.disc(middle - Vec2::Y * 12.0, 5.0, AMBER);
    ui.arrowhead(middle + way * 42.0, way, 19.0, AMBER);
}

fn draw_chart(game: &Labyrinth, ui: &Ui) {
    let (land, size) = (&game.land, Vec2::new(190.0, 160.0));
    let corner = Vec2::new(ui.size.x - size.x - 18.0, 18.0);
    ui.panel(corner, size, ui.theme.panel.faded(0.85));
    let pitch = game.isle().size;
    let spot = |at: IVec2| corner + Vec2::new(57.0, 26.0) + (at / pitch).as_vec2() * CHART_STEP;
    for [one, other] in &land.crossings {
        ui.line(spot(*one), spot(*other), 2.0, Colour::hex(0x4a5478));
    }
    for (index, isle) in land.isles.iter().enumerate() {
        let colour = palette::of(isle.kind).path;
        ui.disc(
            spot(isle.corner),
            11.0,
            colour.shaded(if game.living.crossed.contains(&index) { 1.0 } else { 0.35 }),
        );
    }
    ui.disc(spot(land.end), 5.0 + (ui.time * 4.0).sin(), AMBER);
    ui.ring(spot(game.explorer().tile()), 15.0, 3.0, Colour::WHITE);
    let name = palette::of(game.isle().kind).name;
    ui.text(name, corner + Vec2::new(size.x / 2.0, 138.0), Text::size(19.0).loud().centred());
}

/// Each boat is labelled with where it goes, so that a route can be chosen.
fn draw_signposts(game: &Labyrinth, ui: &Ui) {
    let moorings =
        game.land.crossings.iter().flat_map(|[one, other]| [(*one, *other), (*other, *one)]);
    for (near, far) in moorings.filter(|(near, _)| game.isle().contains(*near)) {
        let is_legible =
            game.is_surveying() || near.as_vec2().distance(game.explorer().at) < READING;
        let clearance = if game.is_surveying() { 7 } else { 4 };
        let over_water = on_ground((near + (far - near).signum() * clearance).as_vec2()) + Vec3::Y;
        let at = ui.project(over_water).filter(|_| is_legible && game.living.sailing.is_none());
        let Some(at) = at else { continue };
        let kind = palette::kind_at(game, far);
        let half = Vec2::new(100.0, 29.0);
        let at = at.clamp(half + 8.0, ui.size - half - 8.0);
        ui.panel(at - half, half * 2.0, ui.theme.panel.faded(0.85));
        ui.text(
            palette::of(kind).name,
            at - Vec2::Y * 11.0,
            Text::size(20.0).loud().centred().colour(AMBER),
        );
        ui.text(outlook(kind), at + Vec2::Y * 13.0, Text::size(16.0).centred());
    }
}

fn outlook(kind: Kind) -> &'static str {
    match kind {
        Kind::Garden => "The owl, and home",
        Kind::Parterre => "Calm. Two secrets",
        Kind::Heath => "The Halfway Light",
        Kind::Wood => "Wisps. Two secrets",
        Kind::Market => "The owl. Two secrets",
        Kind::Allotment => "Dibble. One secret",
        Kind::Tide => "Tides. One secret",
        Kind::Frost => "Ice. Two secrets",
        Kind::Fog => "Fog. One secret",
    }
}
