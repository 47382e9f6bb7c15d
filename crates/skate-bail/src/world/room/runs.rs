//! Long things that bend through the air: toy track, planks, tubes, cables and fairy lights.

use std::f32::consts::TAU;

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec2, Vec3};
use oddmoves_core::level::Positive;
use oddmoves_core::math::{cos, sin, upright};
use oddmoves_core::procgen::parts::{blob_of, block};
use oddmoves_core::procgen::{Mesh, Vertex};
use serde::Deserialize;

use super::things::{CREAM, DARK, PAINTS};
use super::{Part, Path, Surface};
use crate::combo::Trick;
use crate::world::trail::Trail;
use crate::world::tube::MOUTH;

/// Over all of a level's runs. Each becomes up to eight.
const MOST_POINTS: usize = 600;
/// Over all of them, in metres, since bulbs and hoops go by the metre.
const MOST_METRES: f32 = 4000.0;
const TUBE_RADIUS: f32 = 0.62;
const CABLE_RADIUS: f32 = 0.2;
const DECK: f32 = 0.3;
/// High enough to turn a ball.
const LIP: f32 = 0.7;
const USUAL_WIDTH: f32 = 6.0;

/// One `run` of a level file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    kind: RunKind,
    /// Its top, or a tube's middle. It is rounded at the bends.
    points: Vec<Vec3>,
    width: Option<Positive>,
    colour: Option<Colour>,
    /// Whether it is propped up from the floor.
    #[serde(default)]
    legs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum RunKind {
    /// With a lip each side.
    Track,
    Plank,
    Tube,
    Cable,
    Lights,
    Bunting,
}

pub(super) fn check(runs: &[Run]) -> Result<(), String> {
    let lengths = |run: &Run| -> Vec<f32> {
        let along = |step: Vec3| if run.kind == RunKind::Tube { step } else { step.with_y(0.0) };
        run.points.windows(2).map(|ends| along(ends[1] - ends[0]).length()).collect()
    };
    let legs = runs.iter().flat_map(|run| run.points.windows(2));
    if runs.iter().map(|run| run.points.len()).sum::<usize>() > MOST_POINTS {
        Err(format!("its runs pass the limit of {MOST_POINTS} points"))
    } else if legs.map(|ends| ends[0].distance(ends[1])).sum::<f32>() > MOST_METRES {
        Err(format!("its runs pass the limit of {MOST_METRES} m"))
    } else if runs
        .iter()
        .map(lengths)
        .any(|legs| legs.is_empty() || legs.iter().any(|it| *it < 0.5))
    {
        Err("a run needs 2 points or more, each 0.5 m or more along from the last".into())
    } else {
        Ok(())
    }
}

/// Each point of a line, with the right and the up of a section there.
fn sections(points: &[Vec3], stays_level: bool) -> Vec<[Vec3; 3]> {
    let mut right = Vec3::X;
    let section = |(index, at): (usize, &Vec3)| {
        let way_to = |other: usize| (points[other] - *at).normalize_or_zero();
        let way = way_to((index + 1).min(points.len() - 1)) - way_to(index.saturating_sub(1));
        let way = way.normalize_or(Vec3::NEG_Z);
        // A tube may loop the loop, so it carries its right along rather than ask the horizon.
        let level = way.cross(Vec3::Y).try_normalize().filter(|_| stays_level || index == 0);
        right = level.unwrap_or(right.reject_from(way).normalize_or(way.any_orthonormal_vector()));
        [*at, right, right.cross(way)]
    };
    points.iter().enumerate().map(section).collect()
}

/// A convex outline, clockwise from behind, drawn along the sections and closed at both ends.
fn swept(sections: &[[Vec3; 3]], outline: &[Vec2], is_round: bool) -> Mesh {
    let side = |index: usize| {
        let ends = [outline[index], outline[(index + 1) % outline.len()]];
        Mesh::grid(1, sections.len() - 1, |column, row| {
            let [at, right, up] = sections[row];
            let centre = outline.iter().sum::<Vec2>() / outline.len() as f32;
            let out = if is_round { ends[column] - centre } else { (ends[1] - ends[0]).perp() };
            let normal = (right * out.x + up * out.y).normalize_or(up);
            Vertex::new(at + right * ends[column].x + up * ends[column].y, normal, Vec2::ZERO)
        })
    };
    let mut mesh: Mesh = (0..outline.len()).map(side).collect();
    let cap =
        |[at, right, up]: [Vec3; 3]| outline.iter().map(move |it| at + right * it.x + up * it.y);
    mesh.add_face(&cap(sections[0]).rev().collect::<Vec<_>>());
    mesh.add_face(&cap(sections[sections.len() - 1]).collect::<Vec<_>>());
    mesh
}

fn circle(centre: Vec2, radius: f32, sides: usize) -> Vec<Vec2> {
    let corner = |step| TAU * step as f32 / sides as f32;
    (0..sides)
        .map(|step| centre + Vec2::new(sin(corner(step)), cos(corner(step))) * radius)
        .collect()
}

fn rectangle([left, right]: [f32; 2], [bottom, top]: [f32; 2]) -> [Vec2; 4] {
    [(left, top), (right, top), (right, bottom), (left, bottom)].map(Vec2::from)
}

/// What collides of a tube. It stops short of each end, so that a ball gets in and out.
pub(super) fn tube_skin(tube: &Trail) -> Mesh {
    let (first, last) =
        (MOUTH.min(tube.length() / 3.0), tube.length() - 0.6_f32.min(tube.length() / 3.0));
    swept(&sections(&tube.between(first, last), false), &circle(Vec2::ZERO, TUBE_RADIUS, 6), true)
}

/// Places along a line, so many metres apart, each turned to face along it.
fn every(metres: f32, trail: &Trail) -> impl Iterator<Item = (usize, Vec3, Vec3)> {
    let count = (trail.length() / metres).ceil() as usize;
    (1..count).map(move |index| {
        let (at, way) = trail.at(trail.length() * index as f32 / count as f32);
        (index, at, way)
    })
}

impl Run {
    pub(super) fn build(&self) -> Part {
        let (mut part, trail) = (Part::default(), Trail::smooth(&self.points));
        match self.kind {
            RunKind::Track | RunKind::Plank => self.road(&mut part, &trail),
            RunKind::Tube => self.tube(&mut part, &trail),
            RunKind::Cable | RunKind::Lights | RunKind::Bunting => self.cable(&mut part, &trail),
        }
        for (index, at, _) in every(12.0, &trail).filter(|(_, at, _)| self.legs && at.y > 2.0) {
            let post = block(at.with_y(0.0), [0.7, at.y - 0.6, 0.7], PAINTS[index % PAINTS.len()]);
            part.solid(post, Surface::Wood);
        }
        part
    }

    fn road(&self, part: &mut Part, trail: &Trail) {
        let (half, has_lips) =
            (self.width.map_or(USUAL_WIDTH, |it| it.0) / 2.0, self.kind == RunKind::Track);
        let paint = self.colour.unwrap_or(Colour::hex(if has_lips { 0xff8a2e } else { 0xe8c48a }));
        let along = sections(&trail.points, true);
        let deck = swept(&along, &rectangle([-half, half], [-DECK, 0.0]), false);
        part.solid(deck.coloured(paint), if has_lips { Surface::Card } else { Surface::Wood });
        for sides in [[-half - 0.3, -half], [half, half + 0.3]].into_iter().filter(|_| has_lips) {
            let lip = swept(&along, &rectangle(sides, [-DECK, LIP]), false);
            part.solid(lip.coloured(paint.mix(CREAM, 0.55)), Surface::Card);
        }
        // Marks show its slope and the bird's speed: a road's dashes, or a ruler's.
        if has_lips {
            for dash in 0..(trail.length() / 4.0) as u32 {
                let start = dash as f32 * 4.0 + 1.0;
                let along = sections(&trail.between(start, start + 2.0), true);
                let line = swept(&along, &rectangle([-0.15, 0.15], [0.0, 0.04]), true);
                part.trim(line.coloured(paint.mix(CREAM, 0.75)).glowing(0.8));
            }
            return;
        }
        for (index, at, way) in every(2.5, trail) {
            let (right, ink) = (way.cross(Vec3::Y).normalize_or(Vec3::X), paint.mix(DARK, 0.35));
            let reach = if index % 4 == 0 { 0.7 } else { 0.35 } * half;
            let corner = |(x, z): (f32, f32)| at + right * x + way * z + right.cross(way) * 0.04;
            let mut mark = Mesh::default();
            let [near, far] = [-half, reach - half];
            mark.add_face(&[(near, -0.1), (far, -0.1), (far, 0.1), (near, 0.1)].map(corner));
            part.trim(mark.coloured(ink));
        }
    }

    fn tube(&self, part: &mut Part, trail: &Trail) {
        let paint = self.colour.unwrap_or(PAINTS[1]);
        let glass =
            swept(&sections(&trail.points, false), &circle(Vec2::ZERO, TUBE_RADIUS, 7), true);
        part.glass.add(&glass.coloured(paint.mix(CREAM, 0.3)));
        let band = |profile: &[(f32, f32)], at: Vec3, way: Vec3| {
            let profile: Vec<Vec2> = profile.iter().copied().map(Vec2::from).collect();
            Mesh::lathe(&profile, 10).turned(upright(way, way.any_orthonormal_vector())).moved(at)
        };
        let collar = [
            (TUBE_RADIUS, -0.15),
            (TUBE_RADIUS + 0.1, 0.0),
            (TUBE_RADIUS, 0.15),
            (TUBE_RADIUS, -0.15),
        ];
        for (_, at, way) in
            every(4.0, trail).chain([(0, trail.at(trail.length()).0, trail.at(trail.length()).1)])
        {
            part.trim(band(&collar, at, way).coloured(paint));
        }
        let (mouth, way) = trail.at(0.0);
        let funnel = [
            (MOUTH - 0.1, -0.2),
            (MOUTH + 0.1, -0.1),
            (TUBE_RADIUS + 0.1, 1.2),
            (TUBE_RADIUS, 1.0),
            (MOUTH - 0.1, -0.2),
        ];
        part.trim(band(&funnel, mouth, way).coloured(paint).glowing(0.5));
        part.tube = Some(trail.clone());
    }

    fn cable(&self, part: &mut Part, trail: &Trail) {
        let usual = if self.kind == RunKind::Cable { 0x2f8fff } else { 0xf5ecd8 };
        let paint = self.colour.unwrap_or(Colour::hex(usual));
        let outline = circle(Vec2::NEG_Y * CABLE_RADIUS, CABLE_RADIUS, 5);
        let cord = swept(&sections(&trail.points, true), &outline, true);
        part.solid(cord.coloured(paint).glowing(0.25), Surface::Metal);
        for (index, at, way) in every(2.4, trail) {
            let colour = PAINTS[index % PAINTS.len()];
            if self.kind == RunKind::Lights {
                let bulb =
                    blob_of(6, at - Vec3::Y * 0.8, [0.28, 0.42, 0.28], colour.mix(CREAM, 0.3));
                part.trim(bulb.glowing(1.0));
                part.lamps
                    .extend((index % 6 == 2).then_some((at - Vec3::Y * 1.5, colour.shaded(0.3))));
            } else if self.kind == RunKind::Bunting {
                let corners =
                    [way * 0.9, way * -0.9, Vec3::Y * -1.9].map(|it| at + it - Vec3::Y * 0.3);
                let mut flag = Mesh::default();
                flag.add_face(&corners);
                flag.add_face(&[corners[1], corners[0], corners[2]]);
                part.trim(flag.coloured(colour).glowing(0.3));
            }
        }
        for (at, way) in [trail.at(0.3), trail.at(trail.length() - 0.3)] {
            let plug = Mesh::cuboid(Vec3::new(0.6, 0.42, 1.0)).moved(Vec3::NEG_Y * CABLE_RADIUS);
            let turn = Quat::from_rotation_arc(Vec3::Z, way);
            part.trim(plug.turned(turn).moved(at).coloured(PAINTS[2]).glowing(0.5));
        }
        part.rails.push(Path { points: trail.points.clone(), trick: Trick::RailGrind });
    }
}
