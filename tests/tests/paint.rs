//! Paint as a whole: playthroughs, and a real window.

use oddmoves_core::Button;
use oddmoves_tests::binary::{summary, trace};
use oddmoves_tests::display::{Display, wait_for};
use oddmoves_tests::finished::bot_without;
use oddmoves_tests::newcomers::paint::Newcomer;
use paint_labyrinth_road::paint::Paint;

oddmoves_tests::finished_game!(Paint {
    newcomer: Newcomer,
    without_signature: [bot_without::<Paint>(Button::Primary)],
    drawn: |game| format!("{:?}", game.balls().first().map(|ball| ball.wobble(game.tuning()))),
    blind_pilots,
    journey,
    whole_game,
});

#[test]
fn a_blank_world_shows_nothing_until_a_shot_lands_where_the_reticle_was() {
    let display = Display::start();
    // The share of white pixels round the reticle, and to the left of it.
    let whiteness = |name: &str, pilot: &str| {
        std::fs::write(display.file(name), pilot).unwrap();
        let flags = format!(
            "--level courtyard --pilot {name} --ticks 150 --size 640x360 --screenshot {name}.png"
        );
        assert!(
            display
                .launch(&format!("paint-labyrinth-road paint {flags}"))
                .finish()
                .status
                .success()
        );
        let picture = image::open(display.file(&format!("{name}.png"))).unwrap().into_rgb8();
        [(332, 172, 16), (0, 90, 230)].map(|(left, top, side)| {
            let pixels =
                (0..side * side).map(|index| picture[(left + index % side, top + index / side)]);
            pixels.filter(|pixel| pixel.0 == [255; 3]).count() as f32 / (side * side) as f32
        })
    };
    assert_eq!(whiteness("before", "60 look -60 -12"), [1.0, 1.0]);
    let [at_reticle, aside] = whiteness("after", "60 look -60 -12\n1 primary");
    assert!(at_reticle < 0.3 && aside > 0.6, "{at_reticle}, {aside}");
}

#[test]
fn real_keys_and_mouse_go_from_the_picker_into_a_level_paint_and_run() {
    let display = Display::start();
    let game = display.launch("paint-labyrinth-road --size 480x360 --summary --trace trace");
    let latest = |path: &str| {
        trace(&display.file("trace")).pop().and_then(|now| now.pointer(path)?.as_f64())
    };
    wait_for("Enter to pick the game and then Play", || {
        display.send("mousemove 400 60 key Return");
        display.file("trace").exists()
    });
    wait_for("a jump to start the clock", || {
        display.send("key space");
        latest("/tick").is_some()
    });
    let blank = latest("/stats/coverage");
    display.send("click 1");
    wait_for("a click to paint", || latest("/stats/coverage") > blank);
    display.send("mousedown 3");
    wait_for("the right button to aim", || latest("/stats/boom") < Some(2.9));
    display.send("mouseup 3 keydown w");
    wait_for("W to run", || latest("/position/2") < Some(12.0));
    display.send("keyup w key Escape sleep 1 key Up sleep 1 key Return");
    assert_eq!(summary(&game.finish())["stats"]["shots"], 1);
}
