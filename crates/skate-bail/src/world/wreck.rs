//! Stacks of loose pieces, and crash mode, which scores what one launch knocks over.

use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::physics::Physics;
use oddmoves_core::rapier3d::prelude::*;
use oddmoves_core::{DT, Look};
use serde::Deserialize;

use crate::SkateBail;
use crate::news::News;

/// Past this, a tick with all of them flying takes several milliseconds.
pub const MOST_PIECES: usize = 150;
/// A crash is over once nothing has fallen for this many seconds.
const QUIET: f32 = 2.2;
/// This many metres below the start, the launch has been made, and has so many seconds to hit.
const COMMITTED: f32 = 10.0;
const FLIGHT: f32 = 2.5;
/// A piece is down once it has moved this many metres, or its top leans below this share.
const SHIFTED: f32 = 1.2;
const LEANING: f32 = 0.8;

/// One `stack` of a level file.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stack {
    pub kind: PieceKind,
    /// The middle of its front, at the foot.
    pub at: Vec3,
    /// Degrees to the right of -Z, along which it is best hit.
    #[serde(default)]
    pub yaw: f32,
    /// How many rows it has: up for cans and blocks, back for the rest.
    pub rows: u8,
    /// Degrees that each domino turns from the last.
    #[serde(default)]
    pub bend: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceKind {
    /// A pyramid.
    Cans,
    /// A tower.
    Blocks,
    /// A line.
    Dominoes,
    /// A triangle, as in a bowling alley.
    Bottles,
    /// A line of prizes.
    Trophies,
}

impl PieceKind {
    pub fn size(self) -> Vec3 {
        match self {
            Self::Cans => Vec3::new(1.2, 1.7, 1.2),
            Self::Blocks => Vec3::splat(1.5),
            Self::Dominoes => Vec3::new(1.7, 3.4, 0.4),
            Self::Bottles => Vec3::new(1.0, 3.2, 1.0),
            Self::Trophies => Vec3::new(1.1, 2.6, 1.1),
        }
    }

    pub fn points(self) -> u32 {
        match self {
            Self::Dominoes => 50,
            Self::Cans | Self::Blocks | Self::Bottles => 100,
            Self::Trophies => 500,
        }
    }
}

impl Stack {
    /// Where each piece's foot is, and its yaw.
    fn places(&self) -> Vec<(Vec3, f32)> {
        let (size, rows, yaw) = (self.kind.size(), u32::from(self.rows), self.yaw.to_radians());
        let (ahead, right) = (Look::new(yaw, 0.0).level_forward(), Look::new(yaw, 0.0).right());
        let row = |middle: Vec3, count: u32, pitch: f32| {
            let aside = move |index| (index as f32 - (count - 1) as f32 / 2.0) * pitch;
            (0..count).map(move |index| (middle + right * aside(index), yaw))
        };
        let up = |storey: u32| self.at + Vec3::Y * size.y * storey as f32;
        let back = |rank: u32| self.at + ahead * 1.5 * rank as f32;
        match self.kind {
            PieceKind::Cans => (0..rows).flat_map(|it| row(up(it), rows - it, 1.35)).collect(),
            PieceKind::Blocks => (0..rows).map(|it| (up(it), yaw)).collect(),
            PieceKind::Bottles => (0..rows).flat_map(|it| row(back(it), it + 1, 1.6)).collect(),
            PieceKind::Trophies => (0..rows).map(|it| (back(it), yaw)).collect(),
            PieceKind::Dominoes => {
                let next = |(at, yaw): &(Vec3, f32)| {
                    let halfway = Look::new(yaw + self.bend.to_radians() / 2.0, 0.0);
                    Some((*at + halfway.level_forward() * 2.0, yaw + self.bend.to_radians()))
                };
                std::iter::successors(Some((self.at, yaw)), next).take(rows as usize).collect()
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub kind: PieceKind,
    pub is_down: bool,
    body: RigidBodyHandle,
    stood_at: Vec3,
}

#[derive(Clone, Debug, Default)]
pub struct Wreck {
    pub pieces: Vec<Piece>,
    /// In crash mode, the seconds since a piece last fell.
    quiet: Option<f32>,
    /// The launchers that have bought it time. Each does so once, or two could juggle for ever.
    thrown_by: Vec<usize>,
}

impl Wreck {
    pub fn new(stacks: &[Stack], physics: &mut Physics) -> Result<Self, String> {
        let places = stacks.iter().flat_map(|it| it.places().into_iter().map(|at| (it.kind, at)));
        let places: Vec<_> = places.take(MOST_PIECES + 1).collect();
        if places.len() > MOST_PIECES {
            return Err(format!("its stacks pass the limit of {MOST_PIECES} pieces"));
        }
        let stand = |(kind, (foot, yaw)): (PieceKind, (Vec3, f32))| {
            let (half, turn) = (kind.size() / 2.0, Quat::from_rotation_y(-yaw));
            let stood_at = foot + Vec3::Y * half.y;
            // Asleep, a stack costs nothing and cannot creep.
            let body = RigidBodyBuilder::dynamic().pose(Pose::from_parts(stood_at, turn));
            let body = body.sleeping(true).angular_damping(0.3);
            // Boxes all, since a round can would roll for ever and is dearer to collide.
            let shape = ColliderBuilder::cuboid(half.x, half.y, half.z).mass(1.0).friction(0.45);
            Piece { kind, is_down: false, body: physics.insert(body, shape).0, stood_at }
        };
        Ok(Self { pieces: places.into_iter().map(stand).collect(), ..Self::default() })
    }

    pub fn down(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().filter(|piece| piece.is_down)
    }

    pub fn points(&self) -> u32 {
        self.down().map(|piece| piece.kind.points()).sum()
    }

    /// Whether a crash has begun.
    pub fn is_under_way(&self) -> bool {
        self.quiet.is_some()
    }

    /// Until the crash is over, unless something more falls.
    #[cfg(feature = "window")]
    pub fn seconds_left(&self) -> Option<f32> {
        self.quiet.map(|seconds| (QUIET - seconds).max(0.0))
    }

    /// Holds the clock back for the seconds that a launcher has the ball.
    pub fn wait_for_throw(&mut self, launcher: usize, seconds: f32) {
        if !self.thrown_by.contains(&launcher) {
            self.thrown_by.push(launcher);
            self.quiet = self.quiet.map(|_| -seconds);
        }
    }

    pub fn is_over(&self) -> bool {
        self.quiet.is_some_and(|seconds| seconds > QUIET)
    }
}

impl SkateBail {
    pub(crate) fn pose_of(&self, piece: &Piece) -> Pose {
        *self.physics.bodies[piece.body].position()
    }

    /// Whether a moving board is at a piece that still stands. Only a ball can knock it over.
    pub(crate) fn is_about_to_hit_a_piece(&self) -> bool {
        let is_near = |piece: &Piece| {
            let off = self.centre() - piece.stood_at;
            off.with_y(0.0).length() < 1.3 && off.y.abs() < piece.kind.size().y / 2.0 + 0.4
        };
        self.board.speed() > 2.0 && self.wreck.pieces.iter().any(|it| !it.is_down && is_near(it))
    }

    pub(crate) fn count_wreckage(&mut self) {
        let bird = self.is_bailed().then(|| self.centre());
        self.wreck.quiet = self.wreck.quiet.map(|seconds| seconds + DT);
        let dropped = self.level.start.unwrap_or_default().at.y - self.centre().y;
        if self.park.crash > 0 && dropped > COMMITTED {
            self.wreck.quiet.get_or_insert(-FLIGHT);
        }
        for piece in self.wreck.pieces.iter_mut().filter(|piece| !piece.is_down) {
            let body = &mut self.physics.bodies[piece.body];
            let (at, up) = (body.translation(), *body.rotation() * Vec3::Y);
            // A ball meets a domino near its foot, and would only slide it. The bird shoulders it.
            let shoved =
                bird.map(|bird| (at - bird).with_y(0.0)).filter(|away| away.length() < 1.2);
            if let Some(away) = shoved.filter(|_| piece.kind == PieceKind::Dominoes) {
                let face = *body.rotation() * Vec3::Z;
                let is_level = bird.is_some_and(|bird| (bird.y - at.y).abs() < 2.0);
                if is_level {
                    body.set_angvel(Vec3::Y.cross(face) * 4.0_f32.copysign(away.dot(face)), true);
                }
            }
            if at.distance(piece.stood_at) > SHIFTED || up.y < LEANING {
                piece.is_down = true;
                // What is still falling behind a throw takes none of its time away.
                let quiet = self.wreck.quiet.map_or(0.0, |seconds| seconds.min(0.0));
                self.wreck.quiet = (self.park.crash > 0).then_some(quiet);
                self.news.push(News::Wrecked(at, piece.kind.points()));
            }
        }
    }
}
