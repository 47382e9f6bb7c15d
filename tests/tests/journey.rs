//! Awards, assists, unfinished runs and endings, in the real binaries.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::fs;

use oddmoves_core::replay::Replay;
use oddmoves_tests::binary::{Folder, GAMES, number, summary, text, trace};
use oddmoves_tests::display::{Display, wait_for};
use serde_json::json;

const SETTINGS: &str = "config/oddmoves/settings.toml";
const PROGRESS: &str = "data/oddmoves/noclip/progress.toml";
const UNFINISHED: &str = "data/oddmoves/noclip/unfinished.replay";
const SMALL: &str = "--size 320x240 --quality low --summary --trace trace";
const QUIT: &str = "key Escape sleep 1 key Up Return";

fn display() -> Display {
    let display = Display::start();
    display.send("mousemove 5 5");
    display
}

#[test]
fn awards_are_listed_and_the_summary_has_those_of_the_run() {
    let folder = Folder::with(&[]);
    let listed = text(&folder.run("paint-labyrinth-road paint --list-awards").stdout);
    assert!(
        listed.starts_with("garden rose-pink\ngarden gesso\ngarden green-fingers\ngarden author\n"),
        "{listed}"
    );
    let earned = |flags: &str| {
        let run = summary(
            &folder
                .run(&format!("paint-labyrinth-road paint --headless --level last-drop {flags}")),
        );
        (
            run["medal"].clone(),
            run["awards"].as_array().unwrap().contains(&"thrift".into()),
            run["awards"].clone(),
        )
    };
    assert_eq!(earned("--pilot bot"), (json!("gold"), false, json!(["author"])));
    assert_eq!(earned("--pilot bot --ticks 300"), (json!(null), false, json!([])));
    assert!(earned("--pilot collector").1);
    assert_eq!(folder.run("paint-labyrinth-road --list-awards").status.code(), Some(2));
}

/// The bot's run of the finale is left a tick short of its end, and the player takes it from there.
#[test]
fn every_game_continues_a_run_saves_its_awards_and_goes_on_through_the_credits() {
    for game in GAMES {
        let (display, name) = (display(), game.split(' ').next_back().unwrap());
        let run = |flags: &str| display.launch(&format!("{game} {flags}")).wait();
        let awards = text(&run("--list-awards").stdout);
        let last = awards.lines().last().unwrap().split(' ').next().unwrap();
        let path = format!("{}/../assets/{name}/journey.toml", env!("CARGO_MANIFEST_DIR"));
        let journey: toml::Table = fs::read_to_string(path).unwrap().parse().unwrap();
        let finale = journey.get("finale").and_then(toml::Value::as_str).unwrap_or(last);
        let bot = format!("--headless --pilot bot --level {finale}");
        let ticks = number(&summary(&run(&bot))["ticks"]) - 1.0;
        let folder = format!("data/oddmoves/{name}");
        fs::create_dir_all(display.file(&folder)).unwrap();
        run(&format!("{bot} --ticks {ticks} --record {folder}/unfinished.replay"));

        let playing = display.launch(&format!("{game} {SMALL}"));
        display.insist("key Return", || display.file("trace").exists());
        let progress = || display.read(&format!("{folder}/progress.toml"));
        display.insist("keydown w sleep 0.2 keyup w", || progress().contains("medal = \"gold\""));
        assert!(progress().contains(&format!("awards = [\"{finale}/")), "{}", progress());
        wait_for("the run to be let go", || {
            !display.file(&format!("{folder}/unfinished.replay")).exists()
        });
        // Past the scene, the totals and the credits, the results offer the next level.
        display
            .insist("key Return", || display.latest()["tick"].as_f64().is_none_or(|it| it < ticks));
        playing.signal("TERM");
    }
}

#[test]
fn a_find_and_a_line_are_saved_at_once_and_a_pilots_are_not() {
    // Falling brings the player past both.
    let chapter = "award = [{ name = 'cloud', title = 'Cloud', at = [0, 2700, 0], reach = 200 }]
        talker = [{ who = 'mox', at = [0, 2700, 0], reach = 200, line = [{ say = 'Hi', remember = 'met' }] }]";
    for pilot in ["--pilot idle", ""] {
        let display = display();
        let playing = display.launch(&format!("noclip --level free-fall {SMALL} {pilot}"));
        display.until("a second", |now| now["tick"].as_f64() > Some(60.0));
        display.write("assets/noclip/chapters/free-fall.toml", chapter);
        display.insist("key w", || {
            display.latest()["position"][1].as_f64().is_some_and(|it| it < 2720.0)
        });
        let saved = display.read(PROGRESS);
        let expected = "awards = [\"free-fall/cloud\"]\nremembered = [\"met\"]";
        assert!(
            if pilot.is_empty() { saved.contains(expected) } else { saved.is_empty() },
            "{saved}"
        );
        display.send(QUIT);
        assert_eq!(summary(&playing.finish())["awards"], json!(["cloud"]));
    }
}

#[test]
fn a_long_run_that_is_quit_goes_on_from_its_last_tick_and_a_retry_gives_it_up() {
    let display = display();
    let left = summary(
        &display.launch(&format!("noclip --level free-fall {SMALL} --ticks 1230")).finish(),
    );
    fs::remove_file(display.file("trace")).unwrap();

    let _playing = display.launch(&format!("noclip {SMALL}"));
    display.insist("key Return", || display.file("trace").exists());
    display.insist("key w", || !display.latest().is_null());
    let first = &trace(&display.file("trace"))[0];
    let fallen = number(&left["position"][1]) - number(&first["position"][1]);
    assert!(first["tick"] == 1231 && (0.0..1.5).contains(&fallen), "{first}");
    assert!(display.file(UNFINISHED).exists());
    display.insist("key r", || !display.file(UNFINISHED).exists());
}

#[test]
fn an_untimed_run_too_long_to_play_over_is_kept_as_a_bookmark_that_its_replay_knows_of() {
    let display = display();
    fs::create_dir_all(display.file("data/oddmoves/noclip")).unwrap();
    let roam = format!(
        "noclip --headless --level free-roam --pilot bot --ticks 72000 --record {UNFINISHED}"
    );
    display.launch(&roam).finish();
    let continued = || {
        let _ = fs::remove_file(display.file("trace"));
        let playing = display.launch(&format!("noclip {SMALL} --record run"));
        display.insist("key Return", || display.file("trace").exists());
        display.insist("key w", || !display.latest().is_null());
        display.send(QUIT);
        (summary(&playing.finish()), trace(&display.file("trace")).remove(0))
    };
    let (left, _) = continued();
    assert_eq!(Replay::open(&display.file(UNFINISHED)).unwrap().ticks(), 0);
    let (last, first) = continued();
    let apart =
        |axis: usize| (number(&left["position"][axis]) - number(&first["position"][axis])).abs();
    assert!(first["tick"] == 1 && apart(0) + apart(2) < 1.0, "{left} then {first}");
    let again = summary(&display.launch("noclip --headless --replay run").finish());
    assert_eq!((&again["checksum"], &again["diverged_at"]), (&last["checksum"], &json!(null)));
}

#[test]
fn assists_mark_a_time_and_are_in_its_replay() {
    let late =
        "start.at = [0, 40, 0]\nring = [{ at = [0, 25, 0] }]\nmedals = [5, 6, 7]\ntime_limit = ";
    for (setting, limit, status, table) in [
        ("", "0.5", "lost", ""),
        ("no_failing = true", "0.5", "won", "[assisted."),
        ("game_speed = 50", "9", "won", "[assisted."),
        ("", "9", "won", "[levels."),
    ] {
        let display = display();
        display.write(SETTINGS, setting);
        display.write("drop.toml", &format!("{late}{limit}"));
        let played = display
            .launch(&format!("noclip --level drop.toml {SMALL} --ticks 600 --record run"))
            .finish();
        let again = summary(&display.launch("noclip --headless --replay run").finish());
        assert_eq!([&summary(&played)["status"], &again["status"]], [status; 2], "{setting}");
        let tables =
            ["[assisted.", "[levels."].into_iter().filter(|it| display.read(PROGRESS).contains(it));
        assert_eq!(tables.collect::<String>(), table, "{setting}");
    }
}

#[test]
fn a_shut_level_is_passed_over_until_everything_is_opened() {
    for (setting, expected) in [("", "drone-park"), ("open_everything = true", "noodle-run")] {
        let display = display();
        display.write(SETTINGS, &format!("skipping = true\n{setting}"));
        let playing = display.launch(&format!("noclip --level first-dive {SMALL}"));
        display.until("a second", |now| now["tick"].as_f64() > Some(60.0));
        let chapter = include_str!("../../assets/noclip/chapters/noodle-run.toml");
        display.write("assets/noclip/chapters/noodle-run.toml", &format!("needs = 2\n{chapter}"));
        display.until("the reload", |now| now["tick"].as_f64() < Some(60.0));
        // From the bottom: Quit, Title, Skip level. That is one gem.
        display.send("key Escape sleep 1 key Up Up Up Return");
        wait_for("the skip", || display.read(PROGRESS).contains("skipped = [\"first-dive\"]"));
        display.send(&format!("sleep 2 {QUIT}"));
        assert_eq!(summary(&playing.finish())["level"], expected);
    }
}

#[test]
fn skipping_leads_to_the_finale_without_its_gems() {
    let display = display();
    display.write(SETTINGS, "skipping = true");
    let playing =
        display.launch(&format!("ratformer --level the-kitchen --record last.replay {SMALL}"));
    display.until("a second", |now| now["tick"].as_f64() > Some(60.0));
    display.send("key Escape sleep 1 key Up Up Up Return");
    wait_for("the skip", || {
        display
            .read("data/oddmoves/ratformer/progress.toml")
            .contains("skipped = [\"the-kitchen\"]")
    });
    // The kitchen starts under the floor. A run of one tick would not be recorded.
    display.until("another level", |now| {
        now["position"][1].as_f64() > Some(-1.0) && now["tick"].as_f64() > Some(10.0)
    });
    playing.signal("TERM");
    playing.finish();
    let replayed = display.launch("ratformer --headless --replay last.replay").wait();
    assert_eq!(summary(&replayed)["level"], "cat-and-mouse");
}

#[test]
fn the_jump_key_does_not_skip_a_scene_and_enter_does() {
    let display = display();
    let playing = display.launch(&format!("skate-bail {SMALL}"));
    // The opening lasts twelve seconds, and the run and its trace begin after it.
    display.send("sleep 2 mousemove 300 200 key Return sleep 1.5 key space sleep 0.5 key space");
    display.send("sleep 0.5 key space sleep 0.5");
    let has_jumped =
        || trace(&display.file("trace")).iter().any(|it| it["stats"]["airborne"] == true);
    assert!(!has_jumped());
    display.insist("key Return sleep 0.5 key space sleep 0.5", has_jumped);
    playing.signal("TERM");
}

#[test]
fn a_place_is_as_it_was_left_after_a_run_elsewhere_and_one_retry_does_not_wipe_it() {
    const FOLDER: &str = "data/oddmoves/paint";
    let display = display();
    let paint = |flags: &str| display.launch(&format!("paint-labyrinth-road paint {flags}"));
    let kept = |name: &str| display.file(&format!("{FOLDER}/{name}.replay"));
    fs::create_dir_all(display.file(FOLDER)).unwrap();
    display.write(SETTINGS, "open_everything = true");
    let record = format!("--record {FOLDER}/unfinished.replay");
    let left = summary(
        &paint(&format!("--headless --level foolscap --ticks 1300 --pilot bot {record}")).finish(),
    );
    paint("--level garden --size 160x120 --quality low --ticks 1230").finish();
    assert_eq!(Replay::open(&kept("unfinished")).unwrap().level_name(), "garden");

    let _playing = paint("--size 640x360 --quality low --trace trace");
    wait_for("the title", || display.pixels(640, 360).iter().any(|pixel| *pixel != [0; 3]));
    // To the map, where the town is the second card of the second row.
    display.send("sleep 1 key Down Return sleep 1 key Down Right Return");
    display.insist("key w", || !display.latest().is_null());
    let first = &trace(&display.file("trace"))[0];
    assert!(first["tick"] == 1301 && first["stats"]["folk"] == left["stats"]["folk"], "{first}");
    display.send("key r sleep 1");
    assert!(kept("unfinished").exists() && !kept("left-in-foolscap").exists());
    display.insist("key r", || !kept("unfinished").exists());
}
