//! Drag on each bone, from how much of it the wind can see.
//!
//! The bones are drawn, each in its own number, into a small picture taken from straight ahead.
//! Counting a number's pixels gives that bone's exposed area, less whatever other bones shelter.

use oddmoves_core::DT;
use oddmoves_core::glam::{Vec2, Vec3, Vec3Swizzles};
use oddmoves_core::math::upright;
use oddmoves_core::rapier3d::math::Pose;

use crate::skeleton::{BONE_COUNT, BONES};
use crate::{Noclip, Phase};

/// How many times thicker than other solids a room is: enough to stop a dive within it.
const ROOM_THICKNESS: f32 = 14.0;

const SIDE: usize = 48;

/// The bones in the picture's own frame, where a greater Z is further into the wind.
pub(crate) struct Framing {
    pub ends: [[Vec3; 2]; BONE_COUNT],
    /// The picture's bottom left, and the side of a pixel, in metres.
    pub origin: Vec2,
    pub pixel: f32,
}

impl Framing {
    pub fn of(poses: &[Pose; BONE_COUNT], heading: Vec3) -> Self {
        let frame = upright(heading, poses[0].rotation * Vec3::new(0.0, 1.0, 0.2)).inverse();
        let ends: [[Vec3; 2]; BONE_COUNT] = std::array::from_fn(|index| {
            let end = |sign: f32| {
                poses[index].translation - poses[0].translation
                    + poses[index].rotation * BONES[index].half_length * sign
            };
            [-1.0, 1.0].map(|sign| (frame * end(sign)).xzy() * Vec3::new(1.0, -1.0, 1.0))
        });
        let boxes = ends.iter().zip(&BONES).map(|(ends, bone)| corners(*ends, bone.radius));
        let [low, high] =
            boxes.fold([Vec2::MAX, Vec2::MIN], |all, one| [all[0].min(one[0]), all[1].max(one[1])]);
        let pixel = (high - low).max_element() / SIDE as f32;
        Self { ends, origin: low.midpoint(high) - pixel * SIDE as f32 / 2.0, pixel }
    }
}

fn corners(ends: [Vec3; 2], radius: f32) -> [Vec2; 2] {
    let [a, b] = ends.map(Vec3::truncate);
    [a.min(b) - radius, a.max(b) + radius]
}

/// The body as the wind sees it.
#[derive(Clone)]
pub struct DragImage {
    /// Row by row from the bottom: the bone in front at each pixel.
    pixels: [Option<u8>; SIDE * SIDE],
    areas: [f32; BONE_COUNT],
}

impl Default for DragImage {
    fn default() -> Self {
        Self { pixels: [None; SIDE * SIDE], areas: [0.0; BONE_COUNT] }
    }
}

impl DragImage {
    /// Pixels along each side.
    pub const SIDE: usize = SIDE;

    /// Draws the bones as seen from ahead of a body moving along `heading`.
    pub(crate) fn draw(poses: &[Pose; BONE_COUNT], heading: Vec3, limb_shading: bool) -> Self {
        let Framing { ends, origin, pixel } = Framing::of(poses, heading);
        let mut image = Self::default();
        let mut depths = [f32::MIN; SIDE * SIDE];
        for (index, bone) in BONES.iter().enumerate() {
            let cell =
                |corner: Vec2| ((corner - origin) / pixel).as_usizevec2().min([SIDE - 1; 2].into());
            let (first, last) = corners(ends[index], bone.radius).map(cell).into();
            for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
                let point = origin + (Vec2::new(x as f32, y as f32) + 0.5) * pixel;
                let Some(depth) = capsule_depth(ends[index], bone.radius, point) else { continue };
                if !limb_shading {
                    image.areas[index] += pixel * pixel;
                }
                if depth > depths[y * SIDE + x] {
                    (depths[y * SIDE + x], image.pixels[y * SIDE + x]) = (depth, Some(index as u8));
                }
            }
        }
        if limb_shading {
            image
                .pixels
                .iter()
                .flatten()
                .for_each(|&bone| image.areas[usize::from(bone)] += pixel * pixel);
        }
        image
    }

    /// The bone in front at a pixel, counted from the bottom left.
    pub fn bone_at(&self, x: usize, y: usize) -> Option<usize> {
        self.pixels.get(y * SIDE + x)?.map(usize::from)
    }

    /// The whole body's exposed area, in square metres.
    pub fn total_area(&self) -> f32 {
        self.areas.iter().sum()
    }
}

/// How far into the wind a capsule's surface is at a point of the picture, if it covers that point.
fn capsule_depth([a, b]: [Vec3; 2], radius: f32, point: Vec2) -> Option<f32> {
    let along = (b - a).truncate();
    let t = match along.length_squared() {
        ..1e-6 => f32::from(b.z > a.z),
        length_squared => ((point - a.truncate()).dot(along) / length_squared).clamp(0.0, 1.0),
    };
    let on_axis = a.lerp(b, t);
    let bulge_squared = radius * radius - on_axis.truncate().distance_squared(point);
    (bulge_squared >= 0.0).then(|| on_axis.z + bulge_squared.sqrt())
}

impl Noclip {
    /// Slows each bone by F = ½ ρ v² Cd A. Nothing else limits the speed of a fall.
    pub(crate) fn apply_drag(&mut self) {
        let (tuning, heading) = (&self.tuning, self.velocity().normalize_or(Vec3::NEG_Y));
        self.drag_image = DragImage::draw(&self.ragdoll_bones(), heading, tuning.limb_shading);
        if !tuning.drag {
            return;
        }
        let solid_density = self.density_within();
        self.ragdoll.each_body(&mut self.physics, |index, body| {
            let is_inside = self.clip.bones_inside[index];
            let density = if is_inside { solid_density } else { tuning.air_density };
            let force_per_velocity = 0.5
                * density
                * body.linvel().length()
                * tuning.drag_coefficient
                * self.drag_image.areas[index];
            // Dividing, where subtracting F·dt/m would do, means that thick stuff can stop a
            // light bone but never send it backward.
            body.set_linvel(
                body.linvel() / (1.0 + force_per_velocity * DT / BONES[index].mass),
                true,
            );
        });
    }

    /// Glass is as thin as air, and so is what carries the body along. A room is thick enough to linger in.
    fn density_within(&self) -> f32 {
        let is_in_room = self.world.setting.props.iter().any(|prop| prop.holds(self.centre()));
        match () {
            _ if self.clip.in_glass || self.ride.is_aboard => self.tuning.air_density,
            _ if is_in_room && self.phase() == Phase::Clipping => {
                self.tuning.solid_density * ROOM_THICKNESS
            }
            _ => self.tuning.solid_density,
        }
    }

    /// The picture that drag was last measured from.
    pub fn drag_image(&self) -> &DragImage {
        &self.drag_image
    }
}

#[cfg(test)]
mod tests {
    use oddmoves_core::procgen::Rng;
    use oddmoves_core::rapier3d::prelude::{Capsule, Ray, RayCast};

    use super::*;
    use crate::driver::Driver;
    use crate::skeleton::arrange;

    #[test]
    fn the_image_agrees_with_a_fine_grid_of_rays() {
        let (poses, mut rng) = (arrange(Pose::IDENTITY, &Driver::default().joints), Rng::new(2));
        for _ in 0..8 {
            let heading = rng.direction();
            let (right, up) = heading.any_orthonormal_pair();
            let hits = (0..150 * 150).filter(|cell| {
                let offset =
                    (right * (cell % 150 - 75) as f32 + up * (cell / 150 - 75) as f32) * 0.016;
                let ray = Ray::new(offset + heading * 3.0, -heading);
                poses.iter().zip(&BONES).any(|(pose, bone)| {
                    Capsule::new(-bone.half_length, bone.half_length, bone.radius)
                        .intersects_ray(pose, &ray, 6.0)
                })
            });
            let (by_rays, by_image) = (
                hits.count() as f32 * 0.016 * 0.016,
                DragImage::draw(&poses, heading, true).total_area(),
            );
            assert!((by_image / by_rays - 1.0).abs() < 0.06, "{by_image} against {by_rays}");
        }
    }

    #[test]
    fn head_first_the_head_takes_the_wind_and_shelters_the_belly() {
        let areas =
            DragImage::draw(&arrange(Pose::IDENTITY, &Default::default()), Vec3::Y, true).areas;
        assert!(
            areas[crate::skeleton::HEAD] > 0.055 && areas[crate::skeleton::BELLY] == 0.0,
            "{areas:?}"
        );
    }
}
