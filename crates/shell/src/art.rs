//! A game's models, pictures, sounds and fonts, by their paths within `assets/<game>`.
//!
//! Each is decoded when it is first asked for, and again once it has been saved. Views ask by name
//! each time, so nothing of theirs goes stale. A file that is amiss is mentioned once.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::mem::ManuallyDrop;
use std::path::PathBuf;
use std::rc::Rc;

use oddmoves_core::model::{MAX_MEGABYTES, Rig, is_model};
use oddmoves_core::{Assets, Error, Result, decode_text, read_file};

struct Library {
    game: &'static str,
    assets: Assets,
    /// The files that have been saved since the game was started.
    saved: BTreeSet<String>,
    /// Those of them that have yet to be read again.
    unread: BTreeSet<String>,
    loaded: BTreeMap<TypeId, BTreeMap<String, Entry>>,
    said: BTreeSet<String>,
    notices: Vec<String>,
}

#[derive(Clone, Default)]
struct Entry {
    /// The last good version.
    thing: Option<Rc<dyn Any>>,
    is_fresh: bool,
}

thread_local! {
    // Never dropped: by the time that the program ends, the window has gone.
    static LIBRARY: ManuallyDrop<RefCell<Library>> = ManuallyDrop::new(Library::of("", Assets(&[])).into());
}

impl Library {
    fn of(game: &'static str, assets: Assets) -> Self {
        let (saved, unread, loaded, said, notices) = Default::default();
        Self { game, assets, saved, unread, loaded, said, notices }
    }
}

fn with<T>(work: impl FnOnce(&mut Library) -> T) -> T {
    LIBRARY.with(|library| work(&mut library.borrow_mut()))
}

/// From now on, names are this game's.
pub fn open(game: &'static str, assets: Assets) {
    with(|library| {
        if library.game != game {
            *library = Library::of(game, assets);
        }
    });
}

/// Where a game's files are, when it is run from the top of its checkout.
pub fn folder(game: &str) -> PathBuf {
    ["assets", game].iter().collect()
}

/// The file is read from the disk from now on.
pub fn note_saved(name: &str) {
    with(|library| {
        library.saved.insert(name.into());
        library.unread.insert(name.into());
        library.said.clear();
        for (known, entry) in library.loaded.values_mut().flatten() {
            // A model may have read it as a texture or a buffer.
            entry.is_fresh &= known != name && !is_model(known);
        }
    });
}

pub fn exists(name: &str) -> bool {
    with(|library| library.saved.contains(name) || library.assets.bytes(name).is_some())
}

/// What `decode` makes of a file's bytes, or else what it last made of them.
pub fn load<T: 'static>(name: &str, decode: impl FnOnce(Vec<u8>) -> Result<T>) -> Option<Rc<T>> {
    cached(name, || decode(bytes_of(name)?).map_err(|error| error.at(path_of(name).display())))
}

/// The same for text. `parse` gets the file's path too, to put in its errors.
pub fn load_text<T: 'static>(name: &str, parse: fn(&str, &str) -> Result<T>) -> Option<Rc<T>> {
    cached(name, || parse(&path_of(name).to_string_lossy(), &decode_text(&bytes_of(name)?)))
}

/// A file of any game as it now is, if there is one. It needs no window, and keeps nothing.
pub fn text(game: &str, assets: Assets, name: &str) -> Result<Option<String>> {
    match with(|library| library.game == game && library.saved.contains(name)) {
        true => Ok(Some(decode_text(&bytes_of(name)?))),
        false => Ok(assets.bytes(name).map(decode_text)),
    }
}

fn bytes_of(name: &str) -> Result<Vec<u8>> {
    match with(|library| (library.saved.contains(name), library.assets.bytes(name))) {
        (true, _) => read_file(&path_of(name), MAX_MEGABYTES),
        (false, built_in) => Ok(built_in.ok_or_else(|| missing(name))?.to_vec()),
    }
}

/// The same for a model, which may read other files beside it.
pub fn load_rig<T: 'static>(name: &str, prepare: impl FnOnce(Rig) -> T) -> Option<Rc<T>> {
    cached(name, || {
        let rig = match with(|library| (library.saved.is_empty(), library.assets)) {
            _ if !exists(name) => Err(missing(name)),
            (true, assets) => Rig::from_assets(assets, name),
            (false, _) => Rig::open(&path_of(name)),
        }?;
        rig.warnings.iter().cloned().for_each(say);
        Ok(prepare(rig))
    })
}

/// The one thing of its type that is no file's, such as what is shown for a missing file.
pub fn built_in<T: 'static>(make: impl Fn() -> T) -> Rc<T> {
    cached("", || Ok(make())).unwrap_or_else(|| make().into())
}

/// Tells of a mistake in what was asked of a file.
pub fn warn(name: &str, error: Error) {
    say(error.at(path_of(name).display()).to_string());
}

pub fn take_notices() -> Vec<String> {
    with(|library| std::mem::take(&mut library.notices))
}

fn cached<T: 'static>(name: &str, make: impl FnOnce() -> Result<T>) -> Option<Rc<T>> {
    let known = with(|library| library.loaded.get(&TypeId::of::<T>())?.get(name).cloned());
    let mut entry = known.unwrap_or_default();
    if !std::mem::replace(&mut entry.is_fresh, true) {
        let is_news = with(|library| library.unread.remove(name));
        match make() {
            Ok(thing) => {
                entry.thing = Some(Rc::new(thing));
                if is_news {
                    say(format!("Reloaded {}", path_of(name).display()));
                }
            }
            Err(error) => say(error.to_string()),
        }
        with(|it| {
            it.loaded.entry(TypeId::of::<T>()).or_default().insert(name.into(), entry.clone())
        });
    }
    entry.thing?.downcast().ok()
}

fn say(notice: String) {
    with(|it| it.notices.extend(it.said.insert(notice.clone()).then_some(notice)));
}

fn path_of(name: &str) -> PathBuf {
    with(|library| folder(library.game).join(name))
}

/// Suggests the same file in another folder, or else one of the same type.
fn missing(name: &str) -> Error {
    with(|library| {
        let all =
            library.assets.0.iter().map(|it| it.0).chain(library.saved.iter().map(|it| &it[..]));
        let end = |name: &str, mark| name.rsplit(mark).next().unwrap_or_default().to_lowercase();
        let alike: Vec<&str> = all.filter(|it| end(it, '.') == end(name, '.')).collect();
        let error = match alike.iter().find(|it| end(it, '/') == end(name, '/')) {
            Some(moved) => {
                Error::new(format!("there is no file called `{name}`; did you mean `{moved}`?"))
            }
            None if alike.is_empty() => Error::new(format!("there is no file called `{name}`")),
            None => Error::unknown("file", name, alike),
        };
        error.at(folder(library.game).display())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_decoded_once_and_a_mistake_is_named_once() {
        open("moon", Assets(&[("sounds/hop.wav", b"abc"), ("bad.png", b"")]));
        assert_eq!(load("sounds/hop.wav", |bytes| Ok(bytes.len())), Some(3.into()));
        assert_eq!(load("sounds/hop.wav", |_| Ok(9_usize)), Some(3.into()));
        for name in ["Hop.wav", "Hop.wav", "bad.png", "tune.ogg"] {
            assert_eq!(load::<u8>(name, |_| Err(Error::new("it is broken"))), None);
        }
        let expected = [
            "assets/moon: there is no file called `Hop.wav`; did you mean `sounds/hop.wav`?",
            "assets/moon/bad.png: it is broken",
            "assets/moon: there is no file called `tune.ogg`",
        ];
        assert_eq!(take_notices(), expected);
    }

    #[test]
    fn a_bad_save_leaves_the_last_good_version() {
        open("moon", Assets(&[("hop.wav", b"abc")]));
        let length = || load("hop.wav", |bytes| Ok(bytes.len()));
        length();
        note_saved("hop.wav");
        assert_eq!(length(), Some(3.into()));
        assert_eq!(take_notices(), ["assets/moon/hop.wav: there is no such file"]);
    }
}
