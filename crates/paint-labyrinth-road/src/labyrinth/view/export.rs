//! `--export`: the automaton and the finished maze, each as text and as a picture.

use std::fmt::Display;
use std::path::Path;

use image::{Rgb, RgbImage};
use oddmoves_core::glam::{IVec2, UVec2};
use oddmoves_core::procgen::Grid;
use oddmoves_core::{Error, Result};

use crate::labyrinth::maze::{Maze, to_text};

pub fn write(maze: &Maze, folder: &Path) -> Result<()> {
    if folder.as_os_str().is_empty() {
        return Err(Error::new("name a folder to write into").at("--export"));
    }
    std::fs::create_dir_all(folder).map_err(|cause| unwritable(folder, cause))?;
    for (name, symbols) in [("automaton", maze.automaton_symbols()), ("final", maze.symbols())] {
        let [text, png] = ["txt", "png"].map(|kind| folder.join(name).with_extension(kind));
        std::fs::write(&text, to_text(&symbols)).map_err(|cause| unwritable(&text, cause))?;
        picture(&symbols).save(&png).map_err(|cause| unwritable(&png, cause))?;
    }
    Ok(())
}

fn unwritable(path: &Path, cause: impl Display) -> Error {
    Error::new(format!("cannot be written ({cause})"))
        .at(format_args!("--export {}", path.display()))
}

fn picture(symbols: &Grid<char>) -> RgbImage {
    let zoom = (1400 / symbols.size().max_element()).clamp(1, 16);
    let UVec2 { x: width, y: height } = (symbols.size() * zoom).as_uvec2();
    RgbImage::from_fn(width, height, |x, y| {
        let colour: u32 = match symbols[IVec2::new(x as i32, y as i32) / zoom] {
            '#' => 0x16302a,
            'S' => 0x2fbf4f,
            'E' => 0xe2403f,
            'D' | 'k' => 0x2f7dff,
            '$' => 0xa050e0,
            'c' | 't' => 0xf2c230,
            'o' => 0xff8a2a,
            ',' => 0x8a9690,
            _ => 0xf2ecdc,
        };
        let [_, red, green, blue] = colour.to_be_bytes();
        Rgb([red, green, blue])
    })
}
