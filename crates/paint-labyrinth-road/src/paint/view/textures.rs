//! The textures that paint reveals: four patterns of light and dark, one in each channel.

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::math::{lerp, smoothstep};
use oddmoves_core::model::Picture;
use oddmoves_core::procgen::Rng;

const SIDE: u32 = 256;

/// Brick, wood, tile and grass, in red, green, blue and opacity. It repeats without a seam.
pub fn patterns() -> Picture {
    let pixels = (0..SIDE * SIDE)
        .map(|index| (Vec2::new((index % SIDE) as f32, (index / SIDE) as f32) + 0.5) / SIDE as f32);
    let rgba = pixels.flat_map(|at| {
        [brick(at), wood(at), tile(at), grass(at)].map(|shade| (shade * 255.0) as u8)
    });
    Picture { width: SIDE, height: SIDE, rgba: rgba.collect() }
}

/// From 0 to 1, the same for a cell and its repeats.
fn chance(cell: IVec2, cells: IVec2) -> f32 {
    let cell = cell.rem_euclid(cells);
    Rng::new((cell.x * 977 + cell.y * 131_071 + cells.x) as u64).unit()
}

fn noise(at: Vec2, cells: [i32; 2]) -> f32 {
    let (cells, scaled) = (IVec2::from(cells), at * IVec2::from(cells).as_vec2());
    let t = scaled.fract().map(|part| smoothstep(0.0, 1.0, part));
    let corner = |x, y| chance(scaled.floor().as_ivec2() + IVec2::new(x, y), cells);
    lerp(lerp(corner(0, 0), corner(1, 0), t.x), lerp(corner(0, 1), corner(1, 1), t.x), t.y)
}

/// Blocks in rows, each row shifted by `stagger`: a block's own shade, and 0 in the joints.
fn blocks(at: Vec2, cells: [i32; 2], stagger: f32, joint: f32) -> (f32, f32) {
    let cells = IVec2::from(cells);
    let mut scaled = at * cells.as_vec2();
    scaled.x += scaled.y.floor() * stagger;
    let from_edge = ((0.5 - (scaled.fract() - 0.5).abs()) / cells.as_vec2()).min_element();
    (chance(scaled.floor().as_ivec2(), cells), smoothstep(joint * 0.5, joint * 1.3, from_edge))
}

fn brick(at: Vec2) -> f32 {
    let (own, face) = blocks(at, [4, 8], 0.5, 0.009);
    lerp(0.12, 0.48 + 0.3 * own + 0.16 * noise(at, [48, 48]), face)
}

fn wood(at: Vec2) -> f32 {
    let (own, face) = blocks(at, [1, 6], 0.37, 0.006);
    lerp(0.05, 0.38 + 0.28 * own + 0.3 * noise(at, [4, 96]), face)
}

fn tile(at: Vec2) -> f32 {
    let (own, face) = blocks(at, [4, 4], 0.0, 0.007);
    let is_light = ((at * 4.0).floor().element_sum() % 2.0) < 0.5;
    let diamond = smoothstep(0.24, 0.2, ((at * 4.0).fract() - 0.5).abs().element_sum());
    lerp(
        0.2,
        lerp(if is_light { 0.88 } else { 0.48 }, if is_light { 0.45 } else { 0.95 }, diamond)
            + 0.1 * own,
        face,
    )
}

fn grass(at: Vec2) -> f32 {
    0.18 + 0.26 * noise(at, [5, 5])
        + 0.24 * noise(at, [24, 24])
        + 0.32 * smoothstep(0.35, 0.75, noise(at, [80, 56]))
}
