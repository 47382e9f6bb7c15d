//! Wisps and the gardener, each with the warning that it gives.

use std::f32::consts::PI;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Vec3};
use oddmoves_core::math::ramp;
use oddmoves_core::procgen::Mesh;
use oddmoves_shell::render::GpuMesh;

use super::landmarks;
use crate::labyrinth::view::light::{Finish, Night};
use crate::labyrinth::view::{ROSE, WISP, models};
use crate::labyrinth::world::darters::{AIM_SECONDS, DART_LENGTH, Darter, Habit};
use crate::labyrinth::world::gardener::{Gardener, SPRAY, STARTLED_SECONDS, TIPPING_SECONDS, Task};
use crate::labyrinth::{Labyrinth, on_ground, tile_at};

const WATER: Colour = Colour::hex(0x6fd0ff);

pub struct Creatures {
    wisp: GpuMesh,
    dot: GpuMesh,
    mole: GpuMesh,
    molehill: GpuMesh,
    can: GpuMesh,
    ring: GpuMesh,
}

impl Creatures {
    pub fn new() -> Self {
        Self {
            wisp: GpuMesh::with_levels(&models::wisp()),
            dot: GpuMesh::new(&Mesh::ball(0.08, 5).glowing(1.0)),
            mole: GpuMesh::with_levels(&landmarks::mole()),
            molehill: GpuMesh::new(&landmarks::molehill()),
            can: GpuMesh::new(&landmarks::watering_can()),
            ring: GpuMesh::new(&Mesh::torus(1.0, 0.025, 24).glowing(1.0)),
        }
    }

    pub fn draw(&self, game: &Labyrinth, night: &mut Night) {
        game.living.darters.iter().for_each(|wisp| self.draw_wisp(game, wisp, night));
        game.living.gardeners.iter().for_each(|mole| self.draw_gardener(game, mole, night));
    }

    fn draw_wisp(&self, game: &Labyrinth, wisp: &Darter, night: &mut Night) {
        let (time, aim) = (night.frame.time + wisp.at.x, on_ground(wisp.aim));
        let place = game.on_land(wisp.at) + Vec3::Y * (0.8 + 0.1 * (time * 3.0).sin());
        let drawn = ramp(0.0, AIM_SECONDS, wisp.seconds);
        let glance = PI + ((game.explorer().at.x - wisp.at.x) * 0.3).clamp(-0.7, 0.7);
        // It draws back and swells, flies thin, and reels where it lands.
        let (place, yaw, size, colour) = match wisp.habit {
            Habit::Hovering => (place, glance, 1.3, WISP),
            Habit::Aiming => {
                let tremble = Vec3::X * drawn * 0.05 * (time * 50.0).sin();
                (
                    place - aim * drawn * 0.6 + tremble,
                    glance,
                    1.3 + 0.5 * drawn,
                    WISP.mix(ROSE, drawn.sqrt()),
                )
            }
            Habit::Darting => (place, f32::atan2(-aim.x, -aim.z), 1.2, ROSE),
            Habit::Dazed => (place + Vec3::Y * 0.5, time * 9.0, 0.9, WISP.shaded(0.55)),
        };
        night.prop(&self.wisp, place, yaw, size).tint(colour);
        if wisp.habit == Habit::Aiming {
            let line =
                (1..(DART_LENGTH * 2.0) as u32).map(|step| wisp.at + wisp.aim * step as f32 / 2.0);
            for at in line.take_while(|at| !game.stops_a_dart(tile_at(*at))) {
                night
                    .prop(&self.dot, game.on_land(at) + Vec3::Y * 0.15, 0.0, 0.7 + drawn)
                    .tint(ROSE);
            }
        }
    }

    fn draw_gardener(&self, game: &Labyrinth, mole: &Gardener, night: &mut Night) {
        let (time, place, seconds) = (night.frame.time, game.on_land(mole.at), mole.seconds);
        let is_under = matches!(mole.task, Task::Digging | Task::GoingHome);
        let heave = if is_under { 1.0 + 0.25 * (time * 18.0).sin() } else { 1.0 };
        // It rides over the hedges, so that he is never lost under one.
        let lift = if mole.task == Task::Resting { 0.0 } else { 0.55 };
        let place = place + Vec3::Y * lift;
        night.prop(&self.molehill, place, time * f32::from(is_under) * 5.0, heave).glow(0.5);
        let (rise, tip) = match mole.task {
            Task::Digging | Task::GoingHome => return,
            Task::Resting => (0.1 + 0.03 * (time * 2.0).sin(), 0.0),
            // A jump of surprise, and then a dive.
            Task::Startled => ((seconds / STARTLED_SECONDS * 1.4 * PI).sin() * 0.7, 0.0),
            Task::Tipping => (0.3 * ramp(0.0, 0.15, seconds), 0.9 * seconds / TIPPING_SECONDS),
            Task::Pouring => (0.2, -1.1 + 0.15 * (seconds * 30.0).sin()),
        };
        let body =
            Mat4::from_translation(place + Vec3::Y * rise) * Mat4::from_rotation_z(tip * 0.25);
        let body = body * Mat4::from_rotation_x(-0.35) * Mat4::from_scale(Vec3::splat(1.2));
        night.draw(Finish::Prop, &self.mole, body).glow(0.6);
        let hand = Mat4::from_translation(Vec3::new(0.6, 0.45 + 0.5 * tip.abs(), 0.2));
        night.draw(Finish::Prop, &self.can, body * hand * Mat4::from_rotation_z(tip)).glow(0.7);
        if mole.task == Task::Tipping {
            for reach in [SPRAY, SPRAY * seconds / TIPPING_SECONDS + 0.01] {
                night.prop(&self.ring, place + Vec3::Y * 0.35, 0.0, reach).tint(WATER);
            }
        }
    }
}
