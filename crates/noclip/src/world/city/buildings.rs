//! Buildings. Many are concave on purpose: they are what a plain overlap test gets wrong.

use std::f32::consts::{FRAC_PI_2, TAU};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::math::{cos, sin};
use oddmoves_core::procgen::{Mesh, Rng};

use super::{City, IRON, LOT, NEON, Rotunda, STOREY};

const WALLS: [u32; 8] =
    [0x7468c4, 0x4f86b8, 0xc4688f, 0xe0957a, 0x5a5fa8, 0x58a5a8, 0xd9b8b0, 0x9a62b0];

/// Plans that fill a lot, in metres from its centre. Sides are multiples of the windows' 3 m.
const L_PLAN: &[(f32, f32)] =
    &[(-21., -21.), (21., -21.), (21., 3.), (3., 3.), (3., 21.), (-21., 21.)];
const U_PLAN: &[(f32, f32)] = &[
    (-21., -21.),
    (21., -21.),
    (21., 21.),
    (9., 21.),
    (9., -3.),
    (-9., -3.),
    (-9., 21.),
    (-21., 21.),
];
const CROSS_PLAN: &[(f32, f32)] = &[
    (-12., -21.),
    (12., -21.),
    (12., -12.),
    (21., -12.),
    (21., 12.),
    (12., 12.),
    (12., 21.),
    (-12., 21.),
    (-12., 12.),
    (-21., 12.),
    (-21., -12.),
    (-12., -12.),
];

pub(super) fn rectangle(width: f32, depth: f32) -> Vec<Vec2> {
    [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
        .map(|(x, z)| Vec2::new(x * width, z * depth) / 2.0)
        .into()
}

/// A twelve-sided plan with sides this long.
fn round(side: f32) -> Vec<Vec2> {
    (0..12)
        .map(|corner| TAU * (corner as f32 + 0.5) / 12.0)
        .map(|angle| Vec2::new(cos(angle), sin(angle)) * side * 1.932)
        .collect()
}

fn storeys(height: f32) -> f32 {
    (height / STOREY).round().max(3.0) * STOREY
}

impl City {
    /// A wall colour, whose opacity picks its windows.
    fn paint(&self, rng: &mut Rng) -> Colour {
        let usual = WALLS.map(Colour::hex);
        rng.pick(if self.walls.is_empty() { &usual } else { &self.walls }).faded(rng.unit())
    }

    /// Builds on a block. If a bridge could join the middle of each side, gives up to what height.
    pub(super) fn add_block(&mut self, centre: Vec3, height: f32, rng: &mut Rng) -> Option<f32> {
        let height = storeys(height * rng.range(0.75, 1.3));
        match rng.below(10) {
            0 | 1 => self.add_cluster(centre, height, rng),
            2 => self.add_gate(centre, height.max(36.0), rng),
            3 => self.add_drum(centre, storeys(height * 1.3), rng),
            4 | 5 => return Some(self.add_tower(centre, storeys(height * 1.5).max(40.0), rng)),
            kind => {
                let turn = Quat::from_rotation_y(FRAC_PI_2 * rng.below(4) as f32);
                let turned = |(x, z): (f32, f32)| (turn * Vec3::new(x, 0.0, z)).round();
                let plan = [L_PLAN, U_PLAN, CROSS_PLAN, CROSS_PLAN][kind - 6];
                let plan: Vec<Vec2> = plan
                    .iter()
                    .map(|corner| turned(*corner))
                    .map(|at| Vec2::new(at.x, at.z))
                    .collect();
                self.add_storeys(centre, &plan, (0.0, height), self.paint(rng), rng);
                self.furnish_roof((centre + turned((0.0, -12.0))).with_y(height), 7.0, rng);
                return (kind != 7).then_some(height);
            }
        }
        None
    }

    /// A tower that steps in as it rises. Gives the height of its broad base.
    pub(super) fn add_tower(&mut self, centre: Vec3, height: f32, rng: &mut Rng) -> f32 {
        let (colour, base, middle) =
            (self.paint(rng), storeys(height * 0.4), storeys(height * 0.75).max(16.0));
        for (side, span) in [(LOT, (0.0, base)), (33.0, (base, middle)), (24.0, (middle, height))] {
            self.add_storeys(centre, &rectangle(side, side), span, colour, rng);
        }
        self.add_mast(centre + Vec3::new(8.0, height, 8.0), height * 0.16);
        base
    }

    /// Four narrow buildings with alleys between.
    fn add_cluster(&mut self, centre: Vec3, height: f32, rng: &mut Rng) {
        for corner in rectangle(24.0, 24.0) {
            let (at, height) = (
                centre + Vec3::new(corner.x, 0.0, corner.y),
                storeys(height * rng.range(0.5, 1.2)),
            );
            self.add_storeys(at, &rectangle(18.0, 18.0), (0.0, height), self.paint(rng), rng);
            self.furnish_roof(at.with_y(height), 6.0, rng);
        }
    }

    fn add_drum(&mut self, centre: Vec3, height: f32, rng: &mut Rng) {
        let (colour, neon) = (self.paint(rng), rng.pick(&NEON));
        self.add_storeys(centre, &rectangle(LOT, LOT), (0.0, 12.0), colour, rng);
        self.facades
            .add(&Mesh::prism(&round(9.0), 8.0, height + 8.0).moved(centre).coloured(colour));
        self.solids.add(
            &Mesh::cone(13.0, 9.0, 12)
                .faceted()
                .moved(centre.with_y(height + 12.4))
                .coloured(IRON.shaded(1.8)),
        );
        self.add_mast(centre.with_y(height + 16.0), 10.0);
        for share in [0.6, 0.8, 1.0] {
            self.decor.add(
                &Mesh::torus(18.6, 0.4, 12)
                    .moved(centre.with_y(height * share + 7.0))
                    .coloured(neon)
                    .glowing(1.0),
            );
        }
    }

    pub(super) fn add_rotunda(&mut self, rotunda: &Rotunda) {
        const SIDES: u8 = 24;
        let (radius, height) = (rotunda.radius.0 as f32, rotunda.height.0 as f32);
        let (foot, cream) = (Vec3::new(rotunda.at.x, 0.0, rotunda.at.y), Colour::hex(0xffe0a0));
        let plan: Vec<Vec2> = (0..SIDES)
            .map(|corner| TAU * f32::from(corner) / f32::from(SIDES))
            .map(|angle| Vec2::new(cos(angle), sin(angle)) * radius)
            .collect();
        self.facades.add(&Mesh::prism(&plan, 0.0, height).moved(foot).coloured(rotunda.colour));
        // A cornice, and a target on the roof to land in.
        for (share, thickness, colour) in
            [(1.0, 1.0, cream), (0.6, 0.3, rotunda.colour), (0.25, 0.3, cream)]
        {
            let hoop = Mesh::torus(radius * share, thickness, SIDES.into());
            self.landmark_trim.add(&hoop.moved(foot.with_y(height)).coloured(colour).glowing(0.9));
        }
    }

    /// A building with a great arch through it.
    fn add_gate(&mut self, centre: Vec3, height: f32, rng: &mut Rng) {
        let (colour, neon, turn) = (
            self.paint(rng),
            rng.pick(&NEON),
            Quat::from_rotation_y(FRAC_PI_2 * rng.below(2) as f32),
        );
        let spring = storeys(height * 0.4);
        let place = |mesh: Mesh| mesh.turned(turn).moved(centre);
        for side in [-15.0, 15.0] {
            self.facades.add(
                &place(Mesh::prism(&rectangle(12.0, 30.0), 0.0, height).moved(Vec3::X * side))
                    .coloured(colour),
            );
        }
        let curve: Vec<Vec2> = (0..=8)
            .map(|step| TAU * step as f32 / 16.0)
            .map(|angle| Vec2::new(cos(angle) * 9.5, spring + sin(angle) * 9.5))
            .collect();
        let keystone =
            [curve.clone(), vec![Vec2::new(-9.5, height - 1.0), Vec2::new(9.5, height - 1.0)]]
                .concat();
        let upright = Mesh::prism(&keystone, -14.0, 14.0).turned(Quat::from_rotation_x(-FRAC_PI_2));
        self.solids.add(&place(upright).coloured(Colour { a: 1.0, ..colour.shaded(0.8) }));
        for (ends, face) in curve.windows(2).flat_map(|ends| [(ends, -14.2), (ends, 14.2)]) {
            self.decor.add(
                &place(Mesh::beam(ends[0].extend(face), ends[1].extend(face), 0.7))
                    .coloured(neon)
                    .glowing(1.0),
            );
        }
        self.add_billboard(centre.with_y(height - 1.0), turn, rng);
    }

    /// A run of storeys on one plan, with a cornice and perhaps neon and signs.
    fn add_storeys(
        &mut self,
        centre: Vec3,
        plan: &[Vec2],
        (bottom, top): (f32, f32),
        colour: Colour,
        rng: &mut Rng,
    ) {
        self.facades.add(&Mesh::prism(plan, bottom, top).moved(centre).coloured(colour));
        let neon = rng.chance(0.4).then(|| rng.pick(&NEON));
        for (from, to) in plan.iter().zip(plan.iter().cycle().skip(1)) {
            let [from, to] = [from, to].map(|corner| centre + Vec3::new(corner.x, top, corner.y));
            let (along, trim) = (
                (to - from).normalize_or_zero(),
                Colour { a: 1.0, ..colour.mix(Colour::WHITE, 0.25) },
            );
            let cornice =
                Mesh::beam(from - along * 0.44, to + along * 0.44, 0.9).moved(Vec3::NEG_Y * 0.2);
            self.decor.add(&neon.map_or(cornice.clone().coloured(trim), |neon| {
                cornice.coloured(neon).glowing(1.0)
            }));
            // Plans run anticlockwise on the map, so this points out of the building.
            let outward = Vec3::Y.cross(along);
            let middle = from.midpoint(to);
            let from_street = (middle - outward * 0.1).dot(outward).rem_euclid(super::BLOCK);
            if bottom == 0.0 && from_street > 50.0 && from.distance(to) > 15.0 {
                self.add_wall_signs(from, to, outward, rng);
            }
        }
    }

    /// A covered walkway over the street between two blocks.
    pub(super) fn add_bridge(&mut self, from: Vec3, to: Vec3, below: f32, rng: &mut Rng) {
        if below < 24.0 || rng.chance(0.35) {
            return;
        }
        let (floor, along) =
            (storeys(rng.range(14.0, below - 8.0)), (to - from).abs() / super::BLOCK);
        let size = along * 24.0 + (Vec3::ONE - along) * 6.0;
        let deck = Mesh::prism(&rectangle(size.x, size.z), floor, floor + STOREY);
        self.facades.add(&deck.moved(from.midpoint(to)).coloured(self.paint(rng)));
        let strip = Mesh::cuboid((size + 0.3).with_y(0.4)).moved(from.midpoint(to).with_y(floor));
        self.decor.add(&strip.coloured(rng.pick(&NEON)).glowing(1.0));
    }
}
