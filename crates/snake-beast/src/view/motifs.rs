//! What stands behind a cave. Each biome has a shape of its own, in layers that slide by.

use std::f32::consts::{PI, TAU};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Rng};

use super::biomes::Palette;
use super::paint::{CREAM, fan, oval, ribbon, vertex};
use crate::world::land::Biome;

/// A stroke along a curve: for each share of the way, its middle and half its width.
pub fn stroke(steps: u8, [body, rim]: [Colour; 2], curve: impl Fn(f32) -> (Vec2, f32)) -> Mesh {
    ribbon((0..=steps).map(|step| f32::from(step) / f32::from(steps)).map(|share| {
        let (at, half) = curve(share);
        let across = (curve(share + 0.01).0 - at).normalize_or(Vec2::Y).perp() * half;
        [(1.0, body), (-0.3, body), (-1.0, rim)]
            .map(|(side, it)| vertex(at + across * side, 0.0, it))
    }))
}

pub fn shard(foot: Vec2, tip: Vec2, half: f32, [body, rim]: [Colour; 2]) -> Mesh {
    let (across, shoulder) =
        ((tip - foot).normalize_or(Vec2::Y).perp() * half, foot.lerp(tip, 0.78));
    let facet = |side: f32, colour| {
        fan([foot, foot + across * side * 0.6, shoulder + across * side, tip]
            .map(|at| (at, colour)))
    };
    facet(1.0, body).and(facet(-1.0, rim))
}

pub fn slab(middle: Vec2, size: Vec2, [body, rim]: [Colour; 2]) -> Mesh {
    let corners = [(-0.5, -0.5, body), (0.5, -0.5, rim), (0.5, 0.5, rim), (-0.5, 0.5, body)];
    fan(corners.map(|(x, y, colour)| (middle + size * Vec2::new(x, y), colour)))
}

pub fn cap(middle: Vec2, radii: Vec2, [body, rim]: [Colour; 2]) -> Mesh {
    let edge = (0..=10_u8).map(|step| Vec2::from_angle(f32::from(step) * PI / 10.0));
    fan(edge.map(|out| (middle + out * radii, body.mix(rim, out.y))))
}

/// One shape round the origin, about 20 m high. `far` is 0 in the nearest layer and 1 in the last.
pub fn of(biome: Biome, palette: Palette, far: f32, rng: &mut Rng) -> Mesh {
    let body = palette.gloom.shaded(0.8).mix(palette.gloom.mix(palette.haze, 0.42), far);
    let paint = [body, body.mix(palette.haze, 0.36 - far * 0.12)];
    let bright = paint.map(|it| it.mix(palette.blossom, 0.22 - far * 0.1));
    let (phase, lean, girth) = (rng.unit() * TAU, rng.signed(), rng.range(0.6, 1.4));
    let taper = |share: f32| (share * PI).sin().max(0.0).sqrt();
    let wavy = |share: f32, waves: f32, sway: f32| {
        Vec2::new((share * waves + phase).sin() * sway + lean * share * 5.0, (share - 0.5) * 30.0)
    };
    match biome {
        Biome::Lagoon => Mesh::default(),
        Biome::Crystal => {
            let ray = |index: u8| {
                let way = Vec2::from_angle(phase + f32::from(index) * 1.25);
                shard(Vec2::ZERO, way * rng.range(3.5, 9.0), girth, bright)
                    .moved(Vec3::Z * f32::from(index) * 0.05)
            };
            (0..5).map(ray).collect()
        }
        Biome::Briar => {
            let vine = |share: f32| (wavy(share, 9.0, 3.0), 0.3 * taper(share));
            let thorn = |index: u8| {
                let at = vine(f32::from(index) / 12.0).0;
                shard(at, at + Vec2::from_angle(f32::from(index) * 2.4) * 1.6, 0.2, paint)
            };
            stroke(20, paint, vine).and((1..12).map(thorn).collect())
        }
        Biome::Forge if far > 0.0 => {
            let lava =
                [0.5, 0.9].map(|heat| palette.haze.mix(palette.blossom, heat * (1.0 - far * 0.6)));
            stroke(8, lava, |share| (wavy(share, 7.0, 0.3).with_x(0.0), girth * 0.6 * taper(share)))
                .glowing(0.6)
        }
        Biome::Forge | Biome::Abyss => {
            let fang = |side: f32| {
                shard(Vec2::Y * 15.0 * side, Vec2::new(lean * 2.0, side * 2.0), girth * 1.8, paint)
            };
            fang(1.0).and(fang(-1.0))
        }
        Biome::Fungus => {
            let stem = stroke(5, paint, |share| {
                (Vec2::new(lean * share * share * 2.0, share * 16.0 - 14.0), 0.5 * girth)
            });
            stem.and(
                cap(Vec2::new(lean * 2.0, 1.8), Vec2::new(4.0, 2.4) * girth, bright)
                    .moved(Vec3::Z * 0.1),
            )
        }
        Biome::Ruins => {
            let block = |y: f32, width: f32, height: f32| {
                slab(Vec2::Y * y, Vec2::new(width, height), paint)
            };
            let bands = [block(7.0, 3.8, 1.0), block(-7.0, 3.8, 1.0), block(8.0, 5.0, 1.0)];
            block(0.0, 2.4, 24.0).and(bands.into_iter().collect::<Mesh>().moved(Vec3::Z * 0.1))
        }
        Biome::Roots => {
            let root =
                |share: f32| (wavy(share, 5.0, 2.0), girth * 1.3 * share * taper(share).sqrt());
            let fork = |share: f32| {
                (
                    root(0.6).0 + Vec2::new(lean.signum() * share.sqrt() * 5.0, -share * 9.0),
                    0.5 * (1.0 - share),
                )
            };
            stroke(12, paint, root).and(stroke(6, paint, fork))
        }
        Biome::Ice => {
            let icicle = |index: u8| {
                let top = Vec2::new(f32::from(index) * 1.7 - 2.5, 12.0);
                fan([
                    (top - Vec2::X, bright[0]),
                    (top - Vec2::Y * rng.range(9.0, 22.0), bright[1]),
                    (top + Vec2::X, bright[1]),
                    (top + Vec2::Y * 9.0, bright[0]),
                ])
            };
            (0..4).map(icicle).collect()
        }
        Biome::Ash => {
            let bough = |index: u8| {
                let (from, side) = (
                    Vec2::Y * (f32::from(index) * 2.6 - 4.0),
                    if index.is_multiple_of(2) { 1.0 } else { -1.0 },
                );
                stroke(3, paint, |share| {
                    (from + Vec2::new(side * share * 4.0, share * share * 4.0), 0.3 * (1.0 - share))
                })
            };
            let trunk =
                stroke(4, paint, |share| (Vec2::Y * (share * 26.0 - 16.0), girth * (1.0 - share)));
            trunk.and((0..4).map(bough).collect())
        }
        Biome::Bones => {
            let pale = paint.map(|it| it.mix(CREAM, 0.14 - far * 0.06));
            let rib = |index: u8| {
                let bow = |share: f32| {
                    Vec2::new(f32::from(index) * 2.8 + (share * PI).sin() * 3.5, share * 18.0 - 9.0)
                };
                stroke(8, pale, |share| (bow(share), 0.15 + share * 0.45))
            };
            (0..3).map(rib).collect()
        }
        Biome::Kelp => {
            let green = paint.map(|it| it.mix(palette.moss, 0.2));
            stroke(24, green, |share| {
                (wavy(share, 12.0, 0.9), (0.55 + 0.35 * (share * 40.0).sin()) * taper(share))
            })
        }
        Biome::Night => {
            let star = |_| {
                let at = Vec3::new(rng.signed() * 8.0, rng.signed() * 12.0, 0.0);
                oval(at, Vec2::splat(rng.range(0.05, 0.13) * (1.0 + far)), 4, CREAM).glowing(1.0)
            };
            (0..9).map(star).collect()
        }
    }
}
