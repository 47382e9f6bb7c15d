//! What glTF 2.0 can hold and the games cannot show.

use gltf::mesh::Mode;
use gltf::{Document, Semantic};

use crate::{Error, Result};

const READ: [&str; 3] =
    ["KHR_texture_transform", "KHR_materials_unlit", "KHR_materials_emissive_strength"];

/// A file that cannot be read without an extension is refused, with what to do about it.
pub(super) fn check_required(extension: &str) -> Result<()> {
    let has = |words: &[&str]| words.iter().any(|word| extension.contains(word));
    let remedy = match () {
        // These change only how a surface is lit.
        () if READ.contains(&extension) || has(&["KHR_materials", "light"]) => return Ok(()),
        () if has(&["webp"]) => "its pictures are WebP, so export them as PNG or JPEG",
        () if has(&["basisu", "avif", "dds"]) => "export its pictures as PNG or JPEG",
        () if has(&["draco", "meshopt"]) => "export it without compression",
        () if has(&["quantization"]) => "export it without quantization",
        () => "export it without that",
    };
    Err(Error::new(format!("it needs the extension {extension}; {remedy}")))
}

pub(super) fn of(document: &Document) -> Vec<String> {
    let primitives = || document.meshes().flat_map(|mesh| mesh.primitives());
    let materials = || document.materials();
    let extensions = || document.extensions_used().filter(|name| !READ.contains(name));
    let is_flat = |mode| matches!(mode, Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan);
    let found = [
        ("cameras", document.cameras().len() > 0),
        ("lights", extensions().any(|name| name.contains("lights"))),
        ("all scenes but one", document.scenes().len() > 1),
        ("loose edges and points", primitives().any(|it| !is_flat(it.mode()))),
        ("shape keys", primitives().any(|it| it.morph_targets().len() > 0)),
        (
            "more than four bones on a vertex",
            primitives().any(|it| it.get(&Semantic::Joints(1)).is_some()),
        ),
        ("normal maps", materials().any(|it| it.normal_texture().is_some())),
        ("occlusion maps", materials().any(|it| it.occlusion_texture().is_some())),
        (
            "metallic and roughness maps",
            materials()
                .any(|it| it.pbr_metallic_roughness().metallic_roughness_texture().is_some()),
        ),
    ];
    let found = found.into_iter().filter(|(_, is_there)| *is_there).map(|(name, _)| name);
    found.chain(extensions().filter(|name| !name.contains("lights"))).map(String::from).collect()
}
