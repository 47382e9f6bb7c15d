//! The x-ray: the distance field, sealed regions, broken walls, the solution and the wisps' chase.

use oddmoves_core::Colour;
use oddmoves_core::glam::{IVec2, Vec2, Vec3};
use oddmoves_shell::ui::Xray;

use super::island::in_view;
use super::{AMBER, ROSE, WISP};
use crate::labyrinth::maze::UNREACHED;
use crate::labyrinth::{Lab, Labyrinth, Phase, on_ground};

/// The distance field's colours repeat after this many steps.
const BAND: u32 = 24;
const SEALED: Colour = Colour::hex(0xb04dff);
const NEAR: Colour = Colour::hex(0x3f6dff);

pub fn draw(game: &Labyrinth, xray: &mut Xray) {
    if let Phase::Lab(lab) = game.phase() {
        return draw_lattice(game, lab, xray);
    }
    let maze = game.maze();
    let (tiles, in_relief) = in_view(game);
    // From far off, one cell stands for a block of them.
    let stride = if in_relief { 1 } else { (game.camera().distance / 200.0).ceil() as i32 * 2 };
    for at in tiles.filter(|at| (*at - 1) % stride == IVec2::ZERO) {
        let colour = match maze.distance.get(at) {
            Some(UNREACHED) if maze.tiles[at].is_open() => SEALED,
            Some(UNREACHED) | None => continue,
            Some(steps) => NEAR.mix(WISP, (steps % BAND) as f32 / BAND as f32),
        };
        fill(xray, place(at), stride as f32 * 0.42, colour.faded(0.6));
    }
    xray.layer(format!("Steps from the start; the shades repeat every {BAND}"), NEAR);
    xray.layer("Sealed regions", SEALED);
    let steps = maze.solution.len().checked_sub(1);
    xray.layer(
        steps.map_or("No way through".into(), |steps| format!("Solution: {steps} steps")),
        Colour::WHITE,
    );
    maze.solution.windows(2).for_each(|pair| xray.line(place(pair[0]), place(pair[1])));
    xray.layer(format!("Broken walls: {}", maze.broken.len()), AMBER);
    maze.broken.iter().for_each(|wall| xray.dot(place(*wall), 8.0));
    xray.layer("Keys and their gates", Colour::hex(0x9dff6b));
    for (gate, key) in maze.gates.iter().zip(&maze.keys) {
        xray.ball(place(*gate), 0.7);
        xray.arrow(place(*key), place(*gate) - place(*key));
    }
    xray.layer("Wisps", ROSE);
    let present = game.wisps().iter().filter(|wisp| wisp.gone == 0.0 && in_relief);
    present.for_each(|wisp| xray.ball(on_ground(wisp.at), 0.5));
}

fn draw_lattice(game: &Labyrinth, lab: &Lab, xray: &mut Xray) {
    let is_alive = |at: IVec2| lab.cells.get(at).unwrap_or(!lab.is_life);
    let count = |at: IVec2, steps: [(i32, i32); 4]| {
        steps.into_iter().filter(|step| is_alive(at + IVec2::from(*step))).count()
    };
    for at in game.tiles().places().filter(|_| !lab.is_life) {
        let edges = count(at, [(1, 0), (-1, 0), (0, 1), (0, -1)]);
        let corners = count(at, [(1, 1), (-1, 1), (1, -1), (-1, -1)]);
        let is_cleared = lab.rules.lattice && at.x & at.y & 1 == 1;
        let colour = match is_alive(at) {
            true if is_cleared => SEALED,
            true if corners > edges => AMBER,
            false if !is_cleared && edges + corners <= lab.rules.lonely.into() => WISP,
            _ => continue,
        };
        fill(xray, place(at), 0.4, colour);
    }
    xray.layer("Rule 1: will die", SEALED);
    xray.layer("Rule 2: will live", WISP);
    xray.layer("Rule 3: may die", AMBER);
}

pub fn fill(xray: &Xray, place: Vec3, half: f32, colour: Colour) {
    let corner = |way: f32| xray.ui.project(place + on_ground(Vec2::splat(way * half)));
    if let Some((low, high)) = corner(-1.0).zip(corner(1.0)) {
        let middle = (low + high) / 2.0;
        let width = xray.ui.project(place + Vec3::X * half).map_or(0.0, |at| at.x - middle.x);
        let size = Vec2::new(width * 2.0, high.y - low.y);
        xray.ui.rectangle(middle - size / 2.0, size, colour);
    }
}

fn place(tile: IVec2) -> Vec3 {
    on_ground(tile.as_vec2())
}
