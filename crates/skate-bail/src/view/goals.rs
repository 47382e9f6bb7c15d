//! What a mission is about: its giver, the nest, pickups, dominoes, and arrows on the floor.

use std::f32::consts::{FRAC_PI_2, PI};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::upright;
use oddmoves_core::procgen::parts::blob;
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::birds::{self};
use super::{CORAL, CREAM, INK, TEAL, YELLOW};
use crate::SkateBail;
use crate::world::level::{Move, Waypoint};
use crate::world::mission::{DOMINO, NEST_RADIUS};

const GIVER_SIZE: f32 = 1.7;

pub struct Goals {
    fixtures: GpuMesh,
    giver: Option<(GpuMesh, GpuMesh, Vec3)>,
    ring: GpuMesh,
    bead: GpuMesh,
    domino: GpuMesh,
    beam: GpuMesh,
    flag: GpuMesh,
}

fn nest(at: Vec3) -> Mesh {
    let mut rng = Rng::new(7);
    let twig = |step: u32| {
        let mut end = |turn: f32| {
            let out = Vec3::new(NEST_RADIUS * rng.range(0.8, 1.05), rng.range(0.0, 0.4), 0.0);
            Quat::from_rotation_y(step as f32 * 0.23 + turn) * out
        };
        Mesh::beam(end(0.0), end(0.75), 0.09)
            .coloured(Colour::hex(0xa9713c).shaded(rng.range(0.7, 1.3)))
    };
    (0..80)
        .map(twig)
        .collect::<Mesh>()
        .and(blob([0.0; 3], [1.9, 0.05, 1.9], YELLOW.mix(CREAM, 0.5)))
        .moved(at)
}

fn hat_stand(at: Vec3) -> Mesh {
    let wood = Colour::hex(0x9a6238);
    let mut stand = Mesh::beam(Vec3::ZERO, Vec3::Y * 1.7, 0.09).coloured(wood);
    for (index, hat) in birds::hats().into_iter().enumerate() {
        let peg = Quat::from_rotation_y(index as f32 * 2.4)
            * Vec3::new(0.5, 0.9 + index as f32 * 0.22, 0.0);
        stand.add(&Mesh::beam(Vec3::Y * (peg.y - 0.3), peg, 0.05).coloured(wood));
        stand.add(&hat.scaled(Vec3::splat(1.2)).moved(peg));
    }
    stand.and(blob([0.0; 3], [0.45, 0.08, 0.45], wood)).moved(at)
}

/// Chalk arrows along the lap, with a yellow one wherever it jumps.
fn arrows(line: &[Waypoint]) -> Mesh {
    let mut mesh = Mesh::default();
    for ends in line.windows(2).take(100) {
        let [from, to] = [ends[0], ends[1]].map(|end| Vec3::new(end.at.x, 0.03, end.at.y));
        let jumps = matches!(ends[0].then, Move::Ollie | Move::Flap);
        let steps = if jumps { 1 } else { (from.distance(to) / 4.0).clamp(1.0, 20.0) as u32 };
        let mut arrow = Mesh::default();
        arrow
            .add_face(&[(0.0, -0.4), (-0.45, 0.35), (0.0, 0.1)].map(|(x, z)| Vec3::new(x, 0.0, z)));
        let arrow = arrow.paired();
        let arrow = arrow.scaled(Vec3::splat(if jumps { 2.0 } else { 1.0 }));
        let arrow =
            arrow.turned(upright(Vec3::Y, to - from)).coloured(if jumps { YELLOW } else { CORAL });
        for step in 0..steps {
            mesh.add(&arrow.clone().moved(from.lerp(to, step as f32 / steps as f32)));
        }
    }
    mesh
}

impl Goals {
    pub fn new(game: &SkateBail) -> Self {
        let level = &game.level;
        let fixtures = level.nest.map(nest).into_iter().chain(level.hat_stand.map(hat_stand));
        let pips = [(-0.22, 0.75), (0.22, 0.25), (0.0, 0.5), (-0.22, -0.3), (0.22, -0.7)];
        let pips = pips.map(|(x, y)| blob([x, y, 0.0], [0.11, 0.11, 0.16], INK));
        let domino = Mesh::rounded_cuboid(DOMINO, 0.06).coloured(CREAM);
        let divider = Mesh::cuboid(Vec3::new(0.8, 0.05, 0.27)).coloured(CORAL);
        let pennant = Mesh::cone(0.16, 0.5, 4).turned(Quat::from_rotation_z(-FRAC_PI_2));
        let pennant = pennant.moved(Vec3::new(0.25, 0.7, 0.0)).coloured(TEAL);
        Self {
            fixtures: GpuMesh::with_levels(&fixtures.collect::<Mesh>().and(arrows(&level.line))),
            giver: level.giver.as_ref().map(|giver| {
                let (body, hat, seat) = birds::giver(giver.species);
                (GpuMesh::with_levels(&body), GpuMesh::with_levels(&hat), seat)
            }),
            ring: GpuMesh::with_levels(
                &Mesh::torus(0.85, 0.09, 20).turned(Quat::from_rotation_x(FRAC_PI_2)),
            ),
            bead: GpuMesh::with_levels(&Mesh::ball(1.0, 6).faceted()),
            domino: GpuMesh::with_levels(&domino.and(divider).and(pips.into_iter().collect())),
            beam: GpuMesh::with_levels(&Mesh::cylinder(1.6, 12.0, 16).moved(Vec3::Y * 6.0)),
            flag: GpuMesh::with_levels(
                &Mesh::beam(Vec3::Y * -0.3, Vec3::Y * 0.9, 0.04).and(pennant),
            ),
        }
    }

    pub fn draw(&self, game: &SkateBail, frame: &mut Frame) {
        let (level, mission, time) = (&game.level, &game.mission, frame.time);
        let place = |at: Vec3, size: f32, turn: Quat| {
            Mat4::from_scale_rotation_translation(Vec3::splat(size), turn, at)
        };
        frame.draw(&self.fixtures, Mat4::IDENTITY);
        let beside = game.reset_point.forward.cross(Vec3::Y) * -1.3;
        frame.draw(&self.flag, Mat4::from_translation(game.reset_point.centre + beside));
        if let Some((body, hat, seat)) = &self.giver {
            let hop = (time * 5.0).sin().abs() * if mission.is_nest_open { 0.5 } else { 0.05 };
            let at = level.giver_at() + Vec3::Y * (GIVER_SIZE * 0.55 + hop);
            let bird = place(at, GIVER_SIZE, upright(Vec3::Y, game.centre() - at));
            frame.draw(body, bird).outline();
            frame.contact_shadow(level.giver_at(), Vec3::Y, GIVER_SIZE * 0.45, hop);
            frame.draw(
                hat,
                bird * place(*seat, 1.0, Quat::from_rotation_z((time * 10.0).sin() * 0.06)),
            );
        }
        for (at, _) in level.letters.iter().zip(&mission.letters).filter(|(_, got)| !**got) {
            let facing = upright(Vec3::Y, *at - frame.camera.eye);
            frame
                .draw(&self.ring, place(*at, 1.0 + (time * 4.0).sin() * 0.06, facing))
                .tint(YELLOW)
                .glow(0.6);
        }
        for (at, _) in level.crumbs.iter().zip(&mission.crumbs).filter(|(_, got)| !**got) {
            frame
                .draw(&self.bead, place(*at, 0.25, Quat::from_rotation_y(time)))
                .tint(YELLOW)
                .glow(0.7);
        }
        for (gap, _) in level.gaps.iter().zip(&mission.gaps).filter(|(_, got)| !**got) {
            for step in 0..12 {
                let along = (step as f32 + (time * 3.0).fract()) / 12.0;
                let at = gap.from.lerp(gap.to, along) + Vec3::Y * (along * PI).sin() * 2.6;
                frame.draw(&self.bead, place(at, 0.13, Quat::IDENTITY)).tint(CORAL).glow(0.8);
            }
        }
        for pose in game.dominoes() {
            frame.draw(&self.domino, pose.to_mat4()).outline();
        }
        if let Some(nest) = level.nest.filter(|_| mission.is_nest_open) {
            let beam = frame.draw(&self.beam, Mat4::from_translation(nest));
            beam.material(&Material::plain(Mix::Translucent)).tint(YELLOW.faded(0.25)).glow(1.0);
        }
    }
}
