//! Embeds a game's assets in its binary, so that it runs from any folder.
//!
//! Call [`assets`] from `build.rs`, then `oddmoves_core::assets!("<game>")` in the game.

mod icon;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// Embeds every file under `assets/<game>`.
///
/// The folder is looked for inside the crate, then at the top of the workspace: a packaged or
/// copied crate cannot reach upward. On Windows, `icon.png` there is also the program's icon.
pub fn assets(game: &str) -> io::Result<()> {
    let package = PathBuf::from(env::var("CARGO_MANIFEST_DIR").map_err(io::Error::other)?);
    let out = PathBuf::from(env::var("OUT_DIR").map_err(io::Error::other)?);
    let folder = [package.join("assets"), package.join("../../assets")]
        .map(|assets| assets.join(game))
        .into_iter()
        .find(|folder| folder.is_dir())
        .ok_or_else(|| {
            io::Error::other(format!("no assets/{game} in the crate or at the workspace's top"))
        })?;
    println!("cargo::rerun-if-changed={}", folder.display());

    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        icon::attach(&folder.join("icon.png"), &out);
    }

    let mut table = String::from("&[\n");
    // A page fetches these pictures itself, if it needs them.
    let is_web = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let files = files_under(&folder, "")?.into_iter();
    for (name, path) in
        files.filter(|(name, _)| !(is_web && ["cover.jpg", "icon.png"].contains(&name.as_str())))
    {
        writeln!(table, "({name:?}, include_bytes!({path:?})),").map_err(io::Error::other)?;
    }
    fs::write(out.join(format!("{game}.assets.rs")), table + "]")
}

fn files_under(folder: &Path, prefix: &str) -> io::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // Editors leave some of these beside the file being edited, and no game can read the rest.
        let sources = ["~", ".blend", ".blend1", ".psd", ".kra", ".xcf", ".aseprite", ".aup3"];
        if name.starts_with('.') || sources.iter().any(|ending| name.ends_with(ending)) {
            continue;
        }
        if entry.path().is_dir() {
            files.extend(files_under(&entry.path(), &format!("{prefix}{name}/"))?);
        } else {
            files.push((format!("{prefix}{name}"), entry.path()));
        }
    }
    files.sort();
    Ok(files)
}
