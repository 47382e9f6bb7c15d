//! What stands at street level. The tarmac and its markings are drawn by the ground's shader.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::procgen::{Mesh, Rng};

use super::{City, IRON, LOT};

/// From a block's centre to its kerb.
const KERB: f32 = 25.0;

impl City {
    /// A lamp on each side of a block, and some parked cars.
    pub(super) fn furnish_streets(&mut self, centre: Vec3, rng: &mut Rng) {
        for side in 0..4 {
            let place = |mesh: Mesh| {
                mesh.turned(Quat::from_rotation_y(FRAC_PI_2 * side as f32)).moved(centre)
            };
            let foot = Vec3::Z * (KERB - 0.6);
            let lamp =
                Mesh::cuboid(Vec3::new(0.6, 0.3, 2.2)).moved(foot + Vec3::new(0.0, 7.0, 0.9));
            let post = Mesh::cone(0.16, 7.4, 4).moved(foot + Vec3::Y * 3.7).coloured(IRON);
            self.decor.add(&place(post.and(lamp.coloured(Colour::hex(0xffe2a8)).glowing(1.0))));
            let bulb =
                Quat::from_rotation_y(FRAC_PI_2 * side as f32) * (foot + Vec3::new(0.0, 5.0, 1.5));
            self.lamps.push((centre + bulb, Colour::rgb(1.5, 1.05, 0.3), 14.0));
            if rng.chance(0.55) {
                let paint = Colour::hex(rng.pick(&[0xf2c14e, 0xe85d75, 0x5fc9d8, 0xe8e4f0]));
                let body =
                    Mesh::cuboid(Vec3::new(4.4, 0.9, 1.9)).moved(Vec3::Y * 0.7).coloured(paint);
                let cabin = Mesh::cuboid(Vec3::new(2.3, 0.7, 1.7))
                    .moved(Vec3::new(-0.2, 1.4, 0.0))
                    .coloured(IRON.shaded(1.5));
                let wheels = [-1.4, 1.4].map(|x| {
                    Mesh::cuboid(Vec3::new(0.7, 0.7, 2.0))
                        .moved(Vec3::new(x, 0.3, 0.0))
                        .coloured(IRON)
                });
                let car: Mesh = [body, cabin].into_iter().chain(wheels).collect();
                self.solids.add(&place(car.moved(Vec3::new(rng.signed() * 17.0, 0.0, KERB + 1.3))));
            }
        }
    }

    /// A lawn ringed with blossom trees.
    pub(super) fn add_park(&mut self, centre: Vec3, rng: &mut Rng) {
        self.parks.push(centre);
        self.decor.add(
            &Mesh::cuboid(Vec3::new(LOT, 0.1, LOT)).moved(centre).coloured(Colour::hex(0x2f8f84)),
        );
        for (side, slot) in (0..4).flat_map(|side| (0..3).map(move |slot| (side, slot))) {
            let along = Vec3::new(
                slot as f32 * 12.0 - 17.0 + rng.signed() * 2.0,
                0.0,
                17.0 + rng.signed() * 2.0,
            );
            let (foot, size) = (
                centre + Quat::from_rotation_y(FRAC_PI_2 * side as f32) * along,
                rng.range(2.2, 3.4),
            );
            let blossom = Colour::hex(rng.pick(&[0xff9ec7, 0xffc2dc, 0xf07ab5]));
            self.decor.add(&Mesh::cone(0.45, 7.0, 5).moved(foot + Vec3::Y * 3.5).coloured(IRON));
            for (offset, radius) in
                [(Vec3::ZERO, size), (rng.direction().with_y(-0.3) * size, size * 0.65)]
            {
                let crown = Mesh::ball(radius, 7)
                    .scaled(Vec3::new(1.0, 0.8, 1.0))
                    .moved(foot + offset + Vec3::Y * (3.0 + size));
                self.decor.add(&crown.coloured(blossom).glowing(0.2));
            }
        }
    }
}
