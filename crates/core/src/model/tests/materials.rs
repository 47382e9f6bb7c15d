//! What a glTF material becomes, and what is said of the rest of a file.

use super::*;

/// The triangle, with some keys put first in its material, and some first in the file.
fn with(material: &str, top: &str) -> Result<Model> {
    let text = gltf_text().replace(r#""materials":[{"#, &format!(r#""materials":[{{{material}"#));
    let text = text.replacen('{', &format!("{{{top}"), 1).replace("[1,0,0,1]", "[0,0,0,0.5]");
    open(&[("a.gltf", text.as_bytes()), ("my skin.png", &png())])
}

fn surface(material: &str) -> Surface {
    with(material, "").unwrap().surfaces().remove(0)
}

#[test]
fn opacity_counts_only_where_the_material_says_so() {
    let seen =
        |material| (surface(material).style.alpha, surface(material).mesh.vertices[0].colour[3]);
    assert_eq!(seen(""), (Alpha::Ignored, 255));
    assert_eq!(seen(r#""alphaMode":"BLEND","#), (Alpha::Blended, 128));
    assert_eq!(seen(r#""alphaMode":"MASK","alphaCutoff":0.2,"#), (Alpha::CutOut(0.2), 128));
}

#[test]
fn emission_is_a_colour_that_glows_or_else_a_map() {
    let even = surface(r#""emissiveFactor":[1,0,1],"#).mesh.vertices[0];
    assert_eq!((even.colour, even.glow), ([255, 0, 255, 255], 1.0));
    let mapped = surface(r#""emissiveFactor":[1,0,1],"emissiveTexture":{"index":0},"#);
    assert!(mapped.style.glow_map.is_some() && mapped.mesh.vertices[0].glow == 0.0);
    assert!(surface(r#""extensions":{"KHR_materials_unlit":{}},"#).style.is_unlit);
}

#[test]
fn a_sampler_gives_the_filter_and_the_edges() {
    let text = gltf_text().replace(
        r#""source":0}]"#,
        r#""source":0,"sampler":0}],"samplers":[{"magFilter":9728,"wrapS":33071,"wrapT":33648}]"#,
    );
    let model = open(&[("a.gltf", text.as_bytes()), ("my skin.png", &png())]).unwrap();
    assert_eq!(
        model.surfaces()[0].style.sampling,
        Sampling { is_sharp: true, edges: [Edge::Extend, Edge::Mirror] }
    );
}

#[test]
fn styles_stay_with_their_triangles_and_do_not_reorder_what_is_solid() {
    let (plain, mut sheet) = (Mesh::cuboid(Vec3::ONE), with(r#""doubleSided":true,"#, "").unwrap());
    sheet.parts[0].texture = None;
    let mut all = Model::from(plain.clone());
    all.append(&sheet);
    all.add(&plain, None);
    assert_eq!(all.merged(), plain.clone().and(sheet.merged()).and(plain));
    let sorted =
        all.surfaces().into_iter().map(|it| (it.style.is_two_sided, it.mesh.triangles.len()));
    assert_eq!(sorted.collect::<Vec<_>>(), [(false, 24), (true, 1)]);
}

#[test]
fn what_is_left_out_is_named_and_what_is_needed_gets_its_own_remedy() {
    let used =
        r#""extensionsUsed":["KHR_materials_sheen","KHR_lights_punctual","KHR_materials_unlit"],"#;
    let warnings = with(r#""normalTexture":{"index":0},"#, used).unwrap().warnings;
    assert!(
        warnings[0].ends_with("left out of the export: lights, normal maps, KHR_materials_sheen"),
        "{warnings:?}"
    );
    for (extension, remedy) in [
        ("EXT_texture_webp", "as PNG or JPEG"),
        ("KHR_draco_mesh_compression", "without compression"),
    ] {
        let error = with("", &format!(r#""extensionsRequired":["{extension}"],"#)).unwrap_err();
        assert!(error.to_string().ends_with(remedy), "{error}");
    }
}

#[test]
fn clear_pixels_take_the_colour_of_the_nearest_that_shows() {
    let picture = Picture { width: 3, height: 1, rgba: vec![9, 8, 7, 1, 0, 0, 0, 0, 0, 0, 0, 0] };
    assert_eq!(picture.bled().rgba, [9, 8, 7, 1, 9, 8, 7, 0, 9, 8, 7, 0]);
}
