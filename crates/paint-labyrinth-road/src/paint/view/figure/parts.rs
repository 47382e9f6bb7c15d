//! What the painter is made of. Each part is built round the joint that it turns on.

use oddmoves_core::Colour;
use oddmoves_core::glam::{Quat, Vec3};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::procgen::parts::{bead, blob, blob_of, brick, drum, rod, spike, turned};
use oddmoves_shell::render::GpuMesh;

use crate::paint::view::{GOLD, INK, RED};

pub const SKIN: Colour = Colour::hex(0xf2b48c);
const HAIR: Colour = Colour::hex(0x6b3a24);
const APRON: Colour = Colour::hex(0xfff0d0);
/// The length of a thigh or a shin, of an upper arm or a forearm, and of a third of the plait.
pub const LEG: f32 = 0.21;
pub const ARM: f32 = 0.16;
pub const PLAIT: f32 = 0.13;
/// From the hand.
pub const BRUSH_TIP: Vec3 = Vec3::new(0.0, 0.0, -0.56);

pub struct Parts {
    pub torso: GpuMesh,
    pub head: GpuMesh,
    pub face: GpuMesh,
    pub eyes: GpuMesh,
    pub hat: GpuMesh,
    pub plait: GpuMesh,
    pub bow: GpuMesh,
    pub thigh: GpuMesh,
    pub shin: GpuMesh,
    pub sleeve: GpuMesh,
    pub forearm: GpuMesh,
    pub brush: GpuMesh,
    pub bristles: GpuMesh,
    /// All of her that a ghost shows, from the feet.
    pub ghost: GpuMesh,
}

/// In the order of journey.toml's outfits: the smock's colour, and the hat.
fn outfit(index: u32) -> (Colour, Mesh) {
    let (smock, hat) = match index {
        1 => {
            let straw = [(0.0, 0.0), (0.42, -0.03), (0.22, 0.04), (0.19, 0.17), (0.0, 0.19)];
            (0x4fae5a, turned(&straw, 0xf2cf6b).and(drum(0.225, 0.03, 0.09, RED)))
        }
        2 => (
            0xffc531,
            turned(&[(0.0, 0.0), (0.36, -0.09), (0.24, 0.06), (0.16, 0.18), (0.0, 0.2)], GOLD),
        ),
        3 => (0xf08a3c, spike([0.14, -0.02, 0.0], 0.1, 0.22, 0xf08a3c).paired()),
        4 => {
            let point = |index: u32| {
                spike([0.16, 0.08, 0.0], 0.06, 0.16, GOLD)
                    .turned(Quat::from_rotation_y(index as f32 * 1.257))
            };
            (0x8a5ad6, drum(0.2, 0.0, 0.1, GOLD).and((0..5).map(point).collect()))
        }
        _ => {
            let beret =
                blob([0.0, 0.04, 0.0], [0.28, 0.095, 0.28], RED).and(drum(0.02, 0.1, 0.18, RED));
            (0x3f7fd6, beret.turned(Quat::from_rotation_z(0.22)))
        }
    };
    (Colour::hex(smock), hat)
}

fn limb(radius: f32, length: f32, colour: Colour) -> Mesh {
    Mesh::capsule(radius, length, 8).moved(Vec3::NEG_Y * length / 2.0).coloured(colour)
}

impl Parts {
    pub fn new(index: u32) -> Self {
        let (smock, hat) = outfit(index);
        let dress =
            turned(&[(0.0, -0.05), (0.26, -0.05), (0.2, 0.16), (0.14, 0.38), (0.0, 0.42)], smock);
        let apron = blob([0.0, 0.11, -0.14], [0.16, 0.18, 0.1], APRON)
            .and(turned(&[(0.21, 0.14), (0.195, 0.19)], APRON))
            .and(blob([0.06, 0.16, 0.21], [0.06, 0.04, 0.03], APRON).paired())
            .and(bead([0.05, 0.08, -0.225], 0.03, RED))
            .and(bead([-0.06, 0.16, -0.215], 0.025, 0x2f8cff));
        let head = bead([0.0, 0.21, 0.0], 0.22, SKIN)
            .and(blob([0.0, 0.24, 0.05], [0.235, 0.225, 0.22], HAIR))
            .and(blob([0.07, 0.35, -0.13], [0.14, 0.07, 0.09], HAIR).paired());
        let face = bead([0.0, 0.18, -0.22], 0.028, SKIN.shaded(0.92))
            .and(blob([0.125, 0.15, -0.16], [0.04, 0.028, 0.025], 0xff8f8f).paired())
            .and(blob([0.0, 0.105, -0.19], [0.04, 0.018, 0.015], 0xc04048));
        let boot = blob([0.0, -LEG + 0.02, -0.035], [0.075, 0.06, 0.12], 0x8a4a2b);
        let handle = rod(Vec3::Z * 0.14, BRUSH_TIP * 0.75, 0.022, GOLD).and(rod(
            BRUSH_TIP * 0.62,
            BRUSH_TIP * 0.8,
            0.04,
            0xb9c2d6,
        ));
        let tuft = turned(&[(0.0, -0.13), (0.07, -0.08), (0.085, 0.02), (0.0, 0.2)], Colour::WHITE);
        let ghost = dress.clone().and(head.clone().moved(Vec3::Y * 0.4)).moved(Vec3::Y * 2.0 * LEG);
        let upload = |mesh: Mesh| GpuMesh::new(&mesh);
        Self {
            torso: upload(dress.and(apron)),
            head: upload(head),
            face: upload(face),
            eyes: upload(blob([0.08, 0.0, -0.2], [0.026, 0.04, 0.02], INK).paired()),
            hat: upload(hat.moved(Vec3::new(0.0, 0.39, 0.02))),
            plait: upload(blob_of(8, [0.0, -PLAIT / 2.0, 0.0], [0.06, 0.085, 0.06], HAIR)),
            bow: upload(brick([0.0; 3], [0.17, 0.05, 0.05], GOLD).and(bead(
                [0.0, -0.05, 0.0],
                0.04,
                HAIR,
            ))),
            thigh: upload(limb(0.055, LEG, INK)),
            shin: upload(limb(0.048, LEG - 0.05, INK).and(boot)),
            sleeve: upload(limb(0.058, ARM, smock)),
            forearm: upload(limb(0.04, ARM, SKIN).and(bead([0.0, -ARM, 0.0], 0.058, SKIN))),
            brush: upload(handle),
            bristles: upload(tuft.turned(Quat::from_rotation_x(-1.57)).moved(BRUSH_TIP)),
            ghost: upload(ghost),
        }
    }
}
