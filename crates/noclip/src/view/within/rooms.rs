//! Lit flats, and the people in them. Each is 12 m by 6 by 10, round its middle.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob_of, block, brick};

use crate::world::props::{Kind, bar, bulb};

const WOOD: u32 = 0x9a5a38;
const DARK: u32 = 0x2b2547;
const PAPER: u32 = 0xfff8e8;
const SKINS: [u32; 3] = [0xf2c29a, 0xc98a5a, 0x8a5a3c];

/// A customer's own room is empty of people: they are up on the roof, waiting.
pub fn room(kind: Kind, has_people: bool) -> Mesh {
    let (wallpaper, furniture) = match kind {
        Kind::DiningRoom => (0xffc56b, dining_table()),
        Kind::MusicRoom => (0xff8fa8, piano()),
        Kind::Study => (0x8fd9a0, desk()),
        Kind::BoxRoom => (0x9cc8ff, boxes()),
        Kind::Cabin => (0x6fd6d0, hammock()),
        _ => (0xd9a8ff, cot()),
    };
    // Turned inside out, so that from any side only the far walls show.
    let mut walls = block(Vec3::ZERO, [12.0, 6.0, 10.0], wallpaper);
    walls.triangles.iter_mut().for_each(|corners| corners.swap(0, 1));
    walls.vertices.iter_mut().for_each(|vertex| vertex.normal = -vertex.normal);
    let mut room = walls.and(block([0.0, -0.3, 0.0], [12.4, 0.35, 10.4], 0xc98a52));
    room.add(&block([0.0, 0.05, 0.0], [7.0, 0.05, 5.0], Colour::hex(wallpaper).shaded(0.65)));
    room.add(&bar([0.0, 6.0, 0.0], [0.0, 5.0, 0.0], 0.08, DARK).and(bulb(
        [0.0, 4.8, 0.0],
        0.5,
        0xfffbd0,
    )));
    room.add(&furniture);
    if has_people {
        let look = kind as usize;
        room.add(&person(look).moved(Vec3::new(-2.8, 0.0, 1.0)));
        room.add(
            &person(look + 1)
                .scaled(Vec3::splat(0.65 + 0.3 * (look % 2) as f32))
                .moved(Vec3::new(3.0, 0.0, 1.6)),
        );
    }
    room.moved(Vec3::NEG_Y * 3.0)
}

/// 2.7 m tall, as befits a comic, and facing -Z.
pub fn person(look: usize) -> Mesh {
    let clothes = Colour::hex([0xe2503c, 0x2f86c8, 0x35a578, 0x8a4fc8, 0xf2902c][look % 5]);
    let body = Mesh::cone(0.7, 2.2, 6).moved(Vec3::Y * 1.1).coloured(clothes);
    let head = blob_of(6, [0.0, 2.15, 0.0], [0.5; 3], SKINS[look % 3]);
    let hair =
        blob_of(5, [0.0, 2.35, 0.15], [0.52, 0.42, 0.5], [DARK, 0xe8e4f0, WOOD, DARK][look % 4]);
    let side = brick([0.18, 2.2, -0.42], [0.12, 0.16, 0.1], DARK).and(bar(
        [0.15, 1.5, 0.0],
        [0.85, 1.1, -0.3],
        0.22,
        clothes,
    ));
    body.and(head).and(hair).and(side.paired())
}

fn table(colour: u32) -> Mesh {
    block([0.0, 1.2, 0.0], [4.0, 0.2, 2.4], colour)
        .and(block([1.6, 0.0, 0.0], [0.25, 1.2, 1.8], WOOD).paired())
}

/// Two places are laid.
fn dining_table() -> Mesh {
    let place = block([1.1, 1.4, 0.0], [0.8, 0.3, 0.8], 0xd8382f)
        .and(block([2.7, 0.0, 0.0], [1.0, 0.8, 1.1], WOOD))
        .and(block([3.2, 0.8, 0.0], [0.2, 1.4, 1.1], WOOD));
    let portrait = brick([0.0, 3.6, 4.9], [2.0, 2.4, 0.1], WOOD).and(brick(
        [0.0, 3.6, 4.8],
        [1.4, 1.8, 0.1],
        PAPER,
    ));
    table(PAPER).and(place.paired()).and(portrait).and(bulb([0.0, 1.9, 0.0], 0.22, 0xffa53d))
}

fn piano() -> Mesh {
    let keys = (0..5).map(|key| block([key as f32 * 0.7 - 1.4, 1.4, 2.6], [0.25, 0.12, 0.5], DARK));
    let cushions =
        (0..3).map(|at| block([at as f32 * 1.4 - 1.4, 3.0, 3.8], [1.3, 0.6, 1.3], 0xffe03d));
    let case = block([0.0, 0.0, 3.8], [4.4, 3.0, 1.6], DARK).and(block(
        [0.0, 1.2, 2.6],
        [4.0, 0.2, 0.9],
        PAPER,
    ));
    keys.chain(cushions).chain([case, block([0.0, 0.0, 1.2], [2.0, 0.9, 0.9], WOOD)]).collect()
}

fn desk() -> Mesh {
    let books = (0..6).map(|book| {
        let at = [(book % 2) as f32 * 2.0 - 4.6, 0.4 + (book / 2) as f32 * 1.5, 4.0];
        block(at, [1.7, 1.1, 0.6], [0xe2503c, 0x2f86c8, 0xf2b632][book % 3])
    });
    let letters = block([0.6, 1.4, 0.0], [1.0, 0.9, 1.3], PAPER);
    books.chain([table(WOOD), letters, block([-3.6, 0.0, 4.5], [4.4, 5.0, 0.8], WOOD)]).collect()
}

fn boxes() -> Mesh {
    let piles = [
        [-4.0, 0.0, 3.4],
        [-2.0, 0.0, 3.6],
        [-3.2, 1.6, 3.5],
        [4.2, 0.0, -3.0],
        [4.2, 1.6, -3.0],
        [0.5, 0.0, 0.0],
    ];
    let taped = |at| block(at, [1.8, 1.6, 1.8], 0xd9a566).and(block(at, [0.4, 1.65, 1.85], PAPER));
    piles.map(taped).into_iter().collect()
}

fn hammock() -> Mesh {
    let half = bar([0.0, 1.3, 2.5], [2.4, 1.8, 2.5], 0.9, PAPER).and(bar(
        [2.4, 1.8, 2.5],
        [6.0, 4.0, 2.5],
        0.1,
        DARK,
    ));
    let porthole = blob_of(8, [3.0, 3.8, 4.9], [1.0, 1.0, 0.15], 0x1f6fb8);
    half.and(porthole).paired().and(block([0.0, 0.0, -2.5], [2.6, 1.4, 1.4], WOOD))
}

fn cot() -> Mesh {
    let rails =
        (0..5).map(|rail| block([rail as f32 * 0.7 - 1.4, 0.0, 1.6], [0.14, 2.0, 0.14], PAPER));
    let baby = blob_of(6, [0.8, 1.4, 2.5], [0.4; 3], SKINS[1]);
    rails.chain([block([0.0, 0.5, 2.5], [3.0, 0.6, 1.7], 0xff9ec7), baby]).collect()
}
