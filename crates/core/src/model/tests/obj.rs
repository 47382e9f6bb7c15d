//! OBJ files as they are really written.

use super::*;

const TIDY_OBJ: &str = "mtllib a.mtl\nv 0 0 0\nv 1.5 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvn 0 0 1\nusemtl Material_#25\nf 1/1/1 2/2/1 3/1/1\n";
const TIDY_MTL: &str = "newmtl Material_#25\nKd 0.5 0.5 0.5\nmap_Kd skin.png\n";

fn seen(obj: &str, mtl: &str) -> (Mesh, bool, Vec<String>) {
    let files = [
        ("a.obj", obj.as_bytes()),
        ("a.mtl", mtl.as_bytes()),
        ("b.mtl", b""),
        ("skin.png", &png()),
    ];
    let model = open(&files).unwrap_or_else(|error| panic!("{obj:?}: {error}"));
    (model.merged(), model.parts[0].texture.is_some(), model.warnings)
}

#[test]
fn an_untidy_file_reads_as_a_tidy_one() {
    let tidy = seen(TIDY_OBJ, TIDY_MTL);
    assert!(tidy.1 && tidy.2.is_empty());
    for (from, to) in [
        ("\n", "\r"),
        (" ", "\t"),
        ("v 1.5 0 0", "  v 1,5 0,0 0,0"),
        ("v 0 1 0", "v 0 1 0 # the top"),
        ("3/1/1\n", "\\\n 3/1/1 # last\n\0\u{1a}"),
        ("vt 1 0", "vt 1"),
        ("vt 1 0", "vt 1 -1.#IND 0"),
        ("usemtl", "usemtl\ns off\ng\nl 1 2\nusemtl"),
        ("a.mtl", "b.mtl a.mtl"),
        ("1/1/1 2/2/1 3/1/1", "-3/-2/-1 -2/-1/-1 -1/-2/-1"),
    ] {
        assert_eq!(seen(&TIDY_OBJ.replace(from, to), TIDY_MTL), tidy, "{to:?}");
    }
    for (from, to) in [
        ("newmtl", "  newmtl"),
        ("map_Kd skin", "\tmap_kd C:\\Documents and Settings\\art\\skin"),
        ("map_Kd", "Ka spectral a.rfl\nillum 2.0\nmap_Bump\nNs\nd 0\nmap_Kd -s 1 1 1"),
    ] {
        assert_eq!(seen(TIDY_OBJ, &TIDY_MTL.replace(from, to)), tidy, "{to:?}");
    }
}

#[test]
fn faces_with_no_uvs_do_not_shift_those_of_the_rest() {
    let (mesh, ..) = seen(&TIDY_OBJ.replace("f 1/1/1", "f 3 2 1\nf 1/1/1"), TIDY_MTL);
    assert_eq!(mesh.triangles[1].map(|at| mesh.vertices[at as usize].uv.x), [0.0, 1.0, 0.0]);
}

#[test]
fn a_colour_is_an_amount_of_light_as_in_gltf() {
    let (mesh, ..) = seen(TIDY_OBJ, "newmtl Material_#25\nKd 0.5\nTr 0.75");
    assert_eq!(mesh.vertices[0].colour, [186, 186, 186, 64]);
}

#[test]
fn a_face_round_a_doorway_leaves_it_open_from_any_corner_and_either_side() {
    let outline = [(0, 0), (1, 0), (1, 2), (3, 2), (3, 0), (4, 0), (4, 3), (0, 3)];
    let points: String = outline.map(|(x, y)| format!("v {x} {y} 0\n")).concat();
    for (first, step, facing) in (0..8).flat_map(|first| [(first, 1, 1.0), (first, 7, -1.0)]) {
        let face: String = (0..8).map(|it| format!(" {}", (first + it * step) % 8 + 1)).collect();
        let (mesh, ..) = seen(&format!("{points}f{face}"), "");
        let areas: Vec<f32> =
            mesh.corners().map(|[a, b, c]| (b - a).cross(c - a).z * facing / 2.0).collect();
        assert!(areas.iter().all(|it| *it >= 0.0) && areas.iter().sum::<f32>() == 8.0, "{areas:?}");
    }
}
