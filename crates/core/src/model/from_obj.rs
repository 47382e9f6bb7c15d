//! Wavefront OBJ, with colours and textures from its MTL file.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use glam::{Vec2, Vec3};

use super::{MAX_TRIANGLES, Model, Reader, finish, too_many_triangles};
use crate::procgen::{Mesh, Vertex};
use crate::{Colour, Error, Result, text_file};

pub(super) fn load(bytes: &[u8], folder: &Reader) -> Result<Model> {
    let text = text_file::decode(bytes);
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
            tobj::load_mtl_buf(&mut text_file::decode(&bytes).as_bytes())
                .map_err(|error| Error::new(error).at(folder.describe(&file)))
        });
        Ok(read.unwrap_or_else(|error| {
            warnings.borrow_mut().push(format!("{error}; using plain colours for these materials"));
            Default::default()
        }))
    };
    let (objects, materials) =
        tobj::load_obj_buf(&mut text.as_bytes(), &tobj::GPU_LOAD_OPTIONS, read_materials)
            .map_err(|error| Error::new(format!("not a readable OBJ file ({error})")))?;
    let materials = materials.unwrap_or_default();

    let mut model = Model { warnings: warnings.into_inner(), ..Model::default() };
    let mut textures = BTreeMap::new();
    for tobj::Model { mesh, .. } in objects {
        let material = mesh.material_id.and_then(|id| materials.get(id));
        let texture =
            material.and_then(|material| material.diffuse_texture.as_deref()).and_then(|map| {
                // Options such as `-s 1 1 1` come before the file's name.
                let file = if map.starts_with('-') { map.split_whitespace().last()? } else { map };
                textures.entry(file).or_insert_with(|| model.texture(folder.picture(file))).clone()
            });
        let plain = material.and_then(|material| material.diffuse).unwrap_or([0.8; 3]);
        let base = if texture.is_some() { [1.0; 3] } else { plain };
        model.add(&convert(&mesh, base)?, texture);
    }
    Ok(model)
}

fn convert(source: &tobj::Mesh, base: [f32; 3]) -> Result<Mesh> {
    let triple =
        |values: &[f32], index: usize| values.get(index * 3..index * 3 + 3).map(Vec3::from_slice);
    let vertices = source.positions.chunks_exact(3).enumerate().map(|(index, position)| {
        let uv =
            source.texcoords.get(index * 2..index * 2 + 2).map_or(Vec2::ZERO, Vec2::from_slice);
        let normal = triple(&source.normals, index).unwrap_or_default().normalize_or(Vec3::Y);
        let [r, g, b] = triple(&source.vertex_color, index).map_or(base, Vec3::into);
        // OBJ counts texture rows from the bottom.
        let vertex = Vertex::new(Vec3::from_slice(position), normal, Vec2::new(uv.x, 1.0 - uv.y));
        Vertex { colour: Colour::rgb(r, g, b).to_bytes(), ..vertex }
    });
    let triangles =
        source.indices.chunks_exact(3).map(|corners| [corners[0], corners[1], corners[2]]);
    let mesh = Mesh { vertices: vertices.collect(), triangles: triangles.collect() };
    finish(mesh, source.normals.len() == source.positions.len())
}
