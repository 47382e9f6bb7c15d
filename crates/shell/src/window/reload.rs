//! Levels, tuning, shaders, art, tunes and the journey take effect as they are saved.
//!
//! A game's own are looked for in `assets/<game>` under the current folder, as with `make run`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use oddmoves_core::level::LevelSource;
use oddmoves_core::{Error, Result, decode_text};

use super::menus::Menus;
use super::notices::Notices;
use super::runs::Runs;
use crate::art;
use crate::cli::Options;
use crate::entry::Entry;
use crate::render::Renderer;
use crate::saves::Saves;

const SECONDS_BETWEEN_LOOKS: f32 = 0.25;

type Stamp = Option<(SystemTime, u64)>;

/// Each file as it was last used, and as it was last seen.
#[derive(Default)]
struct Stamps(BTreeMap<PathBuf, [Stamp; 2]>);

#[derive(Default)]
pub(super) struct Watcher {
    files: Stamps,
    /// Apart from the rest, since one model may be both art and part of a level.
    art: Stamps,
    /// The games whose folders have been looked through. A file that turns up after that is new.
    listed: BTreeSet<&'static str>,
    wait: f32,
}

impl Stamps {
    /// Editors write in several steps, so a change counts once it has stood for two looks.
    fn has_changed(&mut self, path: &Path) -> bool {
        let now = fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok();
        let [used, seen] = self.0.entry(path.into()).or_insert([now; 2]);
        let has_changed = now.is_some() && now == *seen && now != *used;
        (*used, *seen) = (if has_changed { now } else { *used }, now);
        has_changed
    }
}

impl Watcher {
    /// Whether it is time to look at the files again.
    pub fn is_due(&mut self, seconds: f32) -> bool {
        self.wait -= seconds;
        let is_due = self.wait <= 0.0;
        if is_due {
            self.wait = SECONDS_BETWEEN_LOOKS;
        }
        is_due
    }

    pub fn reload_shaders(&mut self, entry: Entry, renderer: &mut Renderer, notices: &mut Notices) {
        for (name, _) in entry.assets.0.iter().filter(|(name, _)| name.ends_with(".glsl")) {
            let path = asset_path(entry, name);
            if self.files.has_changed(&path) {
                let text = fs::read(&path).map(|bytes| decode_text(&bytes)).map_err(Error::new);
                let outcome =
                    text.and_then(|text| renderer.replace_shader(entry.assets.text(name), text));
                report(&path, outcome.map_err(|error| error.at(path.display())), notices);
            }
        }
    }

    /// Gives whether any file of the journey has been saved.
    pub fn reload_art(&mut self, runs: &mut Runs) -> bool {
        let mut has_new_journey = false;
        let is_first_look = self.listed.insert(runs.entry.name);
        let folder = art::folder(runs.entry.name);
        for name in art_under(&folder, "") {
            let path = folder.join(&name);
            if !is_first_look {
                self.art.0.entry(path.clone()).or_default();
            }
            if self.art.has_changed(&path) {
                art::note_saved(&name);
                // A view's loops and music hold on to the sound that they began with.
                if [".wav", ".ogg", ".mp3"].iter().any(|it| name.to_lowercase().ends_with(it)) {
                    runs.play.show(&mut runs.stage);
                }
                runs.stage.audio.reload_song();
                has_new_journey |= is_of_the_journey(&name);
            }
        }
        has_new_journey
    }

    pub fn reload_tuning(&mut self, options: &Options, runs: &mut Runs, notices: &mut Notices) {
        if let Some(path) = options.tuning.as_deref().filter(|path| self.files.has_changed(path)) {
            let outcome = options.tuning_changes(runs.entry.specs).map(|it| runs.tune(it));
            report(path, outcome, notices);
        }
    }

    /// Gives whether the level that is on has started again.
    pub fn reload_levels(&mut self, runs: &mut Runs, menus: &mut Menus, saves: &mut Saves) -> bool {
        let current = (!runs.play.is_demo).then(|| runs.play.setup().level.clone());
        let is_current =
            |level: &LevelSource| current.as_ref().is_some_and(|it| it.name == level.name);
        let others = runs.shelf.levels.iter().filter(|level| !is_current(level));
        let mut has_restarted = false;
        for level in others.chain(&current).cloned().collect::<Vec<_>>() {
            let Some(path) = level_path(runs.entry, &level) else { continue };
            let beside = level.files_read().into_iter().map(|file| path.with_file_name(file));
            let files: BTreeSet<PathBuf> =
                beside.chain(level.model_files()).chain([path.clone()]).collect();
            if files.iter().filter(|file| self.files.has_changed(file)).count() == 0 {
                continue;
            }
            let outcome = level.reread(&path).and_then(|level| {
                match is_current(&level) {
                    true => {
                        runs.start(level.clone(), runs.play.setup().seed, menus.lab.is_open, saves)?
                    }
                    false => runs.try_level(level.clone())?,
                }
                has_restarted |= is_current(&level);
                runs.shelf.replace(level);
                Ok(())
            });
            // A game's own level goes by its name, which does not say where to mend it.
            let is_own = path != Path::new(&level.name);
            let placed = |error: Error| if is_own { error.at(path.display()) } else { error };
            report(&path, outcome.map_err(placed), &mut menus.notices);
        }
        has_restarted
    }
}

/// Gives whether the level that is on has started again.
pub(super) fn reload_journey(runs: &mut Runs, menus: &mut Menus, saves: &mut Saves) -> bool {
    let outcome = runs.entry.journey().and_then(|journey| {
        runs.story.journey = journey;
        if runs.play.is_demo { Ok(()) } else { runs.rebuild(menus.lab.is_open, saves) }
    });
    let has_restarted = outcome.is_ok() && !runs.play.is_demo;
    report(Path::new("the journey"), outcome, &mut menus.notices);
    has_restarted
}

fn is_of_the_journey(name: &str) -> bool {
    name == "journey.toml" || name.starts_with("chapters/")
}

fn report(path: &Path, outcome: Result<()>, notices: &mut Notices) {
    let file = path.display().to_string();
    if outcome.is_ok() {
        notices.say(format!("Reloaded {file}"));
    }
    notices.set_mistake(&file, outcome.err().map(|error| error.to_string()));
}

fn asset_path(entry: Entry, name: &str) -> PathBuf {
    art::folder(entry.name).join(name)
}

/// The files in a folder and those under it, other than levels, shaders and editors' leavings.
fn art_under(folder: &Path, within: &str) -> Vec<String> {
    let is_art = |name: &str| {
        let is_watched_here = within == "tunes/" || is_of_the_journey(&format!("{within}{name}"));
        !name.starts_with('.')
            && !["~", ".glsl", ".blend", ".blend1"].iter().any(|it| name.ends_with(it))
            && (is_watched_here || !name.ends_with(".toml"))
    };
    let names = |entry: fs::DirEntry| match entry.file_name().to_str().filter(|it| is_art(it)) {
        Some(name) if entry.file_type().is_ok_and(|it| it.is_dir()) => {
            art_under(&entry.path(), &format!("{within}{name}/"))
        }
        name => Vec::from_iter(name.map(|name| format!("{within}{name}"))),
    };
    fs::read_dir(folder).into_iter().flatten().flatten().flat_map(names).collect()
}

/// A level that came in a link or a replay has no file, whatever it calls itself.
fn level_path(entry: Entry, level: &LevelSource) -> Option<PathBuf> {
    let mut names = entry.assets.0.iter().map(|(name, _)| *name);
    let own = names.find(|name| LevelSource::name_of_asset(name) == Some(&level.name));
    let path = own.map_or(level.name.clone().into(), |name| asset_path(entry, name));
    (level.is_built_in() || level.is_on_disk()).then_some(path)
}
