//! A glTF file as part of a level: every mesh where it stands, in its role, and the markers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{Affine3A, Mat4, Vec3};
use gltf::Node;
use serde_json::{Map, Value};

use super::file::File;
use super::surfaces::Surfaces;
use super::tree::{Tree, primitives};
use super::warning_of;
use crate::model::marker::{misspelt_role, role_of};
use crate::model::rig::{Path, Track};
use crate::model::{Marker, Model, Reader, Role, Surface, skinned};
use crate::{Error, Result};

/// Over all of a file's moving meshes, counting those of the objects that they hang from.
const MAX_PATH_KEYS: usize = 1_000_000;

struct Placer<'a> {
    tree: &'a Tree<'a>,
    surfaces: Surfaces<'a>,
    /// The nodes that skins hang on.
    joints: BTreeSet<usize>,
    /// By bone, from the first clip that moves it.
    tracks: BTreeMap<usize, Vec<Track>>,
    path_keys: usize,
    /// Each bone's so far, and whether anything above it is animated.
    roles: Vec<(Role, bool)>,
    model: Model,
}

pub fn load(bytes: &[u8], folder: &Reader) -> Result<Model> {
    let file = File::open(bytes, folder)?;
    let tree = Tree::of(&file)?;
    let mut placer = Placer {
        tree: &tree,
        surfaces: Surfaces::of(&file),
        joints: file.document.skins().flat_map(|it| it.joints()).map(|it| it.index()).collect(),
        tracks: BTreeMap::new(),
        path_keys: 0,
        roles: Vec::new(),
        model: Model::default(),
    };
    // Only what moves needs the clips, so a level is not refused for them.
    let clips = tree.clips().inspect_err(|error| placer.model.warnings.push(error.to_string()));
    for clip in clips.unwrap_or_default().into_iter().rev() {
        let mut own = BTreeMap::<usize, Vec<Track>>::new();
        clip.tracks.into_iter().for_each(|track| own.entry(track.bone).or_default().push(track));
        placer.tracks.extend(own);
    }
    tree.nodes.iter().enumerate().try_for_each(|(bone, node)| placer.place(bone, node))?;

    let Placer { mut model, surfaces, roles, .. } = placer;
    let is_held_still = |(node, (role, is_animated)): (&Node, &(Role, bool))| {
        node.mesh().is_some() && *is_animated && *role != Role::Moving
    };
    let still = tree.nodes.iter().zip(&roles).any(is_held_still);
    let still =
        still.then(|| "the animation of meshes whose names do not end in -moving".to_owned());
    model.warnings.extend(surfaces.warnings);
    model.warnings.extend(warning_of(&[&file.left_out[..], still.as_slice()].concat()));
    Ok(model)
}

impl Placer<'_> {
    fn place(&mut self, bone: usize, node: &Node) -> Result<()> {
        let (name, place) = (&self.tree.bones[bone].name, self.tree.places[bone]);
        let properties = properties(node);
        let (inherited, is_carried) =
            self.tree.bones[bone].parent.map(|it| self.roles[it]).unwrap_or_default();
        let warnings = &mut self.model.warnings;
        let own = role_of(name, &properties).inspect_err(|it| warnings.push(it.to_string()));
        warnings.extend(
            misspelt_role(name).map(|it| format!("`{name}` has no role; did you mean `-{it}`?")),
        );
        let role = own.ok().flatten().unwrap_or(inherited);
        let is_animated = is_carried || self.tracks.contains_key(&bone);
        self.roles.push((role, is_animated));

        let (mut apart, mut bounds) = (Model::default(), None::<(Vec3, Vec3)>);
        let (joints, mut runs) = (self.tree.joints(node)?, Vec::new());
        let bend =
            |(bone, into): &(usize, Affine3A)| Affine3A::from_mat4(self.tree.places[*bone]) * *into;
        let pose: Vec<Affine3A> = joints.iter().map(bend).collect();
        for primitive in primitives(node) {
            let mut surface = self.surfaces.read(&primitive)?;
            let (low, high) = surface.mesh.bounds();
            bounds = Some(bounds.map_or((low, high), |it| (it.0.min(low), it.1.max(high))));
            let weights = if pose.is_empty() {
                None
            } else {
                self.surfaces.weights(&primitive, pose.len())?
            };
            surface.mesh = match weights {
                _ if matches!(role, Role::Trigger | Role::Moving) => surface.mesh,
                // Its bones alone place a skinned mesh.
                Some(weights) => skinned(&surface.mesh, &weights, &pose),
                None => surface.mesh.transformed(place),
            };
            let count =
                |model: &Model| model.parts.iter().map(|it| it.mesh.triangles.len()).collect();
            let before: Vec<usize> = count(&self.model);
            add(surface, role, &mut self.model, &mut apart);
            let grown = self.model.parts.iter().enumerate().map(|(index, part)| {
                (index, before.get(index).copied().unwrap_or(0)..part.mesh.triangles.len())
            });
            runs.extend(grown.filter(|(_, run)| !run.is_empty()));
        }

        let is_empty = node.mesh().is_none();
        if let Some(name) = node.name().filter(|_| is_empty) {
            self.model.empties.push((name.into(), place));
        }
        let is_bare =
            node.children().len() == 0 && node.camera().is_none() && node.light().is_none();
        let is_place =
            is_empty && is_bare && node.name().is_some() && !self.joints.contains(&node.index());
        let is_moving = role == Role::Moving && !apart.parts.is_empty();
        if is_moving && !is_animated {
            self.model.warnings.push(format!("`{name}` is marked as moving, but has no animation"));
        }
        let marker = Marker {
            name: name.clone(),
            transform: place,
            role,
            path: is_moving.then(|| self.path(bone)).transpose()?,
            needs_reading: is_place || !apart.parts.is_empty(),
            model: apart.into(),
            is_empty,
            runs,
            bounds: bounds.unwrap_or((Vec3::NEG_ONE, Vec3::ONE)),
            properties: properties.into(),
        };
        self.model.markers.extend(Some(marker).filter(|it| it.needs_reading || !name.is_empty()));
        Ok(())
    }

    fn path(&mut self, bone: usize) -> Result<Arc<Path>> {
        let mut chain = Vec::new();
        for bone in std::iter::successors(Some(bone), |it| self.tree.bones[*it].parent) {
            let tracks = self.tracks.get(&bone).cloned().unwrap_or_default();
            self.path_keys += 1 + tracks.iter().map(|it| it.values.len()).sum::<usize>();
            if self.path_keys > MAX_PATH_KEYS {
                return Err(Error::new(format!(
                    "its moving meshes pass the limit of {MAX_PATH_KEYS} keys"
                )));
            }
            chain.push((self.tree.bones[bone].rest, tracks));
        }
        chain.reverse();
        Ok(Arc::new(Path { chain: chain.into(), placed: Mat4::IDENTITY }))
    }
}

fn add(surface: Surface, role: Role, scenery: &mut Model, apart: &mut Model) {
    match role {
        Role::Solid => scenery.add_styled(&surface.mesh, surface.texture, Some(surface.style)),
        Role::Collision => scenery.add_styled(&surface.mesh, None, None),
        Role::Decor => scenery.add_decor(surface),
        Role::Trigger | Role::Moving => {
            apart.add_styled(&surface.mesh, surface.texture, Some(surface.style))
        }
    }
}

/// Blender's custom properties, which glTF calls extras.
fn properties(node: &Node) -> Map<String, Value> {
    node.extras().as_ref().and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default()
}
