//! What a mission is about: the nest, pickups, gaps and dominoes.

use std::f32::consts::{FRAC_PI_2, PI};

use oddmoves_core::Colour;
use oddmoves_core::glam::{Mat4, Quat, Vec3};
use oddmoves_core::math::{smoothstep, upright};
use oddmoves_core::procgen::parts::blob;
use oddmoves_core::procgen::{Mesh, Rng};
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::{CORAL, CREAM, INK, TEAL, YELLOW, arrows, birds, placed};
use crate::SkateBail;
use crate::world::mission::{DOMINO, NEST_RADIUS};
use crate::world::park::NamedGap;

/// Named gaps are marked from this many metres away.
const GAP_IN_SIGHT: f32 = 40.0;

pub struct Goals {
    fixtures: GpuMesh,
    arrows: GpuMesh,
    ring: GpuMesh,
    bead: GpuMesh,
    domino: GpuMesh,
    beam: GpuMesh,
    flag: GpuMesh,
}

/// A ball that touches its twigs is in it.
fn nest(at: Vec3) -> Mesh {
    let mut rng = Rng::new(7);
    let twig = |step: u32| {
        let mut end = |turn: f32| {
            let out = Vec3::new(NEST_RADIUS * rng.range(0.66, 0.86), rng.range(0.0, 0.4), 0.0);
            Quat::from_rotation_y(step as f32 * 0.23 + turn) * out
        };
        Mesh::beam(end(0.0), end(0.75), 0.09)
            .coloured(Colour::hex(0xa9713c).shaded(rng.range(0.7, 1.3)))
    };
    (0..80)
        .map(twig)
        .collect::<Mesh>()
        .and(blob([0.0; 3], [1.55, 0.05, 1.55], YELLOW.mix(CREAM, 0.5)))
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

/// The named gaps nearby that have yet to be cleared, and would count for something.
pub fn gaps_on_offer(game: &SkateBail) -> impl Iterator<Item = &NamedGap> {
    let counts = |gap: &NamedGap| game.level.score > 0 || game.park.clear.contains(&gap.name);
    let is_near = |gap: &NamedGap| gap.from.distance(game.centre()) < GAP_IN_SIGHT;
    let all = game.park.named_gaps.iter().zip(&game.mission.named_gaps);
    all.filter(move |(gap, got)| !**got && counts(gap) && is_near(gap)).map(|(gap, _)| gap)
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
            fixtures: GpuMesh::with_levels(&fixtures.collect()),
            arrows: GpuMesh::new(&arrows::build(game)),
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
        frame.draw(&self.fixtures, Mat4::IDENTITY);
        frame.draw(&self.arrows, Mat4::IDENTITY).no_shadow();
        let beside = game.reset_point.forward.cross(Vec3::Y) * -1.3;
        frame.draw(&self.flag, Mat4::from_translation(game.reset_point.centre + beside));
        for (at, _) in level.letters.iter().zip(&mission.letters).filter(|(_, got)| !**got) {
            let facing = upright(Vec3::Y, *at - frame.camera.eye);
            frame
                .draw(&self.ring, placed(*at, 1.0 + (time * 4.0).sin() * 0.06, facing))
                .tint(YELLOW)
                .glow(0.6);
        }
        for (at, _) in level.crumbs.iter().zip(&mission.crumbs).filter(|(_, got)| !**got) {
            frame
                .draw(&self.bead, placed(*at, 0.32, Quat::from_rotation_y(time)))
                .tint(YELLOW)
                .glow(0.7);
        }
        let plain = level.gaps.iter().zip(&mission.gaps).map(|(it, got)| (it.from, it.to, *got));
        let named = gaps_on_offer(game).map(|gap| (gap.from, gap.to, false));
        for (from, to, _) in plain.chain(named).filter(|(_, _, got)| !got) {
            for step in 0..12 {
                let along = (step as f32 + (time * 3.0).fract()) / 12.0;
                let at = from.lerp(to, along) + Vec3::Y * (along * PI).sin() * 2.6;
                // One between the bird and the camera would hide her.
                let size = 0.13 * smoothstep(4.0, 7.0, frame.camera.eye.distance(at));
                frame
                    .draw(&self.bead, placed(at, size.max(0.001), Quat::IDENTITY))
                    .tint(CORAL)
                    .glow(0.8);
            }
        }
        for pose in game.dominoes() {
            frame.draw(&self.domino, pose.to_mat4()).outline();
        }
        if let Some(nest) =
            level.nest.filter(|_| mission.is_nest_open && mission.referee.is_playing())
        {
            let beam = frame.draw(&self.beam, Mat4::from_translation(nest));
            beam.material(&Material::plain(Mix::Translucent)).tint(YELLOW.faded(0.25)).glow(1.0);
        }
    }
}
