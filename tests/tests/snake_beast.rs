//! Snake-beast as a whole: playthroughs, and a real window.

use oddmoves_tests::binary::{summary, trace};
use oddmoves_tests::display::{Display, wait_for};
use oddmoves_tests::newcomers::snake_beast::Newcomer;
use serde_json::Value;
use snake_beast::SnakeBeast;

oddmoves_tests::finished_game!(SnakeBeast {
    newcomer: Newcomer,
    without_signature: [snake_beast::Bot::avoiding_cracks()],
    drawn: |game| format!("{:?}", game.camera()),
    blind_pilots,
    journey,
    whole_game,
});

#[test]
fn a_real_mouse_steers_taps_and_long_presses() {
    let display = Display::start();
    let _game =
        display.launch("snake-beast --level free-swim --size 480x360 --quality low --trace trace");
    let until = |what, test: &dyn Fn(&Value) -> bool| {
        wait_for(what, || trace(&display.file("trace")).last().is_some_and(test));
        trace(&display.file("trace"))
    };
    let number = |value: &Value| value.as_f64().unwrap_or_default();
    until("the first ticks", &|now| number(&now["tick"]) > 10.0);

    display.send("mousemove 300 250 mousedown 1 sleep 0.2 mousemove 300 150");
    let dragged = until("a drag to steer upward", &|now| number(&now["position"][1]) > 3.0);
    assert!(dragged.iter().all(|now| now["stats"]["dashes"] == 0));

    display.send("mouseup 1 sleep 1 mousemove 100 100 click 1");
    until("a tap to dash", &|now| now["stats"]["dashes"] == 1);

    display.send("sleep 0.5 mousedown 1");
    until("a long press to puff", &|now| now["stats"]["puffed"] == true);
    display.send("mouseup 1");
    let released = until("the puff to end", &|now| now["stats"]["puffed"] == false);
    assert_eq!(released.last().unwrap()["stats"]["dashes"], 1, "a long press is no tap");
}

#[test]
fn both_beasts_are_drawn_and_every_shader_compiles() {
    let display = Display::start();
    let bright_share = |flags: &str| {
        let line = format!("snake-beast --size 320x180 --screenshot shot.png --summary {flags}");
        let output = display.launch(&line).finish();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert_eq!(summary(&output)["status"], "playing");
        let picture = image::open(display.file("shot.png")).unwrap().into_rgb8();
        // Fur is the only large warm thing just left of the middle.
        let middle = (110..160).flat_map(|x| (70..110).map(move |y| (x, y)));
        middle.filter(|&at| picture[at][0] > 170).count() as f32 / 2000.0
    };
    assert!(bright_share("--level first-light --ticks 30") > 0.2);
    assert!(bright_share("--level fox-fire --ticks 30") > 0.2);
    bright_share("--level gale-gallery --pilot bot --ticks 200 --xray --quality high");
}
