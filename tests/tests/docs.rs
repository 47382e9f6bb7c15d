//! That the docs stay true: their code, links, paths, commands and example levels.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::fs;
use std::path::Path;
use std::process::Command;

use oddmoves_tests::binary::{GAMES, call, text};
use oddmoves_tests::display::Display;
use oddmoves_tests::docs::{files_under, pages, refreshed, root};

/// The game that the docs have their reader make. `make test` makes and tests one of its own.
const READERS_GAME: &str = "moon-hop";

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |it| it.strip_prefix(language))
}

/// What stands between single backticks.
fn spans(page: &str) -> impl Iterator<Item = &str> {
    page.split("```").step_by(2).flat_map(|prose| prose.split('`').skip(1).step_by(2))
}

fn game_of(page: &Path) -> Option<&'static str> {
    call(page.parent()?.file_name()?.to_str()?)
}

#[test]
fn quoted_code_is_as_the_source_has_it() {
    for (page, text) in pages() {
        assert!(refreshed(&page, &text).unwrap() == text, "{page:?} is stale; run `make docs`");
    }
}

#[test]
fn every_link_and_path_exists() {
    let mut checked = 0;
    for (page, text) in pages() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{page:?} links to {link}");
            let is_heading = |line: &str| {
                line.trim_start_matches(['#', ' ']).replace(' ', "-").to_lowercase() == anchor
            };
            let is_anchor =
                |line: &str| is_heading(line) || line.contains(&format!("id={anchor:?}"));
            let has_anchor = || fs::read_to_string(&target).unwrap().lines().any(is_anchor);
            assert!(anchor.is_empty() || has_anchor(), "{page:?} links to {link}");
            checked += 1;
        }
        let tops = ["crates/", "docs/", "assets/", "tools/", "tests/", "src/"];
        let paths = spans(&text).filter(|span| tops.iter().any(|top| span.starts_with(top)));
        for path in paths.filter(|it| !it.contains(['<', ' ', '*']) && !it.contains(READERS_GAME)) {
            // A general page means a game's crate, of which these two stand for all.
            let examples = ["crates/noclip", "tools/template/crate"].map(|it| root().join(it));
            let mut folders = page.ancestors().chain(examples.iter().map(|it| it.as_path()));
            assert!(folders.any(|folder| folder.join(path).exists()), "{page:?} names {path}");
        }
    }
    assert!(checked > 100);
}

#[test]
fn every_command_runs() {
    let (display, mut seen) = (Display::start(), Vec::<String>::new());
    std::os::unix::fs::symlink(root().join("assets"), display.file("assets")).unwrap();
    let is_binary = |word: &str| GAMES.iter().any(|game| game.split(' ').next() == Some(word));
    for (page, words) in pages() {
        let typed = blocks(&words, "sh\n").flat_map(str::lines);
        let quoted = spans(&words).filter(|span| span.contains(' ') && !span.contains(['[', '…']));
        for line in typed.chain(quoted).filter_map(|line| line.split(" #").next()).map(str::trim) {
            if seen.contains(&line.to_owned()) || line.contains(READERS_GAME) {
                continue;
            }
            seen.push(line.into());
            match line.split_once(' ').unwrap_or_default() {
                ("make", rest) if rest.starts_with("run") => play(&display, &make_run(rest)),
                ("make", rest) => assert_is_target(rest.split(' ').next().unwrap()),
                ("cargo", rest) => assert_names_exist(rest, &page),
                (word, _) if is_binary(word) => play(&display, line),
                _ => {}
            }
        }
    }
    assert!(seen.iter().filter(|line| line.starts_with("make run")).count() > 25);
}

/// What `make run GAME=… ARGS="…"` starts.
fn make_run(line: &str) -> String {
    let game = line.split(' ').find_map(|word| word.strip_prefix("GAME=")).unwrap_or("noclip");
    let flags = line.split_once("ARGS=").map_or("", |(_, flags)| flags.trim_matches('"'));
    format!("{} {flags}", call(game).unwrap_or_else(|| panic!("make {line}")))
}

/// Runs a line for a few ticks, in a window only if it needs one.
fn play(display: &Display, line: &str) {
    let (line, file) = line.split_once(" > ").unwrap_or((line, "printed"));
    let needs_window = line.contains("--compare") || line.contains("--screenshot");
    let flags = if needs_window { "--size 64x48 --quality low" } else { "--headless" };
    let output = display.launch(&format!("{line} {flags} --ticks 2")).finish();
    assert!(output.status.success(), "{line}: {}", text(&output.stderr));
    display.write(file, &text(&output.stdout));
}

fn assert_is_target(target: &str) {
    let output = Command::new("make").args(["-n", target]).current_dir(root()).output().unwrap();
    assert!(output.status.success(), "make {target}: {}", text(&output.stderr));
}

/// Running these would rebuild the workspace, so only what they name is looked for.
fn assert_names_exist(line: &str, page: &Path) {
    let sources = ["crates", "tests"].map(|top| files_under(&root().join(top), ".rs")).concat();
    let words: Vec<&str> = line.split(' ').collect();
    for pair in words.windows(2) {
        let folder = match pair[0] {
            "--test" => "tests",
            "--example" => "examples",
            _ => continue,
        };
        let endings = [".rs", "/main.rs"].map(|end| format!("{folder}/{}{end}", pair[1]));
        let manifests = files_under(&root().join("crates"), "Cargo.toml");
        let names_it =
            |file| fs::read_to_string(file).unwrap().contains(&format!("name = {:?}", pair[1]));
        let exists = sources.iter().any(|file| endings.iter().any(|end| file.ends_with(end)));
        assert!(exists || manifests.iter().any(names_it), "{page:?}: cargo {line}");
    }
}

#[test]
fn each_games_example_level_and_settings_load() {
    let (display, mut games) = (Display::start(), 0);
    for (page, words) in pages() {
        let Some(game) = game_of(&page) else { continue };
        for level in blocks(&words, "toml\n") {
            display.write("example.toml", level);
            play(&display, &format!("{game} --level example.toml"));
        }
        let is_setting = |span: &&str| span.len() > 1 && span.contains('=') && !span.contains(' ');
        let settings: String =
            spans(&words).filter(is_setting).flat_map(|it| [" --set ", it]).collect();
        play(&display, &format!("{game}{settings}"));
        games += usize::from(page.ends_with("README.md"));
    }
    assert_eq!(games, GAMES.len());
}

#[test]
fn the_pictures_are_under_8_mb_in_all() {
    let endings = [".jpg", ".png", ".gif", ".webp"];
    let under = |top| endings.map(|ending| files_under(&root().join(top), ending)).concat();
    let pictures = ["docs", "assets", "crates"].map(under).concat();
    assert!(pictures.iter().map(|file| file.metadata().unwrap().len()).sum::<u64>() < 8_000_000);
}
