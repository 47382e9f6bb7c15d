//! `make new`. That what it makes builds and passes its test is checked by `make test` itself.

use std::path::Path;
use std::process::{Command, Output};

use oddmoves_tests::binary::text;
use oddmoves_tests::docs::{files_under, root};
use tempfile::TempDir;

fn copy_of_workspace() -> TempDir {
    let copy = tempfile::tempdir().expect("a temporary folder");
    let parts = ["Cargo.toml", "Cargo.lock", "Makefile", "assets", "crates", "tests", "tools"];
    let copied =
        Command::new("cp").arg("-R").args(parts).arg(copy.path()).current_dir(root()).status();
    assert!(copied.is_ok_and(|status| status.success()));
    copy
}

fn make_new(folder: &Path, name: &str) -> Output {
    let mut make = Command::new("make");
    make.args(["new", &format!("NAME={name}")]).current_dir(folder).output().expect("make")
}

#[test]
fn a_bad_or_taken_name_is_refused_and_nothing_changes() {
    let copy = copy_of_workspace();
    let contents = || {
        let mut files = files_under(copy.path(), "");
        files.sort();
        files.into_iter().map(|file| (std::fs::read(&file).unwrap(), file)).collect::<Vec<_>>()
    };
    let before = contents();
    let bad = ["", "Moon", "moon hop", "9lives", "../up", "a--b", "a-", "é", "fn", "test", "a\nb"];
    let taken = ["noclip", "road", "core", "serde-json", "oddmoves-tests"];
    for name in bad.iter().chain(&taken).chain(&["$(shell touch made)", "a\"; touch made; \""]) {
        let output = make_new(copy.path(), name);
        assert!(
            !output.status.success() && text(&output.stderr).contains("No game was made"),
            "{name}"
        );
    }
    assert!(contents() == before);
}

#[test]
fn a_new_game_is_under_300_lines_and_bears_its_name() {
    let copy = copy_of_workspace();
    assert!(make_new(copy.path(), "quick-trial").status.success());
    let read = |file| std::fs::read_to_string(file).unwrap();
    let sources = files_under(&copy.path().join("crates/quick-trial"), ".rs");
    let code: String = sources.into_iter().map(read).collect();
    assert!(code.lines().count() < 300, "{}", code.lines().count());
    assert!(code.contains("\"Quick Trial\"") && !code.contains("new-game"));
    assert!(!make_new(copy.path(), "quick-trial").status.success());
}
