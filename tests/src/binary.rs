//! Running a game's binary as a user does.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

/// A command line such as `noclip --headless`, to run in `folder` with no display.
pub fn command(folder: &Path, line: &str) -> Command {
    let mut words = line.split_whitespace();
    // Tests run from target/<profile>/deps.
    let path =
        std::env::current_exe().unwrap().parent().unwrap().with_file_name(words.next().unwrap());
    assert!(path.exists(), "{} is not built; run `make test`", path.display());
    let mut command = Command::new(path);
    command.args(words).current_dir(folder).env_remove("DISPLAY");
    command
}

/// The summary of a run that must have succeeded.
pub fn summary(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The whole lines of a trace so far.
pub fn trace(path: &Path) -> Vec<Value> {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    text.lines().map_while(|line| serde_json::from_str(line).ok()).collect()
}
