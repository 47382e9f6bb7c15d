//! The cat on screen: a stance that follows what it is doing, and the mark under its paw.

mod body;
mod stance;

use oddmoves_core::glam::{Mat4, Quat, Vec3, vec3};
use oddmoves_core::math::{ramp, smoothstep};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::prelude::QueryFilter;
use oddmoves_core::{DT, Look};
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use self::body::Body;
use self::stance::Stance;
use super::paint::{TOMATO, bays};
use crate::world::cat::{Doing, PAW};
use crate::world::house::House;
use crate::{Mishap, Ratformer};

/// A pounce on a rat that has fallen to the floor takes this long, and lands this far from it.
const POUNCE_SECONDS: f32 = 0.3;
const POUNCE_GAP: f32 = 5.5;

pub struct CatFigure {
    /// With its stance a tick ago, and now.
    cat: Option<(Body, [Stance; 2])>,
    /// Where one with no beat sits and watches.
    seat: Option<Vec3>,
    /// From where to where, and for how long so far.
    pounce: Option<(Vec3, Vec3, f32)>,
    mark: [GpuMesh; 2],
}

impl CatFigure {
    pub fn new(game: &Ratformer) -> Self {
        let seat = game.cat.is_none().then(|| seat(game.house())).flatten();
        let mark = [Mesh::torus(1.0, 0.05, 28), paw_print()].map(|mesh| GpuMesh::new(&mesh));
        let mut figure = Self { cat: None, seat, pounce: None, mark };
        figure.cat = figure.wanted(game).map(|stance| (Body::new(), [stance; 2]));
        figure
    }

    pub fn tick(&mut self, game: &Ratformer) {
        let Some(feet) = self.cat.as_ref().map(|(_, [_, now])| now.feet) else { return };
        let is_on_floor = game.rat().body.bounds().0.y < game.house().room.from.y + 1.5;
        if game.mishap() == Some(Mishap::Fell) && game.house().room.cat && is_on_floor {
            let (.., seconds) = self.pounce.get_or_insert_with(|| pounce(game, feet));
            *seconds += DT;
        }
        if let Some((wanted, (_, stances))) = self.wanted(game).zip(self.cat.as_mut()) {
            *stances = [stances[1], stances[1].toward(wanted)];
        }
    }

    fn wanted(&self, game: &Ratformer) -> Option<Stance> {
        let rat = game.rat().rail.centre;
        if let Some((from, to, seconds)) = self.pounce {
            let share = ramp(0.0, POUNCE_SECONDS, seconds);
            let feet = from.lerp(to, share) + Vec3::Y * 6.0 * share * (1.0 - share);
            return Some(Stance::pouncing(feet, Look::towards(rat - to).yaw, rat, share));
        }
        let sitting = |seat: Vec3| Stance::sitting(seat, Look::towards(rat - seat).yaw, rat);
        game.cat
            .as_ref()
            .map(|cat| Stance::of(cat, rat, game.cat_tuning.cat_warning))
            .or(self.seat.map(sitting))
    }

    pub fn draw(&self, game: &Ratformer, frame: &mut Frame) {
        let Some((body, [before, now])) = &self.cat else { return };
        let stance = before.blended(*now, frame.blend);
        body.draw(&stance, game.rat().rail.centre, frame);
        let below = game.house().physics.ray(
            stance.feet + Vec3::Y,
            stance.feet - Vec3::Y * 20.0,
            QueryFilter::default(),
        );
        below.inspect(|hit| frame.contact_shadow(hit.point, hit.normal, 2.8, hit.distance - 1.0));

        let Some((cat, Doing::WindingUp(at))) = game.cat.as_ref().map(|cat| (cat, cat.doing))
        else {
            return;
        };
        // The ring closes on the print as the warning runs out.
        let due = cat.seconds / game.cat_tuning.cat_warning;
        let (paint, turn) =
            (Material::plain(Mix::Translucent), Quat::from_rotation_y(-cat.facing.yaw));
        let sizes = [PAW * (2.0 - due), PAW * smoothstep(0.0, 0.15, due).max(0.01)];
        for (mesh, size) in
            [(&self.mark[0], sizes[0]), (&self.mark[0], PAW), (&self.mark[1], sizes[1])]
        {
            let place = Mat4::from_scale_rotation_translation(
                vec3(size, 1.0, size),
                turn,
                at + Vec3::Y * 0.06,
            );
            frame
                .draw(mesh, place)
                .tint(TOMATO.shaded(1.15).faded(0.55 + due * 0.4))
                .glow(1.0)
                .material(&paint);
        }
    }
}

fn paw_print() -> Mesh {
    let pad = |x: f32, z: f32, radius: f32| Mesh::cylinder(radius, 0.02, 14).moved(vec3(x, 0.0, z));
    pad(0.0, 0.25, 0.42).and(pad(0.2, -0.5, 0.18).and(pad(0.55, -0.18, 0.17)).paired())
}

fn has_room_at(house: &House, feet: Vec3) -> bool {
    let is_inside = feet.clamp(house.room.from, house.room.to) == feet;
    is_inside
        && [2.6, 5.0]
            .iter()
            .all(|y| !house.physics.ball_overlaps(feet + Vec3::Y * y, 2.3, QueryFilter::default()))
}

/// A clear patch of the cat's floor, as near as can be to a third of the way along the room.
fn seat(house: &House) -> Option<Vec3> {
    let (from, to) = (house.room.from, house.room.to);
    let along = bays(to.z - from.z, 2.0).0.map(|z| z + from.z.midpoint(to.z));
    let seats = along.flat_map(|z| [to.x - 3.5, from.x + 3.5].map(|x| vec3(x, from.y, z)));
    let from_ideal = |seat: &Vec3| (seat.z - (to.z * 2.0 + from.z) / 3.0).abs();
    let seats = seats.filter(|seat| house.room.cat && has_room_at(house, *seat));
    seats.min_by(|a, b| from_ideal(a).total_cmp(&from_ideal(b)))
}

/// It lands where there is room, and if it can, beyond the rat and facing the camera.
fn pounce(game: &Ratformer, from: Vec3) -> (Vec3, Vec3, f32) {
    let rat = game.rat().rail.centre.with_y(game.house().room.from.y);
    let places = [0.5, -0.5, 0.0, 1.1, -1.1, 1.6, -1.6, 2.3, -2.3].map(|turn| {
        rat + Quat::from_rotation_y(turn) * game.camera().look.level_forward() * POUNCE_GAP
    });
    let is_clear = |at: &Vec3| {
        has_room_at(game.house(), *at) && game.house().physics.can_see(*at + Vec3::Y, rat + Vec3::Y)
    };
    let to = places.into_iter().find(is_clear).unwrap_or(places[0]);
    (to.move_towards(from, 9.0), to, 0.0)
}
