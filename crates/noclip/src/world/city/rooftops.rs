//! What stands on roofs.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Rng};

use super::{City, IRON};

impl City {
    /// Puts something within `room` metres of a point on a roof.
    pub(super) fn furnish_roof(&mut self, at: Vec3, room: f32, rng: &mut Rng) {
        let spot = at + Vec3::new(rng.signed(), 0.0, rng.signed()) * (room - 3.0);
        match rng.below(4) {
            0 => {
                self.add_billboard(at, Quat::from_rotation_y(FRAC_PI_2 * rng.below(4) as f32), rng)
            }
            1 => {
                let tank =
                    [(0.0, -0.1), (1.0, -0.1), (1.0, 2.0), (2.6, 2.4), (2.6, 6.5), (0.0, 8.0)]
                        .map(Vec2::from);
                self.solids.add(&Mesh::lathe(&tank, 8).moved(spot).coloured(Colour::hex(0xc9785a)));
            }
            _ => {
                let hut = Mesh::cuboid(Vec3::new(5.0, 3.2, 4.0)).moved(spot + Vec3::Y * 1.5);
                let vent =
                    Mesh::cuboid(Vec3::new(2.0, 1.6, 2.0)).moved(at * 2.0 - spot + Vec3::Y * 0.7);
                self.solids.add(&hut.and(vent).coloured(Colour::hex(0x9c98c0)));
            }
        }
    }

    /// An aerial with a warning light.
    pub(super) fn add_mast(&mut self, foot: Vec3, height: f32) {
        self.decor
            .add(&Mesh::cone(0.6, height, 4).moved(foot + Vec3::Y * height / 2.0).coloured(IRON));
        self.decor.add(
            &Mesh::ball(0.7, 4)
                .moved(foot + Vec3::Y * height)
                .coloured(Colour::hex(0xff4a5a))
                .glowing(1.0),
        );
    }
}
