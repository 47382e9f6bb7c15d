//! Extruding a flat outline, which may be concave, into a closed solid.

use glam::{Vec2, Vec3};

use super::Mesh;

impl Mesh {
    /// An outline of (x, z) corners, in either direction, extruded between two heights.
    pub fn prism(outline: &[Vec2], bottom: f32, top: f32) -> Self {
        let mut outline = outline.to_vec();
        let edges = |outline: &[Vec2]| -> Vec<(Vec2, Vec2)> {
            outline.iter().copied().zip(outline.iter().copied().cycle().skip(1)).collect()
        };
        if edges(&outline).iter().map(|(a, b)| a.perp_dot(*b)).sum::<f32>() < 0.0 {
            outline.reverse();
        }
        let at = |corner: Vec2, y: f32| Vec3::new(corner.x, y, corner.y);
        let mut mesh = Self::default();
        for (a, b) in edges(&outline) {
            mesh.add_face(&[at(b, bottom), at(a, bottom), at(a, top), at(b, top)]);
        }
        for [a, b, c] in clip_ears(outline) {
            mesh.add_face(&[at(c, top), at(b, top), at(a, top)]);
            mesh.add_face(&[at(a, bottom), at(b, bottom), at(c, bottom)]);
        }
        mesh
    }
}

/// Triangulates by cutting off, again and again, a convex corner that holds no other corner.
fn clip_ears(mut outline: Vec<Vec2>) -> Vec<[Vec2; 3]> {
    let mut triangles = Vec::new();
    while outline.len() >= 3 {
        let corner =
            |i: usize| [i + outline.len() - 1, i, i + 1].map(|i| outline[i % outline.len()]);
        let is_ear = |&i: &usize| {
            let [a, b, c] = corner(i);
            let left_of =
                |from: Vec2, to: Vec2, point: Vec2| (to - from).perp_dot(point - from) >= 0.0;
            let holds = |&p: &Vec2| {
                ![a, b, c].contains(&p) && left_of(a, b, p) && left_of(b, c, p) && left_of(c, a, p)
            };
            (b - a).perp_dot(c - b) > 0.0 && !outline.iter().any(holds)
        };
        let Some(ear) = (0..outline.len()).find(is_ear) else { break };
        triangles.push(corner(ear));
        outline.remove(ear);
    }
    triangles
}
