//! Hedges as they wilt and grow, the stone and trees among them, and the preview of a cut.

use std::collections::BTreeMap;

use oddmoves_core::glam::{IVec2, Mat4, Vec3};
use oddmoves_core::procgen::parts::brick;
use oddmoves_core::procgen::{Grid, Mesh};
use oddmoves_core::{Colour, DT};
use oddmoves_shell::render::GpuMesh;

use super::ground::WARNING;
use super::palette::{self, BLOSSOM, SHOOT, WILT};
use super::{quirk, tiles_in, window};
use crate::labyrinth::hood::GENERATION_TICKS;
use crate::labyrinth::view::light::{Finish, Night};
use crate::labyrinth::view::models;
use crate::labyrinth::world::isle::{Ground, Kind, Plot};
use crate::labyrinth::{Chore, Forecast, Hedge, Labyrinth, square};

/// From a camera this many metres off, the rounding of a hedge is lost.
const FAR: f32 = 40.0;
const WALL_HEIGHT: f32 = 0.8;
/// The preview's pulses are this many tiles apart.
const PULSE: f32 = 9.0;

pub struct Hedges {
    /// By which of the nine tiles round it are hedge, and whether it is seen from afar.
    meshes: BTreeMap<(u16, bool), GpuMesh>,
    heights: Grid<f32>,
    /// Of the cut that she could make now.
    preview: Option<Forecast>,
    stone: GpuMesh,
    pine: GpuMesh,
    blooms: GpuMesh,
    stakes: GpuMesh,
    spark: GpuMesh,
}

fn wanted_height(plot: Plot) -> f32 {
    match plot.hedge {
        Hedge::Green => 1.0,
        Hedge::Wilting => 0.7,
        Hedge::Stubble(left) if left < WARNING && !plot.is_firelit => {
            0.07 * f32::from(WARNING - left)
        }
        _ => 0.0,
    }
}

/// The same shape in greys, to be tinted.
fn bleached(mut mesh: Mesh, height: f32) -> Mesh {
    for vertex in &mut mesh.vertices {
        let grey = 0.35 + 0.65 * (vertex.position.y / height).min(1.0).powi(2);
        vertex.colour = Colour::WHITE.shaded(grey).to_bytes();
    }
    mesh
}

impl Hedges {
    pub fn new(game: &Labyrinth) -> Self {
        let courses = brick([0.0, 0.3, 0.0], [1.0, 0.6, 1.0], 0x9a9a9a);
        let stone = courses.and(brick([0.0, 0.7, 0.0], [0.88, 0.2, 0.88], 0xffffff));
        let stake = |x, z| brick([x, 0.1, z], [0.07, 0.3, 0.07], 0xe8d0a0);
        Self {
            meshes: BTreeMap::new(),
            heights: game.living.plots.map(wanted_height),
            preview: None,
            stone: GpuMesh::new(&stone),
            pine: GpuMesh::new(&models::pine()),
            blooms: GpuMesh::new(&models::blooms().scaled(Vec3::new(1.5, 1.03, 1.5))),
            stakes: GpuMesh::new(&stake(0.25, 0.25).and(stake(-0.25, -0.25))),
            spark: GpuMesh::new(&Mesh::cone(0.16, 0.2, 4).glowing(1.0)),
        }
    }

    pub fn tick(&mut self, game: &Labyrinth) {
        for &at in game.isle_beds() {
            let (height, wanted) = (self.heights[at], wanted_height(game.plot(at)));
            self.heights[at] = height + (wanted - height).clamp(-9.0 * DT, 6.0 * DT);
        }
        self.preview = match game.chore() {
            Some(Chore::Cut(at)) => Some(Forecast::of(game, [at])),
            _ => None,
        };
    }

    pub fn draw(&mut self, game: &Labyrinth, night: &mut Night) {
        for at in tiles_in(window(game)) {
            let (plot, place) = (game.plot(at), game.on_land(at.as_vec2()));
            match plot.ground {
                Ground::Sea => continue,
                Ground::Stone => {
                    let rise = if plot.hedge == Hedge::None { 0.9 + 0.3 * quirk(at) } else { 1.0 };
                    let shape =
                        Mat4::from_translation(place) * Mat4::from_scale(Vec3::new(1.0, rise, 1.0));
                    let colour = palette::of(palette::kind_at(game, at)).stone;
                    night
                        .draw(Finish::Prop, &self.stone, shape)
                        .tint(colour.shaded(0.85 + 0.2 * quirk(at)))
                        .glow(if game.has_seen(at) { 0.14 } else { 0.0 });
                }
                Ground::Tree => {
                    // A tall tree would hide the path to the north of it.
                    let size =
                        if game.is_open(at - IVec2::Y) { 0.85 } else { 1.1 + 0.6 * quirk(at) };
                    let is_snowy = palette::kind_at(game, at) == Kind::Frost;
                    let tint = if is_snowy { Colour::rgb(2.6, 1.5, 2.0) } else { Colour::WHITE };
                    night.prop(&self.pine, place, quirk(at) * 6.0, size).tint(tint);
                }
                _ if plot.hedge == Hedge::Fallow => {
                    night.prop(&self.stakes, place, quirk(at), 1.0).glow(0.25);
                }
                _ => {}
            }
            if self.heights[at] > 0.0 {
                self.draw_hedge(game, at, night);
            }
            self.draw_preview(game, at, night);
        }
    }

    fn draw_hedge(&mut self, game: &Labyrinth, at: IVec2, night: &mut Night) {
        let (plot, place, height) = (game.plot(at), game.on_land(at.as_vec2()), self.heights[at]);
        let is_ivy = plot.ground == Ground::Stone;
        let is_alike = |other: Plot| {
            other.hedge.stands()
                && other.terrace == plot.terrace
                && (other.ground == Ground::Stone) == is_ivy
        };
        let joins = |step: IVec2| is_alike(game.plot(at + step));
        let shape = square(IVec2::ZERO, 1).fold(0, |bits, step| bits << 1 | u16::from(joins(step)));
        let is_far = game.camera().distance > FAR;
        let make = || GpuMesh::new(&bleached(models::hedge(joins, is_far), 0.8));
        let mesh = self.meshes.entry((shape, is_far)).or_insert_with(make);

        let leaf = palette::of(palette::kind_at(game, at)).leaf;
        let (colour, glow) = match plot.hedge {
            Hedge::Wilting => (WILT, 1.0),
            Hedge::Stubble(left) if left < WARNING => (SHOOT, 0.6),
            Hedge::Stubble(_) => (WILT, 0.8),
            // The next generation shows before it comes, and while light keeps it from coming.
            _ if game.next_hedge(at) == Hedge::Wilting => (Colour::hex(0xf0d848), 0.7),
            _ if height < 1.0 => (SHOOT.mix(leaf, height), 1.0 - height),
            _ if plot.is_blossom => (BLOSSOM, 0.55),
            _ if plot.is_salty => (Colour::hex(0xd8fff4), 0.45),
            _ => (leaf, 0.0),
        };
        let shiver = if plot.hedge == Hedge::Wilting {
            (night.frame.time * 25.0 + place.x).sin()
        } else {
            0.0
        };
        let (lift, depth) = if is_ivy { (WALL_HEIGHT - 0.1, 0.4) } else { (0.0, 1.0) };
        let grown = Mat4::from_scale(Vec3::new(1.0, height * depth * (1.0 + 0.06 * shiver), 1.0));
        let transform = Mat4::from_translation(place + Vec3::Y * lift) * grown;
        night.draw(Finish::Hedge, mesh, transform).tint(colour).glow(glow);
        if plot.is_blossom && plot.hedge == Hedge::Green && !is_far {
            night.prop(&self.blooms, place, quirk(at) * 6.0, height).glow(1.0);
        }
    }

    /// Sparks run along every hedge that the cut would wilt, at the speed that it would.
    fn draw_preview(&self, game: &Labyrinth, at: IVec2, night: &mut Night) {
        let Some(wilts) = self.preview.as_ref().and_then(|it| it.wilts_in(at)) else { return };
        let front = night.frame.time / (GENERATION_TICKS * DT);
        let behind = (front - f32::from(wilts)).rem_euclid(PULSE);
        let size = 0.6 + (1.0 - behind / 3.0).max(0.0);
        let (height, colour) =
            if game.plot(at).ground == Ground::Stone { (1.2, SHOOT) } else { (0.95, WILT) };
        let place = game.on_land(at.as_vec2()) + Vec3::Y * height;
        night.prop(&self.spark, place, 0.0, size).tint(colour.mix(Colour::WHITE, 0.3));
    }
}
