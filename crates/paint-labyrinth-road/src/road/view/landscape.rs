//! A whole track on the graphics card: its roads, rings, landmarks and scenery.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::Arc;

use oddmoves_core::Colour;
use oddmoves_core::glam::{DVec3, Mat4, Quat, Vec3, Vec3Swizzles};
use oddmoves_core::math::smoothstep;
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix, Scenery};

use super::figures::Figure;
use super::palette::{Scatter, World};
use super::track::{frame_at, material};
use super::{AMBER, decks, props, rocks};
use crate::road::START_LINE;
use crate::road::world::track::{Place, RING_RADIUS, Track};

/// Metres within which roads, their trimmings, and scattered scenery are drawn.
const SIGHT: [f32; 3] = [700.0, 260.0, 450.0];
/// Metres that scenery keeps from any road, seen from above, so that no drop runs into it.
const CLEARANCE: f32 = 24.0;
/// Of one kind, however long the track.
const MOST_SCATTERED: usize = 160;

struct Stretch {
    way: usize,
    middle: Vec3,
    deck: GpuMesh,
    halo: Option<GpuMesh>,
    furniture: Option<GpuMesh>,
}

pub struct Landscape {
    pub track: Arc<Track>,
    pub world: World,
    stretches: Vec<Stretch>,
    marks: Scenery,
    beacons: Scenery,
    rocks: Scenery,
    figures: BTreeMap<String, Figure>,
    scattered: Vec<(String, Mat4)>,
    ring: GpuMesh,
    line: GpuMesh,
}

fn upload(mesh: Mesh) -> Option<GpuMesh> {
    (!mesh.triangles.is_empty()).then(|| GpuMesh::new(&mesh))
}

/// Upright, and facing as the road does.
pub fn plumb_at(at: Vec3, heading: f32) -> Mat4 {
    Mat4::from_rotation_translation(Quat::from_rotation_y(-heading), at)
}

impl Landscape {
    pub fn new(track: &Arc<Track>) -> Self {
        let world = World::named(&track.world);
        let mut stretches = Vec::new();
        for (number, way) in track.ways.iter().enumerate() {
            stretches.extend(decks::stretches(way).into_iter().map(|nodes| {
                let deck = decks::deck(track, number, &nodes);
                Stretch {
                    way: number,
                    middle: deck.bounds().0.midpoint(deck.bounds().1),
                    deck: GpuMesh::new(&deck),
                    halo: upload(decks::halo(way, &nodes)),
                    furniture: upload(decks::furniture(track, number, &nodes)),
                }
            }));
        }
        let drops = track.links.iter().map(|link| decks::link_marks(track, link));
        let ledges = track.links.iter().filter(|link| link.is_drop());
        let beacons = ledges.map(|link| decks::beacon(track, link));
        let ramps = (0..track.ways.len()).map(|way| decks::ramp_marks(track, way));
        let rocks = track.rocks.iter().map(|rock| rocks::mesh(rock, track, world.rock));

        let sights = track.sights.iter().map(|sight| &sight.figure);
        let mut figures = BTreeMap::new();
        for name in sights.chain(world.scatter.iter().map(|scatter| &scatter.figure)) {
            figures.entry(name.clone()).or_insert_with(|| Figure::new(name));
        }
        let scattered = world.scatter.iter().flat_map(|it| scatter(it, track, &figures));
        let ring = Mesh::torus(RING_RADIUS, 0.3, 20).turned(Quat::from_rotation_x(FRAC_PI_2));
        Self {
            track: track.clone(),
            stretches,
            marks: Scenery::from_mesh(&drops.chain(ramps).collect(), 150.0),
            beacons: Scenery::from_mesh(&beacons.collect(), 400.0),
            rocks: Scenery::from_mesh(&rocks.collect(), 300.0),
            scattered: scattered.collect(),
            figures,
            ring: GpuMesh::with_levels(&ring.glowing(1.0)),
            line: GpuMesh::with_levels(&props::finish()),
            world,
        }
    }

    /// The two ends of a way's neon.
    pub fn neon(&self, way: usize) -> (Colour, Colour) {
        let own = self.track.ways[way].colour.map(|it| (it, it.mix(Colour::WHITE, 0.4)));
        own.unwrap_or(self.world.neon.into())
    }

    /// `sunrise` is how many metres the figure of the sun has risen.
    pub fn draw(&self, has_start_line: bool, sunrise: f32, frame: &mut Frame) {
        let (track, eye) = (&self.track, frame.camera.eye);
        let deck = material("shaders/deck.glsl", Mix::Opaque);
        let halo = material("shaders/halo.glsl", Mix::Additive);
        for stretch in self.stretches.iter().filter(|it| it.middle.distance(eye) < SIGHT[0]) {
            let (first, second) = self.neon(stretch.way);
            let data = [second.r, second.g, second.b, 0.0];
            let place = Mat4::IDENTITY;
            frame
                .draw(&stretch.deck, place)
                .material(&deck)
                .tint(first.faded(0.0))
                .data(data)
                .no_shadow();
            let is_near = stretch.middle.distance(eye) < SIGHT[1];
            for mesh in stretch.halo.iter().filter(|_| is_near) {
                frame.draw(mesh, place).material(&halo).tint(first).data(data);
            }
            stretch
                .furniture
                .iter()
                .for_each(|it| _ = frame.draw(it, place).tint(first).no_shadow());
        }
        frame.draw_scenery(&self.marks, None);
        frame.draw_scenery(&self.beacons, Some(&Material::plain(Mix::Translucent)));
        frame.draw_scenery(&self.rocks, None);
        for (place, at) in &track.rings {
            let pulse = 1.0 + 0.06 * (frame.time * 9.0).sin();
            let ring =
                plumb_at(*at, track.node(*place).heading) * Mat4::from_scale(Vec3::splat(pulse));
            frame.draw(&self.ring, ring).tint(AMBER).no_shadow();
            let inner = Mat4::from_translation(Vec3::Z * -1.6) * Mat4::from_scale(Vec3::splat(0.9));
            frame.draw(&self.ring, ring * inner).tint(Colour::WHITE).no_shadow();
        }
        let start = has_start_line.then_some(Place { way: 0, along: START_LINE });
        for node in start.into_iter().chain([track.finish]).map(|place| track.node(place)) {
            let size = Mat4::from_scale(Vec3::new(node.half_width / 10.0, 1.0, 1.0));
            frame.draw(&self.line, frame_at(&node, DVec3::ZERO) * size).no_shadow();
        }
        for sight in &track.sights {
            let risen = if sight.figure == "sun" { sunrise } else { 0.0 };
            let at = sight.node.centre.as_vec3() + Vec3::Y * risen;
            let place = match sight.is_leaning {
                true if at.distance(eye) > SIGHT[2] => continue,
                true => frame_at(&sight.node, DVec3::ZERO),
                false => plumb_at(at, sight.node.heading),
            };
            self.figures[&sight.figure].draw(place, frame);
        }
        for (figure, place) in &self.scattered {
            // They grow out of the haze rather than appear at once.
            let grown = smoothstep(
                SIGHT[2],
                SIGHT[2] - 70.0,
                place.w_axis.truncate().xz().distance(eye.xz()),
            );
            if grown > 0.0 {
                self.figures[figure].draw(*place * Mat4::from_scale(Vec3::splat(grown)), frame);
            }
        }
    }
}

/// Places for one kind of scenery, clear of the roads, rocks and landmarks.
fn scatter(
    kind: &Scatter,
    track: &Track,
    figures: &BTreeMap<String, Figure>,
) -> Vec<(String, Mat4)> {
    let every = |metres: f64| {
        track.ways.iter().flat_map(move |way| {
            (0..=(way.length() / metres) as u32)
                .map(move |it| way.ribbon.at(f64::from(it) * metres))
        })
    };
    let roads = every(20.0).map(|node| (node.centre.as_vec3(), node.half_width + CLEARANCE));
    let rocks = track.rocks.iter().map(|rock| (rock.at, rock.radius[0].0));
    let landmarks = track.sights.iter().filter(|sight| !sight.is_leaning);
    let landmarks =
        landmarks.map(|it| (it.node.centre.as_vec3(), figures[&it.figure].radius * 0.8));
    let taken: Vec<(Vec3, f32)> = roads.chain(rocks).chain(landmarks).collect();
    let mut rng = Rng::new(kind.figure.len() as u64);
    let place = |node: crate::road::Node| {
        let [away, height, size] =
            [kind.away, kind.height, kind.size].map(|it| rng.range(it[0], it[1]));
        let aside = node.right().with_y(0.0) * away * rng.pick(&[-1.0, 1.0]);
        let at = node.centre.as_vec3() + aside + Vec3::Y * height;
        let radius = figures[&kind.figure].radius * size;
        let is_clear =
            taken.iter().all(|(other, room)| other.xz().distance(at.xz()) > room + radius);
        let place = plumb_at(at, rng.unit() * TAU) * Mat4::from_scale(Vec3::splat(size));
        is_clear.then(|| (kind.figure.clone(), place))
    };
    every(kind.every.into()).filter_map(place).take(MOST_SCATTERED).collect()
}
