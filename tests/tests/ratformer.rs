//! Ratformer as a whole: playthroughs, and a real window.

use oddmoves_core::glam::Vec3;
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::Pilot;
use oddmoves_core::{Button, Game, Status};
use oddmoves_tests::binary::{summary, trace};
use oddmoves_tests::display::{Display, wait_for};
use oddmoves_tests::finished::{bot_without, start};
use oddmoves_tests::newcomers::ratformer::Newcomer;
use ratformer::Ratformer;
use serde_json::Value;

oddmoves_tests::finished_game!(Ratformer {
    newcomer: Newcomer,
    without_signature: [bot_without::<Ratformer>(Button::Jump)],
    drawn: |game| format!("{:?}", game.camera()),
    blind_pilots,
    journey,
    whole_game,
    straight_seeds: "what a released seed makes must stay, and steady hopping wins many of them",
});

/// Its screens reach from wall to wall and up to the ceiling, so there is no rim to walk.
#[test]
fn the_only_way_past_the_bath_screens_is_under_water() {
    let game = start::<Ratformer>("sink-or-swim", 1).game;
    let (house, room) = (game.house(), game.house().room);
    let steps = |from: f32, to: f32| (1..60).map(move |i| from + (to - from) * i as f32 / 60.0);
    let places = steps(room.from.y, room.to.y)
        .flat_map(|y| steps(room.from.z, room.to.z).map(move |z| Vec3::new(10.5, y, z)));
    let is_open = |at: &Vec3| game.first_between(*at, *at + Vec3::X * 2.2).is_none();
    let ways: Vec<Vec3> = places.filter(is_open).collect();
    let is_wet = |at: &Vec3| {
        house
            .pools
            .iter()
            .any(|pool| at.y < pool.at.y + pool.size().y && at.z < pool.at.z + pool.size().z / 2.0)
    };
    assert!(!ways.is_empty() && ways.iter().all(is_wet), "{ways:?}");
}

#[test]
fn real_keys_and_mouse_go_from_the_title_into_a_level_and_balloon() {
    let display = Display::start();
    let game = display.launch("ratformer --size 480x360 --quality low --summary --trace trace");
    let ever = |what, test: &dyn Fn(&Value) -> bool| {
        wait_for(what, || trace(&display.file("trace")).iter().any(test));
    };
    let number = |value: &Value| value.as_f64().unwrap_or_default();

    wait_for("a click on Play", || {
        display.send("mousemove 100 190 click 1");
        display.file("trace").exists()
    });
    display.send("keydown w");
    ever("W to reach the first cheese", &|now| number(&now["stats"]["cheese"]) >= 1.0);
    display.send("keyup w sleep 1 keydown space");
    ever("Space to lift a balloon", &|now| {
        number(&now["stats"]["volume"]) > 1.8 && number(&now["position"][1]) > 2.4
    });
    // Going back turns the view onward, from wherever it was.
    display.send("keyup space mousemove_relative -- -300 0 sleep 1 key c");
    ever("C to go back", &|now| number(&now["stats"]["respawns"]) >= 1.0);
    display.send("mousemove_relative 200 0 sleep 1 keydown w");
    ever("W to follow the mouse", &|now| {
        number(&now["stats"]["respawns"]) == 1.0 && number(&now["position"][0]) > 2.0
    });
    display.send("keyup w key Escape sleep 1 key Up sleep 1 key Return");

    let summary = summary(&game.finish());
    assert_eq!(summary["level"], "breakfast");
    assert!(number(&summary["frame_ms"]["p50"]) > 0.0);
}

#[test]
fn the_rat_is_drawn_round_and_pressed_flat_and_every_shader_compiles() {
    let display = Display::start();
    // It stops under the first iron, which is down at tick 115.
    std::fs::write(display.file("under"), "80 move 0 1").unwrap();
    let shoot = |flags: &str| {
        let line = format!("ratformer --size 320x180 --screenshot shot.png --summary {flags}");
        let output = display.launch(&line).finish();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let picture = image::open(display.file("shot.png")).unwrap().into_rgb8();
        // Fur is the only bluish thing just below the middle of these pictures.
        let middle = (150..170).flat_map(|x| (100..130).map(move |y| (x, y)));
        let fur = middle.filter(|&(x, y)| picture[(x, y)][2] > picture[(x, y)][1]).count();
        (fur, summary(&output)["stats"]["height"].as_f64().unwrap())
    };
    assert!(shoot("--level breakfast --ticks 30").0 > 200);
    let (fur, height) =
        shoot("--level pressing-matters --pilot under --ticks 180 --set shape_spring=off");
    assert!(fur > 40 && height < 0.01, "{fur} pixels of fur, {height} m high");
    shoot("--level sink-or-swim --pilot bot --ticks 120 --xray --quality high");
}

/// A pivot inside masonry folds the boom, and then the rat is not drawn.
#[test]
fn the_camera_never_loses_the_rat_for_half_a_second() {
    let mut lost = Vec::new();
    for level in LevelSource::built_in(Ratformer::ASSETS).unwrap() {
        let (mut run, mut bot) = (start::<Ratformer>(&level.name, 1), ratformer::Bot::default());
        let mut ticks_folded = 0;
        for tick in 0..3600 {
            if run.game.status() != Status::Playing {
                break;
            }
            run.step(bot.input(&run.game));
            ticks_folded = if run.game.camera().boom < 0.5 { ticks_folded + 1 } else { 0 };
            if ticks_folded == 30 {
                lost.push((level.name.clone(), tick));
            }
        }
    }
    assert_eq!(lost, []);
}
