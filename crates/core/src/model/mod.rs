//! Loading glTF, GLB and OBJ files, through the `gltf` and `tobj` crates.

mod folder;
mod from_gltf;
mod from_obj;
mod library;
mod marker;
mod picture;
mod rig;
mod style;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

pub use folder::Files;
pub(crate) use folder::{Folder, leads_down, portable};
use glam::{Mat4, Vec3};
pub(crate) use library::{Library, Reader};
pub(crate) use marker::kind_of;
pub use marker::{Marker, Role};
pub use picture::Picture;
pub(crate) use rig::Path as MarkerPath;
pub use rig::{Rig, Skin, Weights, skinned};
pub use style::{Alpha, Edge, Sampling, Style, Surface};

use crate::procgen::Mesh;
use crate::{Error, Result};

/// The most triangles that a model may have, counting every copy of a mesh.
pub const MAX_TRIANGLES: usize = 1_000_000;
/// The most that a model file, or any file that it refers to, may hold.
pub const MAX_MEGABYTES: u64 = 128;

/// Triangles that share a texture.
#[derive(Clone, Debug)]
pub struct Part {
    /// The triangles, with node transforms and material colours applied.
    pub mesh: Mesh,
    /// The picture that multiplies their colour.
    pub texture: Option<Arc<Picture>>,
}

/// A loaded model.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Model {
    /// Its solid pieces.
    pub parts: Vec<Part>,
    /// The name and transform of each glTF node that has no mesh.
    pub empties: Vec<(String, Mat4)>,
    /// What was amiss but not fatal, such as a missing texture.
    pub warnings: Vec<String>,
    /// What is seen, but is not solid.
    pub decor: Vec<Surface>,
    /// Its named empties and meshes.
    pub markers: Vec<Marker>,
    /// For each part, the runs of its triangles that are not plain. One with no style is not seen.
    runs: Vec<Vec<(Range<usize>, Option<Style>)>>,
}

impl Model {
    /// Loads a `.gltf`, `.glb` or `.obj` file.
    pub fn open(path: &Path) -> Result<Self> {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        load(&Reader::new(&Folder::of(path), &Default::default()), &file)
    }

    /// The model under a transform.
    pub fn transformed(self, transform: Mat4) -> Self {
        let place = |part: Part| Part { mesh: part.mesh.transformed(transform), ..part };
        let empties = self.empties.into_iter().map(|(name, at)| (name, transform * at)).collect();
        let decor = |it: Surface| Surface { mesh: it.mesh.transformed(transform), ..it };
        let marker = |it: Marker| Marker {
            transform: transform * it.transform,
            path: it.path.map(|path| Arc::new(path.transformed(transform))),
            ..it
        };
        Self {
            parts: self.parts.into_iter().map(place).collect(),
            decor: self.decor.into_iter().map(decor).collect(),
            markers: self.markers.into_iter().map(marker).collect(),
            empties,
            ..self
        }
    }

    /// All its solid triangles as one mesh, without textures.
    pub fn merged(&self) -> Mesh {
        let mut all = Mesh::default();
        self.parts.iter().for_each(|part| all.add(&part.mesh));
        all
    }

    /// The lowest and highest corners of the box round it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let boxes = self.meshes().map(Mesh::bounds);
        boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
    }

    /// How many triangles it has.
    pub fn triangle_count(&self) -> usize {
        self.meshes().map(|mesh| mesh.triangles.len()).sum()
    }

    /// Adds triangles to the part with this texture.
    pub fn add(&mut self, mesh: &Mesh, texture: Option<Arc<Picture>>) {
        self.add_to_part(mesh, texture);
    }

    /// Adds all of another's triangles, with their materials.
    pub fn append(&mut self, other: &Self) {
        for (index, part) in other.parts.iter().enumerate() {
            let Some((own, added)) = self.add_to_part(&part.mesh, part.texture.clone()) else {
                continue;
            };
            for (run, style) in other.runs.get(index).into_iter().flatten() {
                self.mark(own, added.start + run.start..added.start + run.end, style.clone());
            }
        }
        other.decor.iter().for_each(|surface| self.add_decor(surface.clone()));
    }

    /// All of it that is seen, sorted by material.
    pub fn surfaces(&self) -> Vec<Surface> {
        let mut surfaces = Vec::new();
        for (index, Part { mesh, texture }) in self.parts.iter().enumerate() {
            let mut styles = vec![Some(Style::default())];
            let mut style_of = vec![0; mesh.triangles.len()];
            for (run, style) in self.runs.get(index).into_iter().flatten() {
                let number = styles.iter().position(|it| it == style).unwrap_or(styles.len());
                styles.extend((number == styles.len()).then(|| style.clone()));
                style_of.get_mut(run.clone()).unwrap_or_default().fill(number);
            }
            let pieces = mesh.split(|triangle, _| style_of[triangle]);
            let seen = pieces.filter_map(|(number, mesh)| Some((mesh, styles[number].clone()?)));
            surfaces.extend(seen.map(|(mesh, style)| Surface {
                mesh,
                texture: texture.clone(),
                style,
            }));
        }
        surfaces.extend(self.decor.iter().cloned());
        surfaces
    }

    /// Whether its parts and their vertices are all that there is to how it looks.
    pub fn is_plain(&self) -> bool {
        let has_texture = self.parts.iter().any(|part| part.texture.is_some());
        !has_texture && self.decor.is_empty() && self.runs.iter().all(Vec::is_empty)
    }

    fn meshes(&self) -> impl Iterator<Item = &Mesh> {
        self.parts.iter().map(|it| &it.mesh).chain(self.decor.iter().map(|it| &it.mesh))
    }

    /// Gives the part, and where in it the triangles went.
    fn add_to_part(
        &mut self,
        mesh: &Mesh,
        texture: Option<Arc<Picture>>,
    ) -> Option<(usize, Range<usize>)> {
        let identity = |texture: &Option<Arc<Picture>>| texture.as_ref().map(Arc::as_ptr);
        let known = self.parts.iter().position(|it| identity(&it.texture) == identity(&texture));
        let index = known.or((!mesh.triangles.is_empty()).then_some(self.parts.len()))?;
        self.parts.extend(known.is_none().then(|| Part { mesh: Mesh::default(), texture }));
        let own = &mut self.parts[index].mesh;
        own.add(mesh);
        Some((index, own.triangles.len() - mesh.triangles.len()..own.triangles.len()))
    }

    fn add_styled(&mut self, mesh: &Mesh, texture: Option<Arc<Picture>>, style: Option<Style>) {
        if let Some((part, run)) = self.add_to_part(mesh, texture) {
            self.mark(part, run, style);
        }
    }

    fn add_decor(&mut self, surface: Surface) {
        match self.decor.iter_mut().find(|it| it.is_like(&surface)) {
            Some(known) => known.mesh.add(&surface.mesh),
            None => self.decor.push(surface),
        }
    }

    fn mark(&mut self, part: usize, run: Range<usize>, style: Option<Style>) {
        self.runs.resize(self.runs.len().max(part + 1), Vec::new());
        match self.runs[part].last_mut() {
            Some((last, its_style)) if last.end == run.start && *its_style == style => {
                last.end = run.end
            }
            _ if style == Some(Style::default()) => {}
            _ => self.runs[part].push((run, style)),
        }
    }
}

/// A texture that cannot be had is only a warning.
fn or_plain(picture: Result<Arc<Picture>>, warnings: &mut Vec<String>) -> Option<Arc<Picture>> {
    let warn =
        |error: &Error| warnings.push(format!("{error}; using a plain colour for this texture"));
    picture.inspect_err(warn).ok()
}

impl From<Mesh> for Model {
    fn from(mesh: Mesh) -> Self {
        Self { parts: vec![Part { mesh, texture: None }], ..Self::default() }
    }
}

/// Whether a file's name is that of a model.
pub fn is_model(file: &str) -> bool {
    [".gltf", ".glb", ".obj"].iter().any(|ending| file.to_lowercase().ends_with(ending))
}

type Loader<T> = fn(&[u8], &Reader) -> Result<T>;

fn read<T>(folder: &Reader, file: &str, obj: Loader<T>, gltf: Loader<T>) -> Result<T> {
    let name = folder.describe(file);
    if !is_model(file) {
        return Err(Error::new("a model's name must end in .gltf, .glb or .obj").at(name));
    }
    let bytes = folder.read(file)?;
    let loaded = match bytes.as_slice() {
        [] => Err(Error::new("the file is empty")),
        _ if file.to_lowercase().ends_with(".obj") => obj(&bytes, &folder.beside(file)),
        _ => gltf(&bytes, &folder.beside(file)),
    };
    loaded.map_err(|error| error.at(name))
}

fn load(folder: &Reader, file: &str) -> Result<Model> {
    let model = read(folder, file, from_obj::load, from_gltf::load)?;
    let mut model = check(model).map_err(|error| error.at(folder.describe(file)))?;
    name_warnings(&mut model.warnings, &folder.describe(file));
    Ok(model)
}

fn load_rig(folder: &Reader, file: &str) -> Result<Rig> {
    let still = |bytes: &[u8], folder: &Reader| from_obj::load(bytes, folder).map(Rig::from);
    let mut rig = read(folder, file, still, from_gltf::load_rig)?;
    if rig.skins.iter().all(|skin| skin.surface.mesh.triangles.is_empty()) {
        return Err(Error::new("the model has no triangles").at(folder.describe(file)));
    }
    name_warnings(&mut rig.warnings, &folder.describe(file));
    Ok(rig)
}

fn name_warnings(warnings: &mut Vec<String>, file: &str) {
    /// Nobody reads more, and a file may earn thousands.
    const MOST: usize = 20;
    warnings.truncate(MOST);
    // One that tells of a stand-in is about another file, and begins with that file's name.
    for warning in warnings.iter_mut().filter(|it| !it.contains("; using ")) {
        *warning = Error::new(&warning).at(file).to_string();
    }
}

fn check(model: Model) -> Result<Model> {
    let meshes = || model.meshes().chain(model.markers.iter().flat_map(|it| it.model.meshes()));
    if !meshes().flat_map(Mesh::positions).all(|point| point.abs().cmplt(Vec3::splat(1e12)).all()) {
        return Err(Error::new("a vertex is not a number, or is absurdly far away"));
    }
    if !model.markers.iter().all(|it| it.transform.abs_diff_eq(Mat4::ZERO, 1e12)) {
        return Err(Error::new("an object is absurdly far away"));
    }
    let has_area =
        |[a, b, c]: [Vec3; 3]| (b - a).as_dvec3().cross((c - a).as_dvec3()).length() > 0.0;
    if !meshes().flat_map(Mesh::corners).any(has_area) {
        return Err(Error::new("the model has no triangles"));
    }
    Ok(model)
}

/// Checks the indices of a mesh as read from a file, and shades it flat if it came without normals.
fn finish(mesh: Mesh, has_normals: bool) -> Result<Mesh> {
    if mesh.triangles.iter().flatten().any(|&index| index as usize >= mesh.vertices.len()) {
        return Err(Error::new("a triangle uses a vertex that does not exist"));
    }
    Ok(if has_normals { mesh } else { mesh.faceted() })
}

fn too_many_triangles() -> Error {
    Error::new(format!("the model is larger than the limit of {MAX_TRIANGLES} triangles"))
}
