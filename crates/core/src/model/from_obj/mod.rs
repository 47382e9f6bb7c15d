//! Wavefront OBJ, with colours and textures from its MTL file.

mod tidy;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::style::painted;
use super::{
    Alpha, MAX_TRIANGLES, Model, Picture, Reader, Style, finish, or_plain, too_many_triangles,
};
use crate::procgen::{Mesh, Vertex};
use crate::{Colour, Error, Result, text_file};

/// For a face with no material. A screen shows it as 0.8.
const PALE_GREY: f32 = 0.612;
/// Cutting up a larger face that has a dent could take minutes.
const MAX_DENTED_CORNERS: usize = 2000;

pub(super) fn load(bytes: &[u8], folder: &Reader) -> Result<Model> {
    let text = tidy::obj(&text_file::decode(bytes));
    let faces = text.lines().filter_map(|line| line.trim_start().strip_prefix("f "));
    if faces.map(|face| face.split_whitespace().count().saturating_sub(2)).sum::<usize>()
        > MAX_TRIANGLES
    {
        return Err(too_many_triangles());
    }

    let (warnings, seen) = (RefCell::new(Vec::new()), RefCell::new(BTreeSet::new()));
    let read_materials = |path: &std::path::Path| {
        let file = path.to_string_lossy();
        // Naming a file again would copy all its materials again.
        if !seen.borrow_mut().insert(folder.describe(&file)) {
            return Ok(Default::default());
        }
        let read = folder.read(&file).and_then(|bytes| {
            tobj::load_mtl_buf(&mut tidy::mtl(&text_file::decode(&bytes)).as_bytes())
                .map_err(|error| Error::new(error).at(folder.describe(&file)))
        });
        Ok(read.unwrap_or_else(|error| {
            warnings.borrow_mut().push(format!("{error}; using plain colours for these materials"));
            Default::default()
        }))
    };
    let options = tobj::LoadOptions { triangulate: false, ..tobj::GPU_LOAD_OPTIONS };
    let (objects, materials) =
        tobj::load_obj_buf(&mut text.as_bytes(), &options, read_materials)
            .map_err(|error| Error::new(format!("not a readable OBJ file ({error})")))?;
    let materials = materials.unwrap_or_default();

    let mut model = Model { warnings: warnings.into_inner(), ..Model::default() };
    let mut textures = BTreeMap::new();
    let plain = tobj::Material::default();
    for tobj::Model { mesh, .. } in objects {
        let material = mesh.material_id.and_then(|id| materials.get(id)).unwrap_or(&plain);
        let texture = material.diffuse_texture.as_deref().and_then(|map| {
            let load = || or_plain(picture(folder, map), &mut model.warnings);
            textures.entry(map).or_insert_with(load).clone()
        });
        let alpha = match material.dissolve_texture {
            _ if opacity(material) < 1.0 => Alpha::Blended,
            Some(_) => Alpha::CutOut(0.5),
            None => Alpha::Ignored,
        };
        // The format has no say in this, and modelling programs show both sides.
        let style = Style { alpha, is_two_sided: true, ..Style::default() };
        model.add_styled(&convert(&mesh, material, texture.is_some())?, texture, Some(style));
    }
    Ok(model)
}

fn picture(folder: &Reader, map: &str) -> Result<Arc<Picture>> {
    // Options such as `-s 1 1 1` come before the file's name.
    let file = map.split_whitespace().last().filter(|_| map.starts_with('-')).unwrap_or(map);
    // Many name a folder on the artist's own disk, and are sent with the picture beside them.
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    folder.picture(file).or_else(|error| folder.picture(name).map_err(|_| error))
}

/// Exporters disagree on which end is clear, but none means a surface to be invisible.
fn opacity(material: &tobj::Material) -> f32 {
    let clearness = || material.unknown_param.get("Tr")?.parse::<f32>().ok();
    material.dissolve.or(clearness().map(|it| 1.0 - it)).filter(|it| *it > 0.0).unwrap_or(1.0)
}

fn convert(source: &tobj::Mesh, material: &tobj::Material, is_textured: bool) -> Result<Mesh> {
    // Blender writes amounts of light here, as it does in glTF.
    let base =
        if is_textured { Vec3::ONE } else { material.diffuse.unwrap_or([PALE_GREY; 3]).into() };
    let emitted = Vec3::from(material.emissive.unwrap_or_default());
    let triple =
        |values: &[f32], index: usize| values.get(index * 3..index * 3 + 3).map(Vec3::from_slice);
    let vertices = source.positions.chunks_exact(3).enumerate().map(|(index, position)| {
        let uv =
            source.texcoords.get(index * 2..index * 2 + 2).map_or(Vec2::ZERO, Vec2::from_slice);
        let normal = triple(&source.normals, index).unwrap_or_default().normalize_or(Vec3::Y);
        // OBJ counts texture rows from the bottom.
        let vertex = Vertex::new(Vec3::from_slice(position), normal, Vec2::new(uv.x, 1.0 - uv.y));
        match triple(&source.vertex_color, index) {
            Some(own) => Vertex { colour: Colour::rgb(own.x, own.y, own.z).to_bytes(), ..vertex },
            None => painted(vertex, base, emitted, opacity(material)),
        }
    });
    let mut mesh = Mesh { vertices: vertices.collect(), triangles: Vec::new() };
    // With only triangles, it lists no counts of corners.
    let mut counts = source.face_arities.iter().map(|count| *count as usize);
    let mut rest = &source.indices[..];
    while let Some((face, after)) = rest.split_at_checked(counts.next().unwrap_or(3)) {
        let corners: Vec<Vec3> =
            face.iter().map(|at| mesh.vertices[*at as usize].position).collect();
        mesh.triangles.extend(triangles(&corners)?.into_iter().map(|it| it.map(|at| face[at])));
        rest = after;
    }
    finish(mesh, source.normals.len() == source.positions.len())
}

/// Of a flat face, each wound as the face is.
fn triangles(corners: &[Vec3]) -> Result<Vec<[usize; 3]>> {
    let area = |[a, b, c]: [usize; 3]| (corners[b] - corners[a]).cross(corners[c] - corners[a]);
    let fan: Vec<[usize; 3]> = (2..corners.len()).map(|last| [0, last - 1, last]).collect();
    let whole: Vec3 = fan.iter().map(|it| area(*it)).sum();
    // A fan from the first corner folds back over itself only if the face has a dent.
    let folds_back = |it: &[usize; 3]| area(*it).dot(whole) < -1e-5 * whole.length_squared();
    let Some(normal) = whole.try_normalize().filter(|_| fan.iter().any(folds_back)) else {
        return Ok(fan);
    };
    if corners.len() > MAX_DENTED_CORNERS {
        let cause = format!(
            "a face passes the limit of {MAX_DENTED_CORNERS} corners; export it as triangles"
        );
        return Err(Error::new(cause));
    }
    let (across, up) = normal.any_orthonormal_pair();
    let flat =
        corners.iter().map(|it| [across, up].map(|axis| f64::from(axis.dot(*it - corners[0]))));
    let mut indices: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(flat, &[], &mut indices);
    let wound = |&[a, b, c]: &[usize; 3]| {
        if area([a, b, c]).dot(normal) < 0.0 { [a, c, b] } else { [a, b, c] }
    };
    Ok(indices.as_chunks().0.iter().map(wound).collect())
}
