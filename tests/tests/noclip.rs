//! Noclip as a whole: playthroughs, and a real window.

use noclip::Noclip;
use oddmoves_core::Button;
use oddmoves_tests::binary::{summary, trace};
use oddmoves_tests::display::{Display, wait_for};
use oddmoves_tests::finished::bot_without;
use oddmoves_tests::newcomers::noclip::Newcomer;
use serde_json::Value;

oddmoves_tests::finished_game!(Noclip {
    newcomer: Newcomer,
    without_signature: [bot_without::<Noclip>(Button::Primary)],
    drawn: |game| format!("{:?}", game.displayed_bones()),
    blind_pilots,
    journey,
    whole_game,
});

#[test]
fn real_keys_and_mouse_go_from_the_title_into_a_level_and_fly() {
    let display = Display::start();
    let game = display.launch("noclip --size 480x360 --quality low --summary --trace trace");
    let latest = || trace(&display.file("trace")).pop().unwrap_or_default();
    let until = |what, test: &dyn Fn(&Value) -> bool| wait_for(what, || test(&latest()));
    let number = |value: &Value| value.as_f64().unwrap_or_default();

    wait_for("a click on Play", || {
        display.send("mousemove 100 190 click 1");
        display.file("trace").exists()
    });
    // Enter skips the opening, though not in its first moment.
    display.insist("mouseup 1 key Return sleep 0.5 mousedown 1 sleep 0.5", || {
        latest()["stats"]["clipping"] == true
    });
    until("the mouse button to sink the body", &|now| {
        now["stats"]["inside"] == true && number(&now["position"][1]) < -8.0
    });
    display.send("mouseup 1");
    until("the release to throw it up", &|now| {
        number(&now["stats"]["ejections"]) >= 1.0 && number(&now["position"][1]) > 5.0
    });
    display.send("mousemove_relative 150 0 keydown w keydown space");
    until("W to move it the way that the mouse turned", &|now| number(&now["position"][0]) > 15.0);
    display.send("keyup w keyup space key Escape sleep 1 key Up sleep 1 key Return");

    let summary = summary(&game.finish());
    assert_eq!(summary["level"], "first-dive");
    assert!(number(&summary["frame_ms"]["p50"]) > 0.0);
}

#[test]
fn the_same_inputs_give_the_same_checksum_at_any_frame_rate() {
    let display = Display::start();
    let inputs = "30 move 0 1 look 20 -70 primary\n1\n1 primary\n40 move 1 0";
    std::fs::write(display.file("inputs"), inputs).unwrap();
    let checksum = |flags: &str| {
        let run = display
            .launch(&format!("noclip --pilot inputs --ticks 70 --summary --size 64x48 {flags}"));
        summary(&run.finish())["checksum"].clone()
    };
    let headless = checksum("--headless");
    for rate in [30, 60, 165] {
        assert_eq!(checksum(&format!("--frame-rate {rate}")), headless, "{rate} frames a second");
    }
}

#[test]
fn the_city_is_in_colour_and_the_ground_under_it_is_pale_and_has_things_in_it() {
    let display = Display::start();
    std::fs::write(display.file("dive"), "300 primary").unwrap();
    let shares = |flags: &str| {
        let line = format!("noclip --level free-roam --size 320x180 --screenshot shot.png {flags}");
        let output = display.launch(&line).finish();
        // There is no sound device here either, and that goes unremarked.
        assert_eq!(
            (output.status.code(), String::from_utf8_lossy(&output.stderr).as_ref()),
            (Some(0), "")
        );
        let picture = image::open(display.file("shot.png")).unwrap().into_rgb8();
        assert_eq!(picture.dimensions(), (320, 180));
        let share = |test: fn([u8; 3]) -> bool| {
            picture.pixels().filter(|pixel| test(pixel.0)).count() as f32 / (320.0 * 180.0)
        };
        let coloured =
            share(|[red, green, blue]| red.abs_diff(green).max(green.abs_diff(blue)) > 12);
        let earthy = share(|[red, green, blue]| red > 190 && red > green && green > blue);
        (coloured, earthy)
    };
    for flags in ["--quality high --xray", "--quality low"] {
        let (coloured, earthy) = shares(flags);
        assert!(coloured > 0.7 && earthy < 0.3, "{flags}: {coloured} {earthy}");
    }
    let (coloured, earthy) = shares("--pilot dive --ticks 300 --no-hud");
    assert!(coloured > 0.7 && (0.4..0.97).contains(&earthy), "{coloured} {earthy}");
}
