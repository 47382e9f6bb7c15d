//! Paint as a whole: playthroughs, and a real window.

use oddmoves_core::Button;
use oddmoves_tests::binary::{number, summary, trace};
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
    display.write(
        "lawn.toml",
        "start.at = [0, 0, 0]\nfloor = [{ at = [0, 0, 0], size = [24, 24], decor = 'court' }]",
    );
    // The share of white pixels round the reticle, and to the left of it.
    let whiteness = |name: &str, pilot: &str| {
        std::fs::write(display.file(name), pilot).unwrap();
        let flags = format!(
            "--level lawn.toml --pilot {name} --ticks 150 --size 640x360 --screenshot {name}.png"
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
    // Enter skips the opening scene, and then does nothing.
    display.insist("key Return sleep 0.5 key space sleep 0.5", || {
        trace(&display.file("trace")).iter().any(|tick| tick["position"][1].as_f64() > Some(0.3))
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

#[test]
fn a_blank_wall_in_front_of_the_painter_hides_none_of_her() {
    let display = Display::start();
    let smock_pixels = |name: &str, wall: &str, flags: &str| {
        let lawn = "start = { at = [0, 0, 0], pitch = -25 }\nfloor = [{ at = [0, 0, 0], size = [20, 20] }]";
        display.write(&format!("{name}.toml"), &format!("{lawn}\n{wall}"));
        let flags = format!("--level {name}.toml --pilot idle --ticks 30 --no-hud {flags}");
        let shot = format!("--quality low --size 320x180 --screenshot {name}.png");
        display.launch(&format!("paint-labyrinth-road paint {flags} {shot}")).finish();
        let picture = image::open(display.file(&format!("{name}.png"))).unwrap().into_rgb8();
        picture.pixels().filter(|pixel| pixel[2].saturating_sub(pixel[0]) > 80).count()
    };
    // Too low for the camera to mind, and high enough to hide her.
    let wall = "solid = [{ at = [0, 0.7, 0.8], size = [6, 1.4, 0.3] }]";
    let (open, behind) = (smock_pixels("open", "", ""), smock_pixels("behind", wall, ""));
    assert!(open > 30 && behind == open, "{behind} of {open}");
    assert!(smock_pixels("hidden", wall, "--set see_through=false") < open / 4);
}

/// The bot's run is left a tick short of the easel, and the player takes it from there.
#[test]
fn a_win_hangs_a_picture_in_the_gallery_which_saves_it_as_a_png() {
    let display = Display::start();
    let paint = |flags: &str| display.launch(&format!("paint-labyrinth-road paint {flags}"));
    let bot = "--headless --pilot bot --level garden";
    let ticks = number(&summary(&paint(bot).wait())["ticks"]) - 1.0;
    std::fs::create_dir_all(display.file("data/oddmoves/paint")).unwrap();
    paint(&format!("{bot} --ticks {ticks} --record data/oddmoves/paint/unfinished.replay")).wait();

    let game = paint("--size 480x270 --quality low --trace trace");
    let [hung, saved] = ["gallery/garden.png", "pictures/garden-1.png"]
        .map(|name| display.file(&format!("data/oddmoves/paint/{name}")));
    display.send("mousemove 475 5");
    display.insist("key Return", || display.file("trace").exists());
    display.insist("keydown w sleep 0.2 keyup w", || hung.exists());
    let picture = image::open(&hung).unwrap().into_rgb8();
    let green = picture.pixels().filter(|pixel| pixel[1].saturating_sub(pixel[2]) > 60).count();
    assert!(picture.dimensions() == (480, 270) && green > 4000, "{green}");

    // Gallery, on the results, and then its first row. Neither place means anything on the other page.
    display.insist("mousemove 56 232 click 1 sleep 0.3 mousemove 86 51 click 1", || saved.exists());
    assert_eq!(std::fs::read(saved).unwrap(), std::fs::read(hung).unwrap());
    game.signal("TERM");
}
