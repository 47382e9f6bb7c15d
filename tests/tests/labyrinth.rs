//! Labyrinth as a whole: playthroughs, `--export`, and a real window.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use oddmoves_core::glam::{IVec2, Vec2};
use oddmoves_core::level::LevelSource;
use oddmoves_core::pilot::{Masked, Pilot, Random};
use oddmoves_core::tuning::Change;
use oddmoves_core::{Button, Game, Input, Medal, Run, Score, Status};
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
    blind_pilots,
    journey,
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

fn timed_living_levels() -> impl Iterator<Item = String> {
    let levels = LevelSource::built_in(Labyrinth::ASSETS).unwrap().into_iter();
    levels.filter(LevelSource::has_medals).map(|level| level.name)
}

fn medal(run: &Run<Labyrinth>) -> Option<Medal> {
    run.game.score().and_then(Score::medal).filter(|_| run.game.status() == Status::Won)
}

/// The oil must last for a person, who is slower than the bot and stops to think.
#[test]
fn in_a_still_maze_a_walker_who_stands_still_a_fifth_of_the_time_has_oil_enough() {
    let mut run = start::<Labyrinth>("generated", 1);
    let mut walker = Masked(Bot::default(), Button::Jump);
    while run.play(&mut walker, 120) == Status::Playing && run.ticks < TICK_LIMIT {
        run.play(&mut Input::default(), 30);
    }
    assert_eq!(run.game.status(), Status::Won, "{:?}", run.game.stats());
}

/// So gold is for riding in the dark, and nothing needs it.
#[test]
fn whoever_stops_to_look_by_lantern_every_two_seconds_earns_a_medal_but_not_gold() {
    for level in timed_living_levels() {
        let (mut run, mut bot) = (start::<Labyrinth>(&level, 1), Bot::default());
        while run.play(&mut bot, 120) == Status::Playing && run.ticks < TICK_LIMIT {
            run.play(&mut Input::default(), 50);
        }
        let (medal, at) = (medal(&run), run.game.explorer().at);
        assert!(
            medal.is_some_and(|it| it < Medal::Gold),
            "{level}: {medal:?} at {at}, {:?}",
            run.game.stats()
        );
    }
}

#[test]
fn knowing_the_way_wins_no_level_without_the_hood_and_no_long_ride_s_gold_without_the_rush() {
    for level in timed_living_levels() {
        let mut run = start::<Labyrinth>(&level, 1);
        run.play(&mut Masked(Bot::default(), Button::Jump), TICK_LIMIT / 5);
        assert_ne!(run.game.status(), Status::Won, "{level}");
    }
    for level in ["serpentine", "dry-wick", "the-long-night"] {
        let mut run = start::<Labyrinth>(level, 1);
        run.game.retune(Change::parse(Labyrinth::specs(), "rush=false").unwrap());
        run.play(&mut Bot::default(), TICK_LIMIT);
        assert_eq!(medal(&run), Some(Medal::Silver), "{level}: {:?}", run.game.score());
    }
}

/// So `reset` strands nobody, and no brazier or stray seed spoils a level.
#[test]
fn after_mashing_or_a_reset_anywhere_on_the_way_the_level_can_still_be_won() {
    for level in timed_living_levels() {
        let (mut run, mut bot) = (start::<Labyrinth>(&level, 1), Labyrinth::collector(Vec::new()));
        run.game.forgive();
        // The bot cannot tell how far along its route it is, so it is tried as it was at each stop.
        let mut stages = vec![bot.clone()];
        while run.play(&mut bot, 420) == Status::Playing {
            stages.push(bot.clone());
            let mut astray = run.clone();
            astray.play(&mut Random::new(run.ticks.into()), 120);
            astray.step(Input::default());
            astray.step(Input::default().with(Button::Reset, true));
            let camp = astray.game.explorer().at;
            let wins =
                |bot: &Bot| astray.clone().play(&mut bot.clone(), TICK_LIMIT / 4) == Status::Won;
            assert!(
                stages.iter().rev().any(wins),
                "{level}: stranded at {camp}, tick {}",
                run.ticks
            );
        }
    }
}

#[test]
fn a_run_under_an_x_ray_that_gives_the_answer_is_marked_as_assisted() {
    let lawn =
        "start.at = [0, 0, 0]\ngoal = [0, 0, -4]\nfloor = [{ at = [0, 0, 0], size = [20, 20] }]";
    for (game, level, key, flag) in [
        ("labyrinth", "map = 'S.E'", "d", ""),
        ("labyrinth", "map = 'S.E'", "d", "--xray"),
        ("paint", lawn, "w", "--xray"),
    ] {
        let display = Display::start();
        std::fs::write(display.file("short.toml"), level).unwrap();
        let flags = format!("--level short.toml --size 160x120 --quality low --trace trace {flag}");
        let _game = display.launch(&format!("paint-labyrinth-road {game} {flags}"));
        let saved = display.file(&format!("data/oddmoves/{game}/progress.toml"));
        let progress = || std::fs::read_to_string(&saved).unwrap_or_default();
        wait_for("a win", || {
            display.send(&format!("mousemove 50 50 keydown {key} sleep 0.4 keyup {key}"));
            progress().contains("won = true")
        });
        assert_eq!(progress().contains("assisted"), flag == "--xray", "{}", progress());
    }
}

#[test]
fn with_the_oil_nearly_gone_no_hedge_beyond_the_lantern_can_be_read() {
    let display = Display::start();
    std::fs::write(display.file("wait.txt"), "130 move 1 0\n6000").unwrap();
    let readable = |ticks: u32| {
        let level = "labyrinth --level the-long-night --set oil=30 --pilot wait.txt --no-hud";
        let flags = format!("--ticks {ticks} --size 320x180 --quality low --screenshot shot.png");
        display.launch(&format!("paint-labyrinth-road {level} {flags}")).finish();
        let picture = image::open(display.file("shot.png")).unwrap().into_rgb8();
        picture.pixels().filter(|pixel| pixel.0[1] > 28).count() as f32 / (320.0 * 180.0)
    };
    // Three seconds of oil are left at the later tick.
    let [plenty, dregs] = [140, 2700].map(readable);
    assert!(plenty > 0.15 && dregs < 0.08, "{plenty} and {dregs} of the picture");
}

#[test]
fn a_click_picks_labyrinth_and_real_keys_walk_cut_hood_and_flare() {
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
    wait_for("Enter to skip the opening, and D and E to cut", || {
        display.send("key Return keydown d sleep 0.5 key e");
        display.latest()["stats"]["cuts"] == 1
    });
    display.send("keydown Shift_L");
    until("Shift to hood the lantern", &|stats| stats["hooded"] == true);
    display.send("keyup Shift_L keyup d key f");
    until("F to flare", &|stats| stats["flaring"] == true);
    display.send("key Escape sleep 1 key Up sleep 1 key Return");

    let summary = summary(&game.finish());
    assert_eq!((&summary["game"], &summary["level"]), (&"labyrinth".into(), &"landfall".into()));
}

#[test]
fn the_lantern_is_warm_in_a_blue_night() {
    let display = Display::start();
    let line = "paint-labyrinth-road labyrinth --pilot idle --ticks 20 --size 320x180";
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
