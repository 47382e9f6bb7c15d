//! A private X display, with real key and mouse events from xdotool.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use crate::binary;

/// A process that ends when this is dropped, even by a failing test.
pub struct Process(Option<Child>);

impl Process {
    /// Waits for it to end by itself.
    pub fn finish(mut self) -> Output {
        wait_for("the game to exit", || self.0.as_mut().unwrap().try_wait().unwrap().is_some());
        self.0.take().unwrap().wait_with_output().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(child) = &mut self.0 {
            let _ = child.kill();
            let _ = child.wait();
        }
    }
}

/// An Xvfb server, and an empty folder to run games in.
pub struct Display {
    name: String,
    folder: TempDir,
    _server: Process,
}

impl Display {
    /// Starts a server on a free display number.
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-noreset",
            "-nolisten",
            "tcp",
            "-screen",
            "0",
            "1280x720x24",
        ]);
        let mut server = server
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb; `make test` installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            name: format!(":{}", number.trim()),
            folder: tempfile::tempdir().unwrap(),
            _server: Process(Some(server)),
        }
    }

    /// A file in the folder that games run in.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Starts a command line such as `noclip --size 480x360`. Its window opens at the top left.
    pub fn launch(&self, line: &str) -> Process {
        let mut command = binary::command(self.folder.path(), line);
        Process(Some(
            command
                .env("DISPLAY", &self.name)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        ))
    }

    /// Runs an xdotool command such as `keydown w`.
    pub fn send(&self, events: &str) {
        let status = Command::new("xdotool")
            .args(events.split_whitespace())
            .env("DISPLAY", &self.name)
            .status();
        assert!(status.expect("xdotool; `make test` installs it").success(), "xdotool {events}");
    }
}

/// Polls until something is so. The limit only keeps a failure from hanging the tests.
pub fn wait_for(what: &str, mut is_so: impl FnMut() -> bool) {
    for _ in 0..1200 {
        if is_so() {
            return;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
    panic!("gave up waiting for {what}");
}
