//! Running a game's binary as a user does.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// Every game, as it is called on a command line.
pub const GAMES: [&str; 7] = [
    "noclip",
    "ratformer",
    "paint-labyrinth-road paint",
    "paint-labyrinth-road labyrinth",
    "paint-labyrinth-road road",
    "skate-bail",
    "snake-beast",
];

/// How the game of this name is called on a command line.
pub fn call(name: &str) -> Option<&'static str> {
    GAMES.into_iter().find(|game| game.split(' ').next_back() == Some(name))
}

/// A temporary folder to run games in, with no display.
pub struct Folder(pub TempDir);

impl Folder {
    /// One that holds these files.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    /// Runs a command line to its end.
    pub fn run(&self, line: &str) -> Output {
        command(self.0.path(), line).output().unwrap()
    }
}

/// What a program printed.
pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}

/// A command line such as `noclip --headless`, to run in `folder` with no display.
pub fn command(folder: &Path, line: &str) -> Command {
    let mut words = line.split_whitespace();
    // Tests run from target/<profile>/deps.
    let path =
        std::env::current_exe().unwrap().parent().unwrap().with_file_name(words.next().unwrap());
    assert!(path.exists(), "{} is not built; run `make test`", path.display());
    let mut command = Command::new(path);
    command.args(words).current_dir(folder).env_remove("DISPLAY");
    // Tests must neither read nor change the saves of whoever runs them.
    command.env("XDG_CONFIG_HOME", folder.join("config")).env("XDG_DATA_HOME", folder.join("data"));
    command
}

/// The summary of a run that must have succeeded.
pub fn summary(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// A figure of a summary or trace; 0 if there is none yet.
pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_default()
}

/// The whole lines of a trace so far.
pub fn trace(path: &Path) -> Vec<Value> {
    let text = fs::read_to_string(path).unwrap_or_default();
    text.lines().map_while(|line| serde_json::from_str(line).ok()).collect()
}
