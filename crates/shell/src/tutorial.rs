//! Leading a player to a game's tutorial.

use crate::entry::Entry;
use crate::share;

/// Opens it in a browser, at a trick's switch if one is named. Gives what to tell the player.
pub(crate) fn open(entry: Entry, switch: Option<&str>) -> Option<String> {
    let file = entry.tutorial?;
    let anchor = switch.map(|name| format!("#{name}")).unwrap_or_default();
    let page = format!("learn/{}.html{anchor}", entry.name);
    #[cfg(target_family = "wasm")]
    if crate::page::has_gallery() {
        crate::page::visit(&format!("../{page}"));
        return None;
    }
    match share::site() {
        Some(site) => visit(&format!("{site}/{page}")),
        None => {
            Some(format!("This build knows no site. The tutorial is in the source, as {file}."))
        }
    }
}

#[cfg(target_family = "wasm")]
fn visit(address: &str) -> Option<String> {
    crate::page::visit(address);
    None
}

#[cfg(not(target_family = "wasm"))]
fn visit(address: &str) -> Option<String> {
    Some(match open::that_detached(address) {
        Ok(()) => format!("Opening {address}"),
        Err(_) => format!("No browser could be started. The tutorial is at {address}"),
    })
}
