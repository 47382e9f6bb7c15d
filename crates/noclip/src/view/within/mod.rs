//! What only somebody inside a wall can see. Every city has it, and none of it is solid.

mod earth;
mod rooms;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::f32::consts::FRAC_PI_2;

use oddmoves_core::glam::{IVec2, Mat4, Quat, Vec3, Vec3Swizzles};
use oddmoves_core::math::nearest_on_segment;
use oddmoves_core::procgen::Rng;
use oddmoves_shell::render::{Frame, GpuMesh};

pub use self::rooms::person;
use crate::World;
use crate::world::props::Kind;

/// In metres: how far off a block's earth, a flat, and a level's own props are drawn.
const EARTH_REACH: f32 = 115.0;
const FLAT_REACH: f32 = 85.0;
const PROP_REACH: f32 = 260.0;
/// Of the places in a building that have room for a flat, the share that get one.
const LIT_SHARE: f32 = 0.4;
/// A flat keeps this many metres from one of the level's own.
const PRIVACY: f32 = 24.0;

/// Which kind of room, and where.
type Flat = (usize, Mat4);

pub struct Within {
    mains: GpuMesh,
    roots: GpuMesh,
    strata: [GpuMesh; 3],
    flats: [GpuMesh; 6],
    props: Vec<(GpuMesh, Mat4)>,
    /// The flats of each block that has been looked into.
    blocks: RefCell<BTreeMap<[i32; 2], Vec<Flat>>>,
}

impl Within {
    pub fn new(world: &World) -> Self {
        let rng = &mut Rng::new(1);
        let hidden = world.setting.props.iter().filter_map(|prop| {
            let mesh = match prop.kind {
                Kind::Dinosaur => earth::dinosaur(),
                Kind::Hoard => earth::hoard(),
                Kind::Station => earth::station(),
                Kind::Wreck => earth::wreck(),
                kind if Kind::ROOMS.contains(&kind) => rooms::room(kind, false),
                _ => return None,
            };
            Some((GpuMesh::with_levels(&mesh), prop.transform()))
        });
        Self {
            mains: GpuMesh::with_levels(&earth::mains()),
            roots: GpuMesh::with_levels(&earth::roots(rng)),
            strata: [(); 3].map(|()| GpuMesh::with_levels(&earth::strata(rng))),
            flats: Kind::ROOMS.map(|kind| GpuMesh::with_levels(&rooms::room(kind, true))),
            props: hidden.collect(),
            blocks: RefCell::default(),
        }
    }

    pub fn draw(&self, world: &World, frame: &mut Frame) {
        let eye = frame.camera.eye;
        let is_within = |reach: f32, place: &Mat4| place.w_axis.truncate().distance(eye) < reach;
        for (mesh, place) in self.props.iter().filter(|(_, place)| is_within(PROP_REACH, place)) {
            frame.draw(mesh, *place).outline();
        }
        let home = (eye.xz() / World::BLOCK).floor().as_ivec2();
        for block in (-2..=2).flat_map(|z| (-2..=2).map(move |x| home + IVec2::new(x, z))) {
            let centre = Vec3::new(block.x as f32 + 0.5, 0.0, block.y as f32 + 0.5) * World::BLOCK;
            if centre.distance(eye.with_y(eye.y.max(0.0))) > EARTH_REACH + eye.y.max(0.0) / 2.0 {
                continue;
            }
            let rng = &mut Rng::new(u64::from(block.x as u32) << 32 | u64::from(block.y as u32));
            self.draw_earth(world, centre, frame, rng);
            let mut blocks = self.blocks.borrow_mut();
            let flats = blocks.entry(block.into()).or_insert_with(|| flats_of(world, centre, rng));
            let is_seen = |place: &Mat4| is_within(FLAT_REACH, place) && !blinds(place, frame);
            let seen: Vec<&Flat> = flats.iter().filter(|(_, place)| is_seen(place)).collect();
            for (kind, place) in seen {
                frame.draw(&self.flats[*kind], *place).glow(0.45);
            }
        }
    }

    fn draw_earth(&self, world: &World, centre: Vec3, frame: &mut Frame, rng: &mut Rng) {
        let place = Mat4::from_translation(centre);
        let turn = Mat4::from_rotation_y(FRAC_PI_2 * rng.below(4) as f32);
        frame.draw(&self.strata[rng.below(3)], place * turn);
        let is_under = |[low, high]: &[Vec3; 2]| centre.clamp(*low, *high) == centre;
        if centre.abs().max_element() < world.city_reach && !world.looks.pools.iter().any(is_under)
        {
            frame.draw(&self.mains, place);
        }
        if world.looks.parks.contains(&centre) {
            frame.draw(&self.roots, place * turn);
        }
    }
}

/// Looking up or down a building, the floors of the next few flats would fill the picture.
fn blinds(flat: &Mat4, frame: &Frame) -> bool {
    let (eye, forward, at) = (frame.camera.eye, frame.camera.forward, flat.w_axis.truncate());
    forward.y.abs() > 0.6 && nearest_on_segment(eye, eye + forward * 24.0, at).distance(at) < 6.0
}

/// The game's own inside test finds where a block's buildings have room.
fn flats_of(world: &World, centre: Vec3, rng: &mut Rng) -> Vec<Flat> {
    let (mut flats, setting) = (Vec::new(), &world.setting);
    let corners = [[1.0, 1.0], [1.0, -1.0], [-1.0, 1.0], [-1.0, -1.0]];
    for (x, z) in (-1..=1).flat_map(|x| (-1..=1).map(move |z| (x, z))) {
        let foot = centre + Vec3::new(x as f32, 0.0, z as f32) * 14.0;
        for storey in 0..(world.roof_height(foot).min(240.0) / 8.0) as usize {
            let at = foot.with_y(4.0 + 8.0 * storey as f32);
            let fits =
                corners.iter().all(|[x, z]| world.contains(at + Vec3::new(x * 3.9, 3.0, z * 3.9)));
            let is_taken = setting.props.iter().any(|prop| prop.at.distance(at) < PRIVACY);
            let is_in_town = at.with_y(0.0).abs().max_element() < world.city_reach;
            if rng.chance(LIT_SHARE)
                && fits
                && is_in_town
                && !is_taken
                && !setting.materials.is_glass_at(at)
            {
                let turn = Quat::from_rotation_y(FRAC_PI_2 * rng.below(4) as f32);
                flats.push((
                    rng.below(6),
                    Mat4::from_scale_rotation_translation(Vec3::splat(0.85), turn, at),
                ));
            }
        }
    }
    flats
}
