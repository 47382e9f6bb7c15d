//! Rings and deliveries, and the mark where the body will land.

use std::f32::consts::{FRAC_PI_2, TAU};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::upright;
use oddmoves_core::procgen::Mesh;
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::scenery::material;
use super::{CYAN, INK, PINK, YELLOW};
use crate::world::course::{Mode, Waypoint};
use crate::{Forecast, Noclip};

const LIGHT: Material = Material::plain(Mix::Additive);

pub struct Goals {
    ring: GpuMesh,
    hoop: GpuMesh,
    rod: GpuMesh,
    ball: GpuMesh,
    start: Vec3,
}

impl Goals {
    pub fn new(game: &Noclip) -> Self {
        let spokes = (0..8).map(|spoke| {
            let tooth = Mesh::cone(0.06, 0.14, 4)
                .turned(Quat::from_rotation_z(FRAC_PI_2))
                .moved(Vec3::X * 1.13);
            tooth.turned(Quat::from_rotation_y(TAU * spoke as f32 / 8.0))
        });
        Self {
            ring: GpuMesh::new(&Mesh::torus(1.0, 0.05, 40).and(spokes.collect())),
            hoop: GpuMesh::new(&Mesh::torus(1.0, 0.04, 32)),
            rod: GpuMesh::new(&Mesh::cylinder(1.0, 1.0, 10)),
            ball: GpuMesh::new(&Mesh::ball(1.0, 28)),
            start: game.centre(),
        }
    }

    pub fn draw(&self, game: &Noclip, frame: &mut Frame, is_buried: bool) {
        match &game.course().mode {
            Mode::Free | Mode::Combat(_) => {}
            Mode::Race(race) => self.draw_rings(&race.rings, race.passed, frame, is_buried),
            Mode::Courier(courier) => {
                self.draw_stops(courier.waiting(game.course().is_rounds), frame)
            }
        }
        if let Some(((seconds, normal), centre)) =
            game.forecast().impact.zip(game.forecast().path.last()).filter(|_| !is_buried)
        {
            let (size, at) =
                (Vec3::splat(0.9 + seconds * 1.6), *centre - normal * (Forecast::RADIUS - 0.15));
            let mark = Mat4::from_scale_rotation_translation(size, upright(normal, Vec3::X), at);
            frame.draw(&self.hoop, mark).material(&LIGHT).tint(CYAN.faded(0.8)).glow(1.0);
        }
    }

    fn draw_rings(&self, rings: &[Waypoint], passed: usize, frame: &mut Frame, is_buried: bool) {
        for (index, ring) in rings.iter().enumerate().skip(passed).take(3) {
            let from = index.checked_sub(1).map_or(self.start, |before| rings[before].at);
            let is_next = index == passed;
            // The next ring turns to meet the player, since it counts from any side.
            let axis = if is_next {
                (ring.at - frame.camera.eye).normalize_or_zero()
                    + (ring.at - from).normalize_or_zero() * 0.3
            } else {
                ring.at - from
            };
            let turn = upright(axis, Vec3::Y) * Quat::from_rotation_y(frame.time * 0.6);
            let place =
                Mat4::from_scale_rotation_translation(Vec3::splat(ring.radius.0), turn, ring.at);
            if !is_next {
                frame
                    .draw(&self.hoop, place)
                    .tint(if is_buried { INK } else { Colour::WHITE })
                    .glow(0.7)
                    .no_shadow();
                continue;
            }
            let colour = if is_buried { PINK } else { YELLOW };
            frame.draw(&self.ring, place).tint(colour).glow(1.0).no_shadow();
            frame
                .draw(&self.ring, place)
                .material(&Material::plain(Mix::Overlay))
                .tint(colour.faded(0.35))
                .glow(1.0);
        }
    }

    fn draw_stops(&self, stops: &[Waypoint], frame: &mut Frame) {
        let shell = material("shaders/bubble.glsl", Mix::Translucent, false);
        for stop in stops {
            let bubble =
                Mat4::from_translation(stop.at) * Mat4::from_scale(Vec3::splat(stop.radius.0));
            frame.draw(&self.ball, bubble).material(&shell).tint(YELLOW);
            let beacon = [stop.radius.0, 300.0].map(|height| stop.at + Vec3::Y * height);
            draw_ray(&self.rod, frame, beacon, 0.7, YELLOW.faded(0.6));
        }
    }
}

/// A shaft of light. `rod` is a cylinder of unit radius and height.
pub fn draw_ray(
    rod: &GpuMesh,
    frame: &mut Frame,
    [from, to]: [Vec3; 2],
    radius: f32,
    colour: Colour,
) {
    let (size, turn) = (Vec3::new(radius, from.distance(to), radius), upright(to - from, Vec3::X));
    let place = Mat4::from_scale_rotation_translation(size, turn, from.midpoint(to));
    frame.draw(rod, place).material(&LIGHT).tint(colour).glow(1.0);
}
