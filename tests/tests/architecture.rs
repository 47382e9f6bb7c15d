//! Who may use whom: between crates, by `cargo metadata`, and between the shell's modules.

#![allow(clippy::unwrap_used, reason = "a failed set-up should fail the test")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use oddmoves_tests::binary::text;
use oddmoves_tests::docs::{files_under, root};
use serde_json::Value;

const WINDOW_CRATES: [&str; 3] = ["oddmoves-shell", "macroquad", "miniquad"];

/// The workspace with no game's `window` feature.
struct Workspace(Value);

impl Workspace {
    fn read() -> Self {
        let flags =
            "--format-version 1 --locked --no-default-features --filter-platform host-tuple";
        let mut cargo = Command::new(env!("CARGO"));
        let output = cargo.arg("metadata").args(flags.split(' ')).current_dir(root()).output();
        let output = output.unwrap();
        assert!(output.status.success(), "{}", text(&output.stderr));
        Self(serde_json::from_slice(&output.stdout).unwrap())
    }

    fn packages(&self) -> impl Iterator<Item = &Value> {
        list(&self.0["packages"])
    }

    /// The workspace's own packages, less those that all games share.
    fn games(&self) -> Vec<&Value> {
        let is_game = |it: &&Value| it["source"].is_null() && !name(it).starts_with("oddmoves-");
        let games: Vec<&Value> = self.packages().filter(is_game).collect();
        assert!(games.len() >= 5);
        games
    }

    /// The names of all that a package's library is built from, however indirectly.
    fn built_from(&self, package: &Value) -> BTreeSet<&str> {
        let mut ids = vec![&package["id"]];
        let mut visited = 0;
        while let Some(id) = ids.get(visited) {
            let node = list(&self.0["resolve"]["nodes"]).find(|node| node["id"] == **id).unwrap();
            let is_linked = |dep: &&Value| list(&dep["dep_kinds"]).any(|it| it["kind"] != "dev");
            for dependency in list(&node["deps"]).filter(is_linked) {
                if !ids.contains(&&dependency["pkg"]) {
                    ids.push(&dependency["pkg"]);
                }
            }
            visited += 1;
        }
        self.packages().filter(|package| ids.contains(&&package["id"])).map(name).collect()
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().unwrap().iter()
}

fn name(package: &Value) -> &str {
    package["name"].as_str().unwrap()
}

#[test]
fn no_simulation_is_built_from_anything_that_opens_a_window() {
    let workspace = Workspace::read();
    for game in workspace.games() {
        let parts = workspace.built_from(game);
        assert!(parts.contains("oddmoves-core") && parts.contains("rapier3d"));
        for window in WINDOW_CRATES {
            assert!(!parts.contains(window), "without `window`, {} has {window}", name(game));
        }
    }
}

/// Declared dependencies count, so this holds for views, tests and build scripts too.
#[test]
fn no_game_names_another_game_or_goes_round_the_shell() {
    let workspace = Workspace::read();
    let games = workspace.games();
    for game in &games {
        for used in list(&game["dependencies"]).map(name) {
            let is_other_game = used != name(game) && games.iter().any(|it| name(it) == used);
            let is_under_shell = WINDOW_CRATES[1..].contains(&used);
            assert!(!is_other_game && !is_under_shell, "{} depends on {used}", name(game));
        }
    }
}

/// The modules that a file declares, in its groups. A blank line ends a group.
fn layers(index: &Path) -> Vec<Vec<String>> {
    let module = |line: &str| {
        Some(line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')?.to_owned())
    };
    let code = fs::read_to_string(index).unwrap();
    code.split("\n\n").map(|group| group.lines().filter_map(module).collect()).collect()
}

/// Whether some code names `parent::module`, alone or in a list in braces.
fn names(code: &str, parent: &str, module: &str) -> bool {
    code.split(parent).skip(1).filter_map(|rest| rest.strip_prefix("::")).any(|rest| {
        let paths = match rest.strip_prefix('{') {
            Some(list) => list.split(';').next().unwrap().split(',').collect(),
            None => vec![rest],
        };
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        paths.iter().any(|path| path.trim().split(|it| !is_in_word(it)).next() == Some(module))
    })
}

/// Checks the modules beside `index`, whose path from the crate's top is `parent`.
fn assert_reads_downward(index: &str, parent: &str) {
    let index = root().join(index);
    let layers = layers(&index);
    let mut uses_below = 0;
    for (depth, module) in (0..).zip(&layers).flat_map(|(n, it)| it.iter().map(move |it| (n, it))) {
        let own_file = index.with_file_name(format!("{module}.rs"));
        let files = files_under(&index.with_file_name(module), ".rs").into_iter();
        for file in files.chain(Some(own_file.clone()).filter(|file| file.exists())) {
            let source = fs::read_to_string(&file).unwrap();
            let code: String = source.lines().filter(|it| !it.trim().starts_with("//")).collect();
            let is_child = file == own_file || file.ends_with(format!("{module}/mod.rs"));
            let uses = |other: &&String| {
                names(&code, parent, other) || is_child && names(&code, "super", other)
            };
            let (not_below, below) = layers.split_at(depth + 1);
            let upward = not_below.iter().flatten().filter(|other| *other != module).find(uses);
            assert_eq!(upward, None, "{file:?} uses a module that is not below its own");
            uses_below += below.iter().flatten().filter(uses).count();
        }
    }
    assert!(uses_below > 30, "only {uses_below} uses were found");
}

#[test]
fn the_shell_and_its_window_read_from_the_top_down() {
    assert_reads_downward("crates/shell/src/lib.rs", "crate");
    assert_reads_downward("crates/shell/src/window/mod.rs", "window");
}
