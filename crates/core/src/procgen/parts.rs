//! Shorthand for modelling from simple shapes: each is a mesh already placed and coloured.
//!
//! Places and sizes may be a `Vec3` or an array, and colours a [`Colour`] or `0xrrggbb`.
//!
//! ```
//! use oddmoves_core::procgen::parts::{bead, block};
//!
//! let eye = bead([0.2, 0.8, -0.5], 0.1, 0x000000);
//! let robot = block([0.0; 3], [1.0; 3], 0x8fe3d0).and(eye.paired());
//! assert_eq!(robot.bounds().1.y, 1.0);
//! ```

use std::f32::consts::FRAC_PI_2;

use glam::{Quat, Vec2, Vec3};

use super::Mesh;
use crate::Colour;

/// A box that stands on `foot`, the middle of its base.
pub fn block(foot: impl Into<Vec3>, size: impl Into<Vec3>, colour: impl Into<Colour>) -> Mesh {
    let size = size.into();
    brick(foot.into() + Vec3::Y * size.y / 2.0, size.abs(), colour)
}

/// A box round its centre.
pub fn brick(centre: impl Into<Vec3>, size: impl Into<Vec3>, colour: impl Into<Colour>) -> Mesh {
    Mesh::cuboid(size.into()).moved(centre.into()).coloured(colour.into())
}

/// A [`block`] whose edges are rounded by `radius`.
pub fn pad(
    foot: impl Into<Vec3>,
    size: impl Into<Vec3>,
    radius: f32,
    colour: impl Into<Colour>,
) -> Mesh {
    let size = size.into();
    let centre = foot.into() + Vec3::Y * size.y / 2.0;
    Mesh::rounded_cuboid(size.abs(), radius).moved(centre).coloured(colour.into())
}

/// A [`brick`] worn as round as a bar of soap.
pub fn soap(centre: impl Into<Vec3>, size: impl Into<Vec3>, colour: impl Into<Colour>) -> Mesh {
    let size = size.into();
    let radius = size.min_element() * 0.3;
    Mesh::rounded_cuboid(size, radius).moved(centre.into()).coloured(colour.into())
}

/// An egg with these radii, as smooth as its size calls for.
pub fn blob(centre: impl Into<Vec3>, radii: impl Into<Vec3>, colour: impl Into<Colour>) -> Mesh {
    let radii = radii.into();
    // An eye is a few pixels across, and software GL pays for each triangle.
    let sides = match radii.max_element() {
        ..0.07 => 8,
        ..=0.15 => 10,
        _ => 16,
    };
    blob_of(sides, centre, radii, colour)
}

/// An egg with this many sides, for one that is stretched later or collided with.
pub fn blob_of(
    sides: usize,
    centre: impl Into<Vec3>,
    radii: impl Into<Vec3>,
    colour: impl Into<Colour>,
) -> Mesh {
    Mesh::ball(1.0, sides).scaled(radii.into()).moved(centre.into()).coloured(colour.into())
}

/// A round [`blob`].
pub fn bead(centre: impl Into<Vec3>, radius: f32, colour: impl Into<Colour>) -> Mesh {
    blob(centre, Vec3::splat(radius), colour)
}

/// A profile of (radius, height) pairs, spun round Y.
pub fn turned(profile: &[(f32, f32)], colour: impl Into<Colour>) -> Mesh {
    let profile: Vec<Vec2> = profile.iter().copied().map(Vec2::from).collect();
    Mesh::lathe(&profile, 16).coloured(colour.into())
}

/// An upright cylinder between two heights.
pub fn drum(radius: f32, bottom: f32, top: f32, colour: impl Into<Colour>) -> Mesh {
    turned(&[(0.0, bottom), (radius, bottom), (radius, top), (0.0, top)], colour)
}

/// An upright cone that stands on `foot`.
pub fn spike(foot: impl Into<Vec3>, radius: f32, height: f32, colour: impl Into<Colour>) -> Mesh {
    let centre = foot.into() + Vec3::Y * height / 2.0;
    Mesh::cone(radius, height, 10).moved(centre).coloured(colour.into())
}

/// A round bar between two points.
pub fn rod(from: Vec3, to: Vec3, radius: f32, colour: impl Into<Colour>) -> Mesh {
    let turn = Quat::from_rotation_arc(Vec3::Y, (to - from).normalize_or(Vec3::Y));
    let sides = (4.0 + radius.sqrt() * 18.0).min(24.0) as usize;
    let bar = Mesh::cylinder(radius, from.distance(to), sides);
    bar.turned(turn).moved(from.midpoint(to)).coloured(colour.into())
}

/// A ring that faces along Z.
pub fn hoop(
    centre: impl Into<Vec3>,
    radius: f32,
    thickness: f32,
    colour: impl Into<Colour>,
) -> Mesh {
    let ring = Mesh::torus(radius, thickness, 18).turned(Quat::from_rotation_x(FRAC_PI_2));
    ring.moved(centre.into()).coloured(colour.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stands_on_its_foot_or_round_its_centre() {
        let (at, size) = (Vec3::new(1.0, 2.0, 3.0), Vec3::splat(2.0));
        for (mesh, bottom, top) in [
            (block(at, size, 0xff8000), 2.0, 4.0),
            (pad(at, size, 0.2, 0xff8000), 2.0, 4.0),
            (spike(at, 1.0, 2.0, 0xff8000), 2.0, 4.0),
            (drum(1.0, 2.0, 4.0, 0xff8000), 2.0, 4.0),
            (rod(at, at + Vec3::Y * 2.0, 0.1, 0xff8000), 2.0, 4.0),
            (brick(at, size, 0xff8000), 1.0, 3.0),
            (soap(at, size, 0xff8000), 1.0, 3.0),
            (bead(at, 1.0, 0xff8000), 1.0, 3.0),
            (hoop(at, 0.9, 0.1, 0xff8000), 1.0, 3.0),
        ] {
            let (low, high) = mesh.bounds();
            assert!((low.y - bottom).abs() < 0.05 && (high.y - top).abs() < 0.05, "{low} {high}");
            assert_eq!(mesh.vertices[0].colour, [255, 128, 0, 255]);
        }
    }
}
