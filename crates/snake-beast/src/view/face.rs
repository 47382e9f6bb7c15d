//! The face that the beasts and their cubs share. It stays upright, and looks the way it goes.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Affine2, Vec2};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::paint::{AQUA, CREAM, HONEY, ROSE, Shapes, depth, pose, stamp};
use crate::{Cub, Species};

const INK: Colour = Colour::hex(0x2a1840);

/// The colours of one kind of beast.
#[derive(Clone, Copy)]
pub struct Coat {
    pub back: Colour,
    pub flank: Colour,
    pub belly: Colour,
    pub spots: Colour,
}

impl Coat {
    /// Each cub has a colour of its own, to stand out against its parent.
    pub fn of_cub(cub: &Cub, index: usize) -> Self {
        let index = cub.name.map_or(index, |name| name as usize);
        Self::of_kit(index)
    }

    pub fn of_kit(index: usize) -> Self {
        let colours = [0xffd24a, 0xb4f07a, 0xff9d6e, 0x9ff0ff, 0xe0b0ff];
        let fur = Colour::hex(colours[index % colours.len()]);
        Self { back: fur.mix(CREAM, 0.3), flank: fur, belly: fur.mix(INK, 0.55), spots: CREAM }
    }

    /// The woolly beast's, in the order of the wardrobe.
    pub fn of_outfit(outfit: u32) -> Self {
        let coats = [
            [0xe8ffd0, 0xa8e08a, 0x4f9a78],
            [0xf0e0ff, 0xb89af0, 0x6a58b8],
            [0xffffff, 0xd8ecff, 0x88a8d8],
            [0x6a70c8, 0x4048a0, 0x282c68],
        ];
        let Some(coat) = outfit.checked_sub(1).and_then(|it| coats.get(it as usize)) else {
            return Self::of(Species::Woolly);
        };
        let [back, flank, belly] = coat.map(Colour::hex);
        Self { back, flank, belly, spots: HONEY }
    }

    pub fn of(species: Species) -> Self {
        let hex = Colour::hex;
        match species {
            Species::Woolly => {
                Self { back: CREAM, flank: hex(0xffd3a8), belly: hex(0xcf86a8), spots: AQUA }
            }
            Species::FoxDragon => Self {
                back: hex(0xff9a42),
                flank: hex(0xf2703a),
                belly: hex(0xb03f52),
                spots: HONEY,
            },
        }
    }
}

pub struct Face {
    /// From a face one unit in radius to the world.
    pub place: Affine2,
    pub z: f32,
    pub coat: Coat,
    pub is_fox: bool,
    /// Where it looks, up to one unit long.
    pub gaze: Vec2,
    /// Pulls the ears from upright, up to about one unit.
    pub breeze: Vec2,
    /// From 0, shut, to 1.
    pub eyes: f32,
    /// From 0 to 1, blown out.
    pub cheeks: f32,
}

impl Face {
    pub fn draw(&self, shapes: &Shapes, frame: &mut Frame) {
        let Self { coat, is_fox, .. } = *self;
        let mut z = self.z;
        let mut add = |mesh: &GpuMesh, at: Vec2, along: Vec2, size: [f32; 2], colour: Colour| {
            z += depth::STEP;
            stamp(frame, mesh, self.place * pose(at, along, size.into()), z, colour);
        };
        let middle = self.gaze * Vec2::new(0.3, 0.22) - Vec2::Y * 0.04;
        let sides = [-1.0_f32, 1.0];

        for side in sides {
            let root = Vec2::new(side * 0.48, 0.42) + middle * 0.3;
            let along = (Vec2::new(side * 0.5, 1.0) + self.breeze * 1.5).normalize_or(Vec2::Y);
            let outer =
                if is_fox { coat.belly.mix(INK, 0.3) } else { coat.flank.mix(coat.belly, 0.35) };
            add(&shapes.leaf, root, along, [1.55, 0.85], outer);
            add(
                &shapes.leaf,
                root + along * 0.2,
                along,
                [1.08, 0.46],
                if is_fox { CREAM } else { ROSE },
            );
        }
        let ruff = 1.24 + self.cheeks * 0.25;
        add(
            &shapes.ruff,
            self.breeze * 0.12,
            Vec2::X,
            [ruff * 1.04, ruff * 0.95],
            coat.flank.mix(coat.belly, 0.52),
        );
        add(&shapes.ruff, middle * 0.3, Vec2::X, [1.06 + self.cheeks * 0.2, 0.92], coat.back);
        for side in sides {
            if is_fox {
                let along = Vec2::new(side, 0.12).normalize();
                add(&shapes.leaf, middle - Vec2::new(side * 0.12, 0.36), along, [1.15, 0.6], CREAM);
            }
            let blush = [0.17 + self.cheeks * 0.12, 0.1 + self.cheeks * 0.12];
            add(
                &shapes.disc,
                middle + Vec2::new(side * 0.56, -0.26),
                Vec2::X,
                blush,
                ROSE.mix(CREAM, 0.45),
            );
        }
        add(&shapes.leaf, middle + Vec2::Y * 0.3, Vec2::Y, [0.36, 0.17], coat.spots.shaded(0.9));
        for side in sides {
            let eye = middle + Vec2::new(side * 0.37, 0.05);
            if self.eyes == 0.0 {
                // Screwed shut: two strokes that meet toward the nose.
                for slant in [-0.5, 0.5] {
                    let along = Vec2::new(side, slant).normalize();
                    add(
                        &shapes.disc,
                        eye + along * 0.17 - Vec2::X * side * 0.15,
                        along,
                        [0.2, 0.06],
                        INK,
                    );
                }
                continue;
            }
            add(&shapes.disc, eye, Vec2::X, [0.18, 0.035 + 0.19 * self.eyes], INK);
            if self.eyes > 0.6 {
                add(
                    &shapes.disc,
                    eye - Vec2::Y * 0.1,
                    Vec2::X,
                    [0.11, 0.07],
                    INK.mix(coat.spots, 0.45),
                );
                add(
                    &shapes.disc,
                    eye + Vec2::new(0.05, 0.08),
                    Vec2::X,
                    [0.07, 0.075],
                    Colour::WHITE,
                );
            }
        }
        // A smile is a dark disc, all but hidden by a pale one.
        let nose = middle + self.gaze * 0.07 - Vec2::Y * 0.2;
        for (drop, colour) in [(0.11, INK), (0.075, if is_fox { CREAM } else { coat.back })] {
            for side in sides {
                add(
                    &shapes.disc,
                    nose + Vec2::new(side * 0.095, -drop),
                    Vec2::X,
                    [0.115, 0.09],
                    colour,
                );
            }
        }
        add(&shapes.disc, nose, Vec2::X, [0.1, 0.065], INK);
    }
}

/// Open, but for a moment every few seconds.
pub fn blink(time: f32) -> f32 {
    ((time % 3.7 - 3.5).abs() * 12.0).min(1.0)
}
