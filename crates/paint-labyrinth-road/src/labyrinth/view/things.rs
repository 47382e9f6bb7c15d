//! What stands in the maze: loot, gates, the stall, wisps, the thread and the landmarks.

use std::f32::consts::{FRAC_PI_2, PI};

use oddmoves_core::glam::{IVec2, Mat4, Vec2, Vec3};
use oddmoves_core::math::ramp;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, DT};
use oddmoves_shell::render::{GpuMesh, Material, Mix};

use super::island::in_view;
use super::light::Night;
use super::{AMBER, ROSE, WISP, gate_colour, models};
use crate::labyrinth::maze::{Item, Stage};
use crate::labyrinth::{Event, Labyrinth, Phase, on_ground};

pub struct Things {
    /// In the order of [`Item`].
    items: [GpuMesh; 4],
    gateposts: GpuMesh,
    bars: GpuMesh,
    stall: GpuMesh,
    wisp: GpuMesh,
    bomb: GpuMesh,
    lighthouse: GpuMesh,
    beam: GpuMesh,
    landing: GpuMesh,
    strand: GpuMesh,
    since_unlocking: f32,
}

impl Things {
    pub fn new() -> Self {
        let upload = |make: fn() -> Mesh| GpuMesh::with_levels(&make());
        Self {
            items: [models::coin, models::flask, models::key, models::chest].map(upload),
            gateposts: upload(models::gateposts),
            bars: upload(models::bars),
            stall: upload(models::stall),
            wisp: upload(models::wisp),
            bomb: upload(models::bomb),
            lighthouse: upload(models::lighthouse),
            beam: upload(models::beam),
            landing: upload(models::landing),
            strand: upload(|| Mesh::cuboid(Vec3::new(0.07, 0.07, 1.07)).glowing(1.0)),
            since_unlocking: 0.0,
        }
    }

    pub fn tick(&mut self, events: &[Event]) {
        let unlocked = events.iter().any(|event| matches!(event, Event::Unlocked(_)));
        self.since_unlocking = if unlocked { 0.0 } else { self.since_unlocking + DT };
    }

    pub fn draw(&self, game: &Labyrinth, night: &mut Night) {
        let is_known = |at| game.has_seen(at) || matches!(game.phase(), Phase::Growing(_));
        match game.phase() {
            Phase::Lab(lab) => return self.draw_brush(lab.brush, night),
            Phase::Growing(growth) => match growth.stage() {
                Stage::Generation(_) | Stage::Polish => return,
                Stage::Furnish => {}
                _ => return self.draw_landmarks(game, night),
            },
            _ => self.draw_loot(game, night),
        }
        self.draw_landmarks(game, night);
        for (index, &gate) in game.maze().gates.iter().enumerate().filter(|(_, at)| is_known(**at))
        {
            let (place, yaw) = (place(gate), if gate.x % 2 == 0 { FRAC_PI_2 } else { 0.0 });
            night.prop(&self.gateposts, place, yaw, 1.0);
            if index + 1 >= game.explorer().gates {
                let is_open = index < game.explorer().gates;
                let sunk = f32::from(is_open) * ramp(0.0, 0.25, self.since_unlocking) * 1.2;
                night.prop(&self.bars, place - Vec3::Y * sunk, yaw, 1.0).tint(gate_colour(index));
            }
        }
        if let Some(stall) = game.maze().shop.map(|front| front - IVec2::Y) {
            night.prop(&self.stall, place(stall), 0.0, 1.0);
        }
        if let Some(wall) = game.fuse() {
            let throb = 1.0 + 0.15 * (night.frame.time * 30.0).sin();
            night.prop(&self.bomb, place(wall) + Vec3::Y * 1.1, 0.0, throb);
        }
        let is_near = |pair: &&[IVec2]| pair[0].chebyshev_distance(game.explorer().tile()) < 60;
        for pair in game.thread().windows(2).filter(is_near) {
            let middle = (place(pair[0]) + place(pair[1])) / 2.0 + Vec3::Y * 0.35;
            let yaw = if pair[0].y == pair[1].y { FRAC_PI_2 } else { 0.0 };
            night.prop(&self.strand, middle, yaw, 1.0).tint(ROSE);
        }
        self.draw_wisps(game, night);
    }

    fn draw_brush(&self, brush: Option<IVec2>, night: &mut Night) {
        let Some(cell) = brush else { return };
        for side in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            let at = on_ground(cell.as_vec2() + side * 0.5) + Vec3::Y * 0.9;
            night.prop(&self.strand, at, side.y * FRAC_PI_2, 1.3).tint(AMBER);
        }
    }

    fn draw_landmarks(&self, game: &Labyrinth, night: &mut Night) {
        let (start, end) = (place(game.maze().start), place(game.maze().end));
        night.prop(&self.landing, start - Vec3::X * 1.8, 0.0, 1.0);
        night.prop(&self.gateposts, end + Vec3::X, FRAC_PI_2, 1.1);
        let tower = end + Vec3::X * 3.0;
        night.prop(&self.lighthouse, tower, 0.0, 1.0);
        for turn in [0.0, PI] {
            let sweep = Mat4::from_rotation_y(night.frame.time * 0.7 + turn);
            let lamp = Mat4::from_translation(tower + Vec3::Y * 4.0);
            night.frame.draw(&self.beam, lamp * sweep).material(&Material::plain(Mix::Additive));
        }
    }

    fn draw_loot(&self, game: &Labyrinth, night: &mut Night) {
        let (tiles, in_relief) = in_view(game);
        let size = if game.is_surveying() { 1.8 } else { 1.15 };
        for at in tiles.take_while(|_| in_relief) {
            // A chest shows from afar, as a reason to buy a bomb.
            let is_shown = |item: &Item| game.has_seen(at) || *item == Item::Chest;
            let Some(item) = game.item(at).filter(is_shown) else { continue };
            let (mesh, time) =
                (&self.items[item as usize], night.frame.time + (at.x + at.y) as f32);
            let afloat = place(at) + Vec3::Y * (0.5 + 0.07 * (time * 2.5).sin());
            match item {
                Item::Chest => night.prop(mesh, place(at), 0.2, size),
                Item::Key => {
                    let gate = game.maze().keys.iter().position(|key| *key == at).unwrap_or(0);
                    night
                        .prop(mesh, afloat + Vec3::Y * 0.2, time * 2.0, size)
                        .tint(gate_colour(gate))
                }
                _ => night.prop(mesh, afloat, (time * 2.0).sin() * 0.7, size),
            };
        }
    }

    fn draw_wisps(&self, game: &Labyrinth, night: &mut Night) {
        let explorer = game.explorer().at;
        let near = game
            .wisps()
            .iter()
            .filter(|wisp| wisp.gone == 0.0 && wisp.at.distance(explorer) < 18.0);
        for wisp in near {
            let (time, toward) = (night.frame.time + wisp.at.x * 0.3, explorer - wisp.at);
            let anger = ramp(0.0, 0.4, wisp.hunting);
            let at = on_ground(wisp.at) + Vec3::Y * (0.8 + 0.1 * (time * 3.0).sin());
            // It glances at the explorer, but keeps its face to the camera.
            let yaw = PI + (toward.x * 0.3).clamp(-0.7, 0.7);
            night.prop(&self.wisp, at, yaw, 1.1 + 0.3 * anger).tint(wisp_colour(wisp.hunting));
        }
    }
}

pub fn wisp_colour(hunting: f32) -> Colour {
    WISP.mix(ROSE, ramp(0.0, 0.4, hunting))
}

fn place(tile: IVec2) -> Vec3 {
    on_ground(tile.as_vec2())
}
