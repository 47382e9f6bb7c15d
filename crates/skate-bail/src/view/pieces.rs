//! What stands in stacks, to be knocked over.

use oddmoves_core::Colour;
use oddmoves_core::glam::Vec3;
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::brick;
use oddmoves_shell::render::{Frame, GpuMesh};

use super::{CORAL, CREAM, INK, TEAL, YELLOW};
use crate::SkateBail;
use crate::world::wreck::PieceKind;

const KINDS: [PieceKind; 5] = [
    PieceKind::Cans,
    PieceKind::Blocks,
    PieceKind::Dominoes,
    PieceKind::Bottles,
    PieceKind::Trophies,
];
const TINTS: [Colour; 4] = [CORAL, TEAL, YELLOW, Colour::hex(0x7f9fff)];

pub struct Pieces([GpuMesh; KINDS.len()]);

/// In a unit box round the origin. There may be a hundred, so each has few sides.
fn model(kind: PieceKind) -> Mesh {
    let spun = |profile: &[(f32, f32)], colour: Colour| {
        let profile: Vec<_> = profile.iter().map(|corner| (*corner).into()).collect();
        Mesh::lathe(&profile, 8).coloured(colour)
    };
    let (white, grey) = (Colour::WHITE, Colour::hex(0xb8b8c0));
    match kind {
        PieceKind::Cans => spun(&[(0.0, -0.5), (0.52, -0.5), (0.52, -0.3)], grey)
            .and(spun(&[(0.52, -0.3), (0.52, 0.3)], white))
            .and(spun(&[(0.52, 0.3), (0.52, 0.5), (0.0, 0.5)], grey)),
        PieceKind::Blocks => {
            brick([0.0; 3], [1.0; 3], white).and(brick([0.0; 3], [1.02, 0.3, 1.02], grey))
        }
        PieceKind::Dominoes => {
            let pips = [(-0.22, 0.36), (0.22, 0.14), (0.0, -0.25)];
            let pips = pips.map(|(x, y)| brick([x, y, 0.0], [0.18, 0.09, 1.08], INK));
            let divider = brick([0.0; 3], [0.8, 0.03, 1.08], CORAL);
            brick([0.0; 3], [1.0; 3], CREAM).and(divider).and(pips.into_iter().collect())
        }
        PieceKind::Bottles => spun(
            &[(0.0, -0.5), (0.55, -0.5), (0.55, 0.08), (0.2, 0.28), (0.2, 0.5), (0.0, 0.5)],
            white,
        ),
        PieceKind::Trophies => {
            let cup = [
                (0.0, -0.5),
                (0.55, -0.5),
                (0.12, -0.3),
                (0.12, -0.05),
                (0.6, 0.2),
                (0.7, 0.5),
                (0.0, 0.4),
            ];
            spun(&cup, YELLOW).glowing(0.8)
        }
    }
}

impl Pieces {
    pub fn new() -> Self {
        Self(KINDS.map(|kind| GpuMesh::new(&model(kind).scaled(kind.size() * Vec3::splat(0.99)))))
    }

    pub fn draw(&self, game: &SkateBail, frame: &mut Frame) {
        for (index, piece) in game.wreck.pieces.iter().enumerate() {
            let has_own_colours = matches!(piece.kind, PieceKind::Dominoes | PieceKind::Trophies);
            let tint = if has_own_colours { Colour::WHITE } else { TINTS[index % TINTS.len()] };
            let draw = frame.draw(&self.0[piece.kind as usize], game.pose_of(piece).to_mat4());
            // What still stands shines a little, to show what is left.
            draw.tint(tint).glow(if piece.is_down { 0.0 } else { 0.35 });
        }
    }
}
