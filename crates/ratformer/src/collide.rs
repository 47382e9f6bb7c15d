//! Keeping the body out of the house: each point collides, and so does the hull between them.
//!
//! The points are most of a radius apart, so alone they would let a corner or a pole slip inside.
//! A contact on a face is shared out to that face's three points. rapier finds the contacts.

use oddmoves_core::DT;
use oddmoves_core::glam::Vec3;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use oddmoves_core::rapier3d::parry::query::details::contact_support_map_support_map;
use oddmoves_core::rapier3d::parry::shape::{SharedShape, SupportMap};

use crate::body::{Body, Points, RADIUS, SKIN, mean};
use crate::fold::FoldGuard;
use crate::hull::Hull;

/// Stiff springs explode in one step a tick.
pub(crate) const SUBSTEPS: u32 = 8;
pub(crate) const SUBSTEP: f32 = DT / SUBSTEPS as f32;
/// No point crosses its own skin in one substep, so nothing is too thin to be noticed.
pub(crate) const MAX_SPEED: f32 = 0.9 * SKIN / SUBSTEP;
/// Contacts are found this far out, and stop a point as it arrives.
const REACH: f32 = 2.0 * SKIN;
const PASSES: usize = 3;

/// A gap that narrows to less than this, in metres, is a wall. A rounded edge is a wedge, and
/// would otherwise take a running rat under anything.
pub(crate) const LEAST_GAP: f32 = 0.36;

/// What an obstacle is part of. Each number is a place in the level's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    House,
    Mover(usize),
    Loose(usize),
    Cat,
}

/// Something convex near the body.
#[derive(Clone)]
pub(crate) struct Obstacle {
    pub shape: SharedShape,
    pub pose: Pose,
    pub velocity: Vec3,
    pub owner: Owner,
}

impl Obstacle {
    /// Cuts a box down to its part near the body. Against a whole floor, single precision puts
    /// the nearest place on the hull out by more than the skin.
    pub fn trimmed(mut self, around: Aabb) -> Self {
        let near = around.loosened(1.0).transform_by(&self.pose.inverse());
        if let Some(part) =
            self.shape.as_cuboid().and_then(|whole| whole.local_aabb().intersection(&near))
        {
            let half = part.half_extents();
            self.pose.translation = self.pose.transform_point(part.center());
            self.shape = SharedShape::cuboid(half.x, half.y, half.z);
        }
        self
    }
}

/// One touch, felt by one point or shared among three.
#[derive(Clone, Debug)]
pub struct Contact {
    /// The points that feel it, and their shares.
    pub shares: [(usize, f32); 3],
    /// Out of the obstacle.
    pub normal: Vec3,
    /// The change of speed that it gave in one substep, summed over the points.
    pub impulse: f32,
    gap: f32,
    pub(crate) surface_velocity: Vec3,
    pub(crate) owner: Owner,
}

impl Contact {
    /// The points' places or velocities, blended to where the contact is.
    pub fn blend(&self, vectors: &Points) -> Vec3 {
        self.shares.iter().map(|&(point, share)| vectors[point] * share).sum()
    }

    /// Changes that blend by `change`, and gives the total that was handed out.
    fn share_out(&self, vectors: &mut Points, change: Vec3) -> f32 {
        let scale = self.shares.iter().map(|(_, share)| share * share).sum::<f32>().recip();
        for (point, share) in self.shares {
            vectors[point] += change * share * scale;
        }
        scale * change.length()
    }

    pub(crate) fn is_floor(&self) -> bool {
        self.normal.y > 0.6
    }
}

/// How contacts drag on the body.
pub(crate) struct Friction {
    pub floor: f32,
    pub elsewhere: f32,
    /// The feet run like a conveyor belt, so friction brings them to this velocity, not to rest.
    pub feet: Vec3,
    /// Whether a gap of under [`LEAST_GAP`] stops the body.
    pub minds_the_gap: bool,
}

/// Moves the body through one substep, and gives what it touched.
pub(crate) fn advance(body: &mut Body, near: &[Obstacle], friction: &Friction) -> Vec<Contact> {
    let mut contacts = Vec::new();
    for obstacle in near {
        find_contacts(&mut body.points, obstacle, &mut contacts);
    }
    if friction.minds_the_gap {
        keep_out_of_crevices(body, &contacts);
    }
    let guard = FoldGuard::of(body);
    for _ in 0..PASSES {
        guard.resist(&mut body.velocities);
        for contact in &mut contacts {
            resist(&mut body.velocities, contact, friction);
        }
    }
    for (point, velocity) in body.points.iter_mut().zip(&mut body.velocities) {
        *velocity = velocity.clamp_length_max(MAX_SPEED);
        *point += *velocity * SUBSTEP;
    }
    contacts.retain(|contact| contact.impulse > 0.0);
    contacts
}

/// Stops the whole body, where a contact from above has come too near the floor.
fn keep_out_of_crevices(body: &mut Body, contacts: &[Contact]) {
    let is_overhang = |it: &&Contact| it.owner == Owner::House && it.normal.y < -0.1;
    for above in contacts.iter().filter(is_overhang) {
        let (at, out) = (above.blend(&body.points), above.normal.with_y(0.0).normalize_or_zero());
        let gap = at.y - body.bounds().0.y + 2.0 * SKIN + above.gap;
        // One that is half way under can always go on, or back.
        let is_ahead = (body.centre() - at).dot(out) > RADIUS / 2.0;
        if gap < LEAST_GAP && is_ahead && contacts.iter().any(Contact::is_floor) {
            let inward = out * body.velocity().dot(out).min(0.0);
            body.velocities.iter_mut().for_each(|velocity| *velocity -= inward);
        }
    }
}

/// Takes away just the speed that would close more than the gap, and rubs in proportion.
fn resist(velocities: &mut Points, contact: &mut Contact, friction: &Friction) {
    let relative = contact.blend(velocities) - contact.surface_velocity;
    let excess = -relative.dot(contact.normal) - contact.gap.max(0.0) / SUBSTEP;
    if excess > 0.0 {
        contact.impulse += contact.share_out(velocities, contact.normal * excess);
        let grip = if contact.is_floor() { friction.floor } else { friction.elsewhere };
        let slip = (relative - friction.feet).reject_from_normalized(contact.normal);
        contact.share_out(velocities, -slip.clamp_length_max(grip * excess));
    }
}

/// Also lifts out whatever has sunk into the skin, without giving it any speed.
fn find_contacts(points: &mut Points, obstacle: &Obstacle, contacts: &mut Vec<Contact>) {
    let mut touch = |points: &mut Points, shares, normal: Vec3, distance: f32| {
        let (surface_velocity, owner, gap) = (obstacle.velocity, obstacle.owner, distance - SKIN);
        let contact = Contact { shares, normal, impulse: 0.0, gap, surface_velocity, owner };
        contact.share_out(points, normal * (-gap).clamp(0.0, SKIN));
        contacts.push(contact);
    };
    let mut nearest_point = f32::MAX;
    for index in 0..points.len() {
        let surface = obstacle.shape.project_point(&obstacle.pose, points[index], false);
        let (away, distance) = (points[index] - surface.point).normalize_and_length();
        let side = if surface.is_inside { -1.0 } else { 1.0 };
        nearest_point = nearest_point.min(distance * side);
        if distance * side < REACH && distance > 0.0 {
            touch(points, [(index, 1.0), (index, 0.0), (index, 0.0)], away * side, distance * side);
        }
    }
    for _ in 0..PASSES {
        let Some((at, normal, distance)) = nearest_to_hull(points, obstacle, REACH) else { break };
        // On a flat floor the nearest part of the hull is a point, and that is dealt with.
        if distance > nearest_point.max(SKIN) - 0.002 {
            break;
        }
        let Some(shares) = Hull::of(points).shares(points, at) else { break };
        touch(points, shares, normal, distance);
        if distance > SKIN * 0.9 {
            break;
        }
    }
}

/// The hull's nearest place to an obstacle, the way out and the distance, if within `reach`.
fn nearest_to_hull(points: &Points, obstacle: &Obstacle, reach: f32) -> Option<(Vec3, Vec3, f32)> {
    let centre = mean(points);
    let cloud = Cloud(points.map(|point| point - centre));
    let pose = Pose::from_parts(obstacle.pose.translation - centre, obstacle.pose.rotation);
    let shape = obstacle.shape.as_support_map()?;
    let found = contact_support_map_support_map(&pose, &cloud, shape, reach)?;
    (found.dist.is_finite() && found.normal1.is_normalized())
        .then(|| (centre + found.point1, -found.normal1, found.dist))
}

/// All that rapier needs to know of a convex hull is its furthest point in any direction.
struct Cloud(Points);

impl SupportMap for Cloud {
    fn local_support_point(&self, direction: Vec3) -> Vec3 {
        let mut best = (f32::MIN, Vec3::ZERO);
        for point in self.0 {
            let reach = point.dot(direction);
            if reach > best.0 {
                best = (reach, point);
            }
        }
        best.1
    }
}
