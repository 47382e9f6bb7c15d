//! Level, tuning and shader files take effect as they are saved.
//!
//! A game's own are looked for in `assets/<game>` under the current folder, as with `make run`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use oddmoves_core::level::LevelSource;
use oddmoves_core::{Error, Result, decode_text};

use super::app::App;
use crate::Entry;
use crate::session::Setup;

const SECONDS_BETWEEN_LOOKS: f32 = 0.25;

type Stamp = Option<(SystemTime, u64)>;

#[derive(Default)]
pub(super) struct Watcher {
    /// Each file as it was last used, and as it was last seen.
    stamps: BTreeMap<PathBuf, [Stamp; 2]>,
    wait: f32,
}

impl Watcher {
    /// Editors write in several steps, so a change counts once it has stood for two looks.
    fn has_changed(&mut self, path: &Path) -> bool {
        let now = fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
        let [used, seen] = self.stamps.entry(path.into()).or_insert([now; 2]);
        let has_changed = now.is_some() && now == *seen && now != *used;
        (*used, *seen) = (if has_changed { now } else { *used }, now);
        has_changed
    }
}

impl App {
    pub fn reload_saved_files(&mut self, seconds: f32) {
        self.watcher.wait -= seconds;
        if self.watcher.wait > 0.0 {
            return;
        }
        self.watcher.wait = SECONDS_BETWEEN_LOOKS;
        self.reload_shaders();
        self.reload_tuning();
        self.reload_levels();
    }

    fn reload_shaders(&mut self) {
        let assets = self.entry.assets;
        for (name, _) in assets.0.iter().filter(|(name, _)| name.ends_with(".glsl")) {
            let path = asset_path(self.entry, name);
            if self.watcher.has_changed(&path) {
                let text = fs::read(&path).map(|bytes| decode_text(&bytes)).map_err(Error::new);
                let renderer = &mut self.screen.renderer;
                let outcome =
                    text.and_then(|text| renderer.replace_shader(assets.text(name), text));
                self.report(&path, outcome.map_err(|error| error.at(path.display())));
            }
        }
    }

    fn reload_tuning(&mut self) {
        if let Some(path) = self.options.tuning.clone().filter(|it| self.watcher.has_changed(it)) {
            let outcome = self.options.tuning_changes(self.entry.specs).map(|it| self.tune(it));
            self.report(&path, outcome);
        }
    }

    fn reload_levels(&mut self) {
        let current = &self.setup.level;
        let others = self.shelf.levels.iter().filter(|level| level.name != current.name);
        for level in others.chain([current]).cloned().collect::<Vec<_>>() {
            let path = level_path(self.entry, &level);
            let files = level.model_files().into_iter().chain([path.clone()]);
            if files.filter(|file| self.watcher.has_changed(file)).count() > 0 {
                let outcome = level.reread(&path).and_then(|level| self.replace_level(level));
                // A game's own level goes by its name, which does not say where to mend it.
                let is_own = path != Path::new(&level.name);
                self.report(
                    &path,
                    outcome.map_err(|it| if is_own { it.at(path.display()) } else { it }),
                );
            }
        }
    }

    fn replace_level(&mut self, level: LevelSource) -> Result<()> {
        let setup = Setup { level, ..self.setup.clone() };
        let (is_current, level) = (setup.level.name == self.setup.level.name, setup.level.clone());
        if is_current && !self.play.is_demo {
            self.start(setup)?;
        } else {
            (self.entry.start)(&setup)?;
        }
        if let Some(index) = self.shelf.index_of(&level.name) {
            self.shelf.levels[index] = level;
        }
        Ok(())
    }

    fn report(&mut self, path: &Path, outcome: Result<()>) {
        let file = path.display().to_string();
        if outcome.is_ok() {
            self.notices.say(format!("Reloaded {file}"));
        }
        self.notices.set_mistake(&file, outcome.err().map(|error| error.to_string()));
    }
}

fn asset_path(entry: Entry, name: &str) -> PathBuf {
    ["assets", entry.name, name].iter().collect()
}

fn level_path(entry: Entry, level: &LevelSource) -> PathBuf {
    let mut names = entry.assets.0.iter().map(|(name, _)| *name);
    let own = names.find(|name| LevelSource::name_of_asset(name) == Some(&level.name));
    own.map_or(level.name.clone().into(), |name| asset_path(entry, name))
}
