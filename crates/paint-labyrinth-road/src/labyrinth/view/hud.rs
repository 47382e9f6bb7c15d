//! The oil, the purse, the small map and the compass.

use oddmoves_core::glam::{IVec2, Vec2, Vec3};
use oddmoves_core::{Colour, Game, Status};
use oddmoves_shell::ui::{Text, Ui};

use super::{AMBER, LOW_OIL, ROSE, gate_colour, living};
use crate::labyrinth::maze::{Item, Tile};
use crate::labyrinth::{Labyrinth, on_ground};

const MAP_SIZE: Vec2 = Vec2::new(220.0, 144.0);
/// The small map shows at most this many tiles, round the explorer.
const MAP_TILES: IVec2 = IVec2::new(55, 36);
const OIL: Colour = Colour::hex(0xff9a3a);

pub fn draw(game: &Labyrinth, ui: &Ui) {
    if game.status() == Status::Lost {
        ui.rectangle(Vec2::ZERO, ui.size, ui.theme.panel.faded(0.4));
    }
    draw_satchel(game, ui);
    if game.is_living() {
        living::hud::draw(game, ui);
    }
    if game.is_surveying() {
        if let Some(at) = ui.project(game.feet()) {
            ui.ring(at, 20.0 + 4.0 * (ui.time * 6.0).sin(), 3.0, AMBER);
        }
    } else if !game.is_living() {
        draw_map(game, ui);
        draw_compass(game, ui);
    }
}

pub fn coin(ui: &Ui, at: Vec2) {
    ui.disc(at, 10.0, Colour::hex(0xffdd66));
    ui.disc(at, 6.5, Colour::hex(0xf5a623));
}

fn key(ui: &Ui, at: Vec2, colour: Colour) {
    ui.ring(at - Vec2::Y * 6.0, 5.0, 3.0, colour);
    ui.line(at - Vec2::Y, at + Vec2::Y * 12.0, 3.0, colour);
    ui.line(at + Vec2::Y * 9.0, at + Vec2::new(7.0, 9.0), 3.5, colour);
}

fn draw_satchel(game: &Labyrinth, ui: &Ui) {
    let (explorer, corner) = (game.explorer(), Vec2::splat(18.0));
    ui.panel(corner, Vec2::new(270.0, 92.0), ui.theme.panel.faded(0.85));
    let is_warning = explorer.oil < LOW_OIL && (ui.time * 4.0).fract() < 0.5;
    ui.text("Oil", corner + Vec2::new(16.0, 27.0), Text::size(22.0).loud());
    let fill = explorer.oil / game.tuning().oil;
    ui.meter(
        corner + Vec2::new(58.0, 18.0),
        Vec2::new(152.0, 18.0),
        fill,
        if is_warning { ROSE } else { OIL },
    );
    let figure = Text::size(22.0).loud();
    ui.text(
        &format!("{:.0}", explorer.oil.ceil()),
        corner + Vec2::new(256.0, 27.0),
        figure.right(),
    );

    let row = corner + Vec2::new(26.0, 66.0);
    coin(ui, row);
    ui.text(&explorer.coins.to_string(), row + Vec2::X * 16.0, figure);
    if explorer.bombs > 0 {
        ui.disc(row + Vec2::X * 66.0, 9.0, Colour::hex(0x8a88a8));
        ui.disc(row + Vec2::new(72.0, -10.0), 3.0, AMBER);
        ui.text(&explorer.bombs.to_string(), row + Vec2::X * 81.0, figure);
    }
    let gates = game.maze().gates.len();
    let first = explorer.gates.min(gates.saturating_sub(5));
    for (slot, gate) in (first..gates.min(first + 5)).enumerate() {
        let is_found = gate < explorer.gates + usize::from(explorer.has_key);
        let colour = if is_found { gate_colour(gate) } else { Colour::hex(0x4a5478) };
        key(ui, row + Vec2::X * (222.0 - 23.0 * (gates.min(5) - 1 - slot) as f32), colour);
    }
}

fn draw_map(game: &Labyrinth, ui: &Ui) {
    let (explorer, maze, size) = (game.explorer(), game.maze(), game.tiles().size());
    let span = size.min(MAP_TILES);
    let low = (explorer.tile() - span / 2).clamp(IVec2::ZERO, size - span);
    let scale = (MAP_SIZE / span.as_vec2()).min_element();
    let extent = span.as_vec2() * scale;
    let corner = Vec2::new(ui.size.x - 26.0 - extent.x, 26.0);
    ui.panel(corner - 8.0, extent + 16.0, ui.theme.panel.faded(0.85));
    let colour_of = |at: IVec2| match game.tiles()[at] {
        Tile::Outside => None,
        _ if !game.has_seen(at) => Some(Colour::hex(0x222c52)),
        Tile::Wall => Some(Colour::hex(0x2c6a4c)),
        Tile::Cracked => Some(Colour::hex(0xb07a3a)),
        _ => Some(Colour::hex(0xd9cfb4)),
    };
    let mut marks = Vec::new();
    for y in 0..span.y {
        let row: Vec<IVec2> = (0..span.x).map(|x| low + IVec2::new(x, y)).collect();
        for run in row.chunk_by(|a, b| colour_of(*a) == colour_of(*b)) {
            if let Some(colour) = colour_of(run[0]) {
                let at = corner + (run[0] - low).as_vec2() * scale;
                ui.rectangle(at, Vec2::new(run.len() as f32, 1.0) * scale, colour);
            }
        }
        marks.extend(row.into_iter().filter(|at| game.has_seen(*at)).filter_map(|at| {
            let gate = || maze.gates.iter().position(|gate| *gate == at).unwrap_or(0);
            match (game.tiles()[at], game.item(at)) {
                (Tile::Gate, _) => Some((at, gate_colour(gate()), 4.5)),
                (Tile::Stall, _) => Some((at, Colour::hex(0x9a74bd), 5.0)),
                (_, Some(Item::Key)) => Some((at, gate_colour(explorer.gates), 4.0)),
                (_, Some(Item::Flask)) => Some((at, OIL.shaded(0.9), 2.5)),
                _ => None,
            }
        }));
    }
    let spot = |at: Vec2| corner + ((at - low.as_vec2() + 0.5) * scale).clamp(Vec2::ZERO, extent);
    marks.iter().for_each(|(at, colour, radius)| ui.disc(spot(at.as_vec2()), *radius, *colour));
    ui.ring(spot(maze.end.as_vec2()), 5.0 + (ui.time * 4.0).sin(), 2.0, AMBER);
    ui.disc(spot(explorer.at), 5.0, Colour::WHITE);
    ui.disc(spot(explorer.at), 3.5, Colour::hex(0xe2403f));
}

fn draw_compass(game: &Labyrinth, ui: &Ui) {
    let explorer = game.explorer();
    let way = (game.next_goal().as_vec2() - explorer.at).normalize_or(Vec2::X);
    let middle = ui.project(on_ground(explorer.at) + Vec3::Y * 0.5);
    if let Some(middle) = middle.filter(|_| explorer.has_compass) {
        let is_last_leg = explorer.gates == game.maze().gates.len();
        let colour = if is_last_leg { AMBER } else { gate_colour(explorer.gates) };
        ui.arrowhead(middle + way * 88.0, way, 27.0, ui.theme.panel);
        ui.arrowhead(middle + way * 83.0, way, 19.0, colour);
    }
}
