//! A kart and its driver, in motion.

use std::f32::consts::{FRAC_PI_2, PI};

use oddmoves_core::glam::{Mat4, Quat, Vec3, vec3};
use oddmoves_core::math::{ease, lerp, ramp};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, DT, Game, Status};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh, Light, Material, Mix, Shader};

use super::banter::Lines;
use super::{AMBER, CYAN, PINK, charge_colour, figures, models};
use crate::road::world::tempers::Mood;
use crate::road::{Chassis, Event, Phase, RADIUS, Road};

/// Each wheel's hub, front ones first. Its height is its radius.
pub const WHEELS: [Vec3; 4] = [
    vec3(-0.78, 0.27, -0.85),
    vec3(0.78, 0.27, -0.85),
    vec3(-0.85, 0.36, 0.72),
    vec3(0.85, 0.36, 0.72),
];
pub const EXHAUSTS: [Vec3; 2] = [vec3(-0.3, 0.5, 1.3), vec3(0.3, 0.5, 1.3)];
const HOP_SECONDS: f32 = 0.24;
const HEADLAMPS: Colour = Colour::rgb(0.7, 0.75, 1.0);
const NECK: Vec3 = vec3(0.0, 1.33, 0.12);

/// From the model's space to the world's, for a sphere at `centre`.
pub fn placed(centre: Vec3, rotation: Quat) -> Mat4 {
    Mat4::from_rotation_translation(rotation, centre) * Mat4::from_translation(Vec3::NEG_Y * RADIUS)
}

pub struct KartModel {
    body: GpuMesh,
    wheel: GpuMesh,
    head: GpuMesh,
    /// A rival has none.
    tail: Option<GpuMesh>,
    wing: GpuMesh,
    chassis: Chassis,
    flame: GpuMesh,
    underglow: GpuMesh,
    centre: Tween<Vec3>,
    rotation: Tween<Quat>,
    rolled: f32,
    hop: f32,
    thrust: f32,
    /// Radians that the head is turned to the right.
    glance: f32,
    /// How far the wings are out, from 0 to 1.
    spread: f32,
    /// How far the body is squashed by a landing, and rolled to the right by a bump or a temper.
    squash: Spring,
    roll: Spring,
}

/// A value that overshoots as it follows its goal.
#[derive(Clone, Copy, Default)]
struct Spring {
    value: f32,
    speed: f32,
}

impl Spring {
    fn follow(&mut self, goal: f32) {
        self.speed += (220.0 * (goal - self.value) - 11.0 * self.speed) * DT;
        self.value += self.speed * DT;
    }
}

/// The wardrobe's choice for the player.
fn chassis_shown(game: &Road) -> Chassis {
    Chassis::ALL.get(game.outfit as usize).copied().unwrap_or(game.chassis())
}

impl KartModel {
    pub fn new(game: &Road, rival: Option<&Lines>) -> Self {
        let chassis = if rival.is_some() { game.chassis() } else { chassis_shown(game) };
        let head = rival.map_or_else(models::head, |it| figures::KIT.mesh(&it.name.to_lowercase()));
        let mut underglow = Mesh::default();
        let corners = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        underglow.add_face(&corners.map(|(x, z)| vec3(x, 0.06, z)));
        let flame =
            Mesh::cone(0.2, 1.0, 8).moved(Vec3::Y * 0.5).turned(Quat::from_rotation_x(FRAC_PI_2));
        Self {
            body: GpuMesh::with_levels(&models::body(chassis, rival.map(|it| it.colour))),
            wheel: GpuMesh::with_levels(
                &rival.map_or_else(models::wheel, |_| models::plain_wheel()),
            ),
            head: GpuMesh::with_levels(&head),
            tail: rival.is_none().then(|| GpuMesh::with_levels(&models::tail())),
            wing: GpuMesh::new(&models::wing().paired()),
            chassis,
            flame: GpuMesh::with_levels(&flame.glowing(1.0)),
            underglow: GpuMesh::with_levels(&underglow.scaled(vec3(1.9, 1.0, 2.4))),
            centre: Tween::new(game.centre()),
            rotation: Tween::new(game.rotation()),
            rolled: 0.0,
            hop: 0.0,
            thrust: 0.0,
            glance: if rival.is_some() { 0.0 } else { 2.6 },
            spread: 0.0,
            squash: Spring::default(),
            roll: Spring::default(),
        }
    }

    /// Whether the player has chosen another kart since it was made.
    pub fn is_outworn(&self, game: &Road) -> bool {
        self.chassis != chassis_shown(game)
    }

    /// Rocks it away from a point that has struck it.
    pub fn jolt(&mut self, game: &Road, from: Vec3) {
        let right = game.forward().cross(game.kart().up);
        self.roll.speed += 5.0 * (game.centre() - from).dot(right).signum();
    }

    pub fn tick(&mut self, game: &Road, mood: Mood, events: &[Event]) {
        /// Metres. Nothing moves so far in a tick, unless it has been put somewhere.
        const LEAP: f32 = 4.0;
        for event in events {
            match *event {
                Event::Recentred(shift) => self.centre = Tween::new(*self.centre.latest() + shift),
                Event::Bumped { at, .. } => self.jolt(game, at),
                Event::Drifted => self.hop = HOP_SECONDS,
                _ => {}
            }
        }
        if self.centre.latest().distance(game.centre()) > LEAP || events.contains(&Event::Respawned)
        {
            (self.centre, self.rotation) = (Tween::new(game.centre()), Tween::new(game.rotation()));
        }
        if game.flight.is_none() && self.spread > 0.9 {
            self.squash.speed += 5.0;
        }
        let is_flying = game.flight.is_some();
        self.spread = lerp(self.spread, f32::from(is_flying), ease(0.05, DT));
        self.squash.follow(0.0);
        // It leans away before it strikes, and into the blow.
        let temper = f32::from(mood.is_striking()) * 0.25 - f32::from(mood.is_winding_up()) * 0.4;
        self.roll.follow(temper * mood.side + self.spread * game.kart().steering * 0.45);
        self.centre.push(game.centre());
        self.rotation.push(game.rotation());
        // Faster than this, spokes would seem to stand still or run backward.
        self.rolled = (self.rolled + (game.speed() * 3.0).clamp(-25.0, 25.0) * DT) % (2.0 * PI);
        self.hop = (self.hop - DT).max(0.0);
        self.thrust = lerp(self.thrust, f32::from(game.kart().is_thrusting()), ease(0.06, DT));
        let faces_player =
            game.speed() < 1.0 || game.status() == Status::Won || game.has_finished();
        let glance = match () {
            _ if mood.is_winding_up() => 2.0 * mood.side,
            _ if faces_player && self.tail.is_some() => 2.6,
            _ => game.kart().steering * 0.55,
        };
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
        let stretch = hop * 0.12 - self.squash.value;
        let dive = self.spread * game.velocity().y * 0.015;
        let base = on_road
            * Mat4::from_scale_rotation_translation(
                vec3(1.0 - stretch * 0.4, 1.0 + stretch, 1.0) * size,
                Quat::from_rotation_z(-tumble - self.roll.value) * Quat::from_rotation_x(dive),
                Vec3::Y * (hop * 0.28 + self.roll.value.abs() * 0.8),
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
        let coat = frame.draw(&self.body, body);
        if self.tail.is_some() {
            coat.material(&paint);
        }
        let nod =
            Quat::from_rotation_z(-kart.steering * 0.14) * Quat::from_rotation_y(-self.glance);
        let neck = NECK + vec3(kart.steering * 0.05, 0.0, self.thrust * 0.1);
        frame.draw(&self.head, body * Mat4::from_rotation_translation(nod, neck));
        let wag = Quat::from_rotation_y(0.35 * (time * 7.0).sin() - kart.steering * 0.45)
            * Quat::from_rotation_x(0.6 + 0.55 * ramp(0.0, 40.0, game.speed()));
        if let Some(tail) = &self.tail {
            frame.draw(tail, body * Mat4::from_rotation_translation(wag, vec3(0.0, 0.78, 0.5)));
        }
        if self.spread > 0.05 {
            let span = Mat4::from_scale(vec3(self.spread * 1.35, 1.0, 1.0));
            frame.draw(&self.wing, body * Mat4::from_translation(Vec3::Y * 0.42) * span);
        }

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
        let wheels = on_road.w_axis.truncate();
        if let Some((height, up)) = deck_under(game, wheels) {
            frame.contact_shadow(wheels - up * height, up, 1.3 * size, height);
        }
        // Each draw gets only two lights, and they are the player's.
        if self.tail.is_none() {
            return;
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

    /// Standing still, with its wheels at a place.
    pub fn draw_parked(&self, base: Mat4, frame: &mut Frame) {
        self.parts(base).for_each(|(mesh, place)| _ = frame.draw(mesh, place));
    }

    fn parts(&self, base: Mat4) -> impl Iterator<Item = (&GpuMesh, Mat4)> {
        let wheels = WHEELS.map(|hub| (&self.wheel, hub, hub.y));
        let rest = [(&self.body, Vec3::ZERO, 1.0), (&self.head, NECK, 1.0)];
        rest.into_iter().chain(wheels).map(move |(mesh, at, size)| {
            (mesh, base * Mat4::from_translation(at) * Mat4::from_scale(Vec3::splat(size)))
        })
    }

    pub fn draw_ghost(&self, centre: Vec3, rotation: Quat, frame: &mut Frame) {
        self.draw_as_glass(placed(centre, rotation), Mix::Translucent, CYAN.faded(0.3), frame);
    }

    /// Its shape, through whatever hides it.
    pub fn draw_through(&self, frame: &mut Frame) {
        let base = placed(self.centre.at(frame.blend), self.rotation.at(frame.blend));
        self.draw_as_glass(base, Mix::Overlay, Colour::WHITE.faded(0.5), frame);
    }

    fn draw_as_glass(&self, base: Mat4, mix: Mix, tint: Colour, frame: &mut Frame) {
        for (mesh, place) in self.parts(base) {
            frame.draw(mesh, place).material(&Material::plain(mix)).tint(tint).glow(1.0);
        }
    }
}

/// How far a point is over the road, and the road's normal.
fn deck_under(game: &Road, point: Vec3) -> Option<(f32, Vec3)> {
    if let Some(track) = game.track() {
        return track.deck_under(point, 60.0).map(|deck| (deck.height, deck.normal));
    }
    let deck = game.ribbon().at(game.along());
    let from_middle = point - game.local(deck.centre);
    let height = from_middle.dot(deck.up());
    let is_over = height > -0.5 && from_middle.dot(deck.right()).abs() < deck.half_width;
    is_over.then(|| (height, deck.up()))
}
