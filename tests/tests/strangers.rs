//! A file from a stranger is harmless: it reads only where it may, and says what is wrong with it.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::fs;
use std::path::Path;

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;
use noclip::Noclip;
use oddmoves_core::prelude::*;
use oddmoves_core::replay::Replay;
use oddmoves_tests::binary::{Folder, call, command, summary, text};
use oddmoves_tests::display::Display;
use oddmoves_tests::docs::root;
use oddmoves_tests::fuzz::Target;

const HEAD: &[u8] = b"oddmoves replay 1\n";
const SPIKE: &str = "v 0 0 0\nv 0 0 1\nv 1 0 0\nv 0 1 0\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

fn yard(model: &str) -> String {
    format!(
        "start.at = [0, 1, 9]\nsolid = [{{ model = '{model}', at = [0, 1, 0], size = [2, 2, 2] }}]"
    )
}

fn write(path: &Path, contents: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn unpacked(replay: &Path) -> Vec<u8> {
    decompress_to_vec_zlib(&fs::read(replay).unwrap()[HEAD.len()..]).unwrap()
}

fn refusal(folder: &Path, line: &str) -> String {
    let output = command(folder, line).arg("--headless").output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{line}");
    text(&output.stderr)
}

#[test]
fn a_replay_finds_a_model_beside_it_and_names_no_folder_of_its_recorder() {
    let (work, elsewhere) = (Folder::with(&[]), Folder::with(&[]));
    let [made, sent] = ["made", "sent"].map(|name| work.0.path().join(name));
    write(&made.join("yard.toml"), &yard("art/spike.obj"));
    write(&made.join("art/spike.obj"), SPIKE);
    let flags = format!("--level {0}/yard.toml --record {0}/run --ticks 9", made.display());
    let recorded = summary(&elsewhere.run(&format!("noclip --headless {flags}")));
    fs::rename(made, &sent).unwrap();
    let played = elsewhere.run(&format!("noclip --headless --replay {}/run", sent.display()));
    assert_eq!(summary(&played)["checksum"], recorded["checksum"]);
    assert!(!text(&unpacked(&sent.join("run"))).contains("made"));
}

#[test]
fn a_replay_reads_outside_its_folder_only_when_the_level_file_is_named() {
    let work = Folder::with(&[("secret.obj", SPIKE)]);
    let (secret, inbox) = (work.0.path().join("secret.obj"), work.0.path().join("inbox"));
    fs::create_dir(&inbox).unwrap();
    std::os::unix::fs::symlink(&secret, inbox.join("link.obj")).unwrap();
    for model in ["../secret.obj", secret.to_str().unwrap(), "link.obj"] {
        write(&inbox.join("yard.toml"), &yard(model));
        let run = |flags| command(&inbox, &format!("noclip --headless {flags}")).output().unwrap();
        summary(&run("--level yard.toml --ticks 9 --record run"));
        for line in ["noclip --replay run", "noclip --ghost run", "noclip run"] {
            assert!(refusal(&inbox, line).contains("name the level file with --level"), "{model}");
        }
        assert!(summary(&run("--replay run --level yard.toml"))["diverged_at"].is_null());
    }
    write(&inbox.join("yard.toml"), &yard("../secret.obj"));
    assert!(refusal(&inbox, "noclip --level yard.toml --share").contains("can be sent"));
}

#[test]
fn a_replay_cannot_pass_its_level_off_as_one_of_the_games_own() {
    let folder = Folder::with(&[]);
    folder.run("noclip --headless --level free-fall --ticks 1 --record run");
    let fields = unpacked(&folder.0.path().join("run"));
    let is_built_in_with = |old: &[u8], new: &[u8]| {
        let at = fields.windows(old.len()).position(|part| part == old).unwrap();
        let forged = [&fields[..at], new, &fields[at + old.len()..]].concat();
        let replay = Replay::from_bytes(&[HEAD, &compress_to_vec_zlib(&forged, 1)].concat());
        replay.unwrap().level(Noclip::ASSETS).unwrap().is_built_in()
    };
    assert!(is_built_in_with(b"free-fall", b"free-fall"));
    // Its name would become that of a saved file.
    assert!(!is_built_in_with(b"free-fall", b"/../../up"));
    assert!(!is_built_in_with(b"start", b"strat"));
}

#[test]
fn damaged_replays_links_and_pilots_are_refused_or_usable() {
    for target in Target::all() {
        let opened = (0..4000).filter(|seed| target.attempt(*seed)).count();
        assert!((200..3800).contains(&opened), "{}: {opened} opened", target.name);
    }
}

#[test]
fn another_games_level_is_called_that() {
    let samples = root().join("tests/fixtures/v1");
    for (owner, _) in LevelSource::keys_by_game() {
        for (game, _) in LevelSource::keys_by_game().filter(|(game, _)| *game != owner) {
            let said = refusal(&samples, &format!("{} --level {owner}.toml", call(game).unwrap()));
            assert!(said.contains(&format!("this is a level of {owner}, not of {game}")), "{said}");
        }
    }
}

#[test]
fn the_keys_that_tell_levels_apart_are_those_that_the_games_take() {
    let folder = Folder::with(&[("odd.toml", "'~' = 1")]);
    for (game, keys) in LevelSource::keys_by_game() {
        let said = refusal(folder.0.path(), &format!("{} --level odd.toml", call(game).unwrap()));
        assert_eq!(said.split_once("choose from ").unwrap().1.trim(), keys.join(", "));
    }
}

#[test]
fn an_error_says_what_to_write_and_passes_nothing_to_the_terminal() {
    let drawers = "furniture = [{ at = [9, 0, 9], size = [4, 4, 4], slots = [{}] }]";
    for (game, level, expected) in [
        (
            "ratformer",
            "room = 'kitchen'",
            "`room` takes a table, as { decor = … }; its keys are decor, from",
        ),
        ("skate-bail", "room = { decor = 'desk', to = 1 }", "choose from desk, kitchen, servers"),
        ("skate-bail", drawers, "choose from"),
        ("noclip", "scene = \"\\u001b[2J.obj\"", "?[2J.obj: there is no such file"),
        ("noclip", "scene = '//server/share/a.obj'", "may not read from another computer"),
        (
            "paint-labyrinth-road labyrinth",
            "width = 9\nheight = 9\ngates = 5",
            "room for 0 of its 5",
        ),
    ] {
        let folder = Folder::with(&[("a.toml", level)]);
        let said = refusal(folder.0.path(), &format!("{game} --level a.toml"));
        assert!(said.contains(expected), "{level}: {said}");
    }
}

#[test]
fn a_tall_maze_gets_its_gates_and_one_that_is_short_of_room_says_so() {
    let tall = "width = 9\nheight = 2001\ngates = 50";
    let folder = Folder::with(&[
        ("tall.toml", tall),
        ("small.toml", "width = 21\nheight = 21\ngates = 50"),
        ("walk.toml", "width = 9\nheight = 61\ngates = 5\nwisps = 0"),
    ]);
    let run = |flags| folder.run(&format!("paint-labyrinth-road labyrinth --headless {flags}"));
    assert_eq!(summary(&run("--level tall.toml --ticks 1"))["stats"]["gates"], 50);
    let walked = summary(&run("--level walk.toml --pilot bot"));
    assert!(walked["status"] == "won" && walked["stats"]["gates_opened"] == 5, "{walked}");
    assert!(text(&run("--level small.toml --ticks 1").stderr).contains("of its 50 `gates`"));
}

#[test]
fn a_script_that_the_typeface_lacks_is_mentioned_once() {
    let display = Display::start();
    let room =
        "room = { decor = 'attic', from = [-8, 0, -8], to = [8, 9, 8] }\nstart.at = [0, 1, 0]";
    for (words, times) in [("Прыгай, ποντίκι", 0), ("ねずみ、跳べ", 1)] {
        display.write("a.toml", &format!("{room}\nhint = [{{ at = [0, 0, 0], say = '{words}' }}]"));
        let line = "ratformer --level a.toml --size 320x180 --quality low --pilot idle --ticks 30";
        let said = text(&display.launch(line).finish().stderr);
        assert_eq!(said.matches("shows as boxes").count(), times, "{said}");
    }
}
