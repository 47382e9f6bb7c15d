//! Scenery that is typed rather than modelled: a figure is a TOML list of shapes and other figures.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, TAU};

use glam::{EulerRot, Mat4, Quat, Vec2, Vec3, vec3};
use serde::Deserialize;

use super::Mesh;
use crate::math::sin;
use crate::{Assets, Colour};

/// The figures of a game, which are its files `figures/NAME.toml`.
#[derive(Clone, Copy, Debug)]
pub struct Kit(pub Assets);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FigureFile {
    parts: Vec<Part>,
}

/// One line of a figure's file.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// A shape, or another figure.
    is: String,
    at: Vec3,
    size: Option<Vec3>,
    /// Degrees about X, Y and Z.
    turn: Vec3,
    colour: Option<Colour>,
    glow: f32,
    /// Each further copy is the last one grown, twisted and stepped, about the figure's origin.
    copies: u32,
    grow: f32,
    twist: Vec3,
    step: Vec3,
    /// Whether it is mirrored across X too.
    pair: bool,
    /// Degrees a second about its own axes; and degrees that it rocks to either side.
    spin: Vec3,
    swing: Vec3,
}

impl Kit {
    /// Every figure's name.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.0.names("figures/", ".toml")
    }

    /// The lines of one figure.
    ///
    /// # Panics
    /// If the game ships no such figure, or a mistake in it.
    pub fn parts(self, name: &str) -> Vec<Part> {
        self.0.toml::<FigureFile>(&format!("figures/{name}.toml")).parts
    }

    /// A whole figure, standing still.
    pub fn mesh(self, name: &str) -> Mesh {
        self.parts(name).iter().map(|part| self.placed(part)).collect()
    }

    /// A part with all its copies, each in its place.
    pub fn placed(self, part: &Part) -> Mesh {
        let shape = self.shape(part);
        let all: Mesh = part.places().map(|place| shape.clone().transformed(place)).collect();
        if part.pair { all.paired() } else { all }
    }

    /// A part at its size, round the origin.
    pub fn shape(self, part: &Part) -> Mesh {
        let size = part.size.unwrap_or(Vec3::ONE);
        let mesh = match (faceted(&part.is, size), smooth(&part.is, size)) {
            (Some(unit), _) => unit.scaled(size).faceted(),
            (_, Some(unit)) => unit.scaled(size),
            _ => self.mesh(&part.is).scaled(size),
        };
        match part.colour {
            Some(colour) => mesh.coloured(colour).glowing(part.glow),
            None => mesh,
        }
    }
}

impl Part {
    /// Where it and each of its copies go.
    pub fn places(&self) -> impl Iterator<Item = Mat4> {
        let growth = Vec3::splat(1.0 + self.grow);
        let next = Mat4::from_scale_rotation_translation(growth, rotation(self.twist), self.step);
        let first = Mat4::from_rotation_translation(rotation(self.turn), self.at);
        let copies = std::iter::successors(Some(first), move |last| Some(next * *last));
        copies.take(1 + self.copies as usize)
    }

    /// Whether it spins or swings.
    pub fn moves(&self) -> bool {
        self.spin != Vec3::ZERO || self.swing != Vec3::ZERO
    }

    /// How it has turned about its own middle by this time.
    pub fn pose(&self, seconds: f32) -> Mat4 {
        /// Seconds for a swing there and back.
        const PERIOD: f32 = 2.4;
        let rocking = sin(seconds * TAU / PERIOD);
        Mat4::from_quat(rotation(self.spin * seconds + self.swing * rocking))
    }
}

fn rotation(degrees: Vec3) -> Quat {
    let [x, y, z] = degrees.to_array().map(f32::to_radians);
    Quat::from_euler(EulerRot::YXZ, y, x, z)
}

/// The shapes that show their flat faces, a metre each way.
fn faceted(shape: &str, size: Vec3) -> Option<Mesh> {
    Some(match shape {
        "box" => Mesh::cuboid(Vec3::ONE),
        "ball" => Mesh::ball(0.5, 10),
        "cone" => Mesh::cone(0.5, 1.0, 7),
        "drum" => Mesh::cylinder(0.5, 1.0, 10),
        "gem" => Mesh::ball(0.5, 4),
        "pyramid" => Mesh::cone(0.707, 1.0, 4).turned(Quat::from_rotation_y(FRAC_PI_4)),
        "wedge" => Mesh::ramp(Vec3::ONE),
        "tube" => hollow(&[(0.5, -0.5), (0.5, 0.5)]),
        "funnel" => hollow(&[(0.22, -0.5), (0.3, -0.1), (0.5, 0.5)]),
        "barrel" => hollow(&[(0.3, -0.5), (0.45, -0.25), (0.5, 0.1), (0.44, 0.35), (0.34, 0.5)]),
        // Its depth is the thickness of its tube.
        "ring" => {
            let corners = [(-1.0, 0.0), (0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
            let section =
                corners.map(|(out, up)| Vec2::new(0.5 + out * size.z / size.x / 2.0, up / 2.0));
            Mesh::lathe(&section, 20).turned(Quat::from_rotation_x(FRAC_PI_2))
        }
        _ => return None,
    })
}

/// The rounded shapes, and the cut-outs, which have one face and it is toward +Z.
fn smooth(shape: &str, size: Vec3) -> Option<Mesh> {
    let facing = |mesh: Mesh| mesh.turned(Quat::from_rotation_x(FRAC_PI_2));
    let cut_out = |corners: &[(f32, f32)]| {
        let mut mesh = Mesh::default();
        mesh.add_face(&corners.iter().map(|&(x, y)| vec3(x, y, 0.0)).collect::<Vec<_>>());
        mesh
    };
    let washer = |inner: f32| facing(Mesh::lathe(&[Vec2::X * 0.5, Vec2::X * inner], 18));
    Some(match shape {
        "egg" => Mesh::ball(0.5, 10),
        "card" => cut_out(&[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]),
        "flag" => cut_out(&[(0.0, -0.5), (0.5, 0.5), (-0.5, 0.5)]),
        "dot" => washer(0.0),
        // Its depth is the width of its rim.
        "rim" => washer(0.5 - size.z / size.x),
        _ => return None,
    })
}

/// A wall round the Z axis, from (radius, z) points, to be seen from inside too.
fn hollow(profile: &[(f32, f32)]) -> Mesh {
    let mut points: Vec<Vec2> = profile.iter().map(|(radius, z)| Vec2::new(*radius, *z)).collect();
    points.extend(points.clone().iter().rev().map(|point| *point * Vec2::new(0.94, 1.0)));
    points.push(points[0]);
    Mesh::lathe(&points, 12).turned(Quat::from_rotation_x(FRAC_PI_2))
}

#[cfg(test)]
mod tests {
    use super::*;

    const KIT: Kit = Kit(Assets(&[
        ("figures/post.toml", b"parts = [{ is = 'box', at = [0, 1, 0], size = [1, 2, 1], colour = '#ff8000' }]"),
        ("figures/fence.toml", b"parts = [{ is = 'post', at = [2, 0, 0], copies = 2, step = [3, 0, 0], pair = true }]"),
        ("figures/poster.toml", b"parts = [{ is = 'card' }, { is = 'flag' }, { is = 'dot' }, { is = 'rim', size = [2, 2, 0.2] }]"),
    ]));

    #[test]
    fn a_figure_of_figures_is_copied_and_mirrored_in_their_colours() {
        let fence = KIT.mesh("fence");
        assert_eq!(fence.triangles.len(), 6 * KIT.mesh("post").triangles.len());
        assert_eq!(fence.bounds(), (vec3(-8.5, 0.0, -0.5), vec3(8.5, 2.0, 0.5)));
        assert!(fence.vertices.iter().all(|vertex| vertex.colour[..3] == [255, 128, 0]));
    }

    #[test]
    fn every_cut_out_faces_along_z() {
        for part in KIT.parts("poster") {
            let areas = KIT
                .shape(&part)
                .corners()
                .map(|[a, b, c]| (b - a).cross(c - a).z)
                .collect::<Vec<_>>();
            assert!(areas.iter().all(|area| *area > -1e-6), "{}", part.is);
            assert!(areas.iter().sum::<f32>() > 0.9, "{}", part.is);
        }
    }
}
