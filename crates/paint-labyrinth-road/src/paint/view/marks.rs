//! Marks on the ground that are not paint: where she will land, drips along the way, and paw prints.

use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::procgen::parts::blob_of;
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_core::{Colour, DT, Game, Look, Status};
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::{INK, RED, colour_of};
use crate::paint::world::sleepers::{Kind, Sleeper};
use crate::paint::{Paint, Pigment};

/// Metres between drips, and between paw prints.
const DRIP_SPACING: f32 = 1.7;
const PAW_SPACING: f32 = 0.7;
/// Of each kind, in a level.
const MOST_MARKS: usize = 1500;
/// Those further off, in metres, are too small to see.
const SIGHT: f32 = 45.0;
/// A hop lower than this needs only its shadow.
const LEAST_DROP: f32 = 1.9;

pub struct Marks {
    dot: GpuMesh,
    ring: GpuMesh,
    /// A ring that shows from below too.
    hoop: GpuMesh,
    paw: GpuMesh,
    drips: Vec<Drip>,
    /// For each sleeper: how far along its trail each print is, and its place.
    prints: Vec<Vec<(f32, Mat4)>>,
}

struct Drip {
    at: Vec3,
    size: f32,
    /// The phantom that it hangs on. There it is hollow, until the phantom is painted.
    phantom: Option<usize>,
}

/// The level ground near a place, and its object.
fn ground_near(game: &Paint, place: Vec3) -> Option<(Vec3, usize)> {
    let (hit, object) = game.canvas().ray(place + Vec3::Y * 0.9, place - Vec3::Y * 0.9)?;
    let is_fixed = game.canvas().objects[object].travel.is_none();
    (hit.normal.y > 0.7 && is_fixed).then_some((hit.point + Vec3::Y * 0.03, object))
}

fn drips(game: &Paint) -> Vec<Drip> {
    let plain_way = game.course().route.iter().filter(|stop| stop.is_on_the_plain_way());
    let stops: Vec<Vec3> = plain_way.map(|stop| stop.at).collect();
    let places = stops.windows(2).flat_map(|leg| {
        let count = (leg[0].distance(leg[1]) / DRIP_SPACING).ceil();
        (0..count as u32).map(move |step| leg[0].lerp(leg[1], step as f32 / count))
    });
    let mut rng = Rng::new(1);
    let mut drip = |place: Vec3| {
        let (at, object) = ground_near(game, place + rng.direction().with_y(0.0) * 0.3)?;
        let phantom = game.canvas().objects[object].is_phantom.then_some(object);
        Some(Drip { at, size: rng.range(0.1, 0.19), phantom })
    };
    let most = if game.course().has_drips { MOST_MARKS } else { 0 };
    let mut drips: Vec<Drip> = places.take(most).filter_map(&mut drip).collect();
    // The way to a secret has none, except for a large one wherever it lands on a phantom.
    let secrets = game.course().route.iter().filter(|stop| stop.secret && stop.is_underfoot());
    let hints =
        secrets.take(most).filter_map(|stop| drip(stop.at)).filter(|it| it.phantom.is_some());
    drips.extend(hints.map(|it| Drip { size: 0.3, ..it }));
    drips
}

fn prints(game: &Paint, cat: &Sleeper) -> Vec<(f32, Mat4)> {
    let count = if cat.kind == Kind::Cat { cat.trail_length() / PAW_SPACING } else { 0.0 };
    let print = |step: usize| {
        let metres = step as f32 * PAW_SPACING;
        let heading = Look::towards(cat.place_after(metres + 0.1) - cat.place_after(metres));
        let aside = heading.right() * [0.13, -0.13][step % 2];
        let (at, _) = ground_near(game, cat.place_after(metres) + aside)?;
        Some((metres, Mat4::from_rotation_translation(Quat::from_rotation_y(-heading.yaw), at)))
    };
    (0..(count as usize).min(MOST_MARKS)).filter_map(print).collect()
}

impl Marks {
    pub fn new(game: &Paint) -> Self {
        let flat =
            |x: f32, z: f32, radius| blob_of(6, [x, 0.0, z], [radius, 0.01, radius], Colour::WHITE);
        let toes = flat(0.11, -0.09, 0.045).paired().and(flat(0.0, -0.15, 0.045));
        let band = [(1.0, 0.0), (0.72, 0.0)].map(Into::into);
        Self {
            dot: GpuMesh::new(&Mesh::lathe(&[(1.0, 0.0), (0.0, 0.0)].map(Into::into), 10)),
            ring: GpuMesh::new(&Mesh::lathe(&band, 18)),
            hoop: GpuMesh::new(&Mesh::torus(0.9, 0.14, 10)),
            paw: GpuMesh::new(&flat(0.0, 0.02, 0.1).and(toes)),
            drips: drips(game),
            prints: game.sleepers().map(|(sleeper, _)| prints(game, sleeper)).collect(),
        }
    }

    pub fn draw(&self, game: &Paint, frame: &mut Frame) {
        if game.status() != Status::Playing {
            return;
        }
        let feet = game.painter().feet;
        for drip in self.drips.iter().filter(|drip| drip.at.distance(feet) < SIGHT) {
            let is_hollow =
                drip.phantom.is_some_and(|it| !game.canvas().objects[it].is_solid_at(drip.at));
            let (mesh, size) =
                if is_hollow { (&self.hoop, drip.size + 0.14) } else { (&self.dot, drip.size) };
            let place = Mat4::from_translation(drip.at) * Mat4::from_scale(Vec3::splat(size));
            frame.draw(mesh, place).tint(colour_of(Pigment::Plain)).glow(1.0);
        }
        for ((_, life), prints) in game.sleepers().zip(&self.prints) {
            for (_, place) in prints.iter().take_while(|(metres, _)| *metres < life.travelled) {
                frame.draw(&self.paw, *place).tint(Colour::hex(0xe8681c)).glow(1.0);
            }
        }
        self.draw_landing(game, frame);
    }

    /// Her shadow is straight below. A ring, seen through anything, is where she is heading.
    fn draw_landing(&self, game: &Paint, frame: &mut Frame) {
        let painter = game.painter();
        let feet = painter.feet + painter.velocity * DT * (frame.blend - 1.0);
        if let Some((hit, _)) = game.canvas().solid_ray(feet + Vec3::Y * 0.4, feet - Vec3::Y * 30.0)
        {
            frame.contact_shadow(hit.point, hit.normal, 0.38, feet.y - hit.point.y);
        }
        let Some(landing) = game.landing() else { return };
        let is_high = game.camera().aloft > 0.15 || feet.y - landing.at.y > LEAST_DROP;
        if !is_high && landing.is_solid {
            return;
        }
        let overlay = Material::plain(Mix::Overlay);
        let colour = if landing.is_solid { INK } else { RED };
        for (size, tint) in [(0.72, colour), (0.54, Colour::WHITE)] {
            let place = Mat4::from_translation(landing.at) * Mat4::from_scale(Vec3::splat(size));
            frame.draw(&self.ring, place).material(&overlay).tint(tint.faded(0.85)).glow(1.0);
        }
    }
}
