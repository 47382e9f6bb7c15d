//! Skate-bail as a whole: playthroughs, and a real window.

use oddmoves_core::Button;
use oddmoves_tests::binary::{summary, trace};
use oddmoves_tests::display::{Display, wait_for};
use oddmoves_tests::finished::bot_without;
use oddmoves_tests::newcomers::skate_bail::Newcomer;
use serde_json::Value;
use skate_bail::SkateBail;

oddmoves_tests::finished_game!(SkateBail {
    newcomer: Newcomer,
    without_signature: [bot_without::<SkateBail>(Button::Interact)],
    drawn: |game| format!("{:?}", game.bail_point),
    blind_pilots,
    journey,
    whole_game,
});

#[test]
fn real_keys_go_from_the_title_into_a_level_and_ollie_bail_and_remount() {
    let display = Display::start();
    let game = display.launch("skate-bail --size 480x360 --quality low --summary --trace trace");
    let until = |what, test: &dyn Fn(&Value) -> bool| {
        wait_for(what, || trace(&display.file("trace")).iter().any(|tick| test(&tick["stats"])));
    };

    wait_for("Enter on Play", || {
        display.send("mousemove 470 350 key Return sleep 0.3");
        display.file("trace").exists()
    });
    // Enter skips the opening scene, and then does nothing.
    display.insist("key Return sleep 0.5 key space sleep 0.5", || {
        trace(&display.file("trace")).iter().any(|tick| tick["stats"]["airborne"] == true)
    });
    display.send("key e");
    until("E to bail", &|stats| stats["bailed"] == true);
    display.send("key e");
    until("E to get back on", &|stats| stats["remounts"] == 1);
    display.send("keydown w");
    until("W to push", &|stats| stats["speed"].as_f64() > Some(10.0));
    display.send("keyup w key Escape sleep 1 key Up sleep 1 key Return");

    let output = game.finish();
    // A shader that does not compile is reported there.
    assert!(!String::from_utf8_lossy(&output.stderr).contains("shader"));
    assert_eq!(summary(&output)["level"], "first-push");
}
