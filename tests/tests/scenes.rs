//! Levels laid out in glTF, with named empties.

use oddmoves_tests::binary::{Folder, summary, text};
use serde_json::json;

/// A floor 16 m square, as one node scales it. The start is a child of a node that is moved.
const SCENE: &str = r#"{"asset":{"version":"2.0"},"scenes":[{"nodes":[0,1,3,4,5]}],
"nodes":[{"name":"Floor","mesh":0,"scale":[8,1,8]},
  {"name":"Places","translation":[1,0,0],"children":[2]},{"name":"Start","translation":[0,1,5]},
  {"name":"goal","translation":[1,0,-8]},
  {"name":"Pick-up.010","translation":[1,1,-3]},{"name":"Pick-up.002","translation":[1,1,1]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"mode":5}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3","min":[-1,0,-1],"max":[1,0,1]}],
"bufferViews":[{"buffer":0,"byteLength":48}],
"buffers":[{"byteLength":48,"uri":"data:application/octet-stream;base64,AACAvwAAAAAAAIC/AACAvwAAAAAAAIA/AACAPwAAAAAAAIC/AACAPwAAAAAAAIA/"}]}"#;

#[test]
fn empties_give_the_start_the_pickups_and_the_goal() {
    let room = "room = { decor = 'attic', from = [-9, -4, -9], to = [9, 9, 9] }";
    for (game, more, stat, count) in [
        ("noclip", "", "goals_done", 3),
        ("ratformer", room, "cheese", 2),
        ("paint-labyrinth-road paint", "", "falls", 0),
    ] {
        let level = format!("scene = 'yard.gltf'\n{more}");
        let folder =
            Folder::with(&[("yard.gltf", SCENE), ("yard.toml", &level), ("walk", "900 move 0 1")]);
        let run =
            |flags| summary(&folder.run(&format!("{game} --headless --level yard.toml {flags}")));
        let start = &run("--ticks 0")["position"];
        assert!((start[0].as_f64().unwrap() - 1.0).hypot(start[2].as_f64().unwrap() - 5.0) < 0.2);
        let end = run("--pilot walk --ticks 900");
        assert_eq!(json!([end["status"], end["stats"][stat]]), json!(["won", count]), "{game}");
    }
}

#[test]
fn a_scene_with_no_start_says_so() {
    let scene = SCENE.replace("Start", "Lamp");
    let folder = Folder::with(&[("yard.gltf", &scene), ("yard.toml", "scene = 'yard.gltf'")]);
    let output = folder.run("noclip --headless --level yard.toml");
    assert!(
        output.status.code() == Some(2) && text(&output.stderr).contains("an empty called start")
    );
}
