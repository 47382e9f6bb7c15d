//! Whatever lies over the game: a page or the lab, and notices.

use super::command::{Command, Page};
use super::lab::Lab;
use super::notices::Notices;
use super::pages::{Context, Pages};
use super::runs::Runs;
use super::screen::Pane;
use super::toolbar::Toolbar;
use crate::controls::Events;
use crate::entry::Entry;
use crate::saves::Saves;
use crate::ui::Ui;

pub(super) struct Menus {
    pub pages: Pages,
    pub lab: Lab,
    pub notices: Notices,
    /// Whether the player last used a finger.
    pub is_touched: bool,
    /// The size in points of the smallest text that it last drew.
    pub smallest_text: Option<f32>,
}

impl Menus {
    pub fn new(page: Page, games: Vec<Entry>) -> Self {
        Self {
            pages: Pages::new(page, games),
            lab: Lab::default(),
            notices: Notices::default(),
            is_touched: false,
            smallest_text: None,
        }
    }

    pub fn page(&self) -> Page {
        self.pages.page
    }

    pub fn open(&mut self, page: Page, runs: &Runs) {
        let selected = match page {
            Page::Levels | Page::Gallery => runs.shelf.latest,
            Page::Wardrobe => runs.terms.outfit as usize,
            Page::Picker => self.pages.picker.index_of(runs.entry.name).unwrap_or(0),
            _ => 0,
        };
        let is_replay = page == Page::Playing && runs.play.is_watching();
        self.pages.open(if is_replay { Page::Watching } else { page }, selected);
    }

    /// The game that is selected on the picker, while that is open.
    pub fn picked(&self) -> Option<Entry> {
        self.pages.picker.game(self.pages.menu.selected).filter(|_| self.page() == Page::Picker)
    }

    /// Whether the run stands still behind the page.
    pub fn freeze(&self, runs: &Runs) -> bool {
        match self.page() {
            Page::Playing | Page::Watching | Page::Results | Page::Scene => false,
            Page::Totals | Page::Credits if runs.play.has_ended() => false,
            _ => !runs.play.is_demo,
        }
    }

    pub fn has_lab(&self) -> bool {
        self.lab.is_open && self.page() == Page::Playing
    }

    pub fn game_pane(&self) -> Pane {
        self.share_window().1
    }

    pub fn toolbar(&self) -> Option<Toolbar> {
        self.share_window().0
    }

    fn share_window(&self) -> (Option<Toolbar>, Pane) {
        let pane = if self.has_lab() { Lab::game_pane(Pane::window()) } else { Pane::window() };
        let (toolbar, rest) = Toolbar::carve(pane);
        if self.is_touched && self.page() == Page::Playing {
            (Some(toolbar), rest)
        } else {
            (None, pane)
        }
    }

    /// Draws the page or the lab, and gives what was chosen on it.
    pub fn update(
        &mut self,
        ui: &Ui,
        events: &Events,
        runs: &Runs,
        saves: &Saves,
    ) -> Option<Command> {
        let Runs { entry, shelf, play, results, rival, .. } = runs;
        self.toolbar().inspect(|toolbar| toolbar.draw(ui));
        if self.has_lab() {
            return self.lab.update(ui, events, *entry, runs.changes(), play);
        }
        if self.page() == Page::Playing {
            return None;
        }
        let context = Context {
            entry: *entry,
            shelf,
            saves,
            play,
            results: results.as_ref(),
            rival: rival.as_ref(),
            runs,
            tally: runs.tally(saves),
        };
        self.pages.update(ui, &context, events)
    }

    pub fn save_tuning(&mut self, runs: &Runs) {
        let notice = match self.lab.save(runs.entry, runs.changes()) {
            Ok(path) if cfg!(target_family = "wasm") => {
                format!("Downloaded {}. To play with it, drop it on this page.", path.display())
            }
            Ok(path) => format!("Saved. Play with it by --tuning {}", path.display()),
            Err(error) => format!("The tuning could not be saved ({error})."),
        };
        self.notices.say(notice);
    }
}
