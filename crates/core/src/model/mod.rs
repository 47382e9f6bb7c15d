//! Loading glTF, GLB and OBJ files, through the `gltf` and `tobj` crates.

mod folder;
mod from_gltf;
mod from_obj;
mod library;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

pub use folder::Files;
pub(crate) use folder::{Folder, leads_down, portable};
use glam::{Mat4, Vec3};
pub(crate) use library::{Library, Reader};

use crate::procgen::Mesh;
use crate::{Error, Result};

/// The most triangles that a model may have, counting every copy of a mesh.
pub const MAX_TRIANGLES: usize = 1_000_000;
/// The most that a model file, or any file that it refers to, may hold.
pub const MAX_MEGABYTES: u64 = 128;

/// An image, row by row from the top, four bytes a pixel.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    /// Red, green, blue and opacity for each pixel.
    pub rgba: Vec<u8>,
}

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
    /// Its pieces.
    pub parts: Vec<Part>,
    /// The name and transform of each glTF node that has no mesh.
    pub empties: Vec<(String, Mat4)>,
    /// What was amiss but not fatal, such as a missing texture.
    pub warnings: Vec<String>,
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
        Self { parts: self.parts.into_iter().map(place).collect(), empties, ..self }
    }

    /// All its triangles as one mesh, without textures.
    pub fn merged(&self) -> Mesh {
        let mut all = Mesh::default();
        self.parts.iter().for_each(|part| all.add(&part.mesh));
        all
    }

    /// The lowest and highest corners of the box round it.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        let boxes = self.parts.iter().map(|part| part.mesh.bounds());
        boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default()
    }

    /// How many triangles it has.
    pub fn triangle_count(&self) -> usize {
        self.parts.iter().map(|part| part.mesh.triangles.len()).sum()
    }

    /// Adds triangles to the part with this texture.
    pub fn add(&mut self, mesh: &Mesh, texture: Option<Arc<Picture>>) {
        let identity = |texture: &Option<Arc<Picture>>| texture.as_ref().map(Arc::as_ptr);
        match self.parts.iter_mut().find(|part| identity(&part.texture) == identity(&texture)) {
            Some(part) => part.mesh.add(mesh),
            None if mesh.triangles.is_empty() => {}
            None => self.parts.push(Part { mesh: mesh.clone(), texture }),
        }
    }

    /// A texture that cannot be had is only a warning.
    fn texture(&mut self, picture: Result<Arc<Picture>>) -> Option<Arc<Picture>> {
        let warn = |error: &Error| {
            self.warnings.push(format!("{error}; using a plain colour for this texture"));
        };
        picture.inspect_err(warn).ok()
    }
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

fn load(folder: &Reader, file: &str) -> Result<Model> {
    let name = folder.describe(file);
    if !is_model(file) {
        return Err(Error::new("a model's name must end in .gltf, .glb or .obj").at(name));
    }
    let bytes = folder.read(file)?;
    let beside = folder.beside(file);
    let model = match bytes.as_slice() {
        [] => Err(Error::new("the file is empty")),
        _ if file.to_lowercase().ends_with(".obj") => from_obj::load(&bytes, &beside),
        _ => from_gltf::load(&bytes, &beside),
    };
    model.and_then(check).map_err(|error| error.at(name))
}

fn check(model: Model) -> Result<Model> {
    let meshes = || model.parts.iter().map(|part| &part.mesh);
    if !meshes().flat_map(Mesh::positions).all(|point| point.abs().cmplt(Vec3::splat(1e12)).all()) {
        return Err(Error::new("a vertex is not a number, or is absurdly far away"));
    }
    if !model.empties.iter().all(|(_, place)| place.abs_diff_eq(Mat4::ZERO, 1e12)) {
        return Err(Error::new("an empty is absurdly far away"));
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
