//! Geometry by brute force, sharing no code with the game's checks or with rapier.

use oddmoves_core::glam::{DVec3, Vec3};
use skate_bail::SkateBail;

type Triangle = [DVec3; 3];

pub struct Judge {
    /// Each solid's bounds and triangles.
    solids: Vec<(Vec3, Vec3, Vec<Triangle>)>,
}

fn distance([a, b, c]: Triangle, point: DVec3) -> f64 {
    let (normal, edges) = ((b - a).cross(c - a).normalize(), [(a, b), (b, c), (c, a)]);
    if edges.iter().all(|(from, to)| (to - from).cross(point - from).dot(normal) >= 0.0) {
        return (point - a).dot(normal).abs();
    }
    let to_edge = |(from, to): (DVec3, DVec3)| {
        let along = (point - from).dot(to - from) / from.distance_squared(to);
        from.lerp(to, along.clamp(0.0, 1.0)).distance(point)
    };
    edges.map(to_edge).into_iter().fold(f64::MAX, f64::min)
}

fn pierces([a, b, c]: Triangle, from: DVec3, to: DVec3) -> bool {
    let volume = |p: DVec3, q: DVec3, r: DVec3, s: DVec3| (q - p).cross(r - p).dot(s - p) > 0.0;
    let side = volume(from, to, a, b);
    volume(a, b, c, from) != volume(a, b, c, to)
        && side == volume(from, to, b, c)
        && side == volume(from, to, c, a)
}

impl Judge {
    pub fn new(game: &SkateBail) -> Self {
        let solids = game.room.solids.iter().map(|(mesh, _)| {
            let (low, high) = mesh.bounds();
            (low, high, mesh.corners().map(|corners| corners.map(Vec3::as_dvec3)).collect())
        });
        Self { solids: solids.collect() }
    }

    fn within(&self, low: Vec3, high: Vec3) -> impl Iterator<Item = &Vec<Triangle>> {
        let meets =
            move |solid: &&(Vec3, Vec3, _)| solid.0.cmple(high).all() && solid.1.cmpge(low).all();
        self.solids.iter().filter(meets).map(|solid| &solid.2)
    }

    /// Whether a ball cuts a surface by more than a millimetre.
    pub fn overlaps(&self, centre: Vec3, radius: f32) -> bool {
        let mut near = self.within(centre - radius, centre + radius).flatten();
        near.any(|triangle| distance(*triangle, centre.as_dvec3()) < f64::from(radius) - 0.001)
    }

    /// A line from inside a closed mesh to far away crosses it an odd number of times.
    pub fn is_inside(&self, point: Vec3) -> bool {
        let (from, far) = (point.as_dvec3(), DVec3::new(313.7, 971.3, 177.1));
        let is_odd = |solid: &Vec<Triangle>| {
            solid.iter().filter(|t| pierces(**t, from, far)).count() % 2 == 1
        };
        self.within(point, point).any(is_odd)
    }

    pub fn crosses(&self, from: Vec3, to: Vec3) -> bool {
        let mut near = self.within(from.min(to), from.max(to)).flatten();
        near.any(|triangle| pierces(*triangle, from.as_dvec3(), to.as_dvec3()))
    }
}
