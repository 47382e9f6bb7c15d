//! A chest of drawers or a set of shelves, made from a few numbers.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::level::Positive;
use oddmoves_core::procgen::parts::block;
use oddmoves_core::procgen::{Mesh, Rng};
use serde::Deserialize;

use super::Part;
use super::Surface::Wood;
use super::things::{CREAM, PAINTS};

const PANEL: f32 = 0.25;
const MAX_SLOTS: usize = 12;

/// One `[[furniture]]` of a level file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Furniture {
    /// The middle of its footprint.
    pub at: Vec3,
    /// Its width, height and depth.
    pub size: [Positive; 3],
    /// Degrees to the right. At 0 it opens toward +Z.
    #[serde(default)]
    pub yaw: f32,
    /// The height of the space under it.
    #[serde(default)]
    pub legs: f32,
    /// What fills it, from the bottom up.
    pub slots: Vec<Slot>,
    /// Its paint.
    pub colour: Option<Colour>,
}

/// One storey of a piece of furniture.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    /// Open, with books at the back.
    Shelf,
    /// Pulled out by this share of the depth. An open drawer's front edge can be ground.
    Drawer(f32),
}

impl Furniture {
    pub(super) fn build(&self) -> Result<Part, String> {
        let [width, height, depth] = self.size.map(|side| side.0);
        let pitch = (height - self.legs - PANEL) / self.slots.len() as f32;
        if !(1..=MAX_SLOTS).contains(&self.slots.len()) {
            return Err(format!("furniture needs 1 to {MAX_SLOTS} `slots`"));
        } else if self.legs < 0.0 || pitch < 0.5 || width.min(depth) < 1.0 {
            return Err(
                "furniture must be 1 m wide and deep, with 0.5 m a slot above its `legs`, \
                which cannot be negative"
                    .into(),
            );
        }
        let (paint, mut part) = (self.colour.unwrap_or(Colour::hex(0xc98f55)), Part::default());
        let (side, back, tall) = ((width - PANEL) / 2.0, (PANEL - depth) / 2.0, height - self.legs);
        let inner = width - 2.0 * PANEL;
        part.solid(block([0.0, self.legs, back], [inner, tall, PANEL], paint.shaded(0.8)), Wood);
        for x in [-side, side] {
            part.solid(block([x, self.legs, 0.0], [PANEL, tall, depth], paint), Wood);
            for z in [back, -back].into_iter().filter(|_| self.legs > 0.0) {
                part.solid(block([x, 0.0, z], [0.4, self.legs, 0.4], paint.shaded(0.7)), Wood);
            }
        }
        for storey in 0..=self.slots.len() {
            let y = self.legs + storey as f32 * pitch;
            part.solid(block([0.0, y, PANEL / 2.0], [inner, PANEL, depth - PANEL], paint), Wood);
            let (foot, room) = (y + PANEL, pitch - PANEL);
            match self.slots.get(storey) {
                Some(Slot::Drawer(out)) if !(0.0..=1.0).contains(out) => {
                    return Err(format!("a drawer is pulled out from 0 to 1, not {out}"));
                }
                Some(Slot::Drawer(out)) => {
                    let (z, front) = (out * depth + 0.1, out * depth + depth / 2.0 + 0.1);
                    let size = [inner - 0.1, room - 0.06, depth];
                    part.solid(block([0.0, foot, z], size, paint.mix(CREAM, 0.55)), Wood);
                    let knob = Mesh::ball(0.22, 8).moved(Vec3::new(0.0, foot + room / 2.0, front));
                    part.trim(knob.coloured(paint.shaded(0.5)));
                    if out * depth > 0.5 {
                        let corner = Vec3::new(inner / 2.0, foot + size[1], front);
                        part.edge(corner, corner.with_x(-corner.x));
                    }
                }
                Some(Slot::Shelf) => {
                    let (mut rng, books) =
                        (Rng::new(storey as u64), (inner * 0.9).min(24.0) as u32);
                    for book in 0..books {
                        let size = [0.7, room * rng.range(0.6, 0.9), depth * 0.6];
                        let x = 0.4 + book as f32 * 0.72 - inner / 2.0;
                        part.solid(block([x, foot, -depth * 0.1], size, rng.pick(&PAINTS)), Wood);
                    }
                }
                None => {}
            }
        }
        let corner = Vec3::new(width / 2.0, height, depth / 2.0);
        part.edge(corner, corner.with_x(-corner.x));
        Ok(part)
    }
}
