//! What building one level has loaded. Each file is read and decoded once, however many copies
//! there are of it, and the limits are on the level as a whole.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::folder::{Folder, parent, tidied};
use super::{MAX_TRIANGLES, Model, Picture};
use crate::procgen::Vertex;
use crate::{Checksum, Error, Result};

const MAX_MEGABYTES_READ: usize = 512;
/// Pixels to decode, whatever the files' size: eight pictures of the largest size that is kept.
const FREE_PIXELS: u64 = 8 * 2048 * 2048;
/// And so many more for each byte read. A photograph packs about 5 pixels into a byte.
const PIXELS_PER_BYTE: u64 = 16;
/// Twice the limit of triangles, since a scene is asked for twice: for its places, and as a solid.
const MAX_BYTES_COPIED: usize = 2 * MAX_TRIANGLES * (3 * size_of::<Vertex>() + 12);

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    /// Of every file that was read, by its path from the level's folder.
    pub fingerprints: BTreeMap<PathBuf, Checksum>,
    loaded: Loaded,
}

#[derive(Clone, Debug, Default)]
struct Loaded {
    files: BTreeMap<PathBuf, Arc<Vec<u8>>>,
    pictures: BTreeMap<PathBuf, Result<Arc<Picture>>>,
    models: BTreeMap<PathBuf, Model>,
    bytes_read: usize,
    pixels: u64,
    bytes_copied: usize,
}

impl Library {
    /// Frees all but the fingerprints, and starts the limits afresh.
    pub fn clear(&mut self) {
        self.loaded = Loaded::default();
    }
}

/// Loads files for a level, or for one of its models.
pub(crate) struct Reader<'a> {
    folder: &'a Folder,
    library: &'a RefCell<Library>,
    /// From the level's folder to the one that names are read in.
    within: PathBuf,
}

impl<'a> Reader<'a> {
    pub fn new(folder: &'a Folder, library: &'a RefCell<Library>) -> Self {
        Self { folder, library, within: PathBuf::new() }
    }

    /// A copy of a model. Only the first has its warnings.
    pub fn model(&self, file: &str) -> Result<Model> {
        let path = self.path_of(file);
        let known = self.library.borrow().loaded.models.get(&path).cloned();
        let model = known.map_or_else(|| super::load(self, file), Ok)?;
        let loaded = &mut self.library.borrow_mut().loaded;
        loaded.models.entry(path).or_insert_with(|| Model { warnings: vec![], ..model.clone() });
        loaded.bytes_copied += bytes_of(&model);
        if loaded.bytes_copied > MAX_BYTES_COPIED {
            let cause = format!("its copies pass the limit of {MAX_TRIANGLES} triangles");
            return Err(Error::new(cause).at(self.describe(file)));
        }
        Ok(model)
    }

    pub fn read(&self, file: &str) -> Result<Arc<Vec<u8>>> {
        let (path, library) = (self.path_of(file), &mut *self.library.borrow_mut());
        if let Some(bytes) = library.loaded.files.get(&path) {
            return Ok(bytes.clone());
        }
        if library.loaded.bytes_read > MAX_MEGABYTES_READ << 20 {
            let cause = format!("the level's files pass the limit of {MAX_MEGABYTES_READ} MB");
            return Err(Error::new(cause).at(self.describe(file)));
        }
        let bytes = Arc::new(self.folder.read(&path)?);
        library.loaded.bytes_read += bytes.len();
        library.fingerprints.insert(path.clone(), Checksum::of_bytes(&bytes));
        library.loaded.files.insert(path, bytes.clone());
        Ok(bytes)
    }

    /// The picture in a file.
    pub fn picture(&self, file: &str) -> Result<Arc<Picture>> {
        let path = self.path_of(file);
        let known = self.library.borrow().loaded.pictures.get(&path).cloned();
        known.unwrap_or_else(|| {
            let picture = self.decode(&self.read(file)?).map_err(|error| error.at(file));
            self.library.borrow_mut().loaded.pictures.insert(path, picture.clone());
            picture
        })
    }

    /// The picture in some bytes of a model's own.
    pub fn decode(&self, bytes: &[u8]) -> Result<Arc<Picture>> {
        self.spend_pixels(Picture::pixels_in(bytes)?)?;
        Picture::decode(bytes).map(Arc::new)
    }

    /// One that reads the names that `file` holds.
    pub fn beside(&self, file: &str) -> Self {
        Self { within: parent(&self.path_of(file)), ..*self }
    }

    pub fn describe(&self, file: &str) -> String {
        self.folder.describe(&self.path_of(file)).display().to_string()
    }

    pub fn spend_pixels(&self, pixels: u64) -> Result<()> {
        let loaded = &mut self.library.borrow_mut().loaded;
        let allowed = FREE_PIXELS + PIXELS_PER_BYTE * loaded.bytes_read as u64;
        if loaded.pixels + pixels > allowed {
            let cause = format!("the level's pictures pass their limit of {allowed} pixels");
            return Err(Error::new(cause));
        }
        loaded.pixels += pixels;
        Ok(())
    }

    fn path_of(&self, file: &str) -> PathBuf {
        // Files exported on Windows refer to each other with backslashes.
        let path = self.within.join(file.replace('\\', "/"));
        if path.has_root() { path } else { tidied(&path) }
    }
}

/// What a copy takes. Its pictures are shared.
fn bytes_of(model: &Model) -> usize {
    let meshes = model.parts.iter().map(|it| &it.mesh).chain(model.decor.iter().map(|it| &it.mesh));
    let meshes = meshes.map(|it| size_of_val(&it.vertices[..]) + size_of_val(&it.triangles[..]));
    let empties = model.empties.iter().map(|empty| size_of_val(empty) + empty.0.len());
    let markers = model.markers.iter().map(|it| size_of_val(it) + it.name.len());
    meshes.chain(empties).chain(markers).sum()
}
