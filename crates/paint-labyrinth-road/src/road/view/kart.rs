//! The kart and the fox who drives it. The model faces -Z, with the road at its feet.

use std::f32::consts::{FRAC_PI_2, PI};

use oddmoves_core::glam::{Mat4, Quat, Vec3, vec3};
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{blob, soap};
use oddmoves_core::{Colour, DT, Game, Status};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh, Light, Material, Mix, Shader};

use super::{AMBER, CYAN, NIGHT, PINK, charge_colour};
use crate::road::{Event, Phase, RADIUS, Road};

/// Each wheel's hub, front ones first. Its height is its radius.
pub const WHEELS: [Vec3; 4] = [
    vec3(-0.78, 0.27, -0.85),
    vec3(0.78, 0.27, -0.85),
    vec3(-0.85, 0.36, 0.72),
    vec3(0.85, 0.36, 0.72),
];
pub const EXHAUSTS: [Vec3; 2] = [vec3(-0.3, 0.5, 1.3), vec3(0.3, 0.5, 1.3)];
const HOP_SECONDS: f32 = 0.24;
const PAINT: Colour = Colour::hex(0xf2f0ff);
const TRIM: Colour = Colour::hex(0x2f5bff);
const METAL: Colour = Colour::hex(0x37345c);
const HEADLAMPS: Colour = Colour::rgb(0.7, 0.75, 1.0);
const FUR: Colour = Colour::hex(0xff8a2b);
const CREAM: Colour = Colour::hex(0xfff1dc);

/// From the model's space to the world's, for a sphere at `centre`.
pub fn placed(centre: Vec3, rotation: Quat) -> Mat4 {
    Mat4::from_rotation_translation(rotation, centre) * Mat4::from_translation(Vec3::NEG_Y * RADIUS)
}

pub struct KartModel {
    body: GpuMesh,
    wheel: GpuMesh,
    head: GpuMesh,
    tail: GpuMesh,
    flame: GpuMesh,
    underglow: GpuMesh,
    centre: Tween<Vec3>,
    rotation: Tween<Quat>,
    rolled: f32,
    hop: f32,
    thrust: f32,
    /// Radians that the head is turned to the right.
    glance: f32,
}

impl KartModel {
    pub fn new(game: &Road) -> Self {
        let mut underglow = Mesh::default();
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        underglow.add_face(&corners.map(|(x, z)| vec3(x, 0.06, z)));
        let flame =
            Mesh::cone(0.2, 1.0, 8).moved(Vec3::Y * 0.5).turned(Quat::from_rotation_x(FRAC_PI_2));
        Self {
            body: GpuMesh::with_levels(&chassis().and(torso())),
            wheel: GpuMesh::with_levels(&wheel()),
            head: GpuMesh::with_levels(&head()),
            tail: GpuMesh::with_levels(&tail()),
            flame: GpuMesh::with_levels(&flame.glowing(1.0)),
            underglow: GpuMesh::with_levels(&underglow.scaled(vec3(1.9, 1.0, 2.4))),
            centre: Tween::new(game.centre()),
            rotation: Tween::new(game.rotation()),
            rolled: 0.0,
            hop: 0.0,
            thrust: 0.0,
            glance: 2.6,
        }
    }

    pub fn tick(&mut self, game: &Road, events: &[Event]) {
        for event in events {
            match *event {
                Event::Recentred(shift) => self.centre = Tween::new(*self.centre.latest() + shift),
                Event::Respawned => {
                    (self.centre, self.rotation) =
                        (Tween::new(game.centre()), Tween::new(game.rotation()));
                }
                Event::Drifted => self.hop = HOP_SECONDS,
                _ => {}
            }
        }
        self.centre.push(game.centre());
        self.rotation.push(game.rotation());
        // Faster than this, spokes would seem to stand still or run backward.
        self.rolled = (self.rolled + (game.speed() * 3.0).clamp(-25.0, 25.0) * DT) % (2.0 * PI);
        self.hop = (self.hop - DT).max(0.0);
        self.thrust = lerp(self.thrust, f32::from(game.kart().is_thrusting()), ease(0.06, DT));
        let faces_player = game.speed() < 1.0 || game.status() == Status::Won;
        let glance = if faces_player { 2.6 } else { game.kart().steering * 0.55 };
        self.glance = lerp(self.glance, glance, ease(0.1, DT));
    }

    pub fn draw(&self, game: &Road, frame: &mut Frame) {
        let (kart, time) = (game.kart(), frame.time);
        let on_road = placed(self.centre.at(frame.blend), self.rotation.at(frame.blend));
        let hop = (self.hop / HOP_SECONDS * PI).sin();
        let (size, tumble) = match game.phase() {
            Phase::Returning(left) => (1.0 - 0.9 * ramp(0.25, 0.45, left), 0.0),
            Phase::Falling(left) => (1.0, (0.55 - left) * 2.5 * game.offset().signum()),
            Phase::Driving => (1.0, 0.0),
        };
        let base = on_road
            * Mat4::from_scale_rotation_translation(
                vec3(1.0 - hop * 0.05, 1.0 + hop * 0.12, 1.0) * size,
                Quat::from_rotation_z(-tumble),
                Vec3::Y * hop * 0.28,
            );
        let paint = Material::new(Shader {
            surface: Road::ASSETS.text("shaders/paint.glsl"),
            ..Shader::default()
        });
        for hub in WHEELS {
            let steer = if hub.z < 0.0 { kart.slant * 0.9 - kart.wheel * 0.5 } else { 0.0 };
            let turn = Quat::from_rotation_y(steer) * Quat::from_rotation_x(-self.rolled);
            frame.draw(
                &self.wheel,
                base * Mat4::from_scale_rotation_translation(Vec3::splat(hub.y), turn, hub),
            );
        }

        let sway =
            Quat::from_rotation_z(kart.steering * 0.05) * Quat::from_rotation_x(self.thrust * 0.05);
        let body =
            base * Mat4::from_rotation_translation(sway, Vec3::Y * 0.006 * (time * 50.0).sin());
        frame.draw(&self.body, body).material(&paint);
        let nod =
            Quat::from_rotation_z(-kart.steering * 0.14) * Quat::from_rotation_y(-self.glance);
        let neck = vec3(kart.steering * 0.05, 1.33, 0.12 + self.thrust * 0.1);
        frame.draw(&self.head, body * Mat4::from_rotation_translation(nod, neck));
        let wag = Quat::from_rotation_y(0.35 * (time * 7.0).sin() - kart.steering * 0.45)
            * Quat::from_rotation_x(0.6 + 0.55 * ramp(0.0, 40.0, game.speed()));
        frame.draw(&self.tail, body * Mat4::from_rotation_translation(wag, vec3(0.0, 0.78, 0.5)));

        for pipe in EXHAUSTS.into_iter().filter(|_| self.thrust > 0.05) {
            let length = self.thrust * (1.5 + 0.35 * (time * 47.0 + pipe.x * 9.0).sin());
            for (width, reach, colour) in
                [(1.3, 1.0, PINK), (0.95, 0.75, AMBER), (0.55, 0.5, Colour::WHITE)]
            {
                let size = Mat4::from_scale(vec3(width, width, length * reach));
                frame
                    .draw(&self.flame, body * Mat4::from_translation(pipe) * size)
                    .tint(colour.faded(0.8))
                    .material(&Material::plain(Mix::Additive));
            }
        }
        let (wheels, deck) = (on_road.w_axis.truncate(), game.ribbon().at(game.along()));
        let from_middle = wheels - game.local(deck.centre);
        let height = from_middle.dot(deck.up());
        if height > -0.5 && from_middle.dot(deck.right()).abs() < deck.half_width {
            frame.contact_shadow(wheels - deck.up() * height, deck.up(), 1.3 * size, height);
        }
        frame.light(Light::new(on_road.transform_point3(vec3(0.0, 2.0, -9.0)), HEADLAMPS, 8.0));
        if self.thrust > 0.05 {
            let behind = body.transform_point3(vec3(0.0, 1.0, 2.2));
            frame.light(Light::new(behind, AMBER.shaded(self.thrust), 3.5));
        }
        if kart.ground.is_some() {
            let surface = Road::ASSETS.text("shaders/underglow.glsl");
            let light = Material::new(Shader { surface, mix: Mix::Additive, ..Shader::default() });
            frame.draw(&self.underglow, on_road).material(&light).tint(charge_colour(kart.boost));
        }
    }

    pub fn draw_ghost(&self, centre: Vec3, rotation: Quat, frame: &mut Frame) {
        let (base, glass) = (placed(centre, rotation), Material::plain(Mix::Translucent));
        let wheels = WHEELS.map(|hub| (&self.wheel, hub, hub.y));
        let rest = [(&self.body, Vec3::ZERO, 1.0), (&self.head, vec3(0.0, 1.33, 0.12), 1.0)];
        for (mesh, at, size) in rest.into_iter().chain(wheels) {
            let place = base * Mat4::from_translation(at) * Mat4::from_scale(Vec3::splat(size));
            frame.draw(mesh, place).material(&glass).tint(CYAN.faded(0.3)).glow(1.0);
        }
    }
}

fn chassis() -> Mesh {
    let along_z = Quat::from_rotation_x(FRAC_PI_2);
    let nose = Mesh::ramp(vec3(0.8, 0.42, 1.15)).turned(Quat::from_rotation_y(PI));
    let side = soap(vec3(0.62, 0.34, -0.08), vec3(0.34, 0.3, 0.85), PAINT)
        .and(soap(vec3(0.79, 0.36, -0.08), vec3(0.05, 0.07, 0.7), CYAN).glowing(1.0))
        .and(
            Mesh::cylinder(0.15, 0.5, 8)
                .turned(along_z)
                .moved(EXHAUSTS[1] - Vec3::Z * 0.25)
                .coloured(METAL),
        )
        .and(
            Mesh::cylinder(0.1, 0.04, 8)
                .turned(along_z)
                .moved(EXHAUSTS[1])
                .coloured(AMBER)
                .glowing(1.0),
        )
        .and(Mesh::beam(vec3(0.5, 0.5, 0.85), vec3(0.62, 0.95, 1.12), 0.07).coloured(METAL))
        .and(soap(vec3(0.66, 0.97, 1.12), vec3(0.5, 0.07, 0.42), PAINT))
        .and(soap(vec3(0.92, 1.02, 1.12), vec3(0.06, 0.3, 0.52), TRIM))
        .and(soap(vec3(0.66, 0.97, 1.35), vec3(0.48, 0.06, 0.05), PINK).glowing(1.0))
        .and(soap(vec3(0.5, 0.3, -1.5), vec3(0.24, 0.08, 0.08), CREAM).glowing(1.0));
    soap(vec3(0.0, 0.3, -0.05), vec3(1.05, 0.3, 2.3), TRIM)
        .and(nose.moved(vec3(0.0, 0.56, -0.9)).coloured(PAINT))
        .and(soap(vec3(0.0, 0.22, -1.35), vec3(1.6, 0.1, 0.35), TRIM))
        .and(soap(vec3(0.0, 0.55, 0.8), vec3(1.0, 0.36, 0.55), PAINT))
        .and(soap(vec3(0.0, 0.72, 0.46), vec3(0.66, 0.5, 0.14), METAL))
        .and(soap(vec3(0.0, 0.26, 1.13), vec3(1.2, 0.06, 0.06), PINK).glowing(1.0))
        .and(
            Mesh::torus(0.18, 0.035, 10)
                .turned(Quat::from_rotation_x(1.1))
                .moved(vec3(0.0, 0.88, -0.38))
                .coloured(METAL),
        )
        .and(side.paired())
}

/// One metre in radius, on an axle along X.
fn wheel() -> Mesh {
    let spokes =
        Mesh::cuboid(vec3(1.1, 1.24, 0.2)).and(Mesh::cuboid(vec3(0.2, 1.24, 1.1))).coloured(PAINT);
    let rim = |y| Mesh::torus(0.72, 0.08, 12).moved(Vec3::Y * y).coloured(CYAN).glowing(1.0);
    let tyre = Mesh::cylinder(1.0, 1.15, 12).faceted().coloured(Colour::hex(0x26233d));
    tyre.and(spokes).and(rim(0.58)).and(rim(-0.58)).turned(Quat::from_rotation_z(FRAC_PI_2))
}

fn torso() -> Mesh {
    let arm = Mesh::beam(vec3(0.27, 0.95, 0.1), vec3(0.19, 0.9, -0.32), 0.13).coloured(TRIM);
    blob(vec3(0.0, 0.78, 0.14), vec3(0.3, 0.38, 0.26), TRIM)
        .and(Mesh::torus(0.19, 0.08, 10).moved(vec3(0.0, 1.07, 0.12)).coloured(PINK))
        .and(arm.and(blob(vec3(0.18, 0.9, -0.36), Vec3::splat(0.09), CREAM)).paired())
}

fn head() -> Mesh {
    let ear = Mesh::cone(0.17, 0.42, 4)
        .faceted()
        .coloured(FUR)
        .and(Mesh::cone(0.075, 0.17, 4).faceted().moved(Vec3::Y * 0.14).coloured(METAL))
        .and(Mesh::cone(0.1, 0.24, 4).moved(vec3(0.0, -0.05, -0.06)).coloured(CREAM));
    let side = ear
        .turned(Quat::from_rotation_z(-0.35))
        .moved(vec3(0.24, 0.38, 0.02))
        .and(
            Mesh::cone(0.13, 0.3, 4)
                .turned(Quat::from_rotation_z(-1.9))
                .moved(vec3(0.36, -0.11, -0.03))
                .coloured(CREAM),
        )
        .and(blob(vec3(0.13, 0.06, -0.27), vec3(0.1, 0.11, 0.06), Colour::WHITE).glowing(0.5))
        .and(blob(vec3(0.125, 0.06, -0.32), vec3(0.05, 0.065, 0.03), NIGHT));
    blob(Vec3::ZERO, vec3(0.35, 0.3, 0.31), FUR)
        .and(
            Mesh::torus(0.31, 0.04, 12)
                .moved(Vec3::Y * 0.14)
                .scaled(vec3(1.0, 1.0, 0.9))
                .coloured(TRIM),
        )
        .and(blob(vec3(0.0, -0.11, -0.27), vec3(0.17, 0.11, 0.2), CREAM))
        .and(blob(vec3(0.0, -0.06, -0.46), Vec3::splat(0.055), NIGHT))
        .and(side.paired())
}

fn tail() -> Mesh {
    blob(Vec3::Y * 0.34, vec3(0.16, 0.38, 0.16), FUR)
        .faceted()
        .and(Mesh::cone(0.125, 0.32, 8).faceted().moved(Vec3::Y * 0.73).coloured(CREAM))
}
