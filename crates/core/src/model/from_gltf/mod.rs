//! glTF and GLB: as a [`Rig`] here, and as a level's [`Model`](super::Model) in `placed`.

mod file;
mod omissions;
mod placed;
mod surfaces;
mod tree;

use glam::Affine3A;

use self::file::File;
pub(super) use self::placed::load;
use self::surfaces::Surfaces;
use self::tree::{Tree, primitives};
use super::{Reader, Rig, Skin};
use crate::Result;

pub(super) fn load_rig(bytes: &[u8], folder: &Reader) -> Result<Rig> {
    let file = File::open(bytes, folder)?;
    let (tree, mut surfaces) = (Tree::of(&file)?, Surfaces::of(&file));
    let mut rig = Rig { clips: tree.clips()?, ..Rig::default() };
    for (bone, node) in tree.nodes.iter().enumerate().filter(|(_, it)| it.mesh().is_some()) {
        // A mesh with no skin hangs on its own node, as if on one bone.
        let own = rig.joints.len() as u32;
        let joints = tree.joints(node)?;
        for primitive in primitives(node) {
            let mut surface = surfaces.read(&primitive)?;
            let weights = if joints.is_empty() {
                None
            } else {
                surfaces.weights(&primitive, joints.len())?
            };
            let weights = match weights {
                Some(all) => {
                    all.iter().map(|it| it.map(|(joint, share)| (own + 1 + joint, share))).collect()
                }
                None => {
                    if tree.places[bone].determinant() < 0.0 {
                        surface.mesh.triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
                    }
                    vec![
                        [1.0, 0.0, 0.0, 0.0].map(|share| (own, share));
                        surface.mesh.vertices.len()
                    ]
                }
            };
            match rig.skins.iter_mut().find(|it| it.surface.is_like(&surface)) {
                Some(skin) => {
                    skin.surface.mesh.add(&surface.mesh);
                    skin.weights.extend(weights);
                }
                None => rig.skins.push(Skin { surface, weights }),
            }
        }
        rig.joints.push((bone, Affine3A::IDENTITY));
        rig.joints.extend(joints);
    }
    rig.warnings = surfaces.warnings;
    rig.warnings.extend(warning_of(&file.left_out));
    Ok(Rig { bones: tree.bones, ..rig })
}

fn warning_of(left_out: &[String]) -> Option<String> {
    (!left_out.is_empty()).then(|| {
        format!("these are not used, and can be left out of the export: {}", left_out.join(", "))
    })
}
