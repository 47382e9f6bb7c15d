//! Labyrinth as a whole: playthroughs, `--export`, and a real window.

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::{Masked, Pilot};
use oddmoves_core::{Button, Game, Input, Status};
use oddmoves_tests::binary::{command, summary, trace};
use oddmoves_tests::display::{Display, wait_for};
use oddmoves_tests::finished::{TICK_LIMIT, start};
use oddmoves_tests::newcomers::labyrinth::Newcomer;
use paint_labyrinth_road::labyrinth::{Bot, Labyrinth, Phase};
use serde_json::Value;

oddmoves_tests::finished_game!(Labyrinth {
    newcomer: Newcomer,
    without_signature: [HandOnHedge::new(1), HandOnHedge::new(-1)],
    drawn: |game| format!("{:?}", game.camera()),
    #[ignore = "off until its levels are rebuilt; --ignored runs it"]
    blind_pilots,
    journey,
    #[ignore = "off until it has grown; --ignored lists what it lacks"]
    whole_game,
});

/// Solves a maze without reading it: it runs, with one hand always on the hedge.
///
/// The game is finding a way through what the automaton grew, so this should never earn gold.
struct HandOnHedge {
    /// 1 for one hand, and -1 for the other.
    hand: i32,
    facing: IVec2,
    heading_for: Option<IVec2>,
}

impl HandOnHedge {
    fn new(hand: i32) -> Self {
        Self { hand, facing: IVec2::X, heading_for: None }
    }
}

impl Pilot<Labyrinth> for HandOnHedge {
    fn input(&mut self, game: &Labyrinth) -> Input {
        if !matches!(game.phase(), Phase::Exploring) {
            return Input::default();
        }
        let (explorer, here) = (game.explorer(), game.explorer().tile());
        if self.heading_for.is_none_or(|tile| tile == here) {
            let handward = self.facing.perp() * self.hand;
            let turns = [handward, self.facing, -handward, -self.facing];
            let is_open = |turn: &IVec2| {
                game.is_open(here + turn) || here + turn == game.next_goal() && explorer.has_key
            };
            self.facing = turns.into_iter().find(is_open).unwrap_or(self.facing);
            self.heading_for = Some(here + self.facing);
        }
        let way = self.heading_for.unwrap_or(here).as_vec2() - explorer.at;
        let stick = way.normalize_or_zero() * Vec2::new(1.0, -1.0);
        Input::default().with_stick(stick).with(Button::Jump, true)
    }
}

/// The oil must last for a person, who is slower than the bot and stops to think.
#[test]
fn an_explorer_who_only_walks_and_stands_still_a_fifth_of_the_time_has_oil_enough() {
    let levels = LevelSource::built_in(Labyrinth::ASSETS).unwrap();
    for level in levels.iter().filter(|level| !level.name.starts_with("free-")) {
        let mut run = start::<Labyrinth>(&level.name, 1);
        let mut walker = Masked(Bot::default(), Button::Jump);
        while run.play(&mut walker, 120) == Status::Playing && run.ticks < TICK_LIMIT {
            run.play(&mut Input::default(), 30);
        }
        assert_eq!(run.game.status(), Status::Won, "{}: {:?}", level.name, run.game.stats());
    }
}

#[test]
fn a_click_picks_labyrinth_and_real_keys_skip_the_opening_run_and_flare() {
    let display = Display::start();
    let game =
        display.launch("paint-labyrinth-road --size 480x360 --quality low --summary --trace trace");
    let until = |what, test: &dyn Fn(&Value) -> bool| {
        wait_for(what, || trace(&display.file("trace")).iter().any(|tick| test(&tick["stats"])));
    };

    // This spot is on the middle card of the picker, and then on Play.
    wait_for("clicks on the picture and on Play", || {
        display.send("mousemove 178 188 click 1 sleep 0.3");
        display.file("trace").exists()
    });
    until("the maze to grow", &|stats| stats["growing"] == true);
    display.send("key e");
    until("E to skip", &|stats| stats["growing"] == false);
    display.send("keydown w keydown Shift_L");
    until("W and Shift to run", &|stats| stats["running"] == true);
    display.send("keyup Shift_L keyup w key f");
    until("F to flare", &|stats| stats["flaring"] == true);
    display.send("key Escape sleep 1 key Up sleep 1 key Return");

    let summary = summary(&game.finish());
    assert_eq!((&summary["game"], &summary["level"]), (&"labyrinth".into(), &"landfall".into()));
}

#[test]
fn the_lantern_is_warm_in_a_blue_night() {
    let display = Display::start();
    let line = "paint-labyrinth-road labyrinth --pilot bot --ticks 200 --size 320x180";
    let output = display.launch(&format!("{line} --screenshot shot.png")).finish();
    // A shader that does not compile is reported there.
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let picture = image::open(display.file("shot.png")).unwrap().into_rgb8();
    let middle = picture.pixels().skip(320 * 45).take(320 * 90).map(|pixel| pixel.0);
    let warm = middle.clone().filter(|[red, _, blue]| *red > 170 && red > blue).count();
    let cool = middle.filter(|[red, _, blue]| blue > red).count();
    assert!(warm > 200 && cool > 320 * 90 / 3, "{warm} warm, {cool} cool");
}

#[test]
fn export_writes_both_mazes_whole_with_no_display() {
    let folder = tempfile::tempdir().unwrap();
    let line = "paint-labyrinth-road labyrinth --level generated --set width=349 --set height=199";
    assert!(command(folder.path(), &format!("{line} --export a/b")).status().unwrap().success());
    for (name, landings) in [("automaton", 0), ("final", 2)] {
        let file = folder.path().join("a/b").join(name);
        let text = std::fs::read_to_string(file.with_extension("txt")).unwrap();
        assert_eq!(text.lines().map(str::len).collect::<Vec<_>>(), [349; 199]);
        assert_eq!(text.matches(['S', 'E']).count(), landings);
        let picture = image::open(file.with_extension("png")).unwrap().into_rgb8();
        assert_eq!(picture.dimensions(), (349 * 4, 199 * 4));
        let dark = picture.pixels().filter(|pixel| pixel.0.iter().all(|part| *part < 60)).count();
        assert_eq!(dark, text.matches('#').count() * 16);
    }
}

#[test]
fn export_is_in_the_help_and_explains_a_wrong_call() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), "").unwrap();
    let run =
        |rest| command(folder.path(), &format!("paint-labyrinth-road {rest}")).output().unwrap();
    assert!(String::from_utf8_lossy(&run("--help").stdout).contains("--export <DIR>"));
    for (rest, cause) in [
        ("labyrinth --export file/out", "file/out: cannot be written"),
        ("road --export out", "only labyrinth"),
    ] {
        let output = run(rest);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
