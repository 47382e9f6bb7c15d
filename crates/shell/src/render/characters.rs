//! Models that are drawn by name, still or in the middle of a clip.
//!
//! Vertices follow their bones on the processor, and only those of the level of detail that is
//! drawn. So every shader, shadow and outline works on a character as on anything else.

use std::rc::Rc;

use oddmoves_core::glam::{Affine3A, Mat4, Vec3};
use oddmoves_core::model::{Model, Rig, Skin, Weights, skinned};
use oddmoves_core::procgen::Mesh;
use oddmoves_core::{Animation, Colour};

use super::levels::{Level, levels_of};
use super::{Coat, Draw, Frame, GpuMesh};
use crate::art;

/// Across a character, at each level of detail. Close steps are worth it, since it is bent each frame.
const CELLS: [f32; 12] = [192.0, 128.0, 90.0, 64.0, 48.0, 36.0, 28.0, 22.0, 17.0, 13.0, 9.0, 5.0];

struct Character {
    /// Without its skins.
    rig: Rig,
    pieces: Vec<Rc<Piece>>,
}

struct Piece {
    coat: Coat,
    at_rest: GpuMesh,
    /// The whole of it first.
    versions: Vec<Version>,
}

struct Version {
    /// Vertices within about this many metres have been joined.
    cell: f32,
    mesh: Mesh,
    weights: Vec<Weights>,
}

/// A draw that is yet to be bent into its pose.
pub(super) struct Posing {
    piece: Rc<Piece>,
    pose: Rc<[Affine3A]>,
}

impl Character {
    /// One that is missing is a magenta block, so that it is not overlooked.
    fn named(name: &str) -> Rc<Self> {
        let block = || Mesh::cuboid(Vec3::ONE).moved(Vec3::Y * 0.5).coloured(Colour::hex(0xff00ff));
        let stand_in = || art::built_in(|| Self::new(Model::from(block()).into()));
        art::load_rig(name, Self::new).unwrap_or_else(stand_in)
    }

    fn new(mut rig: Rig) -> Self {
        let rest = rig.pose(&Animation::default());
        let pieces = rig.skins.drain(..).map(|skin| Piece::new(&skin, &rest).into()).collect();
        Self { rig, pieces }
    }
}

impl Piece {
    fn new(Skin { surface, weights, .. }: &Skin, rest: &[Affine3A]) -> Self {
        let (coat, mesh) = (Coat::of(surface), skinned(&surface.mesh, weights, rest));
        // Two legs that touch at rest must not be joined.
        let group =
            |at: usize| coat.patch_of(&mesh.vertices[at]) ^ weights[at][0].0.rotate_left(20);
        let (indices, levels) = levels_of(&mesh, group, &CELLS);
        let version = |level: &Level| {
            let corners = &indices[level.indices.start as usize..level.indices.end as usize];
            let mut used = corners.to_vec();
            used.sort_unstable();
            used.dedup();
            let renumbered = |old: u32| used.partition_point(|it| *it < old) as u32;
            let mesh = Mesh {
                vertices: used.iter().map(|at| surface.mesh.vertices[*at as usize]).collect(),
                triangles: corners.as_chunks().0.iter().map(|it| it.map(renumbered)).collect(),
            };
            Version {
                cell: level.cell,
                mesh,
                weights: used.iter().map(|at| weights[*at as usize]).collect(),
            }
        };
        let versions = levels.iter().map(version).collect();
        Self { at_rest: GpuMesh::of(&mesh, &indices, levels, None), versions, coat }
    }
}

impl Draw {
    /// Bends a character's mesh, leaving out detail that spans under `grain` radians from the eye.
    pub(super) fn strike_pose(&mut self, eye: Vec3, grain: f32) {
        let Some(Posing { piece, pose }) = self.posing.take() else { return };
        let unnoticed = self.unnoticed(eye, grain);
        if let Some(version) = piece.versions.iter().rfind(|it| it.cell <= unnoticed) {
            self.mesh = GpuMesh::new(&skinned(&version.mesh, &version.weights, &pose));
        }
    }
}

impl Frame {
    /// Adds a glTF, GLB or OBJ file of `assets/<game>`, standing still. Copies are instanced.
    pub fn draw_model(&mut self, name: &str, transform: Mat4) -> &mut [Draw] {
        let first = self.draws.len();
        for piece in &Character::named(name).pieces {
            self.draw(&piece.at_rest, transform).coat(&piece.coat);
        }
        &mut self.draws[first..]
    }

    /// The same, in the pose that an animation has reached.
    pub fn draw_character(
        &mut self,
        name: &str,
        animation: &Animation,
        transform: Mat4,
    ) -> &mut [Draw] {
        let character = Character::named(name);
        if !animation.clip().is_empty() {
            self.clip_length(name, animation.clip());
        }
        let pose: Rc<[Affine3A]> = character.rig.pose(&animation.blended(self.blend)).into();
        let draws = self.draw_model(name, transform);
        for (draw, piece) in draws.iter_mut().zip(&character.pieces) {
            draw.posing = Some(Posing { piece: piece.clone(), pose: pose.clone() });
        }
        draws
    }

    /// The same as a [ghost](Draw::ghost), which has no state to keep an animation in.
    pub fn draw_ghost_of(&mut self, name: &str, clip: &'static str, transform: Mat4) {
        let animation = Animation::at(clip, self.time);
        self.draw_character(name, &animation, transform).iter_mut().for_each(|it| _ = it.ghost());
    }

    /// Where one of a character's bones is. Put its own transform in front, to hang a thing there.
    /// It has the bone's place and rotation, but not its scale.
    pub fn bone(&self, name: &str, animation: &Animation, bone: &str) -> Mat4 {
        let found = ask(name, |rig| rig.bone(bone, &animation.blended(self.blend)));
        let (_, rotation, place) = found.unwrap_or_default().to_scale_rotation_translation();
        Mat4::from_rotation_translation(rotation.normalize(), place)
    }

    /// How many seconds one of a character's clips lasts; 0 if it has no such clip.
    pub fn clip_length(&self, name: &str, clip: &str) -> f32 {
        ask(name, |rig| rig.length_of(clip)).unwrap_or_default()
    }
}

/// A file that is missing has been mentioned already.
fn ask<T>(name: &str, question: impl FnOnce(&Rig) -> oddmoves_core::Result<T>) -> Option<T> {
    let character = art::load_rig(name, Character::new)?;
    question(&character.rig).map_err(|error| art::warn(name, error)).ok()
}
