//! The pictures that a level puts on its walls and floor.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::Game;
use oddmoves_core::glam::{Quat, Vec3, vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::kit::Kit;

use crate::SkateBail;
use crate::world::park::Mural;

/// On the floor a picture's layers are pressed to this share of their depth, to stay under the wheels.
const TRODDEN: f32 = 0.2;

/// One in its place, in a room that reaches so far from its middle.
pub fn placed(mural: &Mural, reach: Vec3) -> Mesh {
    let (at, scale) = (mural.at, mural.scale.map_or(1.0, |scale| scale.0));
    let picture = Kit(SkateBail::ASSETS).mesh(&mural.figure).scaled(vec3(scale, scale, 1.0));
    let picture = picture.turned(Quat::from_rotation_z(-mural.yaw.to_radians()));
    if at.y <= 0.0 {
        let pressed = picture.scaled(vec3(1.0, 1.0, TRODDEN));
        return pressed.turned(Quat::from_rotation_x(-FRAC_PI_2)).moved(at.with_y(0.0));
    }
    let is_on_side = reach.x - at.x.abs() < reach.z - at.z.abs();
    let outward = if is_on_side { Vec3::X * at.x.signum() } else { Vec3::Z * at.z.signum() };
    let on_wall = at + outward * (reach.dot(outward.abs()) - at.dot(outward) - 0.05);
    picture.turned(Quat::from_rotation_y((-outward.x).atan2(-outward.z))).moved(on_wall)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_figure_lies_against_each_wall_and_the_floor_and_inside_the_room() {
        let reach = vec3(60.0, 50.0, 40.0);
        let places = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z]
            .map(|way| (way, way * reach * 0.9 + Vec3::Y * 20.0));
        for name in Kit(SkateBail::ASSETS).names() {
            for (outward, at) in places.into_iter().chain([(Vec3::NEG_Y, Vec3::ZERO)]) {
                let mural = Mural { figure: name.into(), at, scale: None, yaw: 30.0 };
                let surface = reach.with_y(0.0).dot(outward.abs());
                for corner in placed(&mural, reach).positions() {
                    let proud = surface - corner.dot(outward);
                    assert!((-0.01..0.35).contains(&proud), "{name} is {proud} m from {outward}");
                }
            }
        }
    }
}
