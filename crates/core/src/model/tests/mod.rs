mod materials;
mod obj;
mod rigs;

use std::fs;

use base64::Engine;

use super::*;
use crate::procgen::Rng;

const TRIANGLE_OBJ: &str =
    "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl red\nf 1/1 2/1 3/1\n";

/// One red triangle under two nested nodes, the inner of which mirrors it.
fn gltf_json(uri: &str) -> String {
    format!(
        r#"{{"asset":{{"version":"2.0"}},"scenes":[{{"nodes":[0]}}],
        "nodes":[{{"translation":[0,10,0],"children":[1]}},{{"scale":[-2,2,2],"mesh":0}}],
        "meshes":[{{"primitives":[{{"attributes":{{"POSITION":0}},"indices":1,"material":0}}]}}],
        "materials":[{{"pbrMetallicRoughness":{{"baseColorFactor":[1,0,0,1],"baseColorTexture":{{"index":0}}}}}}],
        "textures":[{{"source":0}}],"images":[{{"uri":"my%20skin.png"}}],
        "accessors":[{{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3","min":[0,0,0],"max":[1,1,0]}},
            {{"bufferView":1,"componentType":5125,"count":3,"type":"SCALAR"}}],
        "bufferViews":[{{"buffer":0,"byteLength":36}},{{"buffer":0,"byteOffset":36,"byteLength":12}}],
        "buffers":[{{{uri}"byteLength":48}}]}}"#
    )
}

fn gltf_buffer() -> Vec<u8> {
    let corners = [0.0_f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0].map(f32::to_le_bytes);
    [corners.concat(), [0_u32, 1, 2].map(u32::to_le_bytes).concat()].concat()
}

fn gltf_text() -> String {
    let data = base64::prelude::BASE64_STANDARD.encode(gltf_buffer());
    gltf_json(&format!(r#""uri":"data:application/octet-stream;base64,{data}","#))
}

fn glb() -> Vec<u8> {
    let json = gltf_json("");
    let json = format!("{json:<0$}", json.len().next_multiple_of(4)).into_bytes();
    let word = |number: usize| (number as u32).to_le_bytes();
    let header =
        [*b"glTF", word(2), word(28 + json.len() + 48), word(json.len()), *b"JSON"].concat();
    [header, json, [word(48), *b"BIN\0"].concat(), gltf_buffer()].concat()
}

fn png() -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(2, 3).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Opens the first of `files`, with the others beside it.
fn open(files: &[(&str, &[u8])]) -> Result<Model> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    Model::open(&folder.path().join(files[0].0))
}

#[test]
fn gltf_and_glb_keep_node_transforms_colours_and_textures() {
    for (name, bytes) in [("a.gltf", gltf_text().into_bytes()), ("a.GLB", glb())] {
        let model = open(&[(name, &bytes), ("my skin.png", &png())]).unwrap();
        assert_eq!(model.bounds(), (Vec3::new(-2.0, 10.0, 0.0), Vec3::new(0.0, 12.0, 0.0)));
        let Part { mesh, texture } = &model.parts[0];
        let [a, b, c] = mesh.corners().next().unwrap();
        assert!((b - a).cross(c - a).z > 0.0, "mirroring turned it inside out");
        assert_eq!(mesh.vertices[0].colour, [255, 0, 0, 255]);
        assert_eq!(texture.as_ref().unwrap().height, 3);
        assert!(model.warnings.is_empty());
    }
}

#[test]
fn obj_takes_its_texture_or_else_its_colour_and_warns() {
    let (obj, mtl) = (
        ("a.obj", TRIANGLE_OBJ.as_bytes()),
        ("a.mtl", &b"newmtl red\r\nKd 1 0 0\r\nmap_Kd skin.png"[..]),
    );
    assert!(open(&[obj, mtl, ("skin.png", &png())]).unwrap().parts[0].texture.is_some());
    let untextured = open(&[obj, mtl]).unwrap();
    assert_eq!(untextured.parts[0].mesh.vertices[0].colour, [255, 0, 0, 255]);
    assert!(untextured.warnings[0].contains("skin.png: there is no such file"));
    assert!(open(&[obj]).unwrap().warnings[0].contains("a.mtl"));
}

#[test]
fn broken_empty_and_oversized_files_are_errors() {
    let gltf = |from: &str, to: &str| gltf_text().replacen(from, to, 1).into_bytes();
    for (name, bytes, expected) in [
        ("a.glb", vec![], "the file is empty"),
        ("a.glb", glb()[..200].to_vec(), "cut short"),
        ("a.obj", b"hello".to_vec(), "no triangles"),
        ("a.obj", b"v 0 0 0\nf 1 2 3".to_vec(), "not a readable OBJ"),
        ("a.obj", b"v 0 0 0\nv nan 0 0\nv 0 1 0\nf 1 2 3".to_vec(), "not a number"),
        (
            "a.obj",
            "f 1 2 3 4\n".repeat(MAX_TRIANGLES / 2 + 1).into_bytes(),
            "limit of 1000000 triangles",
        ),
        ("a.gltf", gltf(r#""count":3"#, r#""count":4000000000"#), "limit of 1000000 triangles"),
        ("a.gltf", gltf(r#""count":3"#, r#""count":4"#), "accessor 0 is cut short"),
        ("a.gltf", gltf(r#""mesh":0"#, r#""children":[0]"#), "do not form a tree"),
        (
            "a.gltf",
            gltf_json(r#""uri":"gone.bin","#).into_bytes(),
            "gone.bin: there is no such file",
        ),
    ] {
        let error = open(&[(name, &bytes)]).unwrap_err().to_string();
        assert!(
            error.contains(name) && error.contains(expected),
            "expected {expected}, got {error}"
        );
    }
}

#[test]
fn damage_never_causes_a_panic() {
    let (mut rng, mut refused) = (Rng::new(5), 0);
    let (folder, library) = (Folder::Embedded(crate::Assets(&[])), Default::default());
    let nowhere = Reader::new(&folder, &library);
    for round in 0..6000 {
        let mut bytes = if round % 3 == 0 { TRIANGLE_OBJ.into() } else { glb() };
        // Swapping digits keeps the syntax whole, so the damage reaches counts and indices.
        let digits: Vec<usize> =
            (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
        for _ in 0..=rng.below(2) {
            let at = if rng.chance(0.8) { rng.pick(&digits) } else { rng.below(bytes.len()) };
            bytes[at] = b'0' + rng.below(10) as u8;
        }
        let load = if round % 3 == 0 { from_obj::load } else { from_gltf::load };
        refused += u32::from(load(&bytes, &nowhere).and_then(check).is_err());
    }
    assert!(
        (1000..5900).contains(&refused),
        "{refused} refused: the damage is too light or too heavy"
    );
}
