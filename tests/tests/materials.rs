//! That a level's models are drawn as their files describe them, in every game that takes them.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use base64::Engine;
use image::{Rgba, RgbaImage};
use oddmoves_tests::binary::call;
use oddmoves_tests::display::Display;
use serde_json::{Value, json};

const ROOM: &str = "room = { decor = 'kitchen', from = [-9, 0, -9], to = [9, 9, 9] }";
const GAMES: [(&str, &str); 4] =
    [("noclip", ""), ("ratformer", ROOM), ("skate-bail", "bare = true"), ("paint", "")];

/// A floor at height 0 that faces down. Its picture is two by two: magenta, and clear black.
fn floor(material: Value) -> String {
    let corners: [f32; 20] =
        [-8., 0., -8., 8., 0., -8., -8., 0., 8., 8., 0., 8., 0., 0., 16., 0., 0., 16., 16., 16.];
    let data = base64::prelude::BASE64_STANDARD.encode(corners.map(f32::to_le_bytes).concat());
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "mode": 5, "material": 0}]}],
        "materials": [material],
        "textures": [{"source": 0, "sampler": 0}],
        "samplers": [{"magFilter": 9728}],
        "images": [{"uri": "checks.png"}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [-8, 0, -8], "max": [8, 0, 8]},
            {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 4, "type": "VEC2"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 80}],
        "buffers": [{"byteLength": 80, "uri": format!("data:;base64,{data}")}],
    })
    .to_string()
}

/// The shares of the picture that are magenta, and black, looking down at that floor.
fn seen(display: &Display, (game, more): (&str, &str), mut material: Value) -> [f64; 2] {
    material["doubleSided"] = true.into();
    display.write("floor.gltf", &floor(material));
    let check = |x: u32, y: u32| Rgba(if x == y { [255, 0, 255, 255] } else { [0; 4] });
    RgbaImage::from_fn(2, 2, check).save(display.file("checks.png")).unwrap();
    display.write("level.toml", &format!("scene = 'floor.gltf'\nstart.at = [0, 1, 0]\n{more}"));
    display.write("pilot", if game == "paint" { "90 look 0 -60 primary" } else { "90 look 0 -50" });
    let flags = "--pilot pilot --ticks 90 --size 320x180 --quality low --screenshot shot.png";
    let output =
        display.launch(&format!("{} --level level.toml {flags}", call(game).unwrap())).finish();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let picture = image::open(display.file("shot.png")).unwrap().into_rgb8();
    let share = |is_it: fn([u8; 3]) -> bool| {
        picture.pixels().filter(|it| is_it(it.0)).count() as f64 / (320.0 * 180.0)
    };
    [
        share(|[red, green, blue]| green < red.min(blue) / 3 && red.min(blue) > 70),
        share(|all| all < [22, 0, 0] && all[1].max(all[2]) < 22),
    ]
}

#[test]
fn a_sharp_texture_on_the_back_of_a_floor_covers_the_games_own() {
    let display = Display::start();
    for game in GAMES {
        let [magenta, black] = seen(
            &display,
            game,
            json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}),
        );
        let least = if game.0 == "paint" { 0.03 } else { 0.15 };
        assert!(magenta > least && black > least, "{game:?}: {magenta} {black}");
    }
}

#[test]
fn what_is_clear_shows_what_is_behind_it() {
    let display = Display::start();
    for (game, mode) in GAMES.into_iter().flat_map(|game| [(game, "MASK"), (game, "BLEND")]) {
        let material =
            json!({"alphaMode": mode, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}});
        let [magenta, black] = seen(&display, game, material);
        assert!(magenta > 0.03 && black < 0.01, "{game:?} {mode}: {magenta} {black}");
    }
}

#[test]
fn a_black_surface_shows_the_light_that_it_gives_off() {
    let display = Display::start();
    let even = json!({"emissiveFactor": [1, 0, 1], "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]}});
    let mut mapped = even.clone();
    mapped["emissiveTexture"] = json!({"index": 0});
    for game in GAMES {
        let [magenta, black] = seen(&display, game, even.clone());
        assert!(magenta > 0.06 && black < 0.01, "{game:?}: {magenta} {black}");
    }
    let [magenta, black] = seen(&display, GAMES[1], mapped);
    assert!(magenta > 0.15 && black > 0.15, "{magenta} {black}");
}
