//! Road as a whole: playthroughs, and a real window.

use oddmoves_core::Button;
use oddmoves_tests::binary::{summary, trace};
use oddmoves_tests::display::{Display, wait_for};
use oddmoves_tests::finished::bot_without;
use oddmoves_tests::newcomers::road::Newcomer;
use paint_labyrinth_road::road::Road;
use serde_json::Value;

oddmoves_tests::finished_game!(Road {
    newcomer: Newcomer,
    without_signature: [bot_without::<Road>(Button::Jump)],
    drawn: |game| format!("{:?}", game.camera()),
    blind_pilots,
    journey,
    whole_game,
});

#[test]
fn real_keys_go_from_the_title_into_a_level_and_drift_and_boost() {
    let display = Display::start();
    let game = display
        .launch("paint-labyrinth-road road --size 480x360 --quality low --summary --trace trace");
    let until = |what, test: &dyn Fn(&Value) -> bool| {
        wait_for(what, || trace(&display.file("trace")).iter().any(|tick| test(&tick["stats"])));
    };
    let number = |value: &Value| value.as_f64().unwrap_or_default();

    wait_for("Enter on Play", || {
        display.send("mousemove 470 350 key Return sleep 0.3");
        display.file("trace").exists()
    });
    display.send("keydown w");
    until("W to drive", &|stats| number(&stats["speed"]) > 25.0);
    display.send("keydown d keydown space");
    until("D and Space to drift right and fill the bar", &|stats| {
        stats["drifting"] == true && number(&stats["offset"]) > 3.0 && number(&stats["boost"]) > 0.2
    });
    display.send("keyup d keyup space keydown Shift_L");
    until("Shift to boost", &|stats| stats["boosting"] == true);
    display.send("keyup Shift_L keyup w key Escape sleep 1 key Up sleep 1 key Return");

    let summary = summary(&game.finish());
    assert_eq!((&summary["game"], &summary["level"]), (&"road".into(), &"first-light".into()));
}

#[test]
fn the_road_is_neon_in_the_dark_at_either_quality() {
    let display = Display::start();
    for flags in ["--quality low", "--quality high"] {
        let line =
            "paint-labyrinth-road road --level corkscrew --pilot bot --ticks 900 --size 320x180";
        let output = display.launch(&format!("{line} --screenshot shot.png {flags}")).finish();
        // A shader that does not compile is reported there.
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        let picture = image::open(display.file("shot.png")).unwrap().into_rgb8();
        let lower_half =
            picture.pixels().skip(320 * 90).map(|pixel| pixel.0.into_iter().max().unwrap());
        let (dark, bright) = (
            lower_half.clone().filter(|v| *v < 70).count(),
            lower_half.filter(|v| *v > 200).count(),
        );
        assert!(
            dark > 320 * 90 / 3 && bright > 320 * 90 / 50,
            "{flags}: {dark} dark, {bright} bright"
        );
    }
}

#[test]
fn the_wardrobes_kart_is_driven_named_in_the_record_and_kept_in_the_replay() {
    let display = Display::start();
    let progress = "data/oddmoves/road/progress.toml";
    for folder in ["data/oddmoves/road", "config/oddmoves"] {
        std::fs::create_dir_all(display.file(folder)).unwrap();
    }
    display.write(progress, "version = 2\noutfit = 'Anvil: fast, heavy, wide'");
    display.write("config/oddmoves/settings.toml", "open_everything = true");
    display
        .write("dash.toml", "way = [{ pieces = [{ run = 70 }, { run = 99, mark = 'finish' }] }]");

    display.send("mousemove 10 10");
    let road = "paint-labyrinth-road road";
    let flags = "--size 64x48 --ticks 9000 --summary --trace trace --record run";
    let game = display.launch(&format!("{road} --level dash.toml {flags}"));
    display.until("the run", |now| !now.is_null());
    display.send("keydown w");
    let driven = summary(&game.finish());
    display.send("keyup w");

    let replayed = summary(&display.launch(&format!("{road} --headless --replay run")).finish());
    assert_eq!((&driven["status"], &driven["stats"]["kart"]), (&"won".into(), &2.into()));
    assert_eq!((&replayed["stats"], &replayed["diverged_at"]), (&driven["stats"], &Value::Null));
    assert!(display.read(progress).contains("= \"Anvil\""), "{}", display.read(progress));
}
