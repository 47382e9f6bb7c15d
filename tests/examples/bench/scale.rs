//! What ten times the level costs to load.

use oddmoves_core::Game;
use oddmoves_core::level::LevelSource;
use paint_labyrinth_road::labyrinth::Labyrinth;
use paint_labyrinth_road::paint::Paint;

use crate::{HEAP, best_of_five, row};

pub fn measure() {
    let city = |reach| format!("start.at = [0, 9, 0]\ncity = {{ seed = 1, reach = {reach} }}");
    compare::<noclip::Noclip>("the city, 100 to 1,024 blocks", [5, 16].map(city));
    let maze = |(width, height)| format!("width = {width}\nheight = {height}");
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
