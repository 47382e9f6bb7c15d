//! Rings, customers and drones, and the mark where the body will land.

use std::f32::consts::{FRAC_PI_2, TAU};

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::upright;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, DT};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::scenery::material;
use super::{CYAN, INK, PINK, YELLOW};
use crate::world::course::{Attack, Combat, Mode, Waypoint};
use crate::{Event, Forecast, Noclip};

const RED: Colour = Colour::hex(0xff3b3b);
const LIGHT: Material = Material::plain(Mix::Additive);
const FLASH_SECONDS: f32 = 0.22;

pub struct Goals {
    ring: GpuMesh,
    hoop: GpuMesh,
    rod: GpuMesh,
    ball: GpuMesh,
    customer: GpuMesh,
    drone: GpuMesh,
    start: Vec3,
    drones: Tween<Vec<Vec3>>,
    body: Tween<Vec3>,
    /// Each beam still on show: from where, to where, and its age.
    beams: Vec<(Vec3, Vec3, f32)>,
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
            customer: GpuMesh::with_levels(&customer()),
            drone: GpuMesh::with_levels(&drone()),
            start: game.centre(),
            drones: Tween::new(drone_places(game)),
            body: Tween::new(game.centre()),
            beams: Vec::new(),
        }
    }

    pub fn tick(&mut self, game: &Noclip, events: &[Event]) {
        self.drones.push(drone_places(game));
        self.body.push(game.centre());
        self.beams.iter_mut().for_each(|beam| beam.2 += DT);
        self.beams.retain(|beam| beam.2 < FLASH_SECONDS);
        for event in events {
            if let Event::Fired(from, Attack::Beam) = *event {
                self.beams.push((from, from.lerp(game.centre(), 1.6), 0.0));
            }
        }
    }

    pub fn draw(&self, game: &Noclip, frame: &mut Frame, is_buried: bool) {
        match &game.course().mode {
            Mode::Free => {}
            Mode::Race(race) => self.draw_rings(&race.rings, race.passed, frame, is_buried),
            Mode::Courier(courier) => {
                self.draw_stops(game, &courier.stops, courier.delivered, frame)
            }
            Mode::Combat(combat) => self.draw_drones(combat, frame),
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
                    .tint(if is_buried { PINK } else { Colour::WHITE })
                    .glow(0.7)
                    .no_shadow();
                continue;
            }
            let colour = if is_buried { YELLOW.mix(PINK, 0.25) } else { YELLOW };
            frame
                .draw(&self.ring, place)
                .tint(colour)
                .glow(if is_buried { 0.3 } else { 1.0 })
                .no_shadow();
            frame
                .draw(&self.ring, place)
                .material(&Material::plain(Mix::Overlay))
                .tint(colour.faded(0.35))
                .glow(1.0);
        }
    }

    fn draw_stops(&self, game: &Noclip, stops: &[Waypoint], delivered: usize, frame: &mut Frame) {
        for (index, stop) in stops.iter().enumerate() {
            let floor = stop.at.with_y(game.world().roof_height(stop.at).min(stop.at.y));
            let hop = if index <= delivered { (frame.time * 6.0).sin().abs() * 0.6 } else { 0.0 };
            let facing = upright(Vec3::Y, frame.camera.eye - floor);
            frame
                .draw(
                    &self.customer,
                    Mat4::from_rotation_translation(facing, floor + Vec3::Y * hop),
                )
                .glow(0.3);
            if index == delivered {
                let bubble =
                    Mat4::from_translation(stop.at) * Mat4::from_scale(Vec3::splat(stop.radius.0));
                frame
                    .draw(&self.ball, bubble)
                    .material(&material("shaders/bubble.glsl", Mix::Translucent, false))
                    .tint(YELLOW);
                self.draw_ray(
                    frame,
                    stop.at + Vec3::Y * stop.radius.0,
                    stop.at + Vec3::Y * 300.0,
                    0.7,
                    YELLOW.faded(0.6),
                );
            }
        }
    }

    fn draw_drones(&self, combat: &Combat, frame: &mut Frame) {
        let body = self.body.at(frame.blend);
        for (drone, at) in combat
            .drones
            .iter()
            .zip(self.drones.at(frame.blend))
            .filter(|(drone, _)| !drone.is_down)
        {
            let colour = if drone.attack() == Attack::Pulse { CYAN } else { RED };
            let (warning, gaze) = (drone.warning.unwrap_or(0.0), (body - at).normalize_or(Vec3::X));
            let tremble = Vec3::new(
                (frame.time * 70.0).sin() * warning * 0.12,
                (frame.time * 2.0 + at.z).sin() * 0.3,
                0.0,
            );
            let place = Mat4::from_rotation_translation(
                upright(Vec3::Y - gaze * gaze.y * 0.6, gaze),
                at + tremble,
            );
            frame.draw(&self.drone, place).glow(0.15);
            let sphere = |centre: Vec3, radius: f32| {
                Mat4::from_translation(centre) * Mat4::from_scale(Vec3::splat(radius))
            };
            frame
                .draw(&self.ball, place * sphere(Vec3::NEG_Z * 1.3, 0.85 + warning * 0.4))
                .tint(colour.mix(Colour::WHITE, warning * warning))
                .glow(1.0);
            let bubble = material("shaders/bubble.glsl", Mix::Translucent, true);
            match (drone.attack(), drone.warning) {
                (Attack::Pulse, Some(_)) => drop(
                    frame
                        .draw(&self.ball, sphere(at, 9.0 - 6.5 * warning))
                        .material(&bubble)
                        .tint(colour),
                ),
                (_, Some(_)) => self.draw_ray(
                    frame,
                    at,
                    body,
                    0.02 + 0.06 * warning,
                    colour.faded(0.5 + 0.5 * warning),
                ),
                _ => {}
            }
            if let Some((centre, radius)) = drone.pulse {
                frame.draw(&self.ball, sphere(centre, radius)).material(&bubble).tint(colour);
            }
        }
        for &(from, to, age) in &self.beams {
            self.draw_ray(
                frame,
                from,
                to,
                0.5 * (1.0 - age / FLASH_SECONDS),
                RED.mix(Colour::WHITE, 0.3),
            );
        }
    }

    fn draw_ray(&self, frame: &mut Frame, from: Vec3, to: Vec3, radius: f32, colour: Colour) {
        let size = Vec3::new(radius, from.distance(to), radius);
        let place = Mat4::from_scale_rotation_translation(
            size,
            upright(to - from, Vec3::X),
            from.midpoint(to),
        );
        frame.draw(&self.rod, place).material(&LIGHT).tint(colour).glow(1.0);
    }
}

fn drone_places(game: &Noclip) -> Vec<Vec3> {
    match &game.course().mode {
        Mode::Combat(combat) => combat.drones.iter().map(|drone| drone.at).collect(),
        _ => Vec::new(),
    }
}

/// A shell with a scowl and four rotors. Its eye is drawn apart, since it changes colour.
fn drone() -> Mesh {
    let mut mesh =
        Mesh::ball(1.8, 16).scaled(Vec3::new(1.1, 0.9, 1.0)).coloured(Colour::hex(0xe6e2f2));
    for (x, z) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        let hub = Vec3::new(x * 2.5, 1.0, z * 1.9);
        mesh.add(
            &Mesh::beam(Vec3::ZERO, hub, 0.3)
                .and(Mesh::torus(1.0, 0.16, 14).moved(hub))
                .coloured(INK.shaded(2.0)),
        );
        mesh.add(&Mesh::cylinder(0.85, 0.05, 12).moved(hub).coloured(PINK).glowing(0.9));
        mesh.add(
            &Mesh::beam(Vec3::new(0.0, 0.55, -2.1), Vec3::new(x * 1.1, 1.1, -1.6), 0.3)
                .coloured(INK),
        );
    }
    mesh
}

/// A hungry cat with its paws up.
fn customer() -> Mesh {
    let fur = Colour::hex(0xfff4e6);
    let mut mesh = Mesh::capsule(0.9, 0.7, 14)
        .moved(Vec3::Y * 1.2)
        .coloured(CYAN)
        .and(Mesh::ball(0.95, 14).moved(Vec3::Y * 2.8).coloured(fur));
    mesh.add(&Mesh::ball(0.22, 8).moved(Vec3::new(0.0, 2.5, -0.8)).coloured(PINK));
    for side in [-1.0, 1.0] {
        mesh.add(&Mesh::cone(0.35, 0.7, 6).moved(Vec3::new(side * 0.55, 3.75, 0.0)).coloured(fur));
        mesh.add(&Mesh::ball(0.13, 8).moved(Vec3::new(side * 0.36, 2.95, -0.83)).coloured(INK));
        mesh.add(
            &Mesh::capsule(0.24, 1.0, 8)
                .turned(Quat::from_rotation_z(-side * 0.6))
                .moved(Vec3::new(side * 1.2, 2.3, 0.0))
                .coloured(fur),
        );
    }
    mesh
}
