//! Sending a level or a run: as a link where one can be made, and otherwise as a file.

use oddmoves_core::level::LevelSource;
use oddmoves_core::replay::{Link, Replay};
use oddmoves_core::{Error, Result};

use crate::entry::Entry;

pub(crate) enum Parcel {
    Link(String),
    /// With why it is not a link.
    File(Box<Replay>, String),
}

/// Gives the parcel, and a sentence on any models that go with it. `level` must have been built.
pub(crate) fn pack(
    entry: Entry,
    level: &LevelSource,
    run: Replay,
) -> Result<(Parcel, Option<String>)> {
    let models = level.files_to_send()?;
    let names: Vec<&str> = models.keys().map(String::as_str).collect();
    let enclosed = (!names.is_empty()).then(|| format!("It holds {}.", names.join(", ")));
    let run = run.into_challenge(models);
    if !run.is_within_limit() {
        return Err(Error::new(
            "with its models it passes a replay's limit of 24 MB; send the level's folder instead",
        ));
    }
    let Some(page) = page_of(entry) else {
        let why = "This build knows no site to link to, so send this file instead.";
        return Ok((Parcel::File(run.into(), why.into()), enclosed));
    };
    let why = format!(
        "A link would pass {} characters, so send this file instead.",
        Link::MAX_CHARACTERS
    );
    let address = Link::to(&run, entry.specs).address(&format!("{page}?game={}", entry.name));
    Ok((address.map_or_else(|| Parcel::File(run.into(), why), Parcel::Link), enclosed))
}

/// The address at which a friend can play this game.
fn page_of(entry: Entry) -> Option<String> {
    #[cfg(target_family = "wasm")]
    if let Some(own) = crate::page::address() {
        return Some(own);
    }
    Some(format!("{}/{}/", site()?, entry.binary))
}

/// Where the web build is hosted, if this build has been told.
pub(crate) fn site() -> Option<String> {
    let built_with = option_env!("ODDMOVES_SITE").map(String::from);
    let site = std::env::var("ODDMOVES_SITE").ok().or(built_with).filter(|it| !it.is_empty())?;
    Some(site.trim_end_matches("index.html").trim_end_matches('/').into())
}
