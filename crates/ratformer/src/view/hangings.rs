//! What hangs on the walls. Each faces +Z, and fits a bay 9 m wide and 7 m high.

use std::collections::BTreeMap;

use oddmoves_core::glam::{Quat, Vec3, vec3};
use oddmoves_core::procgen::kit::Kit;
use oddmoves_core::procgen::parts::{blob, block, hoop, rod};
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_core::{Colour, Game};

use super::clutter;
use super::paint::*;
use crate::Ratformer;
use crate::world::prop::Kind;

/// Makes hangings by name: those that change with the room here, and the rest from `figures/`.
pub struct Stock {
    outdoors: Colour,
    shelved: &'static [Kind],
    rng: Rng,
    figures: BTreeMap<&'static str, Mesh>,
}

impl Stock {
    pub fn new(outdoors: Colour, shelved: &'static [Kind], rng: Rng) -> Self {
        Self { outdoors, shelved, rng, figures: BTreeMap::new() }
    }

    pub fn make(&mut self, name: &'static str) -> Mesh {
        match name {
            "window" => window(self.outdoors),
            "shelf" => shelf(self.shelved, &mut self.rng),
            "picture" => picture(&mut self.rng),
            "clock" => clock(),
            _ => {
                let read = || Kit(Ratformer::ASSETS).mesh(name);
                self.figures.entry(name).or_insert_with(read).clone()
            }
        }
    }
}

/// What goes in a bay of a room with no theme.
pub fn usual(row: usize, column: usize) -> &'static str {
    match (column + row * 2) % 4 {
        0 => "window",
        2 if column.is_multiple_of(3) => "clock",
        1 | 2 => "shelf",
        _ => "picture",
    }
}

fn window(outdoors: Colour) -> Mesh {
    let bar = |x, y, wide, high| block(vec3(x, y, 0.0), vec3(wide, high, 0.4), CREAM);
    let puff = |x, y, radius: f32, colour| {
        blob(vec3(x, y, 0.05), vec3(radius, radius * 0.6, 0.05), colour).glowing(0.9)
    };
    let is_dark = outdoors.r < 0.3;
    let leaves = LEAF.shaded(if is_dark { 0.35 } else { 1.0 });
    let moon = blob(vec3(-1.2, 4.5, 0.05), vec3(0.7, 0.7, 0.05), CREAM).glowing(1.0);
    let curtain = |side: f32| {
        let fold = |step: u8| {
            let x = side * (2.7 + f32::from(step) * 0.42);
            rod(
                vec3(x - side * 0.5, 6.2, 0.2),
                vec3(x + side * 0.1, 0.3, 0.2),
                0.28,
                TOMATO.mix(CREAM, f32::from(step % 2) * 0.6),
            )
        };
        (0..3).map(fold).collect::<Mesh>()
    };
    block(Vec3::ZERO, vec3(6.0, 6.0, 0.08), outdoors)
        .glowing(1.0)
        .and(if is_dark {
            moon
        } else {
            puff(-1.2, 4.6, 0.9, Colour::WHITE).and(puff(-0.4, 4.3, 1.0, Colour::WHITE))
        })
        .and(puff(-1.3, 0.9, 1.5, leaves.mix(outdoors, 0.35)))
        .and(puff(1.2, 1.0, 1.7, leaves.mix(outdoors, 0.2)))
        .and(
            [bar(0.0, 0.0, 0.2, 6.0), bar(0.0, 2.9, 6.0, 0.2), bar(0.0, -0.3, 7.4, 0.5)]
                .into_iter()
                .collect(),
        )
        .and(curtain(1.0))
        .and(curtain(-1.0))
        .and(rod(vec3(-3.9, 6.2, 0.25), vec3(3.9, 6.2, 0.25), 0.3, WALNUT))
}

fn shelf(kinds: &[Kind], rng: &mut Rng) -> Mesh {
    let thing = |x: f32| {
        let (kind, toy) = (rng.pick(kinds), rng.pick(&TOY_COLOURS));
        let high = if matches!(kind, Kind::Bottle | Kind::Lamp) { 3.2 } else { 1.7 };
        // Half sunk in the wall and flattened, so that the rat never meets what it cannot touch.
        clutter::shape(kind, None, toy).scaled(vec3(1.6, high, 0.9)).moved(vec3(x, 1.8, 0.15))
    };
    bays(8.0, 2.0).0.map(thing).collect::<Mesh>().and(block(
        Vec3::Y * 1.5,
        vec3(8.6, 0.3, 1.3),
        WALNUT,
    ))
}

/// A portrait of a cheese.
fn picture(rng: &mut Rng) -> Mesh {
    let sitter =
        super::goals::cheese().turned(Quat::from_rotation_x(0.5)).scaled(vec3(2.6, 2.6, 0.4));
    block(Vec3::Y, vec3(4.4, 4.4, 0.3), WALNUT)
        .and(block(Vec3::Y * 1.4, vec3(3.6, 3.6, 0.36), rng.pick(&TOY_COLOURS).mix(CREAM, 0.3)))
        .and(sitter.glowing(0.0).moved(vec3(0.0, 3.2, 0.3)))
}

fn clock() -> Mesh {
    let middle = vec3(0.0, 3.2, 0.25);
    rod(middle.with_z(0.0), middle, 1.9, CREAM)
        .and(hoop(middle, 1.9, 0.22, TOMATO))
        .and(rod(middle, middle + vec3(0.9, 0.5, 0.0), 0.09, COCOA))
        .and(rod(middle, middle + vec3(-0.5, 1.4, 0.0), 0.07, COCOA))
}
