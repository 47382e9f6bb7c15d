//! Real keys and a real mouse, across pauses, layouts, the window's edge and the controls page.

use oddmoves_tests::binary::{number, summary};
use oddmoves_tests::display::{Display, Process, wait_for};
use serde_json::Value;

const SETTINGS: &str = "config/oddmoves/settings.toml";

fn start(display: &Display, line: &str) -> Process {
    let game =
        display.launch(&format!("{line} --size 480x360 --quality low --summary --trace trace"));
    display.until("the game to start", |now| !now.is_null());
    display.send("mousemove 470 10");
    game
}

fn wait_ticks(display: &Display, ticks: f64) -> Value {
    let before = number(&display.latest()["tick"]);
    display.until("play to go on", |now| number(&now["tick"]) > before + ticks);
    display.latest()
}

fn is_clipping(now: &Value) -> bool {
    now["stats"]["clipping"] == true
}

#[test]
fn letters_work_by_their_place_on_a_keyboard_that_has_no_latin_ones() {
    for layout in ["ru,us", "gr"] {
        let display = Display::start();
        display.tool("setxkbmap", &[layout]);
        // E and H, on a QWERTY keyboard.
        display
            .write(SETTINGS, "controls.noclip.primary = ['E']\ncontrols.noclip.secondary = ['H']");
        let _game = start(&display, "noclip --level free-fall");
        display.send("keydown 26");
        display.until("the key to go down", is_clipping);
        display.send("key 43");
        assert!(is_clipping(&wait_ticks(&display, 40.0)), "another letter let it go");
        display.send("keyup 26");
        display.until("the key to come up", |now| !is_clipping(now));
    }
}

#[test]
fn a_key_held_through_a_pause_counts_and_one_let_go_in_it_does_not() {
    let display = Display::start();
    let _game = start(&display, "noclip --level free-fall");
    display.send("keydown space");
    display.until("Space to clip", is_clipping);
    display.send("key p sleep 1.5 key p");
    assert!(is_clipping(&wait_ticks(&display, 60.0)));
    display.send("key p sleep 1.5 keyup space sleep 0.5 key p");
    display.until("it to be let go", |now| !is_clipping(now));
}

#[test]
fn a_drag_goes_on_over_the_windows_edge_and_back_and_ends_where_the_button_is_let_go() {
    let display = Display::start();
    display.write(SETTINGS, "controls.snake-beast.secondary = ['Right mouse']");
    let _game = start(&display, "snake-beast --level free-swim");
    let is_puffed = |now: &Value| now["stats"]["puffed"] == true;
    display.send("mousemove 200 200 mousedown 3");
    display.until("the button to puff", is_puffed);
    display.send("mousemove 900 600 sleep 0.5 mousemove 200 200");
    assert!(is_puffed(&wait_ticks(&display, 60.0)));
    display.send("mousemove 900 600 sleep 0.5 mouseup 3");
    display.until("the button to be up", |now| !is_puffed(now));
}

#[test]
fn neither_back_nor_a_double_click_binds_the_mouse() {
    let display = Display::start();
    let game = start(&display, "paint-labyrinth-road road --seed 1");
    let (controls, forward, back) =
        ("key Down Down Down Down Return", "mousemove 230 81", "mousemove 230 33");
    display.send(&format!("key Escape sleep 1 {controls} sleep 1"));
    // The cell is still waiting after the second click, so it takes the key.
    display.send(&format!("{forward} click --repeat 2 --delay 80 1 sleep 1 key slash"));
    wait_for("the key to be bound", || display.read(SETTINGS).contains("forward"));
    let bound = display.read(SETTINGS);
    assert!(bound.contains("Slash") && !bound.contains("mouse"), "{bound}");
    // Back leads to the pause menu, where Quit is three below Controls.
    display.send(&format!("click 1 sleep 1 {back} click 1 sleep 1 key Down Down Down Return"));
    summary(&game.finish());
    assert_eq!(display.read(SETTINGS), bound);
}

#[test]
fn a_key_that_moves_through_a_menu_does_nothing_else_there() {
    let display = Display::start();
    display.write(SETTINGS, "controls.road.retry = ['S']");
    let game = start(&display, "paint-labyrinth-road road --seed 1");
    let played = number(&wait_ticks(&display, 200.0)["tick"]);
    display.send("key Escape sleep 1 key s sleep 0.5 key Up Up Return");
    assert!(number(&summary(&game.finish())["ticks"]) >= played);
}
