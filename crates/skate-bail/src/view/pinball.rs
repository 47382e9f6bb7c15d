//! What moves and lights up on a pinball table.

use oddmoves_core::glam::{Mat4, Quat, Vec2, Vec3};
use oddmoves_core::math::{smoothstep, upright};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{block, drum, turned};
use oddmoves_core::{Colour, DT};
use oddmoves_shell::render::{Frame, GpuMesh};

use super::{CORAL, CREAM, INK, TEAL, YELLOW, placed};
use crate::SkateBail;
use crate::news::News;
use crate::world::pinball::{BUMPER_RADIUS, FLIPPER, HEADROOM, SWING, Table, flip_from};

/// Radians that a flipper swings through.
const STROKE: f32 = 0.95;
const LAMPS: u32 = 7;

pub struct Machine {
    flipper: GpuMesh,
    skirt: GpuMesh,
    cap: GpuMesh,
    arrow: GpuMesh,
    shutter: GpuMesh,
    /// Seconds since each bumper was hit.
    rung: Vec<f32>,
}

impl Machine {
    pub fn new(table: &Table) -> Self {
        let length = FLIPPER[0].distance(FLIPPER[1]);
        let bat = |grown: f32, top: f32, colour: Colour| {
            let width = 0.4 + grown;
            block([0.0, 0.0, -length / 2.0], [width, top, length], colour)
                .and(drum(0.45 + grown, 0.0, top, colour))
                .and(drum(width / 2.0, 0.0, top, colour).moved(Vec3::NEG_Z * length))
        };
        let radius = BUMPER_RADIUS;
        let star = (0..5).map(|point| {
            let mut ray = Mesh::default();
            let corners = [(0.0, 0.0), (0.25, -0.3), (0.0, -0.9), (-0.25, -0.3)];
            ray.add_face(&corners.map(|(x, z)| Vec3::new(x, HEADROOM + 0.03, z)));
            ray.turned(Quat::from_rotation_y(point as f32 * std::f32::consts::TAU / 5.0))
        });
        let mut arrow = Mesh::default();
        arrow.add_face(&[(0.0, -0.7), (-0.7, 0.5), (0.7, 0.5)].map(|(x, z)| Vec3::new(x, 0.07, z)));
        let cap = turned(&[(radius, 0.55), (radius * 0.85, HEADROOM), (0.0, HEADROOM)], CREAM);
        Self {
            flipper: GpuMesh::new(&bat(0.22, 0.5, CORAL).and(bat(0.0, 0.7, Colour::WHITE))),
            skirt: GpuMesh::new(
                &drum(radius, 0.0, 0.55, INK).and(star.collect::<Mesh>().coloured(INK)),
            ),
            cap: GpuMesh::new(&cap),
            arrow: GpuMesh::new(&arrow),
            shutter: GpuMesh::new(&block([0.0; 3], [3.0, HEADROOM, 0.2], CORAL)),
            rung: vec![f32::MAX; table.bumpers.len()],
        }
    }

    pub fn tick(&mut self, game: &SkateBail) {
        for (index, seconds) in self.rung.iter_mut().enumerate() {
            *seconds = if game.news.contains(&News::Bumped(index)) { 0.0 } else { *seconds + DT };
        }
    }

    pub fn draw(&self, table: &Table, game: &SkateBail, frame: &mut Frame) {
        let on_table =
            |spot: Vec2, size: f32| placed(table.place(spot, 0.0), size, table.rotation());
        for (index, spot) in table.bumpers.iter().enumerate() {
            let flash = smoothstep(0.3, 0.0, self.rung[index]);
            let pulse = (frame.time * 5.0).sin() * 0.15;
            let (colour, glow) =
                if game.pinball.lit[index] { (TEAL, 1.0) } else { (CORAL, 0.5 + pulse) };
            let place = on_table(*spot, 1.0 + flash * 0.3);
            frame.draw(&self.skirt, place);
            frame.draw(&self.cap, place).tint(colour.mix(CREAM, flash)).glow(glow);
        }
        self.draw_flippers(table, game, frame);
        let mouths = game.room.tubes.iter().map(|tube| tube.points[0]);
        for (mouth, spot) in mouths.filter_map(|mouth| Some((mouth, table.spot(mouth)?))) {
            let is_shut = game.is_shut(mouth);
            if is_shut {
                frame.draw(&self.shutter, on_table(spot, 1.0)).glow(0.5);
            }
            // Lamps lead up to it, and chase once it is open.
            for lamp in 0..LAMPS {
                let is_on = !is_shut && (frame.time * 2.0 + lamp as f32 * 0.25).fract() < 0.5;
                let place = on_table(spot + Vec2::Y * (1.5 + lamp as f32 * 1.6), 1.0);
                let colour = if is_on { YELLOW } else { YELLOW.mix(INK, 0.7) };
                frame.draw(&self.arrow, place).tint(colour).glow(f32::from(is_on)).no_shadow();
            }
        }
    }

    fn draw_flippers(&self, table: &Table, game: &SkateBail, frame: &mut Frame) {
        let raised = game.pinball.swing.map_or(0.0, |seconds| {
            smoothstep(0.0, 0.05, seconds + frame.blend * DT)
                * smoothstep(SWING.1, SWING.0, seconds)
        });
        let in_reach = game.spot_on_table().filter(|spot| flip_from(*spot).is_some());
        for side in [-1.0, 1.0] {
            let [pivot, tip] = FLIPPER.map(|spot| spot * Vec2::new(side, 1.0));
            let rest = upright(Vec3::Y, Vec3::new(tip.x - pivot.x, 0.0, tip.y - pivot.y));
            let turn = table.rotation() * Quat::from_rotation_y(-side * raised * STROKE) * rest;
            let draw = frame.draw(
                &self.flipper,
                Mat4::from_rotation_translation(turn, table.place(pivot, 0.0)),
            );
            // It shines while a press would strike.
            let is_ready = in_reach.is_some_and(|spot| spot.x * side >= 0.0);
            draw.tint(if is_ready { YELLOW } else { CREAM }).glow(if is_ready { 1.0 } else { 0.5 });
        }
    }
}
