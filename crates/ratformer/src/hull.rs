//! The convex hull of the points, which is both the skin and what collides.

use oddmoves_core::glam::Vec3;
use oddmoves_core::rapier3d::parry::query::PointQuery;
use oddmoves_core::rapier3d::parry::shape::Triangle;
use quickhull::ConvexTriangleMesh;

use crate::body::{POINTS, Points, REST, mean};

/// Each point is nudged outward by this share of its rest place. A body squashed to a plane, a
/// line or a point then still has a hull with an inside.
const THICKENING: f32 = 0.002;

/// Triangles of point numbers, anticlockwise from outside.
#[derive(Clone, Debug, Default)]
pub struct Hull {
    /// The faces. A point in a dent belongs to none.
    pub faces: Vec<[usize; 3]>,
}

impl Hull {
    /// Wraps the points. It has no faces only if they are not numbers.
    pub fn of(points: &Points) -> Self {
        let centre = mean(points);
        let cloud: [[f32; 3]; POINTS] =
            std::array::from_fn(|i| (points[i] - centre + REST[i] * THICKENING).to_array());
        // quickhull has its own version of glam, so vectors cross as arrays.
        let Ok(mesh) = ConvexTriangleMesh::try_from_points(&cloud.map(Into::into), None) else {
            return Self::default();
        };
        let number = |corner: u32| {
            let at = mesh.vertices()[corner as usize].to_array();
            cloud.iter().position(|point| *point == at).unwrap_or_default()
        };
        Self { faces: mesh.indices().iter().map(|face| face.map(number)).collect() }
    }

    /// The space inside, in cubic metres.
    pub fn volume(&self, points: &Points) -> f32 {
        let centre = mean(points);
        let wedge = |face: &[usize; 3]| {
            let [a, b, c] = face.map(|corner| points[corner] - centre);
            a.cross(b).dot(c) / 6.0
        };
        self.faces.iter().map(wedge).sum()
    }

    /// The three points round a place on the hull, each with its share of that place.
    pub(crate) fn shares(&self, points: &Points, at: Vec3) -> Option<[(usize, f32); 3]> {
        let nearest = self.faces.iter().filter_map(|face| {
            let [a, b, c] = face.map(|corner| points[corner] - at);
            let on = Triangle::new(a, b, c).project_local_point(Vec3::ZERO, true).point;
            let areas = [(b, c), (c, a), (a, b)].map(|(p, q)| (p - on).cross(q - on).length());
            let whole: f32 = areas.iter().sum();
            (whole > 1e-7).then(|| (on.length(), [0, 1, 2].map(|i| (face[i], areas[i] / whole))))
        });
        nearest.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, shares)| shares)
    }
}
