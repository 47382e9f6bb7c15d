//! The hero: a courier in a yellow hood and a long scarf.

use std::f32::consts::FRAC_PI_2;

use oddmoves_core::glam::{Mat4, Quat, Vec2, Vec3};
use oddmoves_core::math::{ease, lerp, upright};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::rapier3d::math::Pose;
use oddmoves_core::{Colour, DT, PlayerPose};
use oddmoves_shell::Tween;
use oddmoves_shell::render::{Frame, GpuMesh, Material, Mix};

use super::scenery::material;
use super::{CYAN, INK};
use crate::skeleton::{ARMS, BELLY, BONE_COUNT, BONES, CHEST, HEAD, LEGS, PELVIS};
use crate::world::course::Mode;
use crate::{Noclip, Phase};

const TROUSERS: Colour = Colour::hex(0x30407a);
/// The hood and scarf of each outfit in the journey's wardrobe.
const OUTFITS: [[u32; 2]; 5] = [
    [0xffe03d, 0xff3d9a],
    [0x4dffb5, 0xff7a3d],
    [0xff5a4a, 0xfff6ec],
    [0xfff6ec, 0x2ee6ff],
    [0x3a2f6b, 0xffc928],
];
const SKIN: Colour = Colour::hex(0xd99a6c);
const SCARF_LINKS: usize = 9;
const SCARF_LINK_LENGTH: f32 = 0.15;
const NAPE: Vec3 = Vec3::new(0.0, 0.13, 0.11);

/// What lies between the camera and the figure. It shows through anything that may.
#[derive(Clone, Copy)]
pub enum Sight {
    Clear,
    Walled,
    /// The flats inside a building, which no ray meets.
    Furnished,
}

pub struct Figure {
    outfit: u32,
    bones: Vec<GpuMesh>,
    parcel: GpuMesh,
    scarf_link: GpuMesh,
    pelvis: Tween<Pose>,
    /// Never blended: holding each pose is the point.
    limbs: [Pose; BONE_COUNT],
    /// The direction of each link, from the neck on.
    scarf: Tween<Vec<Vec3>>,
    /// From 0, solid, to 1, clipping.
    ghostliness: f32,
}

impl Figure {
    pub fn new(game: &Noclip) -> Self {
        let [hood, scarf] = OUTFITS[game.outfit as usize % OUTFITS.len()].map(Colour::hex);
        Self {
            outfit: game.outfit,
            bones: (0..BONE_COUNT)
                .map(|bone| GpuMesh::with_levels(&dress(bone, hood, scarf)))
                .collect(),
            parcel: GpuMesh::new(
                &noodle_bowl()
                    .turned(Quat::from_rotation_x(FRAC_PI_2))
                    .moved(Vec3::new(0.0, -0.1, 0.13)),
            ),
            scarf_link: GpuMesh::new(
                &Mesh::capsule(0.075, SCARF_LINK_LENGTH, 8)
                    .scaled(Vec3::new(1.0, 0.75, 0.3))
                    .coloured(scarf),
            ),
            pelvis: Tween::new(game.ragdoll_bones()[PELVIS]),
            limbs: game.displayed_bones(),
            scarf: Tween::new(vec![-game.camera().look.level_forward(); SCARF_LINKS]),
            ghostliness: 0.0,
        }
    }

    pub fn tick(&mut self, game: &Noclip) {
        if self.outfit != game.outfit {
            *self = Self::new(game);
        }
        self.pelvis.push(game.ragdoll_bones()[PELVIS]);
        self.limbs = game.displayed_bones();
        self.ghostliness =
            lerp(self.ghostliness, f32::from(game.phase() == Phase::Clipping), ease(0.03, DT));

        // The first link streams downwind, and each of the others lags behind the one before.
        let (time, wind) = (game.seconds(), -game.velocity());
        let flutter = Vec3::new((time * 19.0).sin(), (time * 13.0).cos(), (time * 23.0).sin())
            * (wind.length() * 0.6);
        let droop =
            if game.is_touching() { self.scarf.latest()[0].with_y(-0.15) } else { Vec3::NEG_Y };
        let mut ahead = (wind + flutter + droop * 3.0).normalize_or(Vec3::Y);
        let links =
            self.scarf.latest().iter().map(|link| {
                link.lerp(std::mem::replace(&mut ahead, *link), 0.7).normalize_or(Vec3::Y)
            });
        self.scarf.push(links.collect());
    }

    pub fn draw(&self, game: &Noclip, frame: &mut Frame, sight: Sight) {
        let pelvis = self.pelvis.at(frame.blend);
        let chest = pelvis * self.limbs[CHEST];
        let (middle, world) = (pelvis.translation, game.world());
        let below = world.physics.ray(middle, middle.with_y(-1.0), Default::default());
        if let Some(hit) = below.filter(|hit| hit.distance > 0.0 && !game.is_solid_at(middle)) {
            // It grows with height, to be seen from a long way up.
            frame.contact_shadow(hit.point, hit.normal, 0.9 + 0.03 * hit.distance, hit.distance);
        }
        let mut parts: Vec<(&GpuMesh, Mat4)> = self
            .bones
            .iter()
            .zip(self.limbs)
            .map(|(mesh, limb)| (mesh, (pelvis * limb).to_mat4()))
            .collect();
        if matches!(game.course().mode, Mode::Courier(_)) {
            parts.push((&self.parcel, chest.to_mat4()));
        }
        let mut knot = chest.transform_point(NAPE);
        for link in self.scarf.at(frame.blend) {
            let turn = upright(link, chest.rotation * Vec3::new(0.1, 0.5, 1.0));
            parts.push((
                &self.scarf_link,
                Mat4::from_rotation_translation(turn, knot + link * SCARF_LINK_LENGTH / 2.0),
            ));
            knot += link * SCARF_LINK_LENGTH;
        }

        let mixes: &[Mix] = match sight {
            Sight::Clear => &[Mix::Opaque],
            Sight::Walled => &[Mix::Overlay],
            Sight::Furnished => &[Mix::Opaque, Mix::Overlay],
        };
        for cloth in mixes.iter().map(|mix| material("shaders/figure.glsl", *mix, false)) {
            for (mesh, transform) in &parts {
                let ghost = [CYAN.r, CYAN.g, CYAN.b, self.ghostliness];
                let draw = frame.draw(mesh, *transform).data(ghost);
                draw.material(&cloth).tint(Colour::WHITE.faded(0.55));
            }
        }
    }

    pub fn draw_ghost(&self, pose: PlayerPose, frame: &mut Frame) {
        let pelvis = Pose::from_parts(pose.position.as_vec3(), pose.rotation);
        for (mesh, limb) in self.bones.iter().zip(self.limbs) {
            frame
                .draw(mesh, (pelvis * limb).to_mat4())
                .material(&Material::plain(Mix::Translucent))
                .tint(CYAN.faded(0.6))
                .glow(1.0);
        }
    }
}

/// What one bone wears, in its own frame.
fn dress(index: usize, hood: Colour, scarf: Colour) -> Mesh {
    let bone = BONES[index];
    let capsule = |fatten: f32| {
        Mesh::capsule(bone.radius * fatten, 2.0 * bone.half_length.length(), 12)
            .turned(upright(bone.half_length, Vec3::Y))
    };
    let band = |y: f32, colour| {
        Mesh::cylinder(bone.radius * 1.22, 0.045, 12).moved(Vec3::Y * y).coloured(colour)
    };
    let is = |limbs: &[usize]| limbs.contains(&index);
    match index {
        HEAD => head(hood),
        PELVIS => capsule(1.05).coloured(TROUSERS),
        BELLY => capsule(1.15).coloured(hood),
        CHEST => {
            let collar = Mesh::torus(0.095, 0.045, 14).moved(Vec3::Y * 0.14).coloured(scarf);
            let badge = Mesh::torus(0.06, 0.014, 14)
                .turned(Quat::from_rotation_x(FRAC_PI_2))
                .moved(Vec3::Z * 0.137);
            capsule(1.08).coloured(hood).and(collar).and(badge.coloured(INK))
        }
        _ if is(&ARMS.map(|arm| arm[0])) => capsule(1.25).coloured(hood),
        _ if is(&ARMS.map(|arm| arm[1])) => {
            let glove = Mesh::ball(0.068, 10).moved(Vec3::NEG_Y * 0.17).coloured(Colour::WHITE);
            capsule(1.08).coloured(hood).and(band(-0.1, INK)).and(glove)
        }
        _ if is(&LEGS.map(|leg| leg[0])) => capsule(1.08).coloured(TROUSERS),
        _ if is(&LEGS.map(|leg| leg[1])) => {
            capsule(1.08).coloured(TROUSERS).and(band(-0.12, Colour::WHITE))
        }
        _ => {
            let sole = Mesh::cylinder(0.5, 1.0, 12)
                .scaled(Vec3::new(0.15, 0.04, 0.32))
                .moved(Vec3::NEG_Y * 0.045);
            capsule(1.1).coloured(scarf).and(sole.coloured(Colour::WHITE))
        }
    }
}

/// A hood with ears, and a face in goggles.
fn head(hood: Colour) -> Mesh {
    let facing_front =
        |mesh: Mesh, at: [f32; 3]| mesh.turned(Quat::from_rotation_x(FRAC_PI_2)).moved(at.into());
    let mut head = Mesh::ball(0.165, 18)
        .coloured(hood)
        .and(Mesh::ball(0.13, 16).moved(Vec3::new(0.0, -0.01, -0.06)).coloured(SKIN));
    head.add(
        &Mesh::ball(0.03, 8)
            .scaled(Vec3::new(1.3, 0.6, 0.4))
            .moved(Vec3::new(0.0, -0.07, -0.17))
            .coloured(INK),
    );
    for side in [-1.0, 1.0] {
        let ear = Mesh::cone(0.06, 0.13, 8)
            .turned(Quat::from_rotation_z(-side * 0.45))
            .moved(Vec3::new(side * 0.105, 0.175, 0.0));
        head.add(&ear.coloured(hood));
        head.add(
            &facing_front(Mesh::cylinder(0.055, 0.05, 12), [side * 0.056, 0.02, -0.165])
                .coloured(INK),
        );
        head.add(
            &facing_front(Mesh::cylinder(0.043, 0.05, 12), [side * 0.056, 0.02, -0.17])
                .coloured(Colour::WHITE)
                .glowing(0.6),
        );
        head.add(&Mesh::ball(0.018, 8).moved(Vec3::new(side * 0.05, 0.02, -0.19)).coloured(INK));
    }
    head
}

/// A bowl of noodles, standing on the origin.
pub fn noodle_bowl() -> Mesh {
    let bowl = Mesh::lathe(
        &[(0.0, 0.0), (0.09, 0.0), (0.17, 0.09), (0.19, 0.19), (0.0, 0.19)].map(Vec2::from),
        14,
    );
    let noodles = Mesh::ball(0.16, 12)
        .scaled(Vec3::new(1.0, 0.35, 1.0))
        .moved(Vec3::Y * 0.19)
        .coloured(Colour::hex(0xfff0b8));
    let sticks = [0.0, 0.04].map(|x| {
        Mesh::beam(Vec3::new(x, 0.2, 0.0), Vec3::new(0.12 + x * 2.0, 0.44, 0.05), 0.016)
            .coloured(INK)
    });
    [bowl.coloured(Colour::hex(0xe8433f)), noodles].into_iter().chain(sticks).collect()
}
