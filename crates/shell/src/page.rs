//! Calls to the page's scripts.

#![allow(unsafe_code)]

use std::io;

use oddmoves_core::model::Files;

/// Bytes cross as a pointer and a length. A call that has bytes to give returns their count, or
/// a negative number, and leaves them for `take`.
mod raw {
    #[link(wasm_import_module = "oddmoves")]
    unsafe extern "C" {
        pub fn take(into: *mut u8);
        pub safe fn task() -> i32;
        pub safe fn attachment(name: *const u8, length: usize) -> i32;
        pub safe fn answer(json: *const u8, length: usize);
        pub safe fn fail(sentence: *const u8, length: usize);
        pub safe fn wants_summary() -> bool;
        pub safe fn show_link(json: *const u8, length: usize);
        pub safe fn address() -> i32;
        pub safe fn copy(text: *const u8, length: usize);
        pub safe fn opened_files() -> i32;
        pub safe fn offer_to_open(is_offered: bool);
        pub safe fn has_gallery() -> bool;
        pub safe fn is_touch_screen() -> bool;
        pub safe fn has_lost_fullscreen() -> bool;
        pub safe fn leave();
        pub safe fn visit(address: *const u8, length: usize);
        pub safe fn load(key: *const u8, length: usize) -> i32;
        pub safe fn store(key: *const u8, length: usize, bytes: *const u8, count: usize) -> bool;
        pub safe fn forget(key: *const u8, length: usize);
        pub safe fn download(name: *const u8, length: usize, bytes: *const u8, count: usize);
        pub safe fn gamepads() -> i32;
        pub safe fn frames_wanted(sample_rate: u32) -> usize;
        pub safe fn play(stereo: *const f32, frames: usize);
    }
}

pub(crate) use raw::{
    frames_wanted, has_gallery, has_lost_fullscreen, is_touch_screen, leave, offer_to_open,
    wants_summary,
};

/// What `load` gives when the browser allows no storage.
const REFUSED: i32 = -2;

fn received(count: i32) -> Option<Vec<u8>> {
    let mut bytes = vec![0; usize::try_from(count).ok()?];
    // SAFETY: the page writes exactly as many bytes as it has just announced.
    unsafe { raw::take(bytes.as_mut_ptr()) };
    Some(bytes)
}

/// What the page wants done, as JSON.
pub(super) fn task() -> Vec<u8> {
    received(raw::task()).unwrap_or_default()
}

/// A file that the page holds: `replay`, one that was opened, or by a game's name its picture.
pub(crate) fn attachment(name: &str) -> Option<Vec<u8>> {
    received(raw::attachment(name.as_ptr(), name.len()))
}

/// The page's standard output.
pub(crate) fn answer(json: &serde_json::Value) {
    let text = json.to_string();
    raw::answer(text.as_ptr(), text.len());
}

/// Puts a sentence in the game's place.
pub(crate) fn fail(sentence: &str) {
    raw::fail(sentence.as_ptr(), sentence.len());
}

/// Makes the address a link to this run, or with `None` to the title.
pub(crate) fn show_link(game: &str, run: Option<(&str, u64)>) {
    // A JavaScript number cannot hold every seed.
    let (level, seed) = run.map(|(level, seed)| (level, seed.to_string())).unzip();
    let text = serde_json::json!({ "game": game, "level": level, "seed": seed }).to_string();
    raw::show_link(text.as_ptr(), text.len());
}

/// The page's own address, unless it is in another site's frame.
pub(crate) fn address() -> Option<String> {
    String::from_utf8(received(raw::address())?).ok()
}

/// Opens another page beside this one.
pub(crate) fn visit(address: &str) {
    raw::visit(address.as_ptr(), address.len());
}

/// Puts a link on the clipboard, or shows it to be copied. The page says which.
pub(crate) fn copy(link: &str) {
    raw::copy(link.as_ptr(), link.len());
}

/// The files that have just been dropped or chosen, or why the page refused them.
pub(crate) fn opened_files() -> Option<Result<Files, String>> {
    let names: Result<Vec<String>, String> =
        serde_json::from_slice(&received(raw::opened_files())?).ok()?;
    let file = |name: String| Some((name.clone(), attachment(&format!("opened/{name}"))?));
    Some(names.map(|names| names.into_iter().filter_map(file).collect()))
}

pub(crate) fn load(key: &str) -> io::Result<Option<Vec<u8>>> {
    match raw::load(key.as_ptr(), key.len()) {
        REFUSED => Err(io::Error::other("this browser allows no local storage")),
        count => Ok(received(count)),
    }
}

pub(crate) fn store(key: &str, bytes: &[u8]) -> io::Result<()> {
    let is_stored = raw::store(key.as_ptr(), key.len(), bytes.as_ptr(), bytes.len());
    is_stored.then_some(()).ok_or_else(|| io::Error::other("local storage is full or forbidden"))
}

pub(crate) fn forget(key: &str) {
    raw::forget(key.as_ptr(), key.len());
}

/// Hands the player a file.
pub(crate) fn download(name: &str, bytes: &[u8]) {
    raw::download(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

/// For each gamepad, its 16 buttons and then its 4 axes, in the standard layout.
pub(crate) fn gamepads() -> Vec<[f32; 20]> {
    let bytes = received(raw::gamepads()).unwrap_or_default();
    let values: Vec<f32> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
    values.as_chunks().0.into()
}

/// Queues samples, left and right in turn.
pub(crate) fn play(stereo: &[f32]) {
    raw::play(stereo.as_ptr(), stereo.len() / 2);
}
