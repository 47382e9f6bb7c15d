//! The basic shapes. Round ones stand along Y, and `sides` sets how smooth they are.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Quat, Vec2, Vec3};

use super::{Mesh, Vertex};
use crate::math::{cos, sin};

impl Mesh {
    /// A box of this width, height and depth.
    pub fn cuboid(size: Vec3) -> Self {
        let mut mesh = Self::default();
        for out in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z] {
            let up = if out.y == 0.0 { Vec3::Y } else { Vec3::Z };
            let right = up.cross(out);
            mesh.add_face(
                &[-right - up, right - up, right + up, up - right]
                    .map(|to| (out + to) * size / 2.0),
            );
        }
        mesh
    }

    /// A box with edges and corners rounded off to `radius`.
    pub fn rounded_cuboid(size: Vec3, radius: f32) -> Self {
        let radius = radius.min(size.min_element() / 2.0);
        let inner = size / 2.0 - radius;
        // Each face is a grid whose outer cells are wrapped round the inner box.
        let stops = [-1.0_f32, -0.45, -1e-4, 1e-4, 0.45, 1.0];
        let mut mesh = Self::default();
        for out in [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z] {
            let up = if out.y == 0.0 { Vec3::Y } else { Vec3::Z };
            let right = up.cross(out);
            mesh.add(&Self::grid(5, 5, |column, row| {
                let outward = out + right * stops[column] + up * stops[row];
                let position = outward.signum() * inner + outward.normalize() * radius;
                Vertex::new(
                    position,
                    outward.normalize(),
                    Vec2::new(position.dot(right), position.dot(up)),
                )
            }));
        }
        mesh
    }

    /// A wedge that rises toward -Z.
    pub fn ramp(size: Vec3) -> Self {
        let side = [Vec2::new(-0.5, 0.5), Vec2::new(-0.5, -0.5), Vec2::new(0.5, -0.5)];
        Self::prism(&side, -0.5, 0.5).turned(Quat::from_rotation_z(FRAC_PI_2)).scaled(size)
    }

    /// A wall with a round-topped way through along Z.
    pub fn arch(size: Vec3) -> Self {
        let curve = (0..=10).map(|step| on_circle(PI * step as f32 / 10.0) * 0.28);
        let outside =
            [(-0.28, -0.5), (-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (0.28, -0.5)];
        let front: Vec<Vec2> = curve.chain(outside.map(Vec2::from)).collect();
        Self::prism(&front, -0.5, 0.5).turned(Quat::from_rotation_x(-FRAC_PI_2)).scaled(size)
    }

    /// A sphere.
    pub fn ball(radius: f32, sides: usize) -> Self {
        Self::capsule(radius, 0.0, sides)
    }

    /// A cylinder with round ends, whose centres are `length` apart.
    pub fn capsule(radius: f32, length: f32, sides: usize) -> Self {
        let steps = sides.div_ceil(4).max(1);
        let cap = |from: f32, y: f32| {
            (0..=steps).map(move |step| {
                let normal = on_circle(from + FRAC_PI_2 * step as f32 / steps as f32);
                (normal * radius + Vec2::Y * y, normal)
            })
        };
        let upper = cap(0.0, length / 2.0).skip(usize::from(length == 0.0));
        Self::revolve(&cap(-FRAC_PI_2, -length / 2.0).chain(upper).collect::<Vec<_>>(), sides)
    }

    /// A cylinder with flat ends.
    pub fn cylinder(radius: f32, height: f32, sides: usize) -> Self {
        let y = height / 2.0;
        Self::lathe(&[(0.0, -y), (radius, -y), (radius, y), (0.0, y)].map(Vec2::from), sides)
    }

    /// A cone, point up.
    pub fn cone(radius: f32, height: f32, sides: usize) -> Self {
        let y = height / 2.0;
        Self::lathe(&[(0.0, -y), (radius, -y), (0.0, y)].map(Vec2::from), sides)
    }

    /// A ring lying flat, made of a tube `thickness` in radius.
    pub fn torus(radius: f32, thickness: f32, sides: usize) -> Self {
        let section = (0..=8).map(|step| on_circle(TAU * step as f32 / 8.0));
        let profile: Vec<_> =
            section.map(|normal| (Vec2::X * radius + normal * thickness, normal)).collect();
        Self::revolve(&profile, sides)
    }

    /// A profile of (radius, y) points, from the bottom up, spun round Y. Its corners stay sharp.
    pub fn lathe(profile: &[Vec2], sides: usize) -> Self {
        let band = |ends: &[Vec2]| {
            let normal = -(ends[1] - ends[0]).perp().normalize_or_zero();
            Self::revolve(&[(ends[0], normal), (ends[1], normal)], sides)
        };
        profile.windows(2).map(band).collect()
    }

    /// A square bar between two points.
    pub fn beam(from: Vec3, to: Vec3, thickness: f32) -> Self {
        Self::cuboid(Vec3::new(thickness, from.distance(to), thickness))
            .turned(crate::math::upright(to - from, Vec3::NEG_Z))
            .moved(from.midpoint(to))
    }

    /// A sheet of cells. Its front is the side where columns run right and rows run up.
    pub fn grid(
        columns: usize,
        rows: usize,
        mut vertex: impl FnMut(usize, usize) -> Vertex,
    ) -> Self {
        let mut mesh = Self::default();
        for row in 0..=rows {
            for column in 0..=columns {
                let here = mesh.vertices.len() as u32;
                mesh.vertices.push(vertex(column, row));
                if row > 0 && column > 0 {
                    let below = here - columns as u32 - 1;
                    mesh.triangles.extend([[below - 1, below, here], [below - 1, here, here - 1]]);
                }
            }
        }
        mesh
    }

    /// Spins (point, normal) pairs round Y.
    fn revolve(profile: &[(Vec2, Vec2)], sides: usize) -> Self {
        let rows = profile.len() - 1;
        let mut mesh = Self::grid(sides, rows, |column, row| {
            // The seam and the poles must meet exactly, or rays slip through.
            let around = on_circle(TAU * (column % sides) as f32 / sides as f32);
            let spin = |flat: Vec2| Vec3::new(flat.x * around.x, flat.y, -flat.x * around.y);
            let (point, normal) = profile[row];
            let uv = Vec2::new(column as f32 / sides as f32, row as f32 / rows as f32);
            Vertex::new(
                spin(if point.x < 1e-5 { point.with_x(0.0) } else { point }),
                spin(normal),
                uv,
            )
        });
        let at = |index: u32| mesh.vertices[index as usize].position;
        mesh.triangles.retain(|&[a, b, c]| at(a) != at(b) && at(b) != at(c));
        mesh
    }
}

fn on_circle(angle: f32) -> Vec2 {
    Vec2::new(cos(angle), sin(angle))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// By the divergence theorem. It is right only if the mesh is closed and faces outward.
    fn volume(mesh: &Mesh) -> f32 {
        mesh.clone()
            .moved(Vec3::new(1.0, 2.0, 3.0))
            .corners()
            .map(|[a, b, c]| a.dot(b.cross(c)) / 6.0)
            .sum()
    }

    #[test]
    fn every_shape_is_closed_and_faces_outward() {
        let size = Vec3::new(1.0, 2.0, 3.0);
        let letter_u = [(0, 0), (0, 3), (1, 3), (1, 1), (2, 1), (2, 3), (3, 3), (3, 0)];
        let letter_u = letter_u.map(|(x, z)| Vec2::new(x as f32, z as f32));
        for (name, mesh, expected) in [
            ("cuboid", Mesh::cuboid(size), 6.0),
            ("mirrored", Mesh::cuboid(size).scaled(Vec3::new(-1.0, 1.0, 1.0)), 6.0),
            ("rounded", Mesh::rounded_cuboid(size, 0.1), 5.95),
            ("ramp", Mesh::ramp(size), 3.0),
            ("arch", Mesh::arch(size), 6.0 * (1.0 - 0.28 - PI * 0.28 * 0.28 / 2.0)),
            ("ball", Mesh::ball(1.0, 48), 4.0 / 3.0 * PI),
            ("capsule", Mesh::capsule(1.0, 2.0, 48), 10.0 / 3.0 * PI),
            ("cylinder", Mesh::cylinder(1.0, 2.0, 48), 2.0 * PI),
            ("cone", Mesh::cone(1.0, 3.0, 48), PI),
            ("torus", Mesh::torus(2.0, 0.5, 48), 2.0 * TAU * 0.5_f32.sqrt()),
            ("prism", Mesh::prism(&letter_u, 1.0, 3.0), 14.0),
        ] {
            assert!((volume(&mesh) / expected - 1.0).abs() < 0.02, "{name}: {}", volume(&mesh));
            for (corners, [a, b, c]) in mesh.triangles.iter().zip(mesh.corners()) {
                let normal = mesh.vertices[corners[0] as usize].normal;
                assert!(normal.dot((b - a).cross(c - a)) > 0.0, "{name} has a normal pointing in");
            }
        }
    }

    #[test]
    fn a_ramp_rises_toward_negative_z() {
        let ramp = Mesh::ramp(Vec3::splat(2.0));
        assert!(ramp.positions().filter(|corner| corner.y > 0.0).all(|corner| corner.z < 0.0));
    }
}
