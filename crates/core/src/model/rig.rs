//! A model that moves: its bones, its clips, and the triangles that hang on them.

use std::path::Path as FilePath;
use std::sync::Arc;

use glam::{Affine3A, Mat4, Quat, Vec3, Vec4};

use super::{Folder, Model, Reader, Surface, load_rig};
use crate::procgen::{Mesh, Vertex};
use crate::{Animation, Assets, Error, Result};

/// A model with its bones and clips. One with neither, such as an OBJ file's, just stands still.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Rig {
    /// Its triangles.
    pub skins: Vec<Skin>,
    /// What was amiss but not fatal, such as a missing texture.
    pub warnings: Vec<String>,
    /// Parents come before their children.
    pub(super) bones: Vec<Bone>,
    /// What vertices hang on: a bone, and the way from the vertices' space into that bone's.
    pub(super) joints: Vec<(usize, Affine3A)>,
    pub(super) clips: Vec<Clip>,
}

/// Up to four joints that a vertex follows, each with its share, the largest first.
pub type Weights = [(u32, f32); 4];

/// A surface, and how each of its vertices follows the joints.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Skin {
    /// Before any joint has moved it.
    pub surface: Surface,
    /// One for each vertex.
    pub weights: Vec<Weights>,
}

/// Any node of a glTF file.
#[derive(Clone, Debug)]
pub(super) struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    pub rest: Local,
}

/// A bone's place, rotation and scale within its parent.
pub(super) type Local = [Vec4; 3];
pub(super) const ROTATION: usize = 1;

#[derive(Clone, Debug)]
pub(super) struct Clip {
    pub name: String,
    pub tracks: Vec<Track>,
}

/// How one of a bone's three parts changes.
#[derive(Clone, Debug)]
pub(super) struct Track {
    pub bone: usize,
    pub part: usize,
    pub curve: Curve,
    /// In seconds, rising.
    pub times: Vec<f32>,
    /// One for each time; or for a spline three: the slope in, the value and the slope out.
    pub values: Vec<Vec4>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Curve {
    Step,
    Straight,
    Spline,
}

/// How one object of a scene moves: its bone and all above it, with their tracks.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    pub(super) chain: Arc<[(Local, Vec<Track>)]>,
    /// What has been done to the whole scene.
    pub(super) placed: Mat4,
}

impl Rig {
    /// Loads a `.gltf`, `.glb` or `.obj` file.
    pub fn open(path: &FilePath) -> Result<Self> {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        load_rig(&Reader::new(&Folder::of(path), &Default::default()), &file)
    }

    /// Loads one of a game's own files, by its path within `assets/<game>`.
    pub fn from_assets(assets: Assets, name: &str) -> Result<Self> {
        let from_levels = format!("../{name}");
        load_rig(&Reader::new(&Folder::Embedded(assets), &Default::default()), &from_levels)
    }

    /// How many seconds a clip lasts.
    pub fn length_of(&self, clip: &str) -> Result<f32> {
        let found = self.clips.iter().find(|it| it.name == clip);
        found.map(|it| length(&it.tracks)).ok_or_else(|| match self.clips.is_empty() {
            true => Error::new(format!("it has no animations, so none called `{clip}`")),
            false => Error::unknown("clip", clip, self.clips.iter().map(|it| &it.name[..])),
        })
    }

    /// Where a bone, or any other named object, is in the model's own space.
    pub fn bone(&self, name: &str, animation: &Animation) -> Result<Mat4> {
        let names = || self.bones.iter().map(|bone| &bone.name[..]);
        let index = names().position(|it| it == name);
        let index = index.ok_or_else(|| Error::unknown("bone", name, names()))?;
        Ok(self.bones_in(animation)[index].into())
    }

    /// What each joint does to its vertices. In place of a clip that it lacks it idles, if it can.
    pub fn pose(&self, animation: &Animation) -> Vec<Affine3A> {
        let bones = self.bones_in(animation);
        self.joints.iter().map(|(bone, into_bone)| bones[*bone] * *into_bone).collect()
    }

    /// From each bone's space to the model's.
    fn bones_in(&self, animation: &Animation) -> Vec<Affine3A> {
        let rest = || self.bones.iter().map(|bone| bone.rest).collect::<Vec<Local>>();
        let (mut mixed, mut weight_so_far) = (rest(), 0.0);
        for layer in animation.layers() {
            let mut own = rest();
            let idle = || self.clips.iter().find(|it| it.name.to_lowercase().contains("idle"));
            if let Some(clip) = self.clips.iter().find(|it| it.name == layer.clip).or_else(idle) {
                let seconds = layer.time_within(length(&clip.tracks));
                clip.tracks.iter().for_each(|it| own[it.bone][it.part] = it.at(seconds));
            }
            weight_so_far += layer.weight;
            for (mixed, own) in mixed.iter_mut().zip(own) {
                let share = layer.weight / weight_so_far;
                *mixed = [0, 1, 2].map(|part| between(part, mixed[part], own[part], share));
            }
        }
        let mut placed: Vec<Affine3A> = Vec::with_capacity(mixed.len());
        for (bone, local) in self.bones.iter().zip(mixed) {
            let parent = bone.parent.map_or(Affine3A::IDENTITY, |parent| placed[parent]);
            placed.push(parent * affine(local));
        }
        placed
    }
}

/// A mesh with each vertex moved by its joints, which a [pose](Rig::pose) has placed.
pub fn skinned(mesh: &Mesh, weights: &[Weights], pose: &[Affine3A]) -> Mesh {
    let bend = |(vertex, weights): (&Vertex, &Weights)| {
        let (mut position, mut normal) = (Vec3::ZERO, Vec3::ZERO);
        for (joint, share) in weights.iter().take_while(|(_, share)| *share > 0.0) {
            let joint = &pose[*joint as usize];
            position += joint.transform_point3(vertex.position) * *share;
            normal += joint.transform_vector3(vertex.normal) * *share;
        }
        Vertex { position, normal: normal.normalize_or(Vec3::Y), ..*vertex }
    };
    let vertices = mesh.vertices.iter().zip(weights).map(bend).collect();
    Mesh { vertices, triangles: mesh.triangles.clone() }
}

impl From<Model> for Rig {
    fn from(model: Model) -> Self {
        let still = |surface: Surface| Skin {
            weights: vec![
                [1.0, 0.0, 0.0, 0.0].map(|share| (0, share));
                surface.mesh.vertices.len()
            ],
            surface,
        };
        let root =
            Bone { name: String::new(), parent: None, rest: [Vec4::ZERO, Vec4::W, Vec4::ONE] };
        Self {
            skins: model.surfaces().into_iter().map(still).collect(),
            warnings: model.warnings,
            bones: vec![root],
            joints: vec![(0, Affine3A::IDENTITY)],
            clips: Vec::new(),
        }
    }
}

impl Path {
    pub(super) fn transformed(&self, by: Mat4) -> Self {
        Self { placed: by * self.placed, chain: self.chain.clone() }
    }

    /// Where it is so many seconds in. Each object's animation loops by itself.
    pub fn at(&self, seconds: f32) -> Mat4 {
        let step = |(rest, tracks): &(Local, Vec<Track>)| {
            let (mut local, within) = (*rest, seconds % length(tracks).max(1e-6));
            tracks.iter().for_each(|track| local[track.part] = track.at(within));
            Mat4::from(affine(local))
        };
        self.chain.iter().map(step).fold(self.placed, |outer, inner| outer * inner)
    }
}

impl Track {
    fn at(&self, seconds: f32) -> Vec4 {
        let next = self.times.partition_point(|time| *time <= seconds);
        let (from, to) = (next.saturating_sub(1), next.min(self.times.len() - 1));
        let gap = self.times[to] - self.times[from];
        let t = if gap > 0.0 { (seconds - self.times[from]) / gap } else { 0.0 };
        match self.curve {
            Curve::Step => self.values[from],
            Curve::Straight => between(self.part, self.values[from], self.values[to], t),
            Curve::Spline => {
                let (start, leaving) = (self.values[3 * from + 1], self.values[3 * from + 2] * gap);
                let (arriving, end) = (self.values[3 * to] * gap, self.values[3 * to + 1]);
                let eased = t * t * (3.0 - 2.0 * t);
                start.lerp(end, eased) + (leaving * (1.0 - t) - arriving * t) * t * (1.0 - t)
            }
        }
    }
}

fn length(tracks: &[Track]) -> f32 {
    tracks.iter().filter_map(|track| track.times.last().copied()).fold(0.0, f32::max)
}

fn between(part: usize, from: Vec4, to: Vec4, t: f32) -> Vec4 {
    if part == ROTATION { rotation(from).slerp(rotation(to), t).into() } else { from.lerp(to, t) }
}

fn rotation(parts: Vec4) -> Quat {
    Quat::from_vec4(parts.normalize_or(Vec4::W))
}

fn affine([place, turn, scale]: Local) -> Affine3A {
    let [place, scale]: [Vec3; 2] = [place, scale].map(Vec4::truncate);
    Affine3A::from_scale_rotation_translation(scale, rotation(turn), place)
}
