//! Triangles that both physics and the renderer can use, and ways to arrange them.

use glam::{Mat3, Mat4, Quat, Vec2, Vec3};

use crate::Colour;

/// One corner of a triangle. The renderer uploads it as it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Vertex {
    /// Where it is.
    pub position: Vec3,
    /// The unit vector out of the surface.
    pub normal: Vec3,
    /// Its place in a texture. Flat faces made here measure it in metres.
    pub uv: Vec2,
    /// Red, green, blue and opacity.
    pub colour: [u8; 4],
    /// From 0, lit by the sun, to 1, shining by itself.
    pub glow: f32,
}

impl Vertex {
    /// A white corner that does not glow.
    pub fn new(position: Vec3, normal: Vec3, uv: Vec2) -> Self {
        Self { position, normal, uv, colour: [255; 4], glow: 0.0 }
    }
}

/// Triangles, anticlockwise seen from outside. Shapes start white and centred on the origin.
///
/// ```
/// use oddmoves_core::{Colour, glam::Vec3, procgen::Mesh};
///
/// let tree = Mesh::cylinder(0.2, 2.0, 8).coloured(Colour::hex(0x6b4a2f))
///     .and(Mesh::ball(1.0, 12).moved(Vec3::Y * 1.5).coloured(Colour::hex(0x3f9b4f)));
/// assert_eq!(tree.bounds().1.y, 2.5);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three indices into `vertices` for each triangle.
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// Adds a flat convex face, with its corners anticlockwise.
    pub fn add_face(&mut self, corners: &[Vec3]) {
        let [origin, second, third, ..] = *corners else { return };
        let normal = (second - origin).cross(third - origin).normalize_or(Vec3::Y);
        let across = (second - origin).normalize_or_zero();
        let first = self.vertices.len() as u32;
        self.vertices.extend(corners.iter().map(|&corner| {
            let uv = Vec2::new(
                (corner - origin).dot(across),
                (corner - origin).dot(normal.cross(across)),
            );
            Vertex::new(corner, normal, uv)
        }));
        self.triangles
            .extend((2..corners.len() as u32).map(|last| [first, first + last - 1, first + last]));
    }

    /// Adds a copy of another mesh's triangles.
    pub fn add(&mut self, other: &Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend_from_slice(&other.vertices);
        self.triangles
            .extend(other.triangles.iter().map(|corners| corners.map(|index| first + index)));
    }

    /// This mesh and another as one.
    pub fn and(mut self, other: Self) -> Self {
        self.add(&other);
        self
    }

    /// The mesh in one colour.
    pub fn coloured(mut self, colour: Colour) -> Self {
        self.vertices.iter_mut().for_each(|vertex| vertex.colour = colour.to_bytes());
        self
    }

    /// The mesh shining by itself, from 0 to 1.
    pub fn glowing(mut self, glow: f32) -> Self {
        self.vertices.iter_mut().for_each(|vertex| vertex.glow = glow);
        self
    }

    /// The mesh shifted.
    pub fn moved(mut self, by: Vec3) -> Self {
        self.vertices.iter_mut().for_each(|vertex| vertex.position += by);
        self
    }

    /// The mesh rotated about the origin.
    pub fn turned(self, by: Quat) -> Self {
        self.transformed(Mat4::from_quat(by))
    }

    /// It and its mirror image across X: model one ear, and get two.
    pub fn paired(self) -> Self {
        self.clone().scaled(Vec3::new(-1.0, 1.0, 1.0)).and(self)
    }

    /// The mesh stretched from the origin. A negative factor mirrors it.
    pub fn scaled(self, by: Vec3) -> Self {
        self.transformed(Mat4::from_scale(by))
    }

    /// The mesh under any transform, still facing outward if that mirrors it.
    pub fn transformed(mut self, transform: Mat4) -> Self {
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = Mat3::from_mat4(transform);
        let handedness = x.cross(y).dot(z).signum();
        // The cofactors turn normals as the inverse transpose does, and exist even when it does not.
        let for_normals = Mat3::from_cols(y.cross(z), z.cross(x), x.cross(y)) * handedness;
        for vertex in &mut self.vertices {
            vertex.position = transform.transform_point3(vertex.position);
            vertex.normal = (for_normals * vertex.normal).normalize_or(Vec3::Y);
        }
        if handedness < 0.0 {
            self.triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
        }
        self
    }

    /// The mesh with each triangle shaded flat.
    pub fn faceted(self) -> Self {
        let mut facets = Self::default();
        for (corners, [a, b, c]) in self.triangles.iter().zip(self.corners()) {
            let normal = (b - a).cross(c - a).normalize_or(Vec3::Y);
            let first = facets.vertices.len() as u32;
            facets
                .vertices
                .extend(corners.map(|index| Vertex { normal, ..self.vertices[index as usize] }));
            facets.triangles.push([first, first + 1, first + 2]);
        }
        facets
    }

    /// Where each vertex is.
    pub fn positions(&self) -> impl Iterator<Item = Vec3> {
        self.vertices.iter().map(|vertex| vertex.position)
    }

    /// Where each triangle's corners are.
    pub fn corners(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.triangles
            .iter()
            .map(|corners| corners.map(|index| self.vertices[index as usize].position))
    }

    /// The lowest and highest corners of the box round the mesh; zero if it is empty.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let boxes = self.positions().map(|point| (point, point));
        boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
    }
}

impl FromIterator<Mesh> for Mesh {
    fn from_iter<I: IntoIterator<Item = Mesh>>(meshes: I) -> Self {
        meshes.into_iter().fold(Self::default(), Self::and)
    }
}
