//! What the gallery says of a game, taken from the game itself.

use oddmoves_core::Colour;
use serde_json::{Value, json};

use crate::cover::Mouse;
use crate::entry::Entry;
use crate::keymap::Keymap;
use crate::keys::{Binding, Control};
use crate::settings::Settings;

pub(super) fn describe(entry: &Entry) -> Value {
    let (cover, keymap) = (entry.cover, Keymap::new(&entry.layout(), &Settings::default()));
    let keys = |control| keymap.bindings(control).filter(|it| !it.is_on_pad()).map(Binding::label);
    let row = |keys: Vec<String>, does: &str| json!({ "keys": keys, "does": does });
    let moves = Control::MOVES.into_iter().filter_map(|way| keys(way).next());
    let mut controls = vec![row(vec![moves.collect::<Vec<_>>().join(" ")], cover.moving)];
    controls.extend((cover.mouse == Mouse::Look).then(|| row(vec!["Mouse".into()], "Look round")));
    controls.extend(cover.actions.iter().map(|it| row(keys(it.button.into()).collect(), it.does)));
    json!({
        "name": entry.name,
        "title": cover.title,
        "tagline": cover.tagline,
        "panel": css(cover.theme.panel),
        "accent": css(cover.theme.accent),
        "controls": controls,
    })
}

fn css(colour: Colour) -> String {
    let [r, g, b] = [colour.r, colour.g, colour.b].map(|part| (part * 255.0).round() as u8);
    format!("#{r:02x}{g:02x}{b:02x}")
}
