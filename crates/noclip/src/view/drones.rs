//! Drones, small and giant: how they glare, wind up, fire and fall.

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{ramp, upright};
use oddmoves_core::physics::GRAVITY;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::brick;
use oddmoves_core::{Colour, DT};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh, Mix};

use super::goals::draw_ray;
use super::scenery::material;
use super::{CYAN, INK, PINK, YELLOW};
use crate::world::course::{Attack, Drone, GIANT_RADIUS, HEART_RADIUS, Mode};
use crate::world::props::ring_of;
use crate::{Event, Noclip};

const RED: Colour = Colour::hex(0xff3b3b);
const SHELL_RADIUS: f32 = 1.8;
/// A small drone is drawn this much larger than it is modelled, to be seen from a throw away.
const SMALL_SCALE: f32 = 1.4;
const BEAM_SECONDS: f32 = 0.3;
const RECOIL_SECONDS: f32 = 0.6;
const WRECK_SECONDS: f32 = 6.0;

pub struct Drones {
    small: GpuMesh,
    giant: GpuMesh,
    ball: GpuMesh,
    rod: GpuMesh,
    gear: GpuMesh,
    places: Tween<Vec<Vec3>>,
    body: Tween<Vec3>,
    /// For each, the seconds since it fired and since it was struck.
    ages: Vec<[f32; 2]>,
}

fn all(game: &Noclip) -> &[Drone] {
    match &game.course().mode {
        Mode::Combat(combat) => &combat.drones,
        _ => &[],
    }
}

fn sphere(centre: Vec3, radius: f32) -> Mat4 {
    Mat4::from_translation(centre) * Mat4::from_scale(Vec3::splat(radius))
}

impl Drones {
    pub fn new(game: &Noclip) -> Self {
        let teeth =
            ring_of(14, Vec3::Y, |_| brick([1.08, 0.0, 0.0], [0.14, 0.06, 0.14], Colour::WHITE));
        let age = |drone: &Drone| [f32::INFINITY, if drone.is_down { WRECK_SECONDS } else { 0.0 }];
        Self {
            small: GpuMesh::with_levels(&shell()),
            giant: GpuMesh::with_levels(&shell().and(offices())),
            ball: GpuMesh::new(&Mesh::ball(1.0, 20)),
            rod: GpuMesh::new(&Mesh::cylinder(1.0, 1.0, 10)),
            gear: GpuMesh::new(&Mesh::torus(1.0, 0.04, 20).and(teeth)),
            places: Tween::new(all(game).iter().map(|drone| drone.at).collect()),
            body: Tween::new(game.centre()),
            ages: all(game).iter().map(age).collect(),
        }
    }

    pub fn tick(&mut self, game: &Noclip, events: &[Event]) {
        self.places.push(all(game).iter().map(|drone| drone.at).collect());
        self.body.push(game.centre());
        for (drone, [fired, struck]) in all(game).iter().zip(&mut self.ages) {
            let has_fired = events.contains(&Event::Fired(drone.at, drone.attack()));
            *fired = if has_fired { 0.0 } else { *fired + DT };
            *struck += DT * f32::from(drone.is_down);
        }
    }

    pub fn draw(&self, game: &Noclip, frame: &mut Frame, is_buried: bool) {
        let has_giant_left = all(game).iter().any(|drone| drone.is_giant() && !drone.is_down);
        let last_giant = all(game).iter().rposition(Drone::is_giant).filter(|_| !has_giant_left);
        for (index, (drone, at)) in all(game).iter().zip(self.places.at(frame.blend)).enumerate() {
            let [fired, struck] = self.ages[index];
            let falls = drone.is_down && (!drone.is_giant() || Some(index) == last_giant);
            if drone.is_up() {
                self.draw_alive(drone, at, fired, frame);
                self.draw_attack(drone, at, fired, frame);
            } else if falls && struck < WRECK_SECONDS {
                let fallen = at - Vec3::Y * GRAVITY / 2.0 * struck * struck;
                let tumble =
                    Quat::from_axis_angle(Vec3::ONE.normalize(), struck * 12.0 / scale(drone));
                self.draw_shell(drone, tumble, fallen, Vec3::ONE, frame);
            }
            if drone.is_up() && drone.is_giant() && is_buried {
                self.draw_heart(at, frame);
            }
        }
    }

    fn draw_shell(
        &self,
        drone: &Drone,
        turn: Quat,
        at: Vec3,
        squash: Vec3,
        frame: &mut Frame,
    ) -> Mat4 {
        let place = Mat4::from_scale_rotation_translation(squash * scale(drone), turn, at);
        // The camera follows her right through one that she has struck.
        let too_near = scale(drone) * SHELL_RADIUS * if drone.is_giant() { 1.1 } else { 2.0 };
        if frame.camera.eye.distance(at) >= too_near {
            frame
                .draw(if drone.is_giant() { &self.giant } else { &self.small }, place)
                .glow(0.2)
                .outline();
        }
        place
    }

    /// It swells and trembles as it winds up, and is knocked back by its own shot.
    fn draw_alive(&self, drone: &Drone, at: Vec3, fired: f32, frame: &mut Frame) {
        let gaze = (self.body.at(frame.blend) - at).normalize_or(Vec3::X);
        let (warning, recoil) = (drone.warning.unwrap_or(0.0), ramp(RECOIL_SECONDS, 0.0, fired));
        let tremble = Vec3::new(
            (frame.time * 70.0).sin() * warning * 0.15,
            (frame.time * 2.0).sin() * 0.3,
            0.0,
        );
        let reeling =
            Quat::from_rotation_z(f32::from(drone.is_fleeing) * 0.3 * (frame.time * 7.0).sin());
        let turn = upright(Vec3::Y - gaze * gaze.y * 0.6, gaze)
            * reeling
            * Quat::from_rotation_x(recoil * recoil * 0.5);
        let swell = 1.0 + 0.14 * warning - 0.12 * recoil;
        let place = self.draw_shell(
            drone,
            turn,
            at + tremble - gaze * recoil * 2.0,
            Vec3::new(swell, swell, 1.0),
            frame,
        );
        let eye = place * sphere(Vec3::NEG_Z * 1.3, 0.85 + warning * 0.2);
        frame
            .draw(&self.ball, eye)
            .tint(colour(drone).mix(Colour::WHITE, warning * warning))
            .glow(1.0);
        frame.draw(&self.ball, eye * sphere(Vec3::NEG_Z * 0.8, 0.42 - 0.2 * warning)).tint(INK);
    }

    fn draw_attack(&self, drone: &Drone, at: Vec3, fired: f32, frame: &mut Frame) {
        let (body, bubble) =
            (self.body.at(frame.blend), material("shaders/bubble.glsl", Mix::Translucent, true));
        let gathering = drone.warning.map(|warning| (at, scale(drone) * (4.5 - 2.4 * warning)));
        if drone.attack() == Attack::Pulse {
            for (centre, radius) in gathering.into_iter().chain(drone.pulse) {
                frame.draw(&self.ball, sphere(centre, radius)).material(&bubble).tint(CYAN);
            }
        } else if let Some(warning) = drone.warning {
            draw_ray(
                &self.rod,
                frame,
                [at, body],
                0.02 + 0.06 * warning,
                RED.faded(0.5 + 0.5 * warning),
            );
        } else if fired < BEAM_SECONDS {
            let radius = 0.5 * (1.0 - fired / BEAM_SECONDS);
            draw_ray(
                &self.rod,
                frame,
                [at, at.lerp(body, 1.6)],
                radius,
                RED.mix(Colour::WHITE, 0.3),
            );
        }
    }

    fn draw_heart(&self, at: Vec3, frame: &mut Frame) {
        let beat = 0.3 + 0.05 * (frame.time * 9.0).sin().max(0.0);
        frame.draw(&self.ball, sphere(at, HEART_RADIUS * beat)).tint(PINK).glow(0.8).outline();
        for (nth, axis) in Vec3::AXES.into_iter().enumerate() {
            let turn = Mat4::from_axis_angle(axis, 1.0 + frame.time * 0.4)
                * Mat4::from_rotation_y(frame.time);
            let radius = HEART_RADIUS + nth as f32 * 5.0;
            frame
                .draw(&self.gear, sphere(at, radius) * turn)
                .tint([YELLOW, CYAN, INK][nth])
                .glow(0.5);
        }
    }
}

fn scale(drone: &Drone) -> f32 {
    if drone.is_giant() { GIANT_RADIUS / SHELL_RADIUS } else { SMALL_SCALE }
}

fn colour(drone: &Drone) -> Colour {
    if drone.attack() == Attack::Pulse { CYAN } else { RED }
}

/// A shell with a scowl and four rotors. Its eye is drawn apart, since it changes colour.
fn shell() -> Mesh {
    let mut mesh = Mesh::ball(SHELL_RADIUS, 16).coloured(Colour::hex(0xe6e2f2));
    for (x, z) in [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)] {
        let hub = Vec3::new(x * 2.5, 1.0, z * 1.9);
        let arm = Mesh::beam(hub * 0.4, hub, 0.3).and(Mesh::torus(1.0, 0.16, 14).moved(hub));
        mesh.add(&arm.coloured(INK.shaded(2.0)));
        mesh.add(&Mesh::cylinder(0.85, 0.05, 12).moved(hub).coloured(PINK).glowing(0.9));
        let brow = Mesh::beam(Vec3::new(0.0, 0.55, -2.1), Vec3::new(x * 1.1, 1.1, -1.6), 0.3);
        mesh.add(&brow.coloured(INK));
    }
    mesh
}

/// The giant has rows of lit windows, an aerial and a tie.
fn offices() -> Mesh {
    let storey = |y: f32| {
        let radius = (SHELL_RADIUS * SHELL_RADIUS - y * y).sqrt();
        ring_of(18, Vec3::Y, |nth| {
            brick(
                [0.0, y, radius - 0.06],
                [0.26, 0.16, 0.14],
                if nth % 4 == 1 { INK } else { YELLOW },
            )
        })
    };
    let windows =
        [-0.9, -0.5, -0.1, 0.3, 0.7].map(storey).into_iter().collect::<Mesh>().glowing(0.8);
    let tie = Mesh::cone(0.28, 0.9, 4)
        .scaled(Vec3::new(1.0, 1.0, 0.2))
        .moved(Vec3::new(0.0, -1.25, -1.55));
    let aerial = Mesh::cone(0.12, 1.2, 4).moved(Vec3::Y * 2.3);
    windows.and(tie.and(aerial).coloured(RED).glowing(0.5))
}
