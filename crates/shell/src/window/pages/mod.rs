//! The pages of the menus. Each draws itself, and gives the command chosen on it.

mod controls;
mod ending;
mod gallery;
mod map;
mod picker;
mod results;
mod seed;
mod settings;
mod sheet;
mod title;
mod wardrobe;
mod watch;

use oddmoves_core::glam::Vec2;
use oddmoves_core::journey::Journey;
use oddmoves_core::level::LevelSource;

use self::controls::Listening;
use self::picker::Picker;
use super::command::{Command, Page};
use super::menu::Menu;
use super::play::Play;
use super::results::Results;
use super::runs::Runs;
use super::shelf::Shelf;
use super::tally::Tally;
use crate::controls::Events;
use crate::entry::Entry;
use crate::keys::Key;
use crate::rival::Rival;
use crate::saves::{Saves, Standing};
use crate::ui::{Text, Ui};

/// A player who has just won is still pressing keys, and does not mean them for the ending.
const SECONDS_TO_LET_GO: f32 = 0.4;

/// What the pages show.
pub(super) struct Context<'a> {
    pub entry: Entry,
    pub shelf: &'a Shelf,
    pub saves: &'a Saves,
    pub play: &'a Play,
    pub results: Option<&'a Results>,
    pub rival: Option<&'a Rival>,
    pub runs: &'a Runs,
    pub tally: Tally,
}

impl Context<'_> {
    fn watch_rival(&self) -> Option<(&'static str, Command)> {
        self.rival?.replay().map(|_| ("Watch theirs", Command::WatchRival))
    }

    fn journey(&self) -> &Journey {
        &self.runs.story.journey
    }

    fn standing(&self, level: &LevelSource) -> Standing {
        self.saves.progress.standing(level, self.shelf.seed_for(level))
    }

    /// The pages that show what has been earned.
    fn rewards(&self) -> Vec<(&'static str, Command)> {
        let wardrobe = (!self.journey().outfit.is_empty()).then_some(("Wardrobe", Page::Wardrobe));
        let gallery = self.entry.has_gallery.then_some(("Gallery", Page::Gallery));
        wardrobe
            .into_iter()
            .chain(gallery)
            .map(|(label, page)| (label, Command::Open(page)))
            .collect()
    }

    fn is_open(&self, level: &LevelSource) -> bool {
        self.tally.opens_level(self.journey(), level)
    }
}

pub(super) struct Pages {
    pub page: Page,
    pub menu: Menu,
    pub picker: Picker,
    /// Where `Back` leads, with what was selected there.
    trail: Vec<(Page, usize)>,
    /// The cell of the controls page that is waiting for a key.
    listening: Option<Listening>,
    digits: String,
    /// The card of the map that a finger has picked. A second tap plays it.
    tapped: Option<usize>,
    /// How long the page has been open.
    seconds: f32,
}

impl Pages {
    pub fn new(page: Page, games: Vec<Entry>) -> Self {
        let (menu, trail, listening, digits, tapped, seconds) = Default::default();
        Self { page, menu, picker: Picker::new(games), trail, listening, digits, tapped, seconds }
    }

    pub fn open(&mut self, page: Page, selected: usize) {
        match page {
            Page::Credits if self.page != Page::Levels => self.trail.clear(),
            Page::Levels
            | Page::Wardrobe
            | Page::Gallery
            | Page::Credits
            | Page::Seed
            | Page::Settings
            | Page::Controls => {
                self.trail.push((self.page, self.menu.selected));
            }
            _ => self.trail.clear(),
        }
        self.turn_to(page, selected);
    }

    pub fn back(&mut self) {
        let (page, selected) = self.trail.pop().unwrap_or((Page::Title, 0));
        self.turn_to(page, selected);
    }

    fn turn_to(&mut self, page: Page, selected: usize) {
        self.page = page;
        (self.listening, self.digits, self.tapped, self.seconds) = Default::default();
        self.menu.turn_to(selected);
        if page == Page::Playing {
            self.menu.forget_steps();
        }
    }

    pub fn update(&mut self, ui: &Ui, context: &Context, events: &Events) -> Option<Command> {
        // Pages that scroll can grow with the interface's scale; the rest must fit whole.
        let scrolls = matches!(
            self.page,
            Page::Levels | Page::Wardrobe | Page::Gallery | Page::Settings | Page::Watching
        );
        self.seconds += events.seconds;
        let ui = &ui.compact().unwrap_or_else(|| ui.fitted(if scrolls { 0.0 } else { 720.0 }));
        let (quiet, is_busy) = (events.emptied(), self.listening.is_some());
        let is_flying = self.page == Page::Watching && context.play.camera.is_on;
        let unsteered = Events { nav: Vec::new(), ..events.clone() };
        // While a cell waits for a key, a click elsewhere still works.
        let clicks = Events { clicked_at: events.clicked_at, ..quiet };
        let is_unready =
            matches!(self.page, Page::Scene | Page::Totals) && self.seconds < SECONDS_TO_LET_GO;
        // Space is every game's jump or dash, and one more of those must not cost the ending.
        let is_stray = self.page == Page::Scene && events.key(Key::Space);
        let heard = if is_unready || is_stray {
            &events.emptied()
        } else if is_busy {
            &clicks
        } else if is_flying {
            &unsteered
        } else {
            events
        };
        let widgets = &mut self.menu.begin(ui, heard);
        let (chosen, back) = match self.page {
            Page::Picker => (self.picker.update(widgets), None),
            Page::Title => {
                let games = self.picker.is_offered().then_some(Command::Open(Page::Picker));
                (title::title(widgets, context, games.is_some()), games)
            }
            Page::Levels => {
                (map::update(widgets, context, &mut self.tapped, self.seconds), Some(Command::Back))
            }
            Page::Wardrobe => (wardrobe::update(widgets, context), Some(Command::Back)),
            Page::Gallery => (gallery::update(widgets, context), Some(Command::Back)),
            Page::Resuming => (title::resuming(ui, context), Some(Command::Open(Page::Title))),
            Page::Scene => (ending::scene(widgets, context), Some(Command::EndScene)),
            Page::Totals => (ending::totals(widgets, context), Some(Command::Open(Page::Credits))),
            Page::Credits => {
                let after = if context.results.is_some() { Page::Results } else { Page::Title };
                let onward =
                    if self.trail.is_empty() { Command::Open(after) } else { Command::Back };
                let is_over = ending::credits(widgets, context, self.seconds) || widgets.went_back;
                (is_over.then_some(onward), None)
            }
            Page::Seed => (seed::update(widgets, context, &mut self.digits), Some(Command::Back)),
            Page::Settings => (settings::update(widgets, context), Some(Command::Back)),
            Page::Controls => {
                let chosen = controls::update(widgets, context, &mut self.listening, events);
                (chosen, Some(Command::Back))
            }
            Page::Playing => (None, None),
            Page::Watching => (watch::update(widgets, context, events), Some(Command::Leave)),
            Page::Paused => (title::paused(widgets, context), Some(Command::Open(Page::Playing))),
            Page::Results => (results::update(widgets, context), Some(Command::Open(Page::Title))),
        };
        chosen.or(back.filter(|_| widgets.went_back))
    }
}

/// Names the level while its clock waits for the player.
/// It keeps below `clear_of`, a share of the height.
pub(super) fn draw_ready(ui: &Ui, level: &LevelSource, clear_of: f32) {
    let ui = &ui.legible_at(19.0);
    let usual: f32 = if ui.is_upright() { 0.6 } else { 0.3 };
    let corner = Vec2::new(24.0, ui.size.y * usual.max(clear_of));
    ui.rounded(corner, Vec2::new(300.0, 92.0), 12.0, ui.theme.panel.faded(0.88));
    let title = Text::size(30.0).loud().colour(ui.theme.accent);
    ui.text_within(&level.title, corner + Vec2::new(18.0, 30.0), 264.0, title);
    ui.text("Starts when you move", corner + Vec2::new(18.0, 66.0), Text::size(19.0));
}

/// What leaving is called, if there is anywhere to leave to.
fn way_out() -> Option<(&'static str, Command)> {
    #[cfg(target_family = "wasm")]
    let label = crate::page::has_gallery().then_some("All games");
    #[cfg(not(target_family = "wasm"))]
    let label = Some("Quit");
    label.map(|label| (label, Command::Quit))
}
