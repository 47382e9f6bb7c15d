//! Finding a level, built in or on disk, and reading it into a game's own types.

mod carried;
mod values;
mod whose;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;

pub(crate) use self::carried::CarriedLevel;
pub use self::values::{Count, Positive, Start};
use crate::journey::Chapter;
use crate::model::{self, Files, Folder, Library, Model, Reader};
use crate::scene::Reading;
use crate::toml_file::TomlFile;
use crate::{Assets, Checksum, Error, Result, text_file};

/// The most objects of one kind that a level may list.
pub const MAX_OBJECTS: usize = 10_000;

/// A level before a game has built it: TOML text, or the path of a bare model.
///
/// ```
/// use oddmoves_core::prelude::*;
///
/// #[derive(Debug, serde::Deserialize)]
/// #[serde(deny_unknown_fields)]
/// struct Level {
///     coins: Vec<Vec3>,
/// }
///
/// let read = |text| LevelSource::from_text("mine.toml", text)?.parse::<Level>();
/// assert_eq!(read("coins = [[0, 1, 0]]")?.coins, [Vec3::Y]);
/// assert!(read("cions = []").unwrap_err().to_string().ends_with("did you mean `coins`?"));
/// # Ok::<(), oddmoves_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct LevelSource {
    /// What `--level` calls it.
    pub name: String,
    /// What menus call it.
    pub title: String,
    /// A line or two for the level select.
    pub about: String,
    content: Content,
    folder: Folder,
    is_built_in: bool,
    revision: u32,
    has_medals: bool,
    library: RefCell<Library>,
    warnings: RefCell<Vec<String>>,
    models: RefCell<BTreeSet<String>>,
    readings: RefCell<Vec<Arc<Reading>>>,
}

#[derive(Clone, Debug)]
enum Content {
    Toml(String),
    Model(String),
}

impl LevelSource {
    /// A game's levels, in the order of their files' names.
    pub fn built_in(assets: Assets) -> Result<Vec<Self>> {
        let levels = assets.0.iter().filter_map(|(path, bytes)| {
            let (name, text) = (Self::name_of_asset(path)?, text_file::decode(bytes));
            let level = Self::from_toml(name, text, Folder::Embedded(assets));
            Some(level.and_then(|level| {
                let revision = Chapter::of(assets, name)?.revision.0;
                Ok(Self { is_built_in: true, revision, ..level })
            }))
        });
        levels.collect()
    }

    /// The level that an asset holds, if any: `levels/03-high-wire.toml` is `high-wire`.
    pub fn name_of_asset(path: &str) -> Option<&str> {
        let stem = path.strip_prefix("levels/")?.strip_suffix(".toml")?;
        match stem.split_once('-') {
            Some((order, name)) if order.parse::<u32>().is_ok() => Some(name),
            _ => Some(stem),
        }
    }

    /// The built-in level of this name, or else the file at this path.
    pub fn find(assets: Assets, name: &str) -> Result<Self> {
        let levels = Self::built_in(assets)?;
        if let Some(level) = levels.iter().find(|level| level.name == name) {
            return Ok(level.clone());
        }
        let path = Path::new(name);
        if !path.exists() && !name.contains(['.', '/', '\\']) {
            return Err(Error::unknown(
                "level",
                name,
                levels.iter().map(|level| level.name.as_str()),
            ));
        }
        let folder = Folder::of(path);
        match path.file_name().and_then(|file| file.to_str()) {
            Some(file) if model::is_model(file) => {
                Ok(Self::untitled(name, Content::Model(file.into()), folder))
            }
            _ => Self::from_toml(name, text_file::read_text(path)?, folder),
        }
    }

    /// A level from TOML text. Errors call it `name`.
    pub fn from_text(name: &str, text: &str) -> Result<Self> {
        Self::from_toml(name, text.to_owned(), Folder::Disk(PathBuf::new()))
    }

    /// The one of some files that is called `name`. Its models are among the rest.
    pub fn from_files(name: &str, files: Files) -> Result<Self> {
        let folder = Folder::Memory(Arc::new(files));
        if model::is_model(name) {
            return Ok(Self::untitled(name, Content::Model(name.into()), folder));
        }
        Self::from_toml(name, text_file::decode(&folder.read(Path::new(name))?), folder)
    }

    /// The level of this name as the file at `path` now has it.
    pub fn reread(&self, path: &Path) -> Result<Self> {
        if self.bare_model().is_some() {
            return Ok(self.clone());
        }
        Self::from_toml(&self.name, text_file::read_text(path)?, Folder::of(path))
    }

    /// Whether it is one of the game's own, as shipped.
    pub fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    /// How many times it has been built anew, from 1. Only a built-in level's is ever more.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Whether its file sets marks for medals.
    pub fn has_medals(&self) -> bool {
        self.has_medals
    }

    /// Whether it was read from a file that the player named.
    pub fn is_on_disk(&self) -> bool {
        matches!(self.folder, Folder::Disk(_))
    }

    /// Whether another is the same to play: comments, `title`, `about` and `medals` may differ.
    /// Models are not compared.
    pub fn is_same_course(&self, other: &Self) -> bool {
        let course = |level: &Self| {
            let mut keys: BTreeMap<String, serde_value::Value> = level.keys().ok()?;
            keys.remove("medals");
            Some(keys)
        };
        let is_same_text = self.checksum() == other.checksum();
        is_same_text || course(self).is_some_and(|mine| Some(mine) == course(other))
    }

    /// A fingerprint of the models and pictures that building it has read, if there were any.
    pub fn models_checksum(&self) -> Option<Checksum> {
        let fingerprints = &self.library.borrow().fingerprints;
        let mut sum = Checksum::default();
        fingerprints.values().for_each(|file| sum.add_another(*file));
        (!fingerprints.is_empty()).then_some(sum)
    }

    /// The length of its text, in bytes.
    pub fn size(&self) -> usize {
        let (Content::Toml(text) | Content::Model(text)) = &self.content;
        text.len()
    }

    /// A fingerprint of its text.
    pub fn checksum(&self) -> Checksum {
        let (Content::Toml(text) | Content::Model(text)) = &self.content;
        let mut checksum = Checksum::default();
        text.bytes().for_each(|byte| checksum.add(byte.into()));
        checksum
    }

    /// The model files on disk that building it has asked for.
    pub fn model_files(&self) -> Vec<PathBuf> {
        self.models.borrow().iter().filter(|_| self.is_on_disk()).map(PathBuf::from).collect()
    }

    /// The models and pictures that building it has read, by their paths from its own folder.
    pub fn files_read(&self) -> Vec<PathBuf> {
        self.library.borrow().fingerprints.keys().cloned().collect()
    }

    fn from_toml(name: &str, text: String, folder: Folder) -> Result<Self> {
        let mut file = TomlFile::parse(name, &text)?;
        let (title, about) = (file.take("title")?, file.take("about")?);
        let has_medals = file.table.get_ref().contains_key("medals");
        let level = Self { has_medals, ..Self::untitled(name, Content::Toml(text), folder) };
        Ok(Self { title: title.unwrap_or(level.title), about: about.unwrap_or_default(), ..level })
    }

    fn untitled(name: &str, content: Content, folder: Folder) -> Self {
        let title = Path::new(name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Self {
            name: name.into(),
            title,
            about: String::new(),
            content,
            folder,
            is_built_in: false,
            revision: 1,
            has_medals: false,
            library: RefCell::default(),
            warnings: RefCell::default(),
            models: RefCell::default(),
            readings: RefCell::default(),
        }
    }

    /// Reads every key but `version`, `title` and `about` into the game's level type.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        // Building starts here, and must see the files as they now are.
        self.forget_models();
        self.readings.take();
        self.keys()
    }

    fn keys<T: DeserializeOwned>(&self) -> Result<T> {
        let Content::Toml(text) = &self.content else {
            return Err(self.error("this game takes a TOML level, not a bare model"));
        };
        let mut file = TomlFile::parse(&self.name, text)?;
        file.take::<String>("title")?;
        file.take::<String>("about")?;
        for (key, value) in file.table.get_ref() {
            if value.get_ref().as_array().is_some_and(|items| items.len() > MAX_OBJECTS) {
                return Err(
                    self.error(format!("more than the limit of {MAX_OBJECTS} `{key}` entries"))
                );
            }
        }
        file.read()
    }

    /// The file name to pass to [`model`](Self::model), if the level is just a model.
    pub fn bare_model(&self) -> Option<&str> {
        match &self.content {
            Content::Model(file) => Some(file),
            Content::Toml(_) => None,
        }
    }

    /// Loads a model from beside the level file. Copies of one share its textures.
    pub fn model(&self, file: &str) -> Result<Model> {
        if self.bare_model().is_some() {
            self.forget_models();
        }
        let reader = Reader::new(&self.folder, &self.library);
        self.models.borrow_mut().insert(reader.describe(file));
        let model = reader.model(file)?;
        self.warnings.borrow_mut().extend(model.warnings.iter().cloned());
        Ok(model)
    }

    /// Frees the models that are kept, while a level is built, to make copies from.
    pub fn forget_models(&self) {
        self.library.borrow_mut().clear();
    }

    /// Notes something that is amiss with the level, but need not stop it.
    pub fn warn(&self, cause: impl std::fmt::Display) {
        self.warnings.borrow_mut().push(self.error(cause).to_string());
    }

    /// What was amiss, but not fatal, in the files loaded since the last call.
    pub fn take_warnings(&self) -> Vec<String> {
        let unread = self.readings.take().into_iter().flat_map(|reading| reading.warnings());
        self.warnings.take().into_iter().chain(unread).collect()
    }

    /// Its unread markers become warnings, once the game has been built.
    pub(crate) fn watch_reading(&self, reading: &Arc<Reading>) {
        self.readings.borrow_mut().push(reading.clone());
    }

    /// An error that names this level.
    pub fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(cause).at(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;
    use serde::Deserialize;

    use super::*;
    use crate::solid::Solid;

    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Level {
        start: Start,
        #[serde(default)]
        solid: Vec<Solid>,
    }

    const ASSETS: Assets = Assets(&[
        ("levels/01-high-wire.toml", b"title = 'High Wire'\nstart.at = [1, 2.5, 3]"),
        ("shaders/sky.glsl", b""),
    ]);

    #[test]
    fn built_in_levels_are_named_after_their_files() {
        let source = LevelSource::find(ASSETS, "high-wire").unwrap();
        let level: Level = source.parse().unwrap();
        assert_eq!(
            (source.title.as_str(), level.start.at),
            ("High Wire", Vec3::new(1.0, 2.5, 3.0))
        );
        assert!(level.solid.is_empty());
        let error = LevelSource::find(ASSETS, "highwire").unwrap_err();
        assert!(error.to_string().ends_with("did you mean `high-wire`?"));
    }

    #[test]
    fn mistakes_name_the_line_and_the_cause() {
        let solid = "start.at = [0, 0, 0]\n[[solid]]\nat = [0, 0, 0]\n";
        for (text, expected) in [
            ("title = 'x'".to_owned(), "a.toml: `start` is missing"),
            (
                "\nstrat.at = [0, 0, 0]".into(),
                "line 2: there is no key called `strat`; did you mean `start`?",
            ),
            ("start.at = [0, inf, 0]".into(), "line 1: `at` must be a number"),
            ("start.at = [0, 0".into(), "line 1"),
            (format!("{solid}size = [1, 0, 1]"), "line 4: this must be at least 0.001"),
            (
                format!("{solid}size = [1, 1, 1]\nshape = 'bal'"),
                "line 5: there is no choice called `bal`",
            ),
            (format!("{solid}size = [1, 1, 1]\ncolour = 'red'"), "line 5: \"red\" is not a colour"),
        ] {
            let result =
                LevelSource::from_text("a.toml", &text).and_then(|source| source.parse::<Level>());
            let error = result.unwrap_err().to_string();
            assert!(error.contains(expected), "{text:?} gave {error}");
        }
    }
}
