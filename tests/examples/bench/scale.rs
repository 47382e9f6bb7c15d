//! What ten times the level costs to load, and to draw.

use oddmoves_core::Game;
use oddmoves_core::level::LevelSource;
use oddmoves_tests::binary::call;
use oddmoves_tests::display::Display;
use paint_labyrinth_road::labyrinth::Labyrinth;
use paint_labyrinth_road::paint::Paint;

use crate::frames::{FULL_SIZE, frames};
use crate::{HEAP, best_of_five, row};

pub fn measure() {
    compare::<noclip::Noclip>("the city, 100 to 1,024 blocks", [5, 16].map(city));
    compare::<Labyrinth>("the maze, 45×31 to 141×99", [(45, 31), (141, 99)].map(maze));
    compare::<Labyrinth>("a large maze, 349×199 to 1105×629", [(349, 199), (1105, 629)].map(maze));
    let beast = |length| {
        format!(
            "start.at = [0, 0, 0]\nchamber = [{{ at = [0, 0], size = [60, 30] }}]\nlength = {length}"
        )
    };
    compare::<snake_beast::SnakeBeast>("the beast, 16 to 160 m", [16, 160].map(beast));

    let room = "start.at = [0, 1, 9]\nroom = { decor = 'attic', from = [-9, 0, -200], to = [200, 20, 12] }";
    let jars = |count| with_objects(room, "prop", "kind = 'jar'\nsize = [1, 2, 1]", count, 4);
    compare::<ratformer::Ratformer>("ratformer's props, 60 to 600", [60, 600].map(jars));
    let floor = "start.at = [0, 0, 9]\nfloor = [{ at = [0, 0, 9], size = [8, 8] }]";
    let trees = |count| with_objects(floor, "prop", "kind = 'tree'", count, 6);
    compare::<Paint>("paint's props, 40 to 400", [40, 400].map(trees));
    let desk = "bare = true\nstart.at = [-9, 0, 9]";
    let mugs = |count| with_objects(desk, "thing", "kind = 'mug'\nsize = [1, 1, 1]", count, 1);
    compare::<skate_bail::SkateBail>("skate-bail's things, 25 to 250", [25, 250].map(mugs));
}

fn city(reach: u32) -> String {
    format!("start.at = [0, 9, 0]\ncity = {{ seed = 1, reach = {reach} }}")
}

fn maze((width, height): (u32, u32)) -> String {
    format!("width = {width}\nheight = {height}")
}

/// The player stands still at the front of a field of things, which grows behind the camera.
pub fn scenery() {
    let field = |level: &str, list: &str, keys: &str, spacing: i32| {
        [2, 20].map(|rows| {
            let thing = |index: i32| {
                let (x, z) = (index % 10 * 2 - 9, index / 10 * 2 - 5);
                format!("\n[[{list}]]\n{keys}\nat = [{}, 0, {}]", x * spacing, z * spacing)
            };
            level.to_owned() + &(0..rows * 10).map(thing).collect::<String>()
        })
    };
    let room = "start.at = [0, 1, 0]\nroom = { decor = 'attic', from = [-22, 0, -30], to = [22, 20, 230] }\n\
        [[prop]]\nkind = 'table'\nat = [0, -1, 0]\nsize = [3, 1, 3]";
    let floor = "start.at = [0, 0, 0]\nfloor = [{ at = [0, 0, 0], size = [8, 8] }]";
    let cave = |count: i32| {
        let chamber = |index| {
            format!(
                "\n[[chamber]]\nat = [{}, {}]\nsize = [34, 14]",
                index % 10 * 30,
                index / 10 * 60
            )
        };
        "start.at = [0, 0, 0]".to_owned() + &(0..count).map(chamber).collect::<String>()
    };
    let desk = "bare = true\nstart.at = [0, 0, 0]";
    let cases = [
        ("noclip", "100 to 1,024 blocks", [5, 16].map(city)),
        ("ratformer", "20 to 200 jars", field(room, "prop", "kind = 'jar'\nsize = [1, 2, 1]", 2)),
        ("paint", "20 to 200 trees", field(floor, "prop", "kind = 'tree'", 3)),
        ("labyrinth", "45×31 to 141×99", [(45, 31), (141, 99)].map(maze)),
        ("skate-bail", "20 to 200 mugs", field(desk, "thing", "kind = 'mug'\nsize = [1, 1, 1]", 1)),
        ("snake-beast", "2 to 20 chambers", [2, 20].map(cave)),
    ];
    let display = Display::start();
    for (game, what, levels) in cases {
        let line = format!("{} --level level.toml --pilot idle --seed 1", call(game).unwrap());
        let once = |level: &String| {
            display.write("level.toml", level);
            frames(&display, &format!("{line} --ticks 1200 --frame-rate 8 {FULL_SIZE}"))[0]
        };
        let rounds = (0..3).map(|_| levels.each_ref().map(once));
        let [usual, large] = rounds.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1])]).unwrap();
        let (what, ratio) = (format!("ten times the scenery: {game}, {what}"), large / usual);
        row(
            &what,
            &format!("{ratio:.2}× the frame"),
            &format!("{usual:.1} ms"),
            "1.5×",
            ratio < 1.5,
        );
    }
}

fn with_objects(level: &str, list: &str, keys: &str, count: usize, spacing: usize) -> String {
    let object = |index| {
        format!(
            "\n[[{list}]]\n{keys}\nat = [{}, 0, -{}]",
            index % 25 * spacing,
            index / 25 * spacing
        )
    };
    level.to_owned() + &(0..count).map(object).collect::<String>()
}

fn compare<G: Game>(what: &str, levels: [String; 2]) {
    let [usual, large] = levels.map(|text| {
        let load = || {
            G::new(&LevelSource::from_text("level", &text).unwrap(), 1, Default::default()).unwrap()
        };
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        drop(load());
        let megabytes = (HEAP.peak_usage() - before) as f64 / 1e6;
        (best_of_five(load).0, megabytes)
    });
    let (time, memory) = (large.0 / usual.0, large.1 / usual.1);
    let (measured, baseline) = (
        format!("{time:.1}× the time, {memory:.1}× the memory"),
        format!("{:.2} ms, {:.2} MB", usual.0, usual.1),
    );
    row(&format!("ten times {what}"), &measured, &baseline, "13×", time.max(memory) <= 13.0);
}
