//! Ramps and clutter. Each is modelled in a unit box and stretched to its size.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::level::Positive;
use oddmoves_core::math::{cos, sin};
use oddmoves_core::procgen::parts::{blob_of, block, turned};
use oddmoves_core::procgen::{Mesh, Rng};
use serde::Deserialize;

use super::Part;
use super::Surface::{Card, Metal, Tile, Wood};

pub(super) const CREAM: Colour = Colour::hex(0xfff4dc);
pub(super) const DARK: Colour = Colour::hex(0x343650);
pub(super) const STEEL: Colour = Colour::hex(0xc3ccd8);
const CARDBOARD: Colour = Colour::hex(0xd9a568);
const LEAF: Colour = Colour::hex(0x4cb558);
pub(super) const PAINTS: [Colour; 6] = [
    Colour::hex(0xf2594b),
    Colour::hex(0x2bb5b0),
    Colour::hex(0xffc23d),
    Colour::hex(0x5a7fe8),
    Colour::hex(0xf584b4),
    Colour::hex(0x7cc95a),
];

/// One `[[thing]]` of a level file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    /// What it is.
    pub kind: Kind,
    /// The middle of its footprint.
    pub at: Vec3,
    /// Its width, height and depth.
    pub size: [Positive; 3],
    /// Degrees to the right. At 0 it faces +Z, and a ramp rises toward -Z.
    #[serde(default)]
    pub yaw: f32,
    /// Its main colour.
    pub colour: Option<Colour>,
}

/// What a thing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "each is the thing's name")]
pub enum Kind {
    /// A book propped up as a ramp.
    Kicker,
    /// A cardboard quarter pipe.
    Pipe,
    /// A pile whose side edges can be ground, as a carton's can.
    Books,
    Carton,
    /// A row of lolly sticks.
    Fence,
    /// A sheet lying flat, which is not solid.
    Paper,
    Mug,
    Plant,
    Lamp,
    Monitor,
    Keyboard,
    Jar,
    Apple,
    Cereal,
    Toaster,
    Teapot,
    Plates,
    Rack,
}

fn handle(at: [f32; 3], colour: Colour) -> Mesh {
    let ring = Mesh::torus(0.22, 0.055, 12).turned(Quat::from_rotation_x(FRAC_PI_2));
    ring.moved(at.into()).coloured(colour)
}

/// An outline of (height, z) corners, swept from one x to another.
fn swept(outline: &[Vec2], from: f32, to: f32, colour: Colour) -> Mesh {
    Mesh::prism(outline, -to, -from).turned(Quat::from_rotation_z(FRAC_PI_2)).coloured(colour)
}

/// Head-on, a slope is lit as evenly as the floor. Shading it by height shows that it climbs.
fn dark_at_the_foot(mut ramp: Mesh, paint: Colour) -> Mesh {
    for vertex in &mut ramp.vertices {
        let height = vertex.position.y.clamp(0.0, 1.0);
        vertex.colour = paint.mix(DARK, 0.55).mix(paint.mix(CREAM, 0.25), height).to_bytes();
    }
    ramp
}

/// Arrows up a kicker, a striped lip, and a map pin at each top corner to show its height.
fn ramp_markings(size: Vec3) -> Mesh {
    let on = |(x, along): (f32, f32)| Vec3::new(x, along + 0.012, 0.5 - along);
    let patch = |corners: [(f32, f32); 4], colour| {
        let mut mesh = Mesh::default();
        mesh.add_face(&corners.map(on));
        mesh.coloured(colour)
    };
    let arrows = [0.08, 0.42].into_iter().flat_map(|at| {
        let half =
            patch([(0.0, at + 0.24), (0.26, at), (0.26, at + 0.14), (0.0, at + 0.38)], CREAM);
        [half.clone().scaled(Vec3::new(-1.0, 1.0, 1.0)), half]
    });
    let lip = (0..9).map(|stripe| {
        let [left, right] = [stripe, stripe + 1].map(|edge| edge as f32 / 9.0 - 0.5);
        let colour = if stripe % 2 == 0 { PAINTS[2] } else { DARK };
        patch([(left, 0.88), (right, 0.88), (right, 1.0), (left, 1.0)], colour)
    });
    let pins = [-0.5, 0.5].map(|x| {
        let head = Mesh::ball(0.2, 8).moved(Vec3::Y * 0.8).coloured(PAINTS[0]);
        let pin = Mesh::beam(Vec3::Y * -size.y, Vec3::Y * 0.8, 0.09).coloured(DARK).and(head);
        pin.scaled(size.recip()).moved(Vec3::new(x, 1.0, -0.5))
    });
    arrows.chain(lip).chain(pins).collect()
}

impl Thing {
    pub(super) fn build(&self, index: usize) -> Part {
        let (mut part, mut rng) = (Part::default(), Rng::new(index as u64));
        let paint = self.colour.unwrap_or(PAINTS[index % PAINTS.len()]);
        let size = Vec3::from(self.size.map(|side| side.0));
        self.skateable(&mut part, size, paint, &mut rng);
        self.on_a_desk(&mut part, paint, &mut rng);
        self.in_a_kitchen(&mut part, paint);
        part.looks = part.looks.scaled(size);
        part.solids = part.solids.into_iter().map(|(mesh, of)| (mesh.scaled(size), of)).collect();
        if matches!(self.kind, Kind::Books | Kind::Carton) {
            for corner in [-0.5, 0.5].map(|x| Vec3::new(x, 1.0, 0.5) * size) {
                part.edge(corner, corner.with_z(-corner.z));
            }
        }
        part
    }

    fn skateable(&self, part: &mut Part, size: Vec3, paint: Colour, rng: &mut Rng) {
        match self.kind {
            Kind::Kicker => {
                let wedge = [(0.0, 0.5), (0.0, -0.5), (1.0, -0.5)].map(Vec2::from);
                part.solids.push((swept(&wedge, -0.5, 0.5, paint), Card));
                let slab = |top: f32, thick: f32, from: f32, to: f32| {
                    let on = |t: f32, down: f32| Vec2::new(t + top - down, 0.5 - t);
                    [on(from, 0.0), on(to, 0.0), on(to, thick), on(from, thick)]
                };
                part.trim(dark_at_the_foot(
                    swept(&slab(0.0, 0.06, 0.0, 1.0), -0.5, 0.5, paint),
                    paint,
                ));
                part.trim(swept(&slab(-0.06, 0.25, 0.0, 0.98), -0.48, 0.48, CREAM));
                part.trim(swept(&slab(-0.31, 0.06, 0.0, 1.0), -0.5, 0.5, paint));
                part.trim(ramp_markings(size));
                part.trim(block([0.0, 0.0, -0.38], [0.9, 0.45, 0.22], rng.pick(&PAINTS)));
            }
            Kind::Pipe => {
                let arc = |step: u32, proud: f32| {
                    let angle = step as f32 / 14.0 * FRAC_PI_2;
                    let radius = 1.0 - proud;
                    Vec2::new(0.92 * (1.0 - cos(angle) * radius), 0.5 - 0.75 * sin(angle) * radius)
                };
                let back = [(1.0, -0.25), (1.0, -0.5), (0.0, -0.5)].map(Vec2::from);
                let side: Vec<Vec2> = (0..=14).map(|step| arc(step, 0.0)).chain(back).collect();
                part.solid(dark_at_the_foot(swept(&side, -0.5, 0.5, CARDBOARD), CARDBOARD), Card);
                let face = (0..=14).map(|step| arc(step, 0.004));
                let tape: Vec<Vec2> = face.chain((0..=14).rev().map(|s| arc(s, -0.01))).collect();
                for x in [-0.44, -0.03, 0.38] {
                    part.trim(swept(&tape, x, x + 0.06, paint));
                }
                part.trim(block([0.0, 0.94, -0.27], [1.005, 0.07, 0.05], CREAM));
            }
            Kind::Books => {
                part.solids.push((block([0.0; 3], [1.0; 3], paint), Card));
                let count = (size.y / 0.8).round().clamp(1.0, 12.0);
                for book in 0..count as u32 {
                    let (y, thick) = (book as f32 / count, 1.0 / count);
                    let cover = if book + 1 == count as u32 { paint } else { rng.pick(&PAINTS) };
                    part.trim(block([0.0, y, 0.0], [0.95, thick * 0.99, 0.96], CREAM));
                    for lift in [0.0, 0.86] {
                        part.trim(block(
                            [0.0, y + thick * lift, 0.0],
                            [1.0, thick * 0.14, 1.0],
                            cover,
                        ));
                    }
                    let spine = if book % 2 == 0 { -0.48 } else { 0.48 };
                    part.trim(block([spine, y, 0.0], [0.05, thick * 0.98, 0.995], cover));
                }
                part.trim(block([0.0, 1.0, -0.15], [0.6, 0.004, 0.25], CREAM));
            }
            Kind::Carton => {
                part.solid(block([0.0; 3], [1.0; 3], CARDBOARD), Card);
                part.trim(block([0.0, 0.6, 0.0], [0.16, 0.405, 1.01], paint));
                part.trim(block([0.28, 0.2, 0.0], [0.25, 0.25, 1.01], CREAM));
            }
            Kind::Fence => {
                let count = (size.x / 0.7).clamp(2.0, 40.0) as u32;
                for stick in 0..count {
                    let (x, wide) = ((stick as f32 + 0.5) / count as f32 - 0.5, 0.6 / count as f32);
                    part.solid(block([x, 0.0, 0.0], [wide, 1.0, 1.0], rng.pick(&PAINTS)), Wood);
                }
                part.solid(block([0.0, 0.6, 0.0], [1.0, 0.15, 1.2], CREAM), Wood);
            }
            Kind::Paper => {
                part.trim(block([0.0; 3], [1.0; 3], self.colour.unwrap_or(CREAM)));
                for line in 0..7 {
                    let size = [rng.range(0.5, 0.8), 1.5, 0.015];
                    part.trim(block([0.0, 0.0, line as f32 * 0.11 - 0.33], size, STEEL));
                }
            }
            _ => {}
        }
    }

    fn on_a_desk(&self, part: &mut Part, paint: Colour, rng: &mut Rng) {
        match self.kind {
            Kind::Mug => {
                let cup =
                    [(0.0, 0.0), (0.45, 0.0), (0.5, 1.0), (0.43, 1.0), (0.43, 0.85), (0.0, 0.85)];
                part.solid(turned(&cup, paint), Tile);
                part.trim(turned(&[(0.43, 0.87), (0.0, 0.87)], Colour::hex(0x6b3d22)));
                part.trim(turned(&[(0.478, 0.4), (0.488, 0.6)], CREAM));
                part.trim(handle([0.55, 0.55, 0.0], paint));
            }
            Kind::Plant => {
                let pot = [(0.0, 0.0), (0.3, 0.0), (0.42, 0.42), (0.0, 0.42)];
                part.solid(turned(&pot, Colour::hex(0xdd7448)), Tile);
                for leaf in 0..11 {
                    let tilt = Quat::from_rotation_z(rng.range(0.1, 0.9));
                    let blade = blob_of(
                        12,
                        [0.0, 0.4, 0.0],
                        [0.03, 0.4, 0.13],
                        LEAF.shaded(rng.range(0.7, 1.2)),
                    );
                    part.trim(
                        blade
                            .turned(Quat::from_rotation_y(leaf as f32 * 2.4) * tilt)
                            .moved(Vec3::Y * 0.38),
                    );
                }
            }
            Kind::Lamp => {
                part.solid(
                    turned(&[(0.0, 0.0), (0.45, 0.0), (0.4, 0.05), (0.0, 0.06)], paint),
                    Metal,
                );
                let joints =
                    [(0.0, 0.0), (0.55, -0.35), (0.98, 0.5)].map(|(y, z)| Vec3::new(0.0, y, z));
                for arm in joints.windows(2) {
                    part.solid(Mesh::beam(arm[0], arm[1], 0.05).coloured(STEEL), Metal);
                }
                let shade = turned(&[(0.0, 0.78), (0.45, 0.78), (0.15, 1.0), (0.0, 1.0)], paint);
                part.trim(shade.moved(Vec3::Z * 0.6));
                part.trim(blob_of(12, [0.0, 0.78, 0.6], [0.2, 0.07, 0.2], CREAM).glowing(1.0));
            }
            Kind::Monitor => {
                part.solid(block([0.0, 0.0, -0.2], [0.14, 0.3, 0.4], STEEL), Metal);
                part.solid(block([0.0, 0.22, 0.0], [1.0, 0.78, 0.3], DARK), Metal);
                part.trim(
                    block([0.0, 0.26, 0.02], [0.94, 0.7, 0.3], Colour::hex(0x2d4a7c)).glowing(0.8),
                );
                for line in 0..9 {
                    let (long, indent) = (rng.range(0.2, 0.6), rng.below(3) as f32 * 0.06);
                    let foot = [indent + long / 2.0 - 0.42, 0.31 + line as f32 * 0.07, 0.04];
                    part.trim(block(foot, [long, 0.03, 0.3], rng.pick(&PAINTS)).glowing(0.8));
                }
            }
            Kind::Keyboard => {
                part.solids.push((block([0.0; 3], [1.0; 3], STEEL), Tile));
                part.trim(block([0.0; 3], [1.0, 0.6, 1.0], STEEL));
                for key in 0..48 {
                    let foot =
                        [(key % 12) as f32 * 0.08 - 0.44, 0.6, (key / 12) as f32 * 0.23 - 0.345];
                    part.trim(block(
                        foot,
                        [0.068, 0.4, 0.19],
                        if key % 11 == 0 { paint } else { CREAM },
                    ));
                }
            }
            Kind::Rack => {
                part.solid(block([0.0; 3], [1.0; 3], DARK), Metal);
                for unit in 0..8 {
                    let y = 0.04 + unit as f32 * 0.118;
                    part.trim(block(
                        [0.0, y, 0.0],
                        [0.88, 0.095, 1.02],
                        STEEL.shaded(rng.range(0.55, 1.0)),
                    ));
                    part.trim(block([0.18, y + 0.03, 0.0], [0.4, 0.035, 1.03], DARK));
                    for x in [-0.36, -0.27, -0.18] {
                        let light =
                            block([x, y + 0.035, 0.0], [0.05, 0.025, 1.04], rng.pick(&PAINTS));
                        part.trim(light.glowing(1.0));
                    }
                }
            }
            _ => {}
        }
    }

    fn in_a_kitchen(&self, part: &mut Part, paint: Colour) {
        match self.kind {
            Kind::Jar => {
                let jar =
                    [(0.0, 0.0), (0.5, 0.0), (0.5, 0.75), (0.38, 0.86), (0.38, 0.99), (0.0, 0.99)];
                part.solid(turned(&jar, paint), Tile);
                part.trim(turned(&[(0.51, 0.2), (0.51, 0.55)], CREAM));
                part.trim(turned(&[(0.43, 0.86), (0.43, 1.0), (0.0, 1.0)], PAINTS[2]));
            }
            Kind::Apple => {
                part.solid(
                    blob_of(
                        12,
                        [0.0, 0.42, 0.0],
                        [0.5, 0.48, 0.5],
                        self.colour.unwrap_or(PAINTS[0]),
                    ),
                    Wood,
                );
                part.trim(block([0.0, 0.85, 0.0], [0.04, 0.2, 0.04], DARK));
                part.trim(blob_of(12, [0.16, 0.98, 0.0], [0.17, 0.03, 0.08], LEAF));
            }
            Kind::Cereal => {
                part.solid(block([0.0; 3], [1.0; 3], paint), Card);
                part.trim(block([0.0, 0.72, 0.0], [0.8, 0.16, 1.02], CREAM));
                for z in [-0.5, 0.5] {
                    part.trim(blob_of(12, [0.0, 0.3, z], [0.36, 0.16, 0.04], CREAM));
                    for x in [-0.17, 0.0, 0.17] {
                        part.trim(blob_of(12, [x, 0.45, z], [0.09, 0.07, 0.08], PAINTS[2]));
                    }
                }
            }
            Kind::Toaster => {
                part.solids.push((block([0.0; 3], [1.0, 0.8, 1.0], paint), Metal));
                let shell = Mesh::rounded_cuboid(Vec3::new(1.0, 0.8, 1.0), 0.14);
                part.trim(shell.moved(Vec3::Y * 0.4).coloured(paint));
                part.trim(blob_of(12, [0.25, 0.25, 0.5], [0.07, 0.09, 0.06], CREAM));
                part.trim(block([-0.2, 0.5, 0.52], [0.2, 0.05, 0.12], DARK));
                for z in [-0.18, 0.18] {
                    part.trim(block([0.0, 0.7, z], [0.62, 0.35, 0.12], CARDBOARD));
                }
            }
            Kind::Teapot => {
                part.solid(blob_of(12, [0.0, 0.38, 0.0], [0.5, 0.45, 0.5], paint), Tile);
                part.trim(blob_of(12, [0.0, 0.8, 0.0], [0.24, 0.07, 0.24], CREAM));
                part.trim(blob_of(12, [0.0, 0.9, 0.0], [0.07; 3], paint));
                part.trim(handle([-0.55, 0.48, 0.0], CREAM));
                let spout = Mesh::cone(0.15, 0.7, 10).turned(Quat::from_rotation_z(-0.8));
                part.trim(spout.moved(Vec3::new(0.6, 0.6, 0.0)).coloured(paint));
            }
            Kind::Plates => {
                part.solids.push((Mesh::cylinder(0.48, 1.0, 16).moved(Vec3::Y * 0.5), Tile));
                for plate in 0..4 {
                    let dish = [(0.35, 0.0), (0.5, 0.25), (0.42, 0.25), (0.36, 0.2), (0.0, 0.2)];
                    let dish = turned(&dish, if plate % 2 == 0 { paint } else { CREAM });
                    part.trim(dish.moved(Vec3::Y * 0.25 * plate as f32));
                }
            }
            _ => {}
        }
    }
}
