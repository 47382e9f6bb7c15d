//! The typefaces: Noto Sans, and a game's own where it has one.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use macroquad::text::{Font, load_ttf_font_from_bytes};
use oddmoves_core::{Error, Result};

use crate::art;
use crate::render::{flush_2d, forget_bindings};

/// Resizing the window makes new glyphs at every step. Past this many, the atlases start afresh.
const MAX_GLYPHS: usize = 3000;
/// The files of a game's own: for ordinary text, and for loud text. The first to be found is used.
const OWN_FILES: [&[&str]; 2] =
    [&["font.ttf", "font.otf"], &["heading.ttf", "heading.otf", "font.ttf", "font.otf"]];

pub(crate) struct Fonts {
    /// Ordinary, then loud.
    built_in: [Face; 2],
    own: [Option<(Rc<FontFile>, Face)>; 2],
    /// The size in points of the smallest text drawn since this was last taken.
    pub(super) smallest: Cell<Option<f32>>,
    missing: Cell<Missing>,
}

pub(super) struct Face {
    pub font: Font,
    /// Of a capital letter, as a share of the text's size.
    pub capital_height: f32,
    /// The glyphs that are in its atlas, by their size.
    made: RefCell<BTreeSet<(u16, char)>>,
}

struct FontFile {
    bytes: Vec<u8>,
    characters: BTreeSet<char>,
}

/// Whether a character has been drawn that no typeface has.
#[derive(Clone, Copy, Default, PartialEq)]
enum Missing {
    #[default]
    None,
    Drawn,
    Told,
}

fn is_in_noto(character: char) -> bool {
    let face = ttf_parser::Face::parse(notosans::BOLD_TTF, 0);
    character.is_control() || face.is_ok_and(|face| face.glyph_index(character).is_some())
}

impl Face {
    fn new(bytes: &[u8]) -> Option<Self> {
        let parsed = ttf_parser::Face::parse(bytes, 0).ok()?;
        let capital = parsed.capital_height().filter(|height| *height > 0);
        let capital_height =
            capital.map_or(0.7, |it| f32::from(it) / f32::from(parsed.units_per_em()));
        Some(Self {
            font: load_ttf_font_from_bytes(bytes).ok()?,
            capital_height,
            made: RefCell::default(),
        })
    }
}

impl FontFile {
    fn decode(bytes: Vec<u8>) -> Result<Self> {
        let unreadable = || Error::new("not a readable TrueType or OpenType font");
        let face = ttf_parser::Face::parse(&bytes, 0).map_err(|_| unreadable())?;
        let mut characters = BTreeSet::new();
        for table in face.tables().cmap.into_iter().flat_map(|it| it.subtables) {
            let is_drawn = |it: &char| face.glyph_index(*it).is_some_and(|glyph| glyph.0 > 0);
            table.codepoints(|code| characters.extend(char::from_u32(code).filter(is_drawn)));
        }
        // The drawing library takes it for granted that lines have a height.
        let is_usable = face.height() != 0 && !characters.is_empty();
        is_usable.then_some(Self { bytes, characters }).ok_or_else(unreadable)
    }
}

impl Fonts {
    pub fn new() -> Self {
        let load = |bytes| Face::new(bytes).expect("the built-in typeface is whole");
        Self {
            built_in: [notosans::BOLD_TTF, notosans::BOLD_ITALIC_TTF].map(load),
            own: [None, None],
            smallest: Cell::default(),
            missing: Cell::default(),
        }
    }

    /// Call between frames.
    pub fn tidy(&mut self) {
        let faces = self.built_in.iter().chain(self.own.iter().flatten().map(|(_, face)| face));
        if faces.map(|face| face.made.borrow().len()).sum::<usize>() > MAX_GLYPHS {
            *self = Self { missing: self.missing.clone(), ..Self::new() };
        }
        for (own, names) in self.own.iter_mut().zip(OWN_FILES) {
            let name = names.iter().find(|name| art::exists(name));
            let file = name.and_then(|name| art::load(name, FontFile::decode));
            if file.as_ref().map(Rc::as_ptr) != own.as_ref().map(|(file, _)| Rc::as_ptr(file)) {
                *own = file.and_then(|file| Some((file.clone(), Face::new(&file.bytes)?)));
            }
        }
    }

    /// Gives it once only.
    pub fn take_notice(&self) -> Option<String> {
        (self.missing.get() == Missing::Drawn).then(|| {
            self.missing.set(Missing::Told);
            "Some text shows as boxes, since the typeface has only Latin, Greek and Cyrillic."
                .into()
        })
    }

    /// The game's own face if that has every character of a text, or else the built-in one.
    pub(super) fn face_for(&self, text: &str, is_loud: bool, pixels: u16) -> &Face {
        let own = self.own[usize::from(is_loud)].as_ref();
        let own = own.filter(|(file, _)| text.chars().all(|it| file.characters.contains(&it)));
        let face = own.map_or(&self.built_in[usize::from(is_loud)], |(_, face)| face);
        let mut made = face.made.borrow_mut();
        let new: Vec<char> = text.chars().filter(|it| made.insert((pixels, *it))).collect();
        let is_missing = |glyph: &char| own.is_none() && !glyph.is_ascii() && !is_in_noto(*glyph);
        if self.missing.get() == Missing::None && new.iter().any(is_missing) {
            self.missing.set(Missing::Drawn);
        }
        // A new glyph may replace the atlas that text already queued was going to use.
        if !new.is_empty() {
            flush_2d();
            forget_bindings();
        }
        face
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_typeface_has_the_scripts_that_its_notice_names() {
        assert!("éőλжґ…·×".chars().all(is_in_noto));
        assert!(!"猫あاب🐀".chars().any(is_in_noto));
    }

    #[test]
    fn a_file_knows_its_characters_and_a_cut_one_is_refused() {
        let file = FontFile::decode(notosans::REGULAR_TTF.into()).unwrap();
        assert!(file.characters.contains(&'ж') && !file.characters.contains(&'猫'));
        assert!(FontFile::decode(notosans::REGULAR_TTF[..300].into()).is_err());
    }
}
