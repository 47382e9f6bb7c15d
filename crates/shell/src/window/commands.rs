//! What the menus, the lab and the shortcut keys can ask for, and how each is carried out.

use macroquad::window::set_fullscreen;
use oddmoves_core::Result;
use oddmoves_core::tuning::{Change, Spec};

use super::app::App;
use super::governor::Governor;
use super::pages::Page;
use super::play::Transport;
use crate::controls::{Controls, Keymap};
use crate::render::is_software;
use crate::saves::Edit;
use crate::session::Setup;

pub(super) enum Command {
    Open(Page),
    Back,
    Level(usize),
    Generate(u64),
    Retry,
    Watch,
    /// Stops watching.
    Leave,
    KeepReplay,
    Change(Edit),
    Transport(Transport),
    /// To a share of the replay's length.
    Seek(f32),
    ToggleLab,
    /// All the changes to the default tuning that are now wanted.
    Tune(Vec<Change>),
    SaveTuning,
    Compare(Option<&'static Spec>),
    Quit,
}

impl App {
    /// What fails here leaves the game as it was, with a notice.
    pub fn obey(&mut self, command: Command) {
        if let Err(error) = self.try_to_obey(command) {
            self.notices.say(error.to_string());
        }
    }

    fn try_to_obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Open(Page::Title) if !self.play.is_demo => {
                self.start_demo()?;
                self.open(Page::Title);
            }
            Command::Open(page) => self.open(page),
            Command::Back => {
                self.pages.back();
                self.page_turned();
            }
            Command::Level(index) => self.start_level(index)?,
            Command::Generate(seed) => {
                self.shelf.chosen_seed = seed;
                self.start_level(self.shelf.index_of("generated").unwrap_or(0))?;
            }
            Command::Retry => {
                self.retry()?;
                self.wait_for_player();
            }
            Command::Watch => self.watch()?,
            Command::Leave => {
                self.play.take_pace_from(None);
                // The results belong over the run's ending.
                if self.results.is_some() {
                    self.play.seek(1.0, &mut self.stage);
                }
                self.open(if self.results.is_some() { Page::Results } else { Page::Paused });
            }
            Command::KeepReplay => {
                let results = self.results.iter();
                results.for_each(|run| self.saves.keep_replay(&run.setup.level, &run.replay));
            }
            Command::Change(edit) => self.change_setting(&edit),
            Command::Transport(transport) => self.transport(transport),
            Command::Seek(share) => self.play.seek(share, &mut self.stage),
            Command::ToggleLab => {
                self.lab.is_open ^= true;
                self.play.take_pace_from(None);
            }
            Command::Tune(changes) => self.tune(changes),
            Command::SaveTuning => {
                self.notices.say(match self.lab.save(self.entry, &self.setup.changes) {
                    Ok(path) => format!("Saved. Play with it by --tuning {}", path.display()),
                    Err(error) => format!("The tuning could not be saved ({error})."),
                })
            }
            Command::Compare(switch) => {
                // The first copy is the one with the trick on.
                self.setup
                    .changes
                    .retain(|it| switch.is_none_or(|switch| switch.name != it.name()));
                let before = std::mem::replace(&mut self.compare, switch);
                self.start(self.setup.clone()).inspect_err(|_| self.compare = before)?;
            }
            Command::Quit => self.is_quitting = true,
        }
        Ok(())
    }

    pub fn open(&mut self, page: Page) {
        let selected = match page {
            Page::Levels => self.shelf.index_of(&self.setup.level.name),
            Page::Picker => self.pages.picker.index_of(self.entry.name),
            _ => None,
        };
        let page =
            if page == Page::Playing && self.play.is_watching() { Page::Watching } else { page };
        self.pages.open(page, selected.unwrap_or(0));
        self.page_turned();
    }

    pub fn tune(&mut self, changes: Vec<Change>) {
        if !self.play.is_watching() {
            self.play.retune(&changes);
        }
        self.setup.changes = changes;
    }

    fn page_turned(&mut self) {
        self.controls.release_all();
        self.devices.turn_page();
        self.set_volumes();
        #[cfg(target_family = "wasm")]
        self.show_link();
    }

    fn start_level(&mut self, index: usize) -> Result<()> {
        let level = self.shelf.levels[index].clone();
        self.start(Setup { seed: self.shelf.seed_for(&level), level, ..self.setup.clone() })?;
        self.wait_for_player();
        Ok(())
    }

    pub fn wait_for_player(&mut self) {
        self.play.is_waiting = self.entry.waits_for_player && self.play.is_by_player();
        if self.play.is_waiting {
            // One tick, so that the view has its first advice to show.
            self.play.tick(Default::default(), &mut self.stage);
        }
    }

    fn transport(&mut self, transport: Transport) {
        self.play.obey(transport, &mut self.stage);
        if transport == Transport::Rewind && !self.play.is_watching() {
            // The point of going back is to try again with the sliders as they are now.
            self.play.retune(&self.setup.changes);
            (self.results, self.controls.look) = (None, self.play.session.pose().look);
        }
    }

    fn change_setting(&mut self, edit: &Edit) {
        let before = self.saves.settings.clone();
        self.saves.change(edit);
        let (settings, look) = (&self.saves.settings, self.controls.look);
        if settings.fullscreen != before.fullscreen {
            set_fullscreen(settings.fullscreen);
        }
        if settings.quality != before.quality {
            self.governor = Governor::new(settings.fixed_quality(), is_software());
        }
        self.controls = Controls::new(Keymap::new(&self.entry, settings), settings);
        self.controls.look = look;
        self.set_volumes();
    }
}
