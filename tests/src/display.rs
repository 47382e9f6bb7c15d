//! A private X display, with real key and mouse events from xdotool.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use crate::binary;

/// A process that ends when this is dropped, even by a failing test.
pub struct Process(Option<Child>);

impl Process {
    /// Sends it a signal such as `STOP`.
    pub fn signal(&self, name: &str) {
        let line = format!("kill -s {name} {}", self.0.as_ref().unwrap().id());
        assert!(Command::new("sh").args(["-c", &line]).status().unwrap().success());
    }

    /// Waits for it to end by itself.
    pub fn finish(mut self) -> Output {
        wait_for("the game to exit", || self.0.as_mut().unwrap().try_wait().unwrap().is_some());
        self.wait()
    }

    /// The same with no limit, and so no delay.
    pub fn wait(mut self) -> Output {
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

    /// Writes such a file, and the folders above it.
    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.file(name).parent().unwrap()).unwrap();
        fs::write(self.file(name), text).unwrap();
    }

    /// What such a file holds; nothing if it is not there.
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap_or_default()
    }

    /// Starts a command line such as `noclip --size 480x360`. Its window opens at the top left.
    pub fn launch(&self, line: &str) -> Process {
        self.spawn(&mut self.command(line))
    }

    /// The same command line, for a test to add to before it is [spawned](Self::spawn).
    pub fn command(&self, line: &str) -> Command {
        binary::command(self.folder.path(), line)
    }

    /// Starts any program on this display.
    pub fn spawn(&self, command: &mut Command) -> Process {
        // Tests play no sound, unless one writes this file to describe a device.
        command.env("DISPLAY", &self.name).env("ALSA_CONFIG_PATH", self.file("alsa.conf"));
        Process(Some(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()))
    }

    /// The colours now on the screen, from its top left corner.
    pub fn pixels(&self, width: u16, height: u16) -> Vec<[u8; 3]> {
        let (server, _) = x11rb::connect(Some(&self.name)).unwrap();
        let root = server.setup().roots[0].root;
        let asked = server.get_image(ImageFormat::Z_PIXMAP, root, 0, 0, width, height, !0);
        asked.unwrap().reply().unwrap().data.chunks(4).map(|it| [it[2], it[1], it[0]]).collect()
    }

    /// Drags files from the folder onto the window at the top left, as a file manager does.
    pub fn drop_files(&self, names: &[&str]) {
        let paths: Vec<PathBuf> = names.iter().map(|name| self.file(name)).collect();
        crate::dragging::drop_files(&self.name, &paths);
    }

    /// Runs an xdotool command such as `keydown w`, and gives what it printed.
    pub fn send(&self, events: &str) -> String {
        self.tool("xdotool", &events.split_whitespace().collect::<Vec<_>>())
    }

    /// Runs one of X's own programs on this display, and gives what it printed.
    pub fn tool(&self, program: &str, arguments: &[&str]) -> String {
        let output = Command::new(program).args(arguments).env("DISPLAY", &self.name).output();
        let output = output.unwrap_or_else(|_| panic!("no {program}; `make test` installs it"));
        assert!(output.status.success(), "{program} {arguments:?}: {output:?}");
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// The newest line of the file `trace`.
    pub fn latest(&self) -> Value {
        binary::trace(&self.file("trace")).pop().unwrap_or_default()
    }

    /// Waits for that line to pass a test.
    pub fn until(&self, what: &str, test: impl Fn(&Value) -> bool) {
        wait_for(what, || test(&self.latest()));
    }

    /// Sends events again and again until they have had an effect. They must bear repeating.
    pub fn insist(&self, events: &str, mut has_worked: impl FnMut() -> bool) {
        wait_for(events, || {
            self.send(&format!("{events} sleep 0.2"));
            has_worked()
        });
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
