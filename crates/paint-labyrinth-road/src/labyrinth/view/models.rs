//! Every mesh, built from core's shapes. Things face -Z and stand on y = 0.

use std::f32::consts::{FRAC_PI_2, TAU};

use oddmoves_core::Colour;
use oddmoves_core::glam::{IVec2, Quat, Vec2, Vec3, vec3};
use oddmoves_core::procgen::parts::{bead, brick};
use oddmoves_core::procgen::{Mesh, Rng, Vertex};

const WOOD: u32 = 0x8a5a36;
const STONE: u32 = 0xa9a6ad;
const IRON: u32 = 0x33303f;
const BRASS: u32 = 0xffc94a;
const RED: u32 = 0xe2403f;
const CREAM: u32 = 0xffeed2;
const FLAME: u32 = 0xffe9a0;

fn part(mesh: Mesh, at: [f32; 3], colour: u32) -> Mesh {
    mesh.moved(at.into()).coloured(Colour::hex(colour))
}

/// One tile of hedge, rounded off except where `joins` says that it has a neighbour.
pub fn hedge(joins: impl Fn(IVec2) -> bool, is_far: bool) -> Mesh {
    const STOPS: [(f32, i32, f32); 6] = [
        (-0.5, -1, 0.0),
        (-0.45, -1, 0.6),
        (-0.27, 0, 0.8),
        (0.27, 0, 0.8),
        (0.45, 1, 0.6),
        (0.5, 1, 0.0),
    ];
    const FEW_STOPS: [(f32, i32, f32); 4] = [STOPS[0], (-0.36, 0, 0.8), (0.36, 0, 0.8), STOPS[5]];
    let stops = if is_far { &FEW_STOPS[..] } else { &STOPS };
    let last = stops.len() - 1;
    Mesh::grid(last, last, |column, row| {
        let ((x, side_x, drop_x), (z, side_z, drop_z)) = (stops[column], stops[last - row]);
        let open = [IVec2::new(side_x, 0), IVec2::new(0, side_z)]
            .map(|it| it != IVec2::ZERO && !joins(it));
        let is_nook =
            open == [false; 2] && side_x * side_z != 0 && !joins(IVec2::new(side_x, side_z));
        let height = match open {
            [true, true] => drop_x.min(drop_z),
            [true, false] => drop_x,
            [false, true] => drop_z,
            _ if is_nook => drop_x.max(drop_z),
            _ => 0.8,
        };
        let out = vec3(x * f32::from(open[0] || is_nook), 0.0, z * f32::from(open[1] || is_nook));
        let normal = (out * 2.0 + Vec3::Y * (height - 0.1).max(0.0)).normalize_or(Vec3::Y);
        let leaf = Colour::hex(0x1c4a30).mix(Colour::hex(0x58b055), (height / 0.8).powi(2));
        Vertex { colour: leaf.to_bytes(), ..Vertex::new(vec3(x, height, z), normal, Vec2::ZERO) }
    })
}

/// A hedgehog in a red scarf, without her feet.
pub fn explorer() -> Mesh {
    let mut rng = Rng::new(4);
    let spines = (0..150).map(|_| (rng.direction(), rng.pick(&[0x6b4630, 0x8a5d3b, 0xb98a5a])));
    let spines = spines.filter(|(way, _)| way.z > 0.05 - way.y * 0.25 && way.y > -0.55).map(
        |(way, colour)| {
            let swept = Quat::from_rotation_arc(Vec3::Y, (way + Vec3::Z * 0.4).normalize());
            let root = way * vec3(0.29, 0.38, 0.29) + Vec3::Y * 0.58;
            part(Mesh::cone(0.075, 0.26, 5).turned(swept), root.into(), colour)
        },
    );
    let snout = Mesh::cone(0.12, 0.22, 10).turned(Quat::from_rotation_x(-1.25));
    let side = bead([0.115, 0.84, -0.265], 0.052, 0x1a1420)
        .and(bead([0.125, 0.875, -0.295], 0.018, 0xffffff).glowing(1.0))
        .and(bead([0.22, 0.93, -0.08], 0.075, 0xf0b89a))
        .and(bead([0.19, 0.73, -0.235], 0.045, 0xff9a8c))
        .and(bead([0.26, 0.42, -0.14], 0.07, CREAM));
    spines
        .collect::<Mesh>()
        .and(bead([0.0, 0.36, 0.0], 0.27, 0x3f7fc4))
        .and(bead([0.0, 0.66, 0.07], 0.3, 0x6b4630))
        .and(bead([0.0, 0.74, -0.07], 0.26, CREAM))
        .and(part(snout, [0.0, 0.75, -0.38], CREAM))
        .and(bead([0.0, 0.79, -0.49], 0.05, 0x1a1420))
        .and(part(Mesh::torus(0.21, 0.07, 12), [0.0, 0.53, -0.05], RED))
        .and(side.paired())
        .and(part(
            Mesh::beam(vec3(0.26, 0.3, -0.1), vec3(0.42, 1.12, -0.42), 0.035),
            [0.0; 3],
            WOOD,
        ))
}

/// Half of the shears, hinged at the origin.
pub fn blade() -> Mesh {
    let steel = brick([0.0, 0.0, -0.25], [0.07, 0.03, 0.5], 0xe8f0ff);
    steel.and(brick([0.0, 0.0, 0.12], [0.07, 0.06, 0.24], RED)).glowing(0.6)
}

pub fn foot() -> Mesh {
    bead([0.0, 0.06, 0.0], 0.09, 0x4a2f22).scaled(vec3(1.0, 1.0, 1.4))
}

/// It hangs from the origin.
pub fn lantern() -> Mesh {
    part(Mesh::cone(0.06, 0.09, 6), [0.0, -0.04, 0.0], BRASS)
        .and(bead([0.0, -0.2, 0.0], 0.145, 0xffe060).glowing(1.0))
        .and(part(Mesh::cylinder(0.09, 0.04, 6), [0.0, -0.35, 0.0], BRASS))
}

pub fn coin() -> Mesh {
    let face = part(Mesh::cylinder(0.17, 0.05, 12), [0.0; 3], 0xf5a623);
    let rim = part(Mesh::torus(0.18, 0.04, 12), [0.0; 3], 0xffdd66);
    face.and(rim).turned(Quat::from_rotation_x(1.1)).glowing(0.65)
}

pub fn flask() -> Mesh {
    bead([0.0; 3], 0.2, 0xff8a2a)
        .glowing(0.8)
        .and(part(Mesh::cylinder(0.07, 0.2, 8), [0.0, 0.24, 0.0], 0xd8f4ff).glowing(0.5))
        .and(part(Mesh::cylinder(0.085, 0.09, 8), [0.0, 0.37, 0.0], WOOD))
        .turned(Quat::from_rotation_x(0.45))
}

/// White, to be tinted.
pub fn key() -> Mesh {
    part(Mesh::torus(0.13, 0.045, 10), [0.0, 0.0, -0.2], 0xffffff)
        .and(brick([0.0, 0.0, 0.13], [0.07, 0.07, 0.44], 0xffffff))
        .and(brick([0.09, 0.0, 0.32], [0.14, 0.07, 0.06], 0xffffff))
        .and(brick([0.08, 0.0, 0.19], [0.11, 0.07, 0.06], 0xffffff))
        .glowing(0.85)
}

pub fn chest() -> Mesh {
    let lid = Mesh::cylinder(0.21, 0.62, 10).turned(Quat::from_rotation_z(FRAC_PI_2));
    brick([0.0, 0.15, 0.0], [0.62, 0.3, 0.42], WOOD)
        .and(part(lid, [0.0, 0.3, 0.0], 0xb0482f))
        .and(brick([0.19, 0.26, 0.0], [0.08, 0.52, 0.45], BRASS).paired().glowing(0.7))
}

pub fn bomb() -> Mesh {
    bead([0.0; 3], 0.24, IRON).and(bead([0.05, 0.32, 0.0], 0.06, FLAME).glowing(1.0))
}

/// Two posts across X, with lamps.
pub fn gateposts() -> Mesh {
    brick([0.6, 0.57, 0.0], [0.3, 1.15, 0.36], STONE)
        .and(brick([0.6, 1.18, 0.0], [0.4, 0.1, 0.46], 0xcfccd4))
        .and(bead([0.6, 1.35, 0.0], 0.13, FLAME).glowing(1.0))
        .paired()
}

/// White, to be tinted.
pub fn bars() -> Mesh {
    let bar = |index: i32| {
        let x = index as f32 * 0.18;
        brick([x, 0.5, 0.0], [0.06, 1.0, 0.06], 0xbbbbbb).and(bead([x, 1.05, 0.0], 0.06, 0xffffff))
    };
    let lock = bead([0.0, 0.65, 0.0], 0.2, 0xffffff);
    let rail = brick([0.0, 0.85, 0.0], [0.95, 0.08, 0.12], 0xffffff);
    (-2..=2).map(bar).collect::<Mesh>().and(rail).and(lock).glowing(0.7)
}

/// Loose masonry with treasure-light in its cracks.
pub fn cracked_wall() -> Mesh {
    let mut rng = Rng::new(2);
    let stone = |index: i32| {
        let at = IVec2::new(index & 1, index >> 1 & 1).as_vec2() * 0.5 - 0.25;
        let mesh =
            Mesh::cuboid(vec3(0.43, 0.38, 0.43)).turned(Quat::from_rotation_y(rng.signed() * 0.2));
        part(mesh, [at.x, 0.22 + 0.43 * (index >> 2) as f32 + rng.unit() * 0.06, at.y], STONE)
    };
    let glow = brick([0.0, 0.4, 0.0], [0.7, 0.76, 0.7], 0xffb040).glowing(1.0);
    (0..8).map(stone).collect::<Mesh>().and(glow)
}

/// The owl and her counter, facing +Z.
pub fn stall() -> Mesh {
    let stripe = |index: i32| {
        let cloth = Mesh::cuboid(vec3(0.22, 0.04, 0.55)).turned(Quat::from_rotation_x(0.3));
        part(cloth, [index as f32 * 0.22, 1.65, -0.4], if index % 2 == 0 { RED } else { CREAM })
    };
    let side = brick([0.5, 0.85, -0.42], [0.06, 1.7, 0.06], WOOD)
        .and(bead([0.56, 1.45, -0.1], 0.09, FLAME).glowing(1.0))
        .and(bead([0.12, 1.0, 0.12], 0.115, 0xfff6c8).glowing(0.7))
        .and(bead([0.12, 1.04, 0.2], 0.055, 0x1a1420))
        .and(part(Mesh::cone(0.08, 0.22, 5), [0.2, 1.2, -0.08], 0x7d5a9e));
    (-2..=2)
        .map(stripe)
        .collect::<Mesh>()
        .and(brick([0.0, 0.25, 0.0], [0.98, 0.5, 0.95], WOOD))
        .and(bead([0.0, 0.86, -0.08], 0.3, 0x9a74bd))
        .and(bead([0.0, 0.9, 0.23], 0.05, 0xffa030))
        .and(side.paired())
        .and(flask().scaled(Vec3::splat(0.55)).moved(vec3(-0.32, 0.62, 0.3)))
        .and(bomb().scaled(Vec3::splat(0.5)).moved(vec3(0.32, 0.62, 0.3)))
}

pub fn wisp() -> Mesh {
    let tail = Mesh::cone(0.2, 0.42, 8).turned(Quat::from_rotation_x(0.7));
    bead([0.0; 3], 0.25, 0xffffff)
        .and(part(tail, [0.0, 0.24, 0.2], 0xffffff))
        .and(bead([0.1, 0.13, -0.17], 0.065, 0x141033).paired())
        .and(bead([0.0, 0.02, -0.235], 0.045, 0x141033))
        .glowing(1.0)
}

pub fn lighthouse() -> Mesh {
    let band = |index: i32| {
        let ring = |step: i32| Vec2::new(0.85 - 0.07 * step as f32, 0.3 + 0.65 * step as f32);
        part(
            Mesh::lathe(&[ring(index), ring(index + 1)], 16),
            [0.0; 3],
            if index % 2 == 0 { RED } else { CREAM },
        )
    };
    (0..5)
        .map(band)
        .collect::<Mesh>()
        .and(part(Mesh::cylinder(1.1, 0.35, 10), [0.0, 0.17, 0.0], STONE))
        .and(part(Mesh::cylinder(0.72, 0.12, 12), [0.0, 3.58, 0.0], IRON))
        .glowing(0.25)
        .and(part(Mesh::cylinder(0.42, 0.75, 10), [0.0, 4.0, 0.0], FLAME).glowing(1.0))
        .and(part(Mesh::cone(0.52, 0.5, 10), [0.0, 4.62, 0.0], RED))
}

/// A fan of light along +X, fading to nothing.
pub fn beam() -> Mesh {
    Mesh::grid(1, 2, |column, row| {
        let (out, across) = (column as f32, 1.0 - row as f32);
        let colour = Colour::hex(FLAME).faded(f32::from(row == 1 && column == 0) * 0.75);
        let at = vec3(out * 13.0, 0.0, across * (0.4 + out * 2.2));
        Vertex { colour: colour.to_bytes(), glow: 1.0, ..Vertex::new(at, Vec3::Y, Vec2::ZERO) }
    })
}

/// A jetty along -X, with the explorer's boat.
pub fn landing() -> Mesh {
    let plank = |index: i32| brick([-0.42 * index as f32, 0.14, 0.0], [0.36, 0.08, 0.9], WOOD);
    let profile = [(0.3, 0.0), (0.5, 0.32), (0.42, 0.32), (0.3, 0.08), (0.0, 0.08)].map(Vec2::from);
    let hull = Mesh::lathe(&profile, 10).scaled(vec3(2.0, 1.0, 0.95));
    (0..11)
        .map(plank)
        .collect::<Mesh>()
        .and(part(hull, [-3.9, 0.0, 1.1], RED))
        .and(brick([-3.9, 0.24, 1.1], [0.25, 0.05, 0.8], CREAM))
        .and(brick([-4.2, 0.55, -0.4], [0.1, 1.1, 0.1], WOOD))
        .and(lantern().moved(vec3(-4.2, 1.45, -0.4)))
}

pub fn pine() -> Mesh {
    let tier = |step: i32| {
        let step = step as f32;
        part(Mesh::cone(0.55 - 0.13 * step, 0.75, 7), [0.0, 0.55 + 0.4 * step, 0.0], 0x3f9a78)
    };
    (0..3).map(tier).collect::<Mesh>().faceted()
}

pub fn rock() -> Mesh {
    let lump = |radius, at| part(Mesh::ball(radius, 5), at, 0x858596);
    lump(0.34, [0.0, 0.06, 0.0]).and(lump(0.2, [0.36, 0.03, 0.14])).faceted()
}

/// A few blooms, white to be tinted.
pub fn blooms() -> Mesh {
    let bloom = |index: i32| {
        let at = Vec2::from_angle(index as f32 * TAU * 0.38) * (0.1 + 0.07 * index as f32);
        part(Mesh::cylinder(0.055, 0.03, 5), [at.x, 0.82, at.y], 0xffffff)
    };
    (0..4).map(bloom).collect::<Mesh>().glowing(0.45)
}

pub fn toadstools() -> Mesh {
    let one = brick([0.0, 0.07, 0.0], [0.04, 0.14, 0.04], CREAM)
        .and(part(Mesh::cone(0.1, 0.09, 7), [0.0, 0.18, 0.0], 0x6ff0e0).glowing(0.9));
    let small = one.clone().scaled(Vec3::splat(0.65)).moved(vec3(0.2, 0.0, 0.39));
    one.moved(vec3(0.36, 0.0, 0.34)).and(small)
}

pub fn flagstone() -> Mesh {
    brick([0.0; 3], [0.94, 0.03, 0.94], 0xffffff)
}
