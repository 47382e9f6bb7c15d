//! Landmarks, scenery and the rivals' heads, built from the shapes that `assets/road/figures` lists.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use oddmoves_core::glam::{EulerRot, Mat4, Quat, Vec2, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Colour, Game, parse_toml};
use oddmoves_shell::render::{Frame, GpuMesh};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::road::Road;

/// One of the game's own TOML files. A test reads them all, so a mistake in one never ships.
pub fn asset<T: DeserializeOwned>(path: &str) -> T {
    parse_toml(path, Road::ASSETS.text(path)).unwrap_or_else(|error| panic!("{error}"))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FigureFile {
    parts: Vec<Part>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Part {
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

fn rotation(degrees: Vec3) -> Quat {
    let [x, y, z] = degrees.to_array().map(f32::to_radians);
    Quat::from_euler(EulerRot::YXZ, y, x, z)
}

/// A wall round the Z axis, from (radius, z) points, to be seen from inside too.
fn hollow(profile: &[(f32, f32)]) -> Mesh {
    let mut points: Vec<Vec2> = profile.iter().map(|(radius, z)| Vec2::new(*radius, *z)).collect();
    points.extend(points.clone().iter().rev().map(|point| *point * Vec2::new(0.94, 1.0)));
    points.push(points[0]);
    Mesh::lathe(&points, 12).turned(Quat::from_rotation_x(FRAC_PI_2))
}

impl Part {
    /// At its size, round the origin.
    fn shape(&self) -> Mesh {
        let size = self.size.unwrap_or(Vec3::ONE);
        let unit = match self.is.as_str() {
            "box" => Mesh::cuboid(Vec3::ONE),
            "ball" => Mesh::ball(0.5, 10),
            "cone" => Mesh::cone(0.5, 1.0, 7),
            "drum" => Mesh::cylinder(0.5, 1.0, 10),
            "gem" => Mesh::ball(0.5, 4),
            "pyramid" => Mesh::cone(0.707, 1.0, 4).turned(Quat::from_rotation_y(FRAC_PI_4)),
            "wedge" => Mesh::ramp(Vec3::ONE),
            "tube" => hollow(&[(0.5, -0.5), (0.5, 0.5)]),
            "funnel" => hollow(&[(0.22, -0.5), (0.3, -0.1), (0.5, 0.5)]),
            "barrel" => {
                hollow(&[(0.3, -0.5), (0.45, -0.25), (0.5, 0.1), (0.44, 0.35), (0.34, 0.5)])
            }
            // Its depth is the thickness of its tube.
            "ring" => {
                let corners = [(-1.0, 0.0), (0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0)];
                let section =
                    corners.map(|(out, up)| Vec2::new(0.5 + out * size.z / size.x / 2.0, up / 2.0));
                Mesh::lathe(&section, 20).turned(Quat::from_rotation_x(FRAC_PI_2))
            }
            figure => return painted(mesh(figure).scaled(size), self.colour, self.glow),
        };
        painted(unit.scaled(size).faceted(), self.colour, self.glow)
    }

    fn places(&self) -> impl Iterator<Item = Mat4> {
        let growth = Vec3::splat(1.0 + self.grow);
        let next = Mat4::from_scale_rotation_translation(growth, rotation(self.twist), self.step);
        let first = Mat4::from_rotation_translation(rotation(self.turn), self.at);
        let copies = std::iter::successors(Some(first), move |last| Some(next * *last));
        copies.take(1 + self.copies as usize)
    }

    fn placed(&self) -> Mesh {
        let shape = self.shape();
        let all: Mesh = self.places().map(|place| shape.clone().transformed(place)).collect();
        if self.pair { all.paired() } else { all }
    }

    fn moves(&self) -> bool {
        self.spin != Vec3::ZERO || self.swing != Vec3::ZERO
    }
}

fn painted(mesh: Mesh, colour: Option<Colour>, glow: f32) -> Mesh {
    colour.map_or(mesh.clone(), |colour| mesh.coloured(colour).glowing(glow))
}

fn parts(name: &str) -> Vec<Part> {
    asset::<FigureFile>(&format!("figures/{name}.toml")).parts
}

/// A whole figure, standing still.
pub fn mesh(name: &str) -> Mesh {
    parts(name).iter().map(Part::placed).collect()
}

/// A figure on the graphics card.
pub struct Figure {
    still: GpuMesh,
    moving: Vec<(GpuMesh, Part)>,
    /// Metres from its upright axis to its furthest corner.
    pub radius: f32,
}

impl Figure {
    pub fn new(name: &str) -> Self {
        let (moving, still): (Vec<Part>, Vec<Part>) =
            parts(name).into_iter().partition(Part::moves);
        let still: Mesh = still.iter().map(Part::placed).collect();
        Self {
            radius: still.positions().map(|at| at.with_y(0.0).length()).fold(0.0, f32::max),
            still: GpuMesh::with_levels(&still),
            moving: moving.into_iter().map(|it| (GpuMesh::with_levels(&it.shape()), it)).collect(),
        }
    }

    pub fn draw(&self, place: Mat4, frame: &mut Frame) {
        /// Seconds for a swing there and back.
        const PERIOD: f32 = 2.4;
        frame.draw(&self.still, place).no_shadow();
        let rocking = (frame.time * 2.0 * PI / PERIOD).sin();
        for (mesh, part) in &self.moving {
            let pose = Mat4::from_quat(rotation(part.spin * frame.time + part.swing * rocking));
            part.places().for_each(|at| _ = frame.draw(mesh, place * at * pose).no_shadow());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::banter::Lines;
    use super::super::palette::World;
    use super::*;

    #[test]
    fn every_figure_and_world_is_read_and_light_enough_for_software() {
        let names = |folder: &'static str| {
            let files = Road::ASSETS.0.iter();
            files.filter_map(move |(path, _)| path.strip_prefix(folder)?.strip_suffix(".toml"))
        };
        for name in names("figures/") {
            let triangles = mesh(name).triangles.len();
            assert!((4..9000).contains(&triangles), "{name} has {triangles}");
        }
        for world in names("worlds/").map(World::named) {
            for scatter in world.scatter {
                assert!(mesh(&scatter.figure).triangles.len() < 700, "{}", scatter.figure);
            }
        }
        assert_eq!(Lines::all().len(), 5);
    }
}
