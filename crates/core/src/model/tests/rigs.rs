//! Bones, skins and clips.

use serde_json::json;

use super::*;
use crate::Animation;

/// A triangle whose top corner hangs on the bone `tip`, a metre up. The mesh's own node is far off,
/// which must not count. `Lift` raises the bone 4 m in 2 s; `Turn` gives it a quarter turn about Z.
fn arm(curve: &str) -> String {
    let floats = |all: &[f32]| all.iter().flat_map(|it| it.to_le_bytes()).collect::<Vec<u8>>();
    let binds = [Mat4::IDENTITY, Mat4::from_translation(Vec3::NEG_Y)].map(|it| it.to_cols_array());
    let (low, high, flat) = ([0.0, 1.0, 0.0], [0.0, 5.0, 0.0], [0.0; 3]);
    let lift = if curve == "CUBICSPLINE" {
        [flat, low, flat, flat, high, flat].concat()
    } else {
        [low, high].concat()
    };
    let half = 0.5_f32.sqrt();
    let data = [
        (floats(&[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 2.0, 0.0]), 5126, 3, "VEC3"),
        (vec![0, 0, 0, 0, 0, 9, 9, 9, 1, 0, 0, 0], 5121, 3, "VEC4"),
        (floats(&[1.0, 0.0, 0.0, 0.0].repeat(3)), 5126, 3, "VEC4"),
        (floats(binds.as_flattened()), 5126, 2, "MAT4"),
        (floats(&[0.0, 2.0]), 5126, 2, "SCALAR"),
        (floats(&lift), 5126, lift.len() / 3, "VEC3"),
        (floats(&[0.0, 0.0, 0.0, 1.0, 0.0, 0.0, half, half]), 5126, 2, "VEC4"),
    ];
    let (mut buffers, mut views, mut accessors) = (vec![], vec![], vec![]);
    for (index, (bytes, component, count, shape)) in data.into_iter().enumerate() {
        let uri = format!("data:;base64,{}", base64::prelude::BASE64_STANDARD.encode(&bytes));
        buffers.push(json!({"byteLength": bytes.len(), "uri": uri}));
        views.push(json!({"buffer": index, "byteLength": bytes.len()}));
        accessors.push(json!({"bufferView": index, "componentType": component, "count": count, "type": shape, "min": flat, "max": high}));
    }
    let clip = |name, path, output, curve| {
        let sampler = json!({"input": 4, "output": output, "interpolation": curve});
        json!({"name": name, "samplers": [sampler], "channels": [{"sampler": 0, "target": {"node": 2, "path": path}}]})
    };
    let attributes = json!({"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2});
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0, 1]}],
        "nodes": [
            {"mesh": 0, "skin": 0, "translation": [90, 0, 0]},
            {"name": "root", "translation": [0, 0, 7], "children": [2]},
            {"name": "tip", "translation": low},
        ],
        "skins": [{"joints": [1, 2], "inverseBindMatrices": 3}],
        "meshes": [{"primitives": [{"attributes": attributes}]}],
        "animations": [clip("Lift", "translation", 5, curve), clip("Turn", "rotation", 6, "LINEAR")],
        "buffers": buffers, "bufferViews": views, "accessors": accessors,
    })
    .to_string()
}

fn rig_of(text: &str) -> Result<Rig> {
    let (folder, library) = (Folder::Embedded(crate::Assets(&[])), Default::default());
    from_gltf::load_rig(text.as_bytes(), &Reader::new(&folder, &library))
}

/// Where the top corner is, seen from the front.
#[track_caller]
fn assert_top(curve: &str, animation: &Animation, [x, y]: [f32; 2]) {
    let rig = rig_of(&arm(curve)).unwrap();
    let Skin { surface, weights } = &rig.skins[0];
    let bent = skinned(&surface.mesh, weights, &rig.pose(animation));
    assert_eq!(bent.vertices[1].position, Vec3::new(1.0, 0.0, 7.0));
    let top = bent.vertices[2].position;
    assert!(top.abs_diff_eq(Vec3::new(x, y, 7.0), 1e-3), "{top}");
}

fn after(mut animation: Animation, ticks: u32) -> Animation {
    (0..ticks).for_each(|_| animation.tick());
    animation
}

#[test]
fn in_a_level_a_skinned_mesh_stands_where_its_bones_put_it() {
    let model = open(&[("a.gltf", arm("LINEAR").as_bytes())]).unwrap();
    assert_eq!(model.bounds(), (Vec3::new(0.0, 0.0, 7.0), Vec3::new(1.0, 2.0, 7.0)));
    assert!(!model.markers.iter().any(|marker| marker.needs_reading));
}

#[test]
fn each_kind_of_curve_is_followed() {
    for (curve, height) in [("STEP", 2.0), ("LINEAR", 3.0), ("CUBICSPLINE", 2.625)] {
        assert_top(curve, &Animation::at("Lift", 0.5), [0.0, height]);
    }
    // A third of the way through a quarter turn.
    assert_top("LINEAR", &Animation::at("Turn", 2.0 / 3.0), [-0.5, 1.866]);
}

#[test]
fn a_clip_loops_or_holds_at_any_speed() {
    let lift = || *Animation::default().play("Lift");
    assert_top("LINEAR", &after(lift(), 150), [0.0, 3.0]);
    assert_top("LINEAR", &after(*lift().once(), 150), [0.0, 6.0]);
    assert_top("LINEAR", &after(*lift().speed(-0.5), 60), [0.0, 5.0]);
    assert_top("LINEAR", &after(*after(lift(), 70).replay("Lift"), 30), [0.0, 3.0]);
}

#[test]
fn a_cross_fade_mixes_two_poses_and_can_be_cut_short_without_a_jump() {
    let mut raised = *Animation::at("Lift", 1.0).speed(0.0);
    let mut halfway = after(*raised.play("Turn").speed(0.0).fade(1.0), 30);
    assert_top("LINEAR", &halfway, [0.0, 3.0]);
    assert_top("LINEAR", &after(halfway, 30), [0.0, 2.0]);
    assert_top("LINEAR", halfway.play("Lift"), [0.0, 3.0]);
}

#[test]
fn a_missing_clip_is_played_as_the_idle_one() {
    let rig = rig_of(&arm("LINEAR").replace("Lift", "Armature|Idle")).unwrap();
    let [missing, idle] = ["Hop", "Armature|Idle"].map(|it| rig.pose(&Animation::at(it, 1.0)));
    assert!(missing == idle && idle != rig.pose(&Animation::default()));
}

#[test]
fn a_bone_is_found_by_name_and_a_wrong_name_gets_the_nearest() {
    let (rig, animation) = (rig_of(&arm("LINEAR")).unwrap(), Animation::at("Lift", 1.0));
    assert_eq!(rig.bone("tip", &animation), Ok(Mat4::from_translation(Vec3::new(0.0, 3.0, 7.0))));
    assert_eq!(rig.length_of("Turn"), Ok(2.0));
    assert!(rig.length_of("lift").unwrap_err().to_string().ends_with("did you mean `Lift`?"));
    assert!(rig.bone("Tip", &animation).unwrap_err().to_string().ends_with("did you mean `tip`?"));
}

#[test]
fn a_damaged_rig_is_refused_or_can_be_posed() {
    let (mut rng, mut refused, whole) = (Rng::new(8), 0, arm("CUBICSPLINE").into_bytes());
    let digits: Vec<usize> = (0..whole.len()).filter(|at| whole[*at].is_ascii_digit()).collect();
    for _ in 0..3000 {
        let mut bytes = whole.clone();
        for _ in 0..=rng.below(2) {
            let at = if rng.chance(0.7) { rng.pick(&digits) } else { rng.below(bytes.len()) };
            bytes[at] = b'0' + rng.below(10) as u8;
        }
        let (folder, library) = (Folder::Embedded(crate::Assets(&[])), Default::default());
        _ = from_gltf::load(&bytes, &Reader::new(&folder, &library)).and_then(check);
        let Ok(rig) = rig_of(str::from_utf8(&bytes).unwrap()).inspect_err(|_| refused += 1) else {
            continue;
        };
        for (skin, clip) in rig.skins.iter().flat_map(|skin| [(skin, "Lift"), (skin, "Turn")]) {
            let bent =
                skinned(&skin.surface.mesh, &skin.weights, &rig.pose(&Animation::at(clip, 0.7)));
            assert_eq!(bent.vertices.len(), skin.surface.mesh.vertices.len());
        }
    }
    assert!((600..2900).contains(&refused), "{refused}");
}
