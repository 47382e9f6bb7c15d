//! What the loop does besides when its window is a page.

use macroquad::window::set_fullscreen;
use serde_json::json;

use super::captions;
use super::command::Page;
use super::hands::Hands;
use super::menus::Menus;
use super::place::Place;
use super::runs::Runs;
use crate::keys::Device;
use crate::page;
use crate::settings::Settings;

pub(super) fn open(runs: &mut Runs, hands: &mut Hands, settings: &Settings) {
    // A link opens when it has loaded, whether or not the player is looking.
    runs.wait_for_player();
    set_fullscreen(settings.fullscreen);
    if page::is_touch_screen() {
        hands.devices.last_used = Device::Touch;
    }
}

/// Keeps the address a link to what is being played.
pub(super) fn show_link(runs: &Runs, shown: Page) {
    let setup = runs.play.setup();
    let has_address = !runs.play.is_demo && setup.level.is_built_in();
    let run = has_address.then_some((setup.level.name.as_str(), setup.seed));
    page::offer_to_open(matches!(shown, Page::Picker | Page::Title | Page::Paused));
    // What came in the address stays there, so that reloading opens it again.
    if shown != Page::Picker && !runs.terms.is_as_opened {
        page::show_link(runs.entry.name, run);
    }
}

/// Feeds the speakers, and gives a summary if a script has asked for one.
pub(super) fn serve(
    runs: &mut Runs,
    hands: &Hands,
    menus: &Menus,
    settings: &Settings,
    has_xray: bool,
) {
    runs.stage.audio.feed_page();
    if page::wants_summary() {
        let mut summary = runs.summary();
        summary["page"] = json!(format!("{:?}", menus.page()).to_lowercase());
        summary["yaw"] = json!(hands.controls.look.yaw);
        summary["volume"] = json!(settings.volume.0);
        let menu = if menus.has_lab() { &menus.lab.menu } else { &menus.pages.menu };
        let choice = |(label, Place { corner, size }): &(String, Place)| json!({ "label": label, "box": [corner.x, corner.y, size.x, size.y] });
        summary["choices"] = menu.shown.iter().map(choice).collect();
        summary["smallest_text"] = json!(menus.smallest_text);
        summary["notices"] = menus.notices.showing().collect();
        summary["note"] = json!(captions::note(runs, menus.has_lab()));
        summary["xray"] = json!(has_xray);
        summary["compare"] = json!(runs.play.twin.as_ref().map(|twin| twin.switch.name));
        page::answer(&summary);
    }
}
