//! The things that make a place, placed by the middle of their foot.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::level::Positive;
use oddmoves_core::math::{cos, sin};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::block;
use serde::Deserialize;

use super::landmarks;
use super::level::Finish::{self, Brick, Grass, Plaster, Shingle, Stone, Tile, Water, Wood};

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Tree,
    Cypress,
    Flowers,
    Hedge,
    Wall,
    Arch,
    Arcade,
    Column,
    Lantern,
    Bench,
    Fountain,
    House,
    Tower,
    Gazebo,
    Spring,
    Topiary,
    Glasshouse,
    Windmill,
    Lighthouse,
    Clock,
    Dome,
    Stall,
    Chimney,
    Washing,
    Palm,
    Pine,
    Toadstool,
    Umbrella,
    Barrel,
    Statue,
}

impl Kind {
    /// Its width, height and depth, unless the file gives others.
    pub fn usual_size(self) -> Vec3 {
        Vec3::from(match self {
            Self::Tree => [3.6, 5.6, 3.6],
            Self::Cypress => [1.5, 5.0, 1.5],
            Self::Flowers => [2.4, 0.9, 1.2],
            Self::Hedge => [3.0, 1.2, 1.1],
            Self::Wall => [4.0, 3.2, 0.7],
            Self::Arch => [6.0, 5.6, 1.0],
            Self::Arcade => [5.0, 4.6, 0.9],
            Self::Column => [0.9, 4.0, 0.9],
            Self::Lantern => [0.6, 3.2, 0.6],
            Self::Bench => [2.0, 1.0, 0.7],
            Self::Fountain => [4.4, 2.8, 4.4],
            Self::House => [4.6, 6.6, 4.0],
            Self::Tower => [5.0, 14.0, 5.0],
            Self::Gazebo => [6.4, 6.4, 6.4],
            Self::Spring => [3.8, 0.3, 3.8],
            Self::Topiary => [2.0, 4.0, 2.0],
            Self::Glasshouse => [14.0, 10.0, 7.0],
            Self::Windmill => [14.0, 19.0, 7.0],
            Self::Lighthouse => [7.0, 24.0, 7.0],
            Self::Clock => [4.0, 4.0, 0.4],
            Self::Dome => [10.0, 11.0, 10.0],
            Self::Stall => [3.4, 3.0, 2.2],
            Self::Chimney => [1.2, 2.8, 1.2],
            Self::Washing => [7.0, 3.4, 0.2],
            Self::Palm => [5.0, 6.5, 5.0],
            Self::Pine => [3.4, 7.0, 3.4],
            Self::Toadstool => [2.4, 2.0, 2.4],
            Self::Umbrella => [7.0, 5.5, 7.0],
            Self::Barrel => [1.0, 1.2, 1.0],
            Self::Statue => [2.0, 5.0, 2.0],
        })
    }

    /// Whether the camera should go through it, and not round.
    pub fn is_slight(self) -> bool {
        use Kind::*;
        !matches!(self, Wall | House | Tower | Glasshouse | Windmill | Lighthouse | Dome)
    }
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Prop {
    pub kind: Kind,
    pub at: Vec3,
    pub size: Option<[Positive; 3]>,
    /// At 0 its front faces +Z.
    #[serde(default)]
    pub yaw: f32,
    /// The colour of its main part.
    pub colour: Option<Colour>,
    /// Whether it shows from the start, as a landmark.
    #[serde(default)]
    pub painted: bool,
}

/// For a part whose finish colours it.
const WHITE: Colour = Colour::WHITE;

pub(super) fn lathe(profile: &[(f32, f32)], sides: usize) -> Mesh {
    Mesh::lathe(&profile.iter().copied().map(Vec2::from).collect::<Vec<_>>(), sides)
}

fn column(height: f32) -> Mesh {
    let shaft = [
        (0.0, 0.0),
        (0.45, 0.0),
        (0.45, 0.3),
        (0.3, 0.4),
        (0.26, height - 0.4),
        (0.45, height - 0.25),
        (0.45, height),
        (0.0, height),
    ];
    lathe(&shaft, 8)
}

pub(super) fn hex(finish: Finish, mesh: Mesh, rgb: u32) -> Mesh {
    finish.in_colour(mesh, Colour::hex(rgb))
}

impl Prop {
    pub fn new(kind: Kind, at: Vec3) -> Self {
        Self { kind, at, size: None, yaw: 0.0, colour: None, painted: false }
    }

    pub fn extent(&self) -> Vec3 {
        self.size.map_or(self.kind.usual_size(), |size| Vec3::from(size.map(|side| side.0)))
    }

    pub fn mesh(&self) -> Mesh {
        let mesh = self.at_usual_size().scaled(self.extent() / self.kind.usual_size());
        mesh.turned(Quat::from_rotation_y(-self.yaw.to_radians())).moved(self.at)
    }

    fn at_usual_size(&self) -> Mesh {
        let main = |finish: Finish, mesh, rgb| {
            finish.in_colour(mesh, self.colour.unwrap_or(Colour::hex(rgb)))
        };
        let ball = |radius, at: [f32; 3]| Mesh::ball(radius, 10).moved(at.into());
        match self.kind {
            Kind::Tree => {
                let crown = ball(1.5, [0.0, 4.1, 0.0])
                    .and(ball(1.0, [0.9, 3.4, 0.4]))
                    .and(ball(1.05, [-0.8, 3.5, -0.4]));
                hex(Wood, lathe(&[(0.42, 0.0), (0.26, 0.6), (0.2, 3.2)], 7), 0x8a5a36)
                    .and(main(Grass, crown, 0x3fae5a))
            }
            Kind::Cypress => {
                let pot = lathe(&[(0.4, 0.0), (0.6, 0.7), (0.0, 0.7)], 8);
                hex(Plaster, pot, 0xd9794f).and(main(
                    Grass,
                    lathe(&[(0.15, 0.7), (0.75, 1.5), (0.6, 3.0), (0.0, 5.0)], 8),
                    0x2b8f62,
                ))
            }
            Kind::Flowers => {
                let blooms = [-0.85, -0.3, 0.3, 0.85]
                    .map(|x| Mesh::ball(0.3, 6).moved(Vec3::new(x, 0.6, sin(x * 9.0) * 0.25)));
                Brick.on(block([0.0; 3], [2.4, 0.35, 1.2], WHITE)).and(main(
                    Grass,
                    blooms.into_iter().collect(),
                    0xff6fa5,
                ))
            }
            Kind::Hedge => main(Grass, block([0.0; 3], [3.0, 1.2, 1.1], WHITE), 0x2f9a55),
            Kind::Wall => main(Brick, block([0.0; 3], [4.0, 2.95, 0.55], WHITE), 0xd9694a)
                .and(Stone.on(block([0.0, 2.95, 0.0], [4.0, 0.25, 0.7], WHITE))),
            Kind::Arch | Kind::Arcade => {
                let size = self.kind.usual_size() - Vec3::new(0.0, 0.3, 0.2);
                let arch = Mesh::arch(size).moved(Vec3::Y * size.y / 2.0);
                let arch = if self.kind == Kind::Arch {
                    main(Brick, arch, 0xd9694a)
                } else {
                    main(Stone, arch, 0xf0cf9a)
                };
                arch.and(hex(
                    Tile,
                    block([0.0, size.y, 0.0], [size.x, 0.3, size.z + 0.2], WHITE),
                    0x3f8fd0,
                ))
            }
            Kind::Column => main(Plaster, column(4.0), 0xf3d9a8),
            Kind::Lantern => {
                let post = lathe(&[(0.2, 0.0), (0.07, 0.5), (0.06, 2.4)], 6)
                    .and(Mesh::cone(0.36, 0.3, 4).moved(Vec3::Y * 3.05));
                hex(Plaster, post, 0x39405e).and(main(
                    Plaster,
                    lathe(&[(0.0, 2.4), (0.16, 2.4), (0.28, 2.9)], 4),
                    0xffd23f,
                ))
            }
            Kind::Bench => {
                let legs = block([-0.8, 0.0, 0.0], [0.15, 0.4, 0.6], WHITE).and(block(
                    [0.8, 0.0, 0.0],
                    [0.15, 0.4, 0.6],
                    WHITE,
                ));
                main(
                    Wood,
                    block([0.0, 0.4, 0.0], [2.0, 0.1, 0.7], WHITE).and(block(
                        [0.0, 0.5, -0.3],
                        [2.0, 0.5, 0.1],
                        WHITE,
                    )),
                    0xc98f52,
                )
                .and(Stone.on(legs))
            }
            Kind::Fountain => {
                let basin = lathe(&[(2.2, 0.0), (2.2, 0.6), (1.85, 0.6), (1.85, 0.4)], 14);
                let stem = lathe(&[(0.5, 0.4), (0.25, 1.4), (1.05, 1.8), (0.95, 1.85)], 10);
                let water = lathe(&[(1.85, 0.42), (0.0, 0.42)], 14)
                    .and(lathe(&[(0.95, 1.85), (0.15, 1.85), (0.3, 2.55), (0.0, 2.8)], 10));
                main(Tile, basin, 0xf2a65a).and(Stone.on(stem)).and(Water.on(water))
            }
            Kind::House => {
                main(Plaster, block([0.0; 3], [4.2, 4.6, 3.6], WHITE), 0xf7c873).and(house_trim())
            }
            Kind::Tower => {
                let slits = (0..8).map(|slit| {
                    let window =
                        block([0.0, 2.5 + slit as f32 * 0.85, 2.0], [0.6, 1.3, 0.3], WHITE);
                    window.turned(Quat::from_rotation_y(slit as f32 * 2.1))
                });
                main(Stone, lathe(&[(2.3, 0.0), (2.1, 1.0), (2.0, 9.6), (2.4, 10.2)], 14), 0xe8cfa6)
                    .and(hex(
                        Shingle,
                        lathe(&[(2.4, 10.2), (2.5, 10.2), (1.0, 12.0), (0.0, 14.0)], 14),
                        0x4a78d0,
                    ))
                    .and(hex(Plaster, slits.collect(), 0x33406e))
            }
            Kind::Gazebo => {
                let around = |post: usize| TAU * (post as f32 + 0.5) / 4.0;
                let posts = (0..4).map(|post| {
                    column(4.0).moved(Vec3::new(cos(around(post)), 0.0, sin(around(post))) * 2.7)
                });
                let dome = lathe(
                    &[
                        (0.0, 4.0),
                        (3.2, 4.0),
                        (3.2, 4.3),
                        (2.4, 5.2),
                        (1.2, 5.8),
                        (0.15, 6.0),
                        (0.0, 6.4),
                    ],
                    12,
                );
                Plaster.on(posts.collect()).and(main(Shingle, dome, 0x2fb5a8))
            }
            other => landmarks::mesh(other, self.colour),
        }
    }
}

/// Roof, chimney, door and shuttered windows.
fn house_trim() -> Mesh {
    let gable = [Vec2::new(-2.3, 4.6), Vec2::new(2.3, 4.6), Vec2::new(0.0, 6.4)];
    let mut trim =
        Shingle.on(Mesh::prism(&gable, -2.0, 2.0).turned(Quat::from_rotation_x(-FRAC_PI_2)));
    trim.add(&Brick.on(block([1.1, 5.0, -0.8], [0.6, 1.6, 0.6], WHITE)));
    trim.add(&hex(Wood, block([-0.9, 0.0, 1.85], [1.0, 1.9, 0.15], WHITE), 0x9a4f35));
    let front = [
        (0.0, 1.0, 0.9),
        (0.0, -1.0, 2.9),
        (0.0, 1.0, 2.9),
        (PI, 0.0, 2.9),
        (FRAC_PI_2, 0.0, 2.7),
        (-FRAC_PI_2, 0.0, 2.7),
    ];
    for (turn, x, y) in front {
        let out = if turn.abs() == FRAC_PI_2 { 2.1 } else { 1.8 };
        let shutters = hex(Wood, block([x, y, out], [1.4, 1.1, 0.12], WHITE), 0x2f9a8f);
        trim.add(
            &shutters
                .and(hex(Plaster, block([x, y + 0.05, out], [0.7, 1.0, 0.2], WHITE), 0x33406e))
                .turned(Quat::from_rotation_y(turn)),
        );
    }
    trim
}
