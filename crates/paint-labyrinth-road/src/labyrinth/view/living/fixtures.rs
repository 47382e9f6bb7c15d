//! What stands on a living island: braziers, stalls, loot, landmarks, boats and the lighthouse.

use std::f32::consts::{FRAC_PI_2, PI};

use oddmoves_core::glam::{Mat4, Vec2, Vec3};
use oddmoves_core::math::ramp;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, Game, Status};
use oddmoves_shell::render::{GpuMesh, Material, Mix};

use super::palette::{self, BLOSSOM, SHOOT};
use super::{landmarks, tiles_in, window};
use crate::labyrinth::maze::Item;
use crate::labyrinth::view::light::Night;
use crate::labyrinth::view::models;
use crate::labyrinth::world::isle::Ground;
use crate::labyrinth::{Chore, Labyrinth};

pub struct Fixtures {
    /// In the order of [`Item`].
    items: [GpuMesh; 4],
    /// In the order of `Kind`.
    landmarks: [GpuMesh; 9],
    brazier: GpuMesh,
    flame: GpuMesh,
    teasel: GpuMesh,
    stall: GpuMesh,
    boat: GpuMesh,
    tower: GpuMesh,
    beam: GpuMesh,
    ring: GpuMesh,
}

impl Fixtures {
    pub fn new() -> Self {
        let upload = |make: fn() -> Mesh| GpuMesh::with_levels(&make());
        Self {
            items: [models::coin, models::flask, models::key, models::chest].map(upload),
            landmarks: landmarks::ALL.map(|make| GpuMesh::new(&make())),
            brazier: upload(landmarks::brazier),
            flame: upload(landmarks::flame),
            teasel: upload(landmarks::teasel),
            stall: upload(models::stall),
            boat: upload(landmarks::boat),
            tower: upload(landmarks::tower),
            beam: upload(models::beam),
            ring: upload(|| Mesh::torus(0.55, 0.045, 16).glowing(1.0)),
        }
    }

    pub fn draw(&self, game: &Labyrinth, night: &mut Night) {
        let time = night.frame.time;
        for at in tiles_in(window(game)) {
            let (plot, place) = (game.plot(at), game.on_land(at.as_vec2()));
            match plot.ground {
                Ground::Brazier => {
                    night.prop(&self.brazier, place, 0.0, 1.0).glow(0.3);
                    let blaze = if plot.is_firelit {
                        1.0 + 0.12 * (time * 13.0 + place.x).sin()
                    } else {
                        0.3
                    };
                    let tint = if plot.is_firelit { Colour::WHITE } else { Colour::hex(0xff4a3a) };
                    night.prop(&self.flame, place + Vec3::Y * 0.72, time * 4.0, blaze).tint(tint);
                }
                Ground::Stall => _ = night.prop(&self.stall, place, 0.0, 1.15).glow(0.55),
                Ground::Landmark => {
                    let mesh = &self.landmarks[palette::kind_at(game, at) as usize];
                    night.prop(mesh, place, 0.0, 1.0).glow(0.72);
                }
                _ => {}
            }
            match game.item(at) {
                // Its own secret stands over it, and it shows from afar as a reason to go.
                Some(Item::Chest) => {
                    _ = night.prop(&self.items[Item::Chest as usize], place, 0.2, 1.2).glow(0.4)
                }
                Some(item) if game.has_seen(at) => {
                    let afloat = place + Vec3::Y * (0.5 + 0.07 * (time * 2.5 + place.x).sin());
                    night.prop(&self.items[item as usize], afloat, (time * 2.0).sin() * 0.7, 1.15);
                }
                _ => {}
            }
        }
        for teasel in &game.land.teasels {
            night.prop(&self.teasel, game.on_land(teasel.as_vec2()), (time * 1.5).sin() * 0.3, 1.0);
        }
        self.draw_boats(game, night);
        self.draw_lighthouse(game, night);
        self.draw_chore(game, night);
    }

    fn draw_boats(&self, game: &Labyrinth, night: &mut Night) {
        let (sailing, rocking) = (game.living.sailing, (night.frame.time * 2.0).sin() * 0.08);
        let mut moor = |at: Vec2, way: Vec2| {
            let yaw = if way.x == 0.0 { FRAC_PI_2 } else { 0.0 };
            night.prop(&self.boat, game.on_land(at), yaw + rocking, 1.0).glow(0.5);
        };
        moor(game.land.start.as_vec2() + Vec2::new(-1.4, 1.2), Vec2::X);
        for (index, [one, other]) in game.land.crossings.iter().enumerate() {
            let (here, way) = (game.explorer().at, (*other - *one).signum().as_vec2());
            let ends = [one.as_vec2() + way, other.as_vec2() - way];
            let nearer = ends[usize::from(here.distance(ends[1]) < here.distance(ends[0]))];
            let is_aboard = sailing.is_some_and(|it| it.crossing == index);
            moor(if is_aboard { here.clamp(ends[0], ends[1]) } else { nearer }, way);
        }
    }

    fn draw_lighthouse(&self, game: &Labyrinth, night: &mut Night) {
        let is_great = game.land.has_dawn || game.land.is_voyage;
        let (size, time) = (if is_great { 1.35 } else { 0.7 }, night.frame.time);
        let foot = game.on_land(game.land.end.as_vec2()) - Vec3::Z * (size + 0.4);
        let lit = ramp(0.2, 0.9, game.seconds_since_win());
        night.prop(&self.tower, foot, 0.0, size).glow(0.35 + 0.3 * lit);
        let lamp = foot + Vec3::Y * 3.65 * size;
        if game.status() != Status::Won {
            let door = game.on_land(game.land.end.as_vec2()) + Vec3::Y * 0.05;
            night
                .prop(&self.ring, door, 0.0, 0.8 + 0.1 * (time * 4.0).sin())
                .tint(Colour::hex(0xffc95c));
            return;
        }
        night.prop(&self.flame, lamp, time * 4.0, size * lit * 1.3 + 0.01);
        for turn in [0.0, PI] {
            let sweep = Mat4::from_rotation_y(time * 0.9 + turn)
                * Mat4::from_scale(Vec3::splat(lit * size * 2.0 + 0.01));
            let transform = Mat4::from_translation(lamp + Vec3::Y * 0.3) * sweep;
            night.frame.draw(&self.beam, transform).material(&Material::plain(Mix::Additive));
        }
    }

    /// A ring on the tile that a press would change.
    fn draw_chore(&self, game: &Labyrinth, night: &mut Night) {
        let (at, height, colour) = match game.chore().filter(|_| game.status() == Status::Playing) {
            Some(Chore::Cut(at)) => (at, 0.9, BLOSSOM.mix(Colour::WHITE, 0.6)),
            Some(Chore::Sow(at)) => (at, 0.06, SHOOT),
            None => return,
        };
        let (place, throb) =
            (game.on_land(at.as_vec2()), 0.9 + 0.08 * (night.frame.time * 7.0).sin());
        night.prop(&self.ring, place + Vec3::Y * height, 0.0, throb).tint(colour);
    }
}
