//! What the loop does besides when its window is a page.

use macroquad::window::set_fullscreen;
use serde_json::json;

use super::app::App;
use super::pages::Page;
use crate::controls::Device;
use crate::web::page;

impl App {
    pub fn open_in_page(&mut self) {
        // A link opens when it has loaded, whether or not the player is looking.
        self.wait_for_player();
        set_fullscreen(self.saves.settings.fullscreen);
        if page::is_touch_screen() {
            self.devices.last_used = Device::Touch;
        }
    }

    /// Keeps the address a link to what is being played.
    pub fn show_link(&self) {
        let setup = &self.play.setup;
        let run = (!self.play.is_demo).then_some((setup.level.name.as_str(), setup.seed));
        if self.pages.page != Page::Picker {
            page::show_link(self.entry.name, run);
        }
    }

    /// Feeds the speakers, and gives a summary if a script has asked for one.
    pub fn serve_page(&mut self) {
        self.stage.audio.feed_page();
        if page::wants_summary() {
            let mut summary = self.play.session.summary();
            summary["page"] = json!(format!("{:?}", self.pages.page).to_lowercase());
            summary["yaw"] = json!(self.controls.look.yaw);
            summary["volume"] = json!(self.saves.settings.volume.0);
            page::answer(&summary);
        }
    }
}
