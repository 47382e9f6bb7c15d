//! The one great thing that each cave is known by. Each is drawn one unit high, round the origin.

use std::f32::consts::TAU;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Rng};

use super::biomes::Palette;
use super::motifs::{cap, shard, slab, stroke};
use super::paint::{CREAM, HONEY, ROSE, fan, oval, round};
use crate::world::land::{Landmark, LandmarkKind};

/// Behind the plants, and before the first layer of the backdrop.
const DEPTH: f32 = -3.0;

/// An oval, lit from above.
fn blob(x: f32, y: f32, radii: [f32; 2], colour: Colour) -> Mesh {
    let edge = |_, out: Vec2| (out * Vec2::from(radii), colour.shaded(0.72 + out.y * 0.22));
    round(28, colour.shaded(1.08), edge).moved(Vec3::new(x, y, 0.0))
}

/// A dark line from one place to another, sagging by so much.
fn crease(from: [f32; 2], to: [f32; 2], sag: f32, colour: Colour) -> Mesh {
    stroke(6, [colour; 2], |share| {
        let bow = share * (1.0 - share) * 4.0;
        (Vec2::from(from).lerp(to.into(), share) - Vec2::Y * bow * sag, 0.002 + bow * 0.007)
    })
}

fn spokes(count: u8) -> impl Iterator<Item = Vec2> {
    (0..count).map(move |index| Vec2::from_angle(f32::from(index) * TAU / f32::from(count) + 0.26))
}

/// Its pieces, from the back to the front.
fn pieces(kind: LandmarkKind, palette: Palette, rng: &mut Rng) -> Vec<Mesh> {
    // Everything is paled toward the haze, so that nothing behind looks as if it were in the way.
    let far = |colour: Colour| colour.mix(palette.gloom.mix(palette.haze, 0.5), 0.42);
    let (stone, dark, light) =
        (far(palette.rock.mix(CREAM, 0.4)), palette.gloom, far(palette.blossom));
    let (stones, lights) = ([stone.shaded(0.75), stone], [light.shaded(0.7), light]);
    match kind {
        LandmarkKind::Waterfall => {
            // It begins far above, so that its top is lost in the roof.
            let bend = |x: f32, share: f32| Vec2::new(x * (1.0 + share * share), 0.7 - share * 1.2);
            let sheet = stroke(8, [light.shaded(0.55), light.shaded(0.8)], |share| {
                (bend(0.0, share), 0.09 * (1.0 + share * share))
            });
            let thread = |_| {
                let (x, top) = (rng.signed() * 0.085, rng.unit() * 0.8);
                stroke(4, [light, light.mix(CREAM, 0.6)], |share| {
                    (bend(x, top + share * 0.2), share * (1.0 - share) * 0.014)
                })
            };
            let threads = (0..46).map(thread).collect::<Mesh>().glowing(0.5);
            let foam = (0..14).map(|_| {
                let size = rng.range(0.025, 0.05);
                blob(rng.signed() * 0.2, rng.range(-0.5, -0.44), [size; 2], light.mix(CREAM, 0.5))
            });
            [sheet, threads].into_iter().chain(foam).collect()
        }
        LandmarkKind::Geode => spokes(11)
            .map(|way| shard(way * 0.03, way * rng.range(0.3, 0.55), 0.06, lights).glowing(0.6))
            .collect(),
        LandmarkKind::Rose => {
            let leaves = spokes(5)
                .map(|way| shard(Vec2::ZERO, way * 0.62, 0.1, [far(palette.moss); 2]))
                .collect();
            let whorl = |(count, reach, shade): (u8, f32, f32)| {
                let petal = |way: Vec2| {
                    blob(way.x * reach, way.y * reach, [reach * 0.8; 2], far(ROSE.shaded(shade)))
                };
                spokes(count).map(petal).collect()
            };
            [leaves]
                .into_iter()
                .chain([(7, 0.27, 0.7), (6, 0.19, 0.9), (5, 0.12, 0.75), (3, 0.06, 1.0)].map(whorl))
                .collect()
        }
        LandmarkKind::Sleeper => {
            let ears = [-1.0, 1.0].map(|side| {
                shard(Vec2::new(side * 0.22, 0.1), Vec2::new(side * 0.42, 0.62), 0.12, stones)
            });
            let lid = |side: f32| {
                stroke(6, [HONEY; 2], |share| {
                    (
                        Vec2::new(side * 0.18 + (share - 0.5) * 0.2, (share - 0.5).powi(2) * 0.2),
                        0.012,
                    )
                })
                .glowing(1.0)
            };
            let cheek = |side: f32| {
                let whisker = |y: f32| {
                    crease([side * 0.17, y * 0.3 - 0.17], [side * 0.44, y - 0.17], -0.01, dark)
                };
                let lip = crease([0.0, -0.17], [side * 0.12, -0.2], 0.04, dark);
                [-0.07, 0.0, 0.07]
                    .map(whisker)
                    .into_iter()
                    .chain([lid(side), lip])
                    .collect::<Mesh>()
            };
            let face = cheek(-1.0).and(cheek(1.0)).and(blob(0.0, -0.14, [0.05, 0.035], dark));
            let ruff = spokes(22).map(|way| {
                let tip = way * Vec2::new(0.66, 0.52) * rng.range(0.88, 1.0);
                shard(
                    Vec2::NEG_Y * 0.05,
                    tip - Vec2::Y * 0.05,
                    0.07,
                    stones.map(|it| it.shaded(0.7)),
                )
            });
            let ruff = ruff.collect();
            vec![ruff, ears.into_iter().collect(), blob(0.0, -0.05, [0.5, 0.42], stone), face]
        }
        LandmarkKind::Toadstool => {
            let spots = [(-0.3, 0.2), (0.0, 0.36), (0.26, 0.24), (-0.06, 0.18)];
            let spots = spots
                .map(|(x, y)| blob(x, y, [0.06, 0.04], palette.blossom))
                .into_iter()
                .collect::<Mesh>();
            let top = cap(Vec2::Y * 0.1, Vec2::new(0.55, 0.38), [far(ROSE.shaded(0.6)), far(ROSE)]);
            vec![slab(Vec2::Y * -0.3, Vec2::new(0.16, 0.9), stones), top, spots.glowing(1.0)]
        }
        LandmarkKind::Sundial => {
            let rays = spokes(12).map(|way| {
                shard(way * 0.25, way * 0.55, 0.05, [far(HONEY.shaded(0.8)), far(HONEY)])
            });
            let marks =
                spokes(12).map(|way| blob(way.x * 0.27, way.y * 0.27, [0.02; 2], dark)).collect();
            let hand = shard(Vec2::ZERO, Vec2::new(0.14, 0.2), 0.025, [dark; 2]);
            vec![rays.collect(), blob(0.0, 0.0, [0.34; 2], stone), marks, hand]
        }
        LandmarkKind::Tree => {
            let bark = [far(Colour::hex(0x5c3a1e)), far(Colour::hex(0xa87438))];
            let root = |index: i8| {
                let spread = f32::from(index) * 0.17;
                stroke(10, bark, move |share| {
                    let x =
                        spread * (0.2 + share * share) + (share * 9.0 + spread * 9.0).sin() * 0.02;
                    (Vec2::new(x, 0.6 - share * 1.1), 0.06 * (1.05 - share))
                })
            };
            [-3, 3, -2, 2, -1, 1, 0].map(root).into()
        }
        LandmarkKind::Snowflake => {
            let arm = |way: Vec2| {
                let barb = |(along, turn): (f32, f32)| {
                    shard(
                        way * along,
                        way * along + Vec2::from_angle(turn).rotate(way) * 0.15,
                        0.016,
                        lights,
                    )
                };
                shard(Vec2::ZERO, way * 0.52, 0.025, lights).and(
                    [(0.2, 1.0), (0.2, -1.0), (0.33, 1.0), (0.33, -1.0)]
                        .map(barb)
                        .into_iter()
                        .collect(),
                )
            };
            spokes(6).map(|way| arm(way).glowing(0.5)).collect()
        }
        LandmarkKind::Skull => {
            let bone = far(CREAM.shaded(0.55));
            let snout = fan([(0.1, 0.3), (-0.85, 0.02), (-0.85, -0.12), (0.2, -0.16)]
                .map(|(x, y)| (Vec2::new(x, y), bone.shaded(0.75 + y))));
            let jaw = stroke(4, [bone; 2], |share| {
                (Vec2::new(0.3 - share * 1.05, -0.2 - share * 0.24), 0.06 - share * 0.03)
            });
            let tooth = |index: u8| {
                let gum = Vec2::new(f32::from(index) * 0.12 - 0.78, -0.11);
                shard(gum, gum - Vec2::Y * 0.15, 0.03, [bone; 2])
            };
            let holes =
                blob(0.16, 0.12, [0.12, 0.1], dark).and(blob(-0.68, 0.0, [0.04, 0.025], dark));
            let holes = holes.and(crease([0.36, 0.38], [0.44, 0.12], 0.03, dark));
            vec![
                blob(0.28, 0.06, [0.38, 0.34], bone),
                snout,
                jaw,
                (0..7).map(tooth).collect(),
                holes,
            ]
        }
        LandmarkKind::Wreck => {
            let wood = [far(Colour::hex(0x5c3a1e)), far(Colour::hex(0x9a6a3a))];
            let hull = fan([(-0.7, -0.05), (-0.45, -0.5), (0.45, -0.42), (0.75, 0.1)]
                .map(|at| (Vec2::from(at), wood[usize::from(at.1 > -0.3)])));
            let plank = |y: f32| {
                crease([-0.66 + y * 0.5, -0.08 - y], [0.7 - y * 0.6, 0.05 - y], 0.03, dark)
            };
            let sail = fan([(0.0, 0.55), (-0.45, 0.12), (-0.2, 0.2), (0.02, 0.08)]
                .map(|at| (at.into(), far(CREAM))));
            let ports =
                [-0.3, 0.0, 0.3].map(|x| blob(x, x * 0.1 - 0.18, [0.05; 2], HONEY).glowing(0.8));
            vec![
                sail,
                shard(Vec2::new(0.08, -0.1), Vec2::new(-0.02, 0.7), 0.02, wood),
                hull,
                [0.02, 0.14, 0.26].map(plank).into_iter().collect(),
                ports.into_iter().collect(),
            ]
        }
        LandmarkKind::Moon => {
            let seas =
                [(-0.16, 0.14, 0.12), (0.18, -0.1, 0.09), (-0.04, -0.26, 0.06), (0.2, 0.24, 0.05)];
            let seas = seas.map(|(x, y, radius)| blob(x, y, [radius; 2], Colour::hex(0xc8c8c0)));
            vec![
                oval(Vec3::ZERO, Vec2::splat(0.5), 40, Colour::hex(0xe4e0cc)).glowing(0.5),
                seas.into_iter().collect(),
            ]
        }
    }
}

pub fn build(landmark: &Landmark, palette: Palette) -> Mesh {
    let pieces = pieces(landmark.kind, palette, &mut Rng::new(9)).into_iter().zip(0_u8..);
    let whole: Mesh =
        pieces.map(|(mesh, layer)| mesh.moved(Vec3::Z * f32::from(layer) * 0.02)).collect();
    whole.scaled(Vec2::splat(landmark.size.0).extend(1.0)).moved(landmark.at.extend(DEPTH))
}
