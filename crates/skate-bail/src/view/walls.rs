//! Wallpaper, pictures and windows.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Rng};

use super::daylight::Daylight;
use super::{CORAL, CREAM, INK, TEAL, YELLOW};
use crate::SkateBail;
use crate::world::park::Pattern;

/// Where each wall of a plain room has its window.
const USUAL_WINDOWS: [f32; 4] = [-2.0, 0.0, 20.0, -12.0];
const WINDOW_MIDDLE: f32 = 15.0;

/// A flat patch on a wall that faces +Z, `layer` sheets out from it.
fn patch(x: f32, y: f32, size: [f32; 2], layer: f32, colour: Colour) -> Mesh {
    let corner =
        |(right, up): (f32, f32)| Vec3::new(x + right * size[0], y + up * size[1], layer * 0.04);
    let mut mesh = Mesh::default();
    mesh.add_face(&[(-0.5, 0.0), (0.5, 0.0), (0.5, 1.0), (-0.5, 1.0)].map(corner));
    mesh.coloured(colour)
}

fn window(middle: Vec2, light: &Daylight, rng: &mut Rng) -> Mesh {
    let disc = |at: Vec3, radius: f32, colour| {
        Mesh::ball(radius, 12).scaled(Vec3::new(1.3, 0.8, 0.01)).moved(at).coloured(colour)
    };
    let [sky, clouds] = light.outside;
    let mut outside = patch(0.0, 8.0, [16.0, 14.0], 3.0, sky);
    for step in 0..5 {
        let green = Colour::hex(0x7fcf6a).mix(sky, 0.35).shaded(rng.range(0.75, 1.0));
        outside.add(&disc(
            Vec3::new(step as f32 * 2.6 - 5.2, rng.range(9.2, 10.2), 0.16),
            2.1,
            green,
        ));
        outside.add(&disc(
            Vec3::new(rng.range(-1.0, 5.0), rng.range(16.5, 18.0), 0.16),
            1.4,
            clouds,
        ));
    }
    let bars = [-8.0, 0.0, 8.0].map(|at| patch(at, 7.5, [0.7, 14.5], 6.0, CREAM));
    let ledges = [7.2, 14.5, 21.7].map(|y| patch(0.0, y, [17.4, 0.9], 7.0, CREAM));
    let curtains = [-9.6, 9.6].map(|at| patch(at, 6.5, [2.6, 17.0], 8.0, CORAL));
    let whole = outside.glowing(0.8).and(bars.into_iter().chain(ledges).chain(curtains).collect());
    whole.moved((middle - Vec2::Y * WINDOW_MIDDLE).extend(0.0))
}

fn paper(half: f32, height: f32, colour: Colour, pattern: Pattern) -> Mesh {
    let (pale, height) = (colour.mix(CREAM, 0.22), height + 14.0);
    let cell = match pattern {
        Pattern::Stripes => Vec2::new(if half > 40.0 { 3.0 } else { 2.0 }, height),
        Pattern::Bands => Vec2::new(half * 2.0, 3.5),
        Pattern::Checks | Pattern::Diamonds => Vec2::splat(7.0),
        Pattern::Bricks => Vec2::new(11.0, 5.0),
    };
    let count = (Vec2::new(half * 2.0, height) / cell).round().max(Vec2::ONE);
    let size = Vec2::new(half * 2.0, height) / count;
    let tile = |(column, row): (u32, u32)| {
        let foot = Vec2::new((column as f32 + 0.5) * size.x - half, 1.4 + row as f32 * size.y);
        let is_odd = (column + row) % 2 == 1;
        let shade = match pattern {
            Pattern::Bricks => colour.shaded(0.88 + ((column * 7 + row * 3) % 5) as f32 * 0.05),
            Pattern::Stripes | Pattern::Bands | Pattern::Checks if is_odd => pale,
            _ => colour,
        };
        let mut motif = Mesh::default();
        if pattern == Pattern::Diamonds && is_odd {
            let corners = [(0.0, 0.2), (0.22, 0.5), (0.0, 0.8), (-0.22, 0.5)];
            motif.add_face(&corners.map(|corner| (foot + Vec2::from(corner) * size).extend(0.04)));
        }
        patch(foot.x, foot.y, size.into(), 0.0, shade).and(motif.coloured(colour.mix(CREAM, 0.5)))
    };
    let cells =
        (0..count.x as u32).flat_map(|column| (0..count.y as u32).map(move |row| (column, row)));
    cells.map(tile).collect::<Mesh>().and(patch(0.0, 0.0, [half * 2.0, 1.4], 0.0, CREAM))
}

fn notes(half: f32, window_at: f32, paper: Colour, rng: &mut Rng) -> Mesh {
    let mut notes = Mesh::default();
    for note in 0..9 {
        let (x, y) = ((note as f32 / 4.0 - 1.0) * (half - 4.0), rng.range(4.0, 14.0));
        if (x - window_at).abs() > 13.0 {
            notes.add(&patch(x, y, [3.6, 4.4], 1.0, CREAM));
            notes.add(&patch(x, y + 1.0, [3.0, 3.0], 2.0, rng.pick(&[TEAL, YELLOW, CORAL])));
            notes.add(&patch(x, y + 1.0, [1.2, rng.range(1.0, 2.4)], 3.0, INK.mix(paper, 0.4)));
        }
    }
    notes
}

pub fn build(game: &SkateBail, colour: Colour, light: &Daylight) -> Mesh {
    let (reach, mut rng) = (game.room.reach, Rng::new(game.level.room as u64));
    let pattern = game.park.walls.as_ref().map_or(Pattern::Stripes, |walls| walls.pattern);
    let wall = |side: usize| {
        let turn = Quat::from_rotation_y(side as f32 * FRAC_PI_2);
        let (half, away) =
            if side.is_multiple_of(2) { (reach.x, reach.z) } else { (reach.z, reach.x) };
        let mut wall = paper(half, reach.y, colour, pattern);
        let windows: Vec<Vec2> = match &game.park.walls {
            Some(walls) => {
                let seen = walls.windows.iter().map(|at| turn.inverse() * *at);
                seen.filter(|at| away + at.z <= half - at.x.abs() && at.z < 0.0)
                    .map(Vec3::truncate)
                    .collect()
            }
            None => {
                wall.add(&notes(half, USUAL_WINDOWS[side], colour, &mut rng));
                vec![Vec2::new(USUAL_WINDOWS[side], WINDOW_MIDDLE)]
            }
        };
        windows.into_iter().for_each(|middle| wall.add(&window(middle, light, &mut rng)));
        wall.moved(Vec3::NEG_Z * away).turned(turn)
    };
    (0..4).map(wall).collect()
}
