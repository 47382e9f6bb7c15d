//! Colours, materials, and the few flat shapes that everything is drawn from.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

use oddmoves_core::glam::{Affine2, Mat4, Vec2, Vec3};
use oddmoves_core::procgen::{Mesh, Vertex};
use oddmoves_core::{Colour, Game};
use oddmoves_shell::render::{Draw, Frame, GpuMesh, Material, Mix, Shader};

use crate::SnakeBeast;

pub const NIGHT: Colour = Colour::hex(0x0c0f24);
pub const CREAM: Colour = Colour::hex(0xfff6e4);
pub const HONEY: Colour = Colour::hex(0xffc95c);
pub const AQUA: Colour = Colour::hex(0x7ff5e6);
pub const ROSE: Colour = Colour::hex(0xff7d9c);

/// How near the camera each kind of thing lies. Rock is in front, and trims the fur.
pub mod depth {
    pub const SHADE: f32 = -0.8;
    pub const PLANTS: f32 = -0.45;
    pub const THINGS: f32 = -0.35;
    pub const BODY: f32 = -0.06;
    /// Over the body, since she chases along it.
    pub const EEL: f32 = -0.04;
    pub const CUBS: f32 = -0.035;
    pub const FACE: f32 = 0.0;
    pub const OBSTACLES: f32 = 0.04;
    pub const ROCK: f32 = 0.06;
    pub const LIGHT: f32 = 0.15;
    /// Enough for the depth buffer to tell two layers apart.
    pub const STEP: f32 = 0.001;
}

fn material(surface: &str, displace: Option<&str>, mix: Mix) -> Material {
    let source = |file| SnakeBeast::ASSETS.text(file);
    let (surface, displace) = (source(surface), displace.map_or("", source));
    Material::new(Shader { surface, displace, mix, two_sided: true })
}

pub static LIT: LazyLock<Material> =
    LazyLock::new(|| material("shaders/lit.glsl", None, Mix::Opaque));
pub static BENDING: LazyLock<Material> =
    LazyLock::new(|| material("shaders/lit.glsl", Some("shaders/bend.glsl"), Mix::Opaque));
pub static STRATA: LazyLock<Material> =
    LazyLock::new(|| material("shaders/strata.glsl", None, Mix::Opaque));
pub static FLAT: LazyLock<Material> =
    LazyLock::new(|| material("shaders/flat.glsl", None, Mix::Opaque));
pub static SHADE: LazyLock<Material> =
    LazyLock::new(|| material("shaders/flat.glsl", None, Mix::Translucent));
pub static LIGHT: LazyLock<Material> =
    LazyLock::new(|| material("shaders/flat.glsl", None, Mix::Additive));

pub fn vertex(at: Vec2, z: f32, colour: Colour) -> Vertex {
    Vertex { colour: colour.to_bytes(), ..Vertex::new(at.extend(z), Vec3::Z, Vec2::ZERO) }
}

/// A shape whose whole outline can be seen from its first point.
pub fn fan(points: impl IntoIterator<Item = (Vec2, Colour)>) -> Mesh {
    let vertices: Vec<_> = points.into_iter().map(|(at, colour)| vertex(at, 0.0, colour)).collect();
    let triangles = (2..vertices.len() as u32).map(|last| [0, last - 1, last]).collect();
    Mesh { vertices, triangles }
}

/// A band through rows of points.
pub fn ribbon<const ACROSS: usize>(rows: impl IntoIterator<Item = [Vertex; ACROSS]>) -> Mesh {
    let vertices: Vec<Vertex> = rows.into_iter().flatten().collect();
    let across = ACROSS as u32;
    let corners = (across..vertices.len() as u32).filter(|index| index % across != 0);
    let triangles =
        corners.flat_map(|i| [[i, i - 1, i - across], [i - 1, i - across - 1, i - across]]);
    Mesh { triangles: triangles.collect(), vertices }
}

/// A shape round the origin, from the place and colour of its edge at each angle.
pub fn round(sides: u16, middle: Colour, edge: impl Fn(u16, Vec2) -> (Vec2, Colour)) -> Mesh {
    let direction = |side: u16| Vec2::from_angle(f32::from(side) * TAU / f32::from(sides));
    let edges = (0..=sides).map(|side| edge(side % sides, direction(side % sides)));
    fan([(Vec2::ZERO, middle)].into_iter().chain(edges))
}

pub fn oval(at: Vec3, radii: Vec2, sides: u16, colour: Colour) -> Mesh {
    round(sides, colour, |_, direction| (direction * radii, colour)).moved(at)
}

/// Puts a shape at a place, turned so that its +X lies along a unit vector, and stretched.
pub fn pose(at: Vec2, along: Vec2, size: Vec2) -> Affine2 {
    Affine2::from_cols(along * size.x, along.perp() * size.y, at)
}

pub fn at_depth(pose: Affine2, z: f32) -> Mat4 {
    let [x, y] = [pose.x_axis, pose.y_axis].map(|axis| axis.extend(0.0).extend(0.0));
    Mat4::from_cols(x, y, Vec3::Z.extend(0.0), pose.translation.extend(z).extend(1.0))
}

pub fn stamp<'a>(
    frame: &'a mut Frame,
    mesh: &GpuMesh,
    pose: Affine2,
    z: f32,
    tint: Colour,
) -> &'a mut Draw {
    frame.draw(mesh, at_depth(pose, z)).tint(tint).material(&FLAT)
}

/// Shapes one unit long or in radius, in greys, to be tinted.
pub struct Shapes {
    pub disc: GpuMesh,
    /// Three locks of fur, which stream along +X from a shaded root.
    pub tuft: GpuMesh,
    /// The same with less root, which lies under other fur.
    pub wisp: GpuMesh,
    /// A disc a few pixels across.
    pub speck: GpuMesh,
    /// A small shaggy disc.
    pub paw: GpuMesh,
    /// A shaggy disc.
    pub ruff: GpuMesh,
    /// A pointed leaf along +X.
    pub leaf: GpuMesh,
    /// A square along +X.
    pub bar: GpuMesh,
    halo: GpuMesh,
    ring: GpuMesh,
}

/// Locks that curl down both cheeks from a parting on top.
fn ruff(shade: impl Fn(f32) -> Colour) -> Mesh {
    let colour = |at: Vec2| shade((1.45 - at.length() * 0.8 + at.y * 0.4).min(1.0));
    let lock = |(index, side): (u8, f32)| {
        let start = f32::from(index) * 0.34;
        let length = 0.44 + 0.14 * start.sin() + 0.05 * (f32::from(index) * 2.4 + side).sin();
        ribbon([(0.0, 0.2), (0.45, 0.21), (0.75, 0.13), (1.0, 0.0)].map(|(along, half)| {
            [-half, half].map(|across| {
                let angle = start + across + along * along * 0.3 * (start * 0.9).sin().max(0.4);
                let at = Vec2::new(angle.sin() * side, angle.cos()) * (0.56 + along * length);
                vertex(at, 0.0, colour(at))
            })
        }))
    };
    let locks = (0..10).flat_map(|index| [(index, -1.0), (index, 1.0)]).map(lock);
    round(16, shade(1.0), |_, out| (out * 0.62, colour(out * 0.62))).and(locks.collect())
}

impl Shapes {
    pub fn new() -> Self {
        let white = Colour::WHITE;
        let shade = |by: f32| Colour::rgb(0.9, 0.8, 0.86).mix(white, by);
        let tuft = [
            (0.1, 0.0),
            (-0.3, 0.0),
            (-0.2, 0.35),
            (0.1, 0.52),
            (0.45, 0.5),
            (0.82, 0.36),
            (0.55, 0.22),
            (0.8, 0.12),
            (1.05, -0.03),
            (0.58, -0.17),
            (0.76, -0.4),
            (0.42, -0.5),
            (0.1, -0.52),
            (-0.2, -0.35),
            (-0.3, 0.0),
        ];
        let leaf = (0..=8_u8).map(|step| f32::from(step) / 8.0).map(|x| {
            let half = (PI * x.powf(0.7)).sin().max(0.0) * 0.5;
            [-half, half].map(|y| vertex(Vec2::new(x, y), 0.0, shade((x * 1.2).min(1.0))))
        });
        let halo =
            (0..=10_u8).map(|side| Vec2::from_angle(f32::from(side) * TAU / 10.0)).map(|out| {
                [(0.0, 1.0), (0.4, 0.3), (0.88, 0.0)]
                    .map(|(radius, opacity)| vertex(out * radius, 0.0, white.faded(opacity)))
            });
        let ring = (0..=28_u8).map(|side| Vec2::from_angle(f32::from(side) * TAU / 28.0));
        let ring = ring.map(|out| [0.92, 1.0].map(|radius| vertex(out * radius, 0.0, white)));
        let bar = [(0.0, -0.5, 0.6), (1.0, -0.5, 0.6), (1.0, 0.5, 1.0), (0.0, 0.5, 1.0)];
        let bar = fan(bar.map(|(x, y, light)| (Vec2::new(x, y), white.shaded(light))));
        let wisp = [
            (-0.25, 0.0),
            (0.1, 0.52),
            (0.82, 0.4),
            (0.55, 0.2),
            (1.05, -0.03),
            (0.58, -0.17),
            (0.76, -0.44),
            (0.1, -0.52),
        ];
        let fur = |(x, y): (f32, f32)| (Vec2::new(x, y), shade((x * 1.3).clamp(0.0, 1.0)));
        let paw = round(22, white, |side, out| {
            if side % 2 == 0 { (out * 1.08, shade(0.5)) } else { (out * 0.8, shade(0.9)) }
        });
        Self {
            wisp: GpuMesh::new(&fan(wisp.map(fur))),
            speck: GpuMesh::new(&fan(
                (0..7_u8).map(|side| (Vec2::from_angle(f32::from(side) * TAU / 7.0), white))
            )),
            paw: GpuMesh::new(&paw),
            bar: GpuMesh::new(&bar),
            disc: GpuMesh::new(&oval(Vec3::ZERO, Vec2::ONE, 18, white)),
            tuft: GpuMesh::new(&fan(tuft.map(fur))),
            ruff: GpuMesh::new(&ruff(shade)),
            leaf: GpuMesh::new(&ribbon(leaf)),
            ring: GpuMesh::new(&ribbon(ring)),
            halo: GpuMesh::new(&ribbon(halo)),
        }
    }

    pub fn dot<'a>(
        &self,
        frame: &'a mut Frame,
        at: Vec2,
        radius: f32,
        z: f32,
        colour: Colour,
    ) -> &'a mut Draw {
        let mesh = if radius < 0.12 { &self.speck } else { &self.disc };
        stamp(frame, mesh, pose(at, Vec2::X, Vec2::splat(radius)), z, colour)
    }

    /// A bright circle, over everything.
    pub fn ring(&self, frame: &mut Frame, at: Vec2, radius: f32, colour: Colour) {
        stamp(frame, &self.ring, pose(at, Vec2::X, Vec2::splat(radius)), depth::LIGHT, colour)
            .material(&LIGHT);
    }

    /// Adds soft light round a place. The colour's opacity is its strength.
    pub fn shine(&self, frame: &mut Frame, at: Vec2, radius: f32, z: f32, colour: Colour) {
        stamp(frame, &self.halo, pose(at, Vec2::X, Vec2::splat(radius)), z, colour)
            .material(&LIGHT);
    }
}
