//! The props that give each place a look of its own, at their usual sizes.

use std::f32::consts::{FRAC_PI_2, TAU};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob_of, block};

use super::buildings::{pane, ridge};
use super::level::Finish::{self, Brick, Grass, Plaster, Shingle, Stone, Tile, Water, Wood};
use super::props::{Kind, hex, lathe};

const CREAM: u32 = 0xfff0d0;
const DARK: u32 = 0x33406e;

fn slab(foot: [f32; 3], size: [f32; 3]) -> Mesh {
    block(foot, size, Colour::WHITE)
}

fn egg(centre: [f32; 3], radii: [f32; 3]) -> Mesh {
    blob_of(8, centre, radii, Colour::WHITE)
}

/// Copies of a part, evenly round an axis.
fn around(axis: Vec3, count: u32, part: &Mesh) -> Mesh {
    let turn = |index: u32| Quat::from_axis_angle(axis, TAU * index as f32 / count as f32);
    (0..count).map(|index| part.clone().turned(turn(index))).collect()
}

/// A turned shape whose bands are cream and a colour by turns.
fn striped(profile: &[(f32, f32)], finish: Finish, colour: Colour) -> Mesh {
    let band = |(index, band): (usize, &[(f32, f32)])| {
        finish.in_colour(lathe(band, 12), if index % 2 == 0 { colour } else { Colour::hex(CREAM) })
    };
    profile.windows(2).enumerate().map(band).collect()
}

pub(super) fn mesh(kind: Kind, colour: Option<Colour>) -> Mesh {
    let own = |usual: u32| colour.unwrap_or(Colour::hex(usual));
    match kind {
        Kind::Spring => {
            let rim = lathe(&[(1.9, 0.0), (1.9, 0.3), (1.5, 0.3), (1.5, 0.15)], 12);
            Tile.in_colour(rim, own(0xf2a65a)).and(Water.on(lathe(&[(1.5, 0.15), (0.0, 0.15)], 12)))
        }
        Kind::Topiary => topiary(own(0x2f9a55)),
        Kind::Glasshouse => glasshouse(own(0x7fd6d0)),
        Kind::Windmill => windmill(own(0xd9694a)),
        Kind::Lighthouse => lighthouse(own(0xf0484a)),
        Kind::Clock => clock(own(0xffc531)),
        Kind::Dome => {
            let drum = lathe(&[(4.2, 0.0), (4.2, 3.0), (4.6, 3.3)], 12);
            let onion = [(4.0, 3.3), (5.0, 5.2), (4.2, 7.2), (1.6, 8.8), (0.3, 9.8), (0.0, 11.0)];
            let windows = around(Vec3::Y, 6, &pane(Vec3::new(0.0, 0.6, 4.22), 1.1, 1.9));
            hex(Stone, drum, CREAM)
                .and(Shingle.in_colour(lathe(&onion, 12), own(0xffc531)))
                .and(hex(Plaster, windows, DARK))
        }
        Kind::Stall => stall(own(0xf0484a)),
        Kind::Chimney => Brick.in_colour(slab([0.0; 3], [1.2, 2.1, 1.2]), own(0xc9583f)).and(hex(
            Plaster,
            lathe(&[(0.35, 2.1), (0.25, 2.8), (0.0, 2.8)], 6),
            0xe8935a,
        )),
        Kind::Washing => washing(),
        Kind::Palm => {
            let frond =
                egg([1.3, 0.0, 0.0], [1.3, 0.12, 0.45]).turned(Quat::from_rotation_z(-0.35));
            let crown = around(Vec3::Y, 5, &frond).moved(Vec3::Y * 6.3);
            Wood.on(lathe(&[(0.4, 0.0), (0.2, 6.3)], 6)).and(Grass.in_colour(crown, own(0x4fb84a)))
        }
        Kind::Pine => {
            let boughs = [
                (0.0, 1.2),
                (1.7, 1.2),
                (0.7, 3.2),
                (1.3, 3.2),
                (0.4, 5.0),
                (0.9, 5.0),
                (0.0, 7.0),
            ];
            hex(Wood, lathe(&[(0.3, 0.0), (0.25, 1.2)], 6), 0x8a5a36)
                .and(Grass.in_colour(lathe(&boughs, 7), own(0x1f8a66)))
        }
        Kind::Toadstool => {
            let cap = lathe(&[(0.0, 1.3), (1.2, 1.3), (0.9, 1.8), (0.0, 2.0)], 10);
            let spots = around(Vec3::Y, 4, &blob_of(5, [0.85, 1.75, 0.0], [0.22; 3], CREAM));
            hex(Plaster, lathe(&[(0.45, 0.0), (0.3, 1.3)], 7).and(spots), CREAM)
                .and(Plaster.in_colour(cap, own(0xf0484a)))
        }
        Kind::Umbrella => {
            let cloth = [(0.0, 4.4), (3.5, 3.9), (2.8, 4.6), (1.9, 5.1), (0.9, 5.4), (0.0, 5.5)];
            let pole = lathe(&[(0.12, 0.0), (0.1, 4.4)], 6);
            hex(Wood, pole, DARK).and(striped(&cloth, Plaster, own(0xffc531)))
        }
        Kind::Barrel => {
            let staves = lathe(&[(0.4, 0.0), (0.5, 0.6), (0.4, 1.2), (0.0, 1.2)], 8);
            Wood.in_colour(staves, own(0xb5773f))
        }
        _ => {
            let robe = lathe(&[(0.7, 1.4), (0.35, 3.0), (0.5, 3.8), (0.0, 4.0)], 8);
            let arm = Mesh::beam(Vec3::new(0.3, 3.6, 0.0), Vec3::new(1.0, 4.9, 0.2), 0.22);
            let figure = robe.and(egg([0.0, 4.3, 0.0], [0.4; 3])).and(arm);
            Stone.on(slab([0.0; 3], [2.0, 1.4, 2.0])).and(Plaster.in_colour(figure, own(0x5fc9b0)))
        }
    }
}

/// A sitting cat, clipped from a bush.
fn topiary(colour: Colour) -> Mesh {
    let ear = Mesh::cone(0.28, 0.6, 5).moved(Vec3::new(0.4, 3.7, 0.1));
    let bush = egg([0.0, 1.5, 0.0], [0.95, 1.15, 0.9])
        .and(egg([0.0, 2.95, 0.15], [0.72, 0.62, 0.62]))
        .and(ear.paired())
        .and(egg([0.85, 1.5, -0.55], [0.2, 0.8, 0.2]));
    let eyes = blob_of(5, [0.28, 3.05, 0.7], [0.1; 3], CREAM).paired();
    Brick
        .on(slab([0.0; 3], [1.6, 0.5, 1.6]))
        .and(Grass.in_colour(bush, colour))
        .and(hex(Plaster, eyes, 0xffd23f))
}

fn glasshouse(glass: Colour) -> Mesh {
    let wings = ridge(Vec3::new(6.0, 2.0, 14.0)).turned(Quat::from_rotation_y(FRAC_PI_2));
    let dome = lathe(&[(3.5, 0.0), (3.5, 6.0), (2.8, 8.0), (1.2, 9.2), (0.0, 10.0)], 10);
    let panes = slab([0.0, 0.8, 0.0], [13.8, 3.2, 5.8]).and(wings.moved(Vec3::Y * 4.0)).and(dome);
    let bar = |x: f32| slab([x, 0.8, 0.0], [0.16, 3.2, 5.9]).paired();
    let rail = |y: f32| slab([0.0, y, 0.0], [13.9, 0.14, 5.9]);
    let rib = [(3.5, 0.0), (3.5, 6.0), (2.8, 8.0), (1.2, 9.2)].map(|(x, y)| Vec3::new(x, y, 0.0));
    let rib = rib.windows(2).map(|ends| Mesh::beam(ends[0], ends[1], 0.18)).collect();
    let frame = [4.2, 5.5, 6.85].map(bar).into_iter().chain([2.4, 3.9].map(rail)).collect();
    Brick.on(slab([0.0; 3], [14.0, 0.8, 6.0])).and(Plaster.in_colour(panes, glass)).and(hex(
        Plaster,
        around(Vec3::Y, 10, &rib).and(frame),
        CREAM,
    ))
}

fn windmill(colour: Colour) -> Mesh {
    let sail = slab([0.85, 1.6, 0.0], [1.6, 5.4, 0.1]).turned(Quat::from_rotation_z(0.6));
    let spar = slab([0.0; 3], [0.25, 7.0, 0.25]).turned(Quat::from_rotation_z(0.6));
    let sails = hex(Wood, around(Vec3::Z, 4, &sail), CREAM).and(Wood.on(around(Vec3::Z, 4, &spar)));
    Brick
        .in_colour(lathe(&[(3.4, 0.0), (2.2, 11.0)], 8), colour)
        .and(hex(Shingle, lathe(&[(0.0, 11.0), (2.7, 11.0), (2.0, 13.0), (0.0, 14.2)], 8), DARK))
        .and(sails.moved(Vec3::new(0.0, 12.0, 3.2)))
}

fn lighthouse(colour: Colour) -> Mesh {
    let shaft = [(3.4, 0.0), (3.15, 3.8), (2.9, 7.6), (2.65, 11.4), (2.4, 15.2), (2.2, 19.0)];
    let gallery = lathe(&[(2.2, 18.6), (3.2, 19.0), (3.2, 19.3), (0.0, 19.3)], 12);
    let cap = lathe(&[(0.0, 22.0), (2.2, 22.0), (0.0, 24.0)], 12);
    striped(&shaft, Plaster, colour)
        .and(hex(Plaster, lathe(&[(1.6, 19.3), (1.6, 22.0)], 12), 0xffe98a))
        .and(Shingle.in_colour(gallery.and(cap), colour))
}

/// A face to hang on a wall, stopped at five to three.
fn clock(rim: Colour) -> Mesh {
    let disc =
        |radius, depth| Mesh::cylinder(radius, depth, 14).turned(Quat::from_rotation_x(FRAC_PI_2));
    let hand = |length, turn| {
        pane(Vec3::new(0.0, -0.2, 0.2), 0.2, length).turned(Quat::from_rotation_z(turn))
    };
    let marks = around(Vec3::Z, 12, &pane(Vec3::new(0.0, 1.35, 0.19), 0.1, 0.28));
    Plaster
        .in_colour(disc(2.0, 0.25), rim)
        .and(hex(Plaster, disc(1.75, 0.34), CREAM))
        .and(hex(Plaster, hand(1.6, 0.5).and(hand(1.1, -1.5)).and(marks), DARK))
        .moved(Vec3::Y * 2.0)
}

fn stall(colour: Colour) -> Mesh {
    let posts = slab([1.55, 0.0, -0.9], [0.12, 2.7, 0.12]).paired();
    let stripe = |index: u32| {
        let cloth = slab([index as f32 * 0.68 - 1.36, 0.0, 0.0], [0.68, 0.08, 2.2]);
        let cloth = cloth.turned(Quat::from_rotation_x(0.22)).moved(Vec3::Y * 2.6);
        Plaster.in_colour(cloth, if index.is_multiple_of(2) { colour } else { Colour::hex(CREAM) })
    };
    let heap = |(x, rgb)| hex(Grass, blob_of(6, [x, 1.0, 0.2], [0.45, 0.3, 0.45], CREAM), rgb);
    Wood.on(slab([0.0; 3], [3.2, 0.9, 1.5]).and(posts))
        .and((0..5).map(stripe).collect())
        .and([(-1.0, 0xff8a1f), (0.0, 0x7cc244), (1.0, 0xf0484a)].into_iter().map(heap).collect())
}

/// High enough to run under.
fn washing() -> Mesh {
    let line = slab([3.4, 0.0, 0.0], [0.14, 3.4, 0.14])
        .paired()
        .and(slab([0.0, 3.2, 0.0], [6.8, 0.04, 0.04]));
    let sheet = |(x, width, drop, rgb): (f32, f32, f32, u32)| {
        hex(Plaster, slab([x, 3.2 - drop, 0.0], [width, drop, 0.05]), rgb)
    };
    let sheets = [
        (-2.3, 1.3, 1.3, 0xff7fb0),
        (-0.8, 0.8, 0.9, 0xffd23f),
        (0.7, 1.5, 1.4, 0x6fc3f0),
        (2.3, 0.9, 1.1, 0x7cc244),
    ];
    Wood.on(line).and(sheets.into_iter().map(sheet).collect())
}
