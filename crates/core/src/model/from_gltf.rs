//! glTF and GLB.
//!
//! The `gltf` crate trusts a file's counts, offsets and types, and panics where they lie, so they
//! are checked here before anything is read.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::Engine;
use glam::{Affine2, Mat4, Vec2, Vec3};
use gltf::accessor::{DataType, Dimensions};
use gltf::mesh::Mode;
use gltf::{Accessor, Document, Primitive, Semantic};

use super::{MAX_TRIANGLES, Model, Picture, Reader, finish, too_many_triangles};
use crate::procgen::{Mesh, Vertex};
use crate::{Colour, Error, Result, math};

pub(super) fn load(bytes: &[u8], folder: &Reader) -> Result<Model> {
    let (document, mut blob) = parse(bytes)?;
    let buffers = document.buffers().map(|buffer| match buffer.source() {
        gltf::buffer::Source::Bin => {
            blob.take().map(Arc::new).ok_or_else(|| damaged("its binary chunk is missing"))
        }
        gltf::buffer::Source::Uri(uri) => read_uri(folder, uri),
    });
    let buffers = buffers.collect::<Result<Vec<_>>>()?;
    let mut loader = Loader { folder, buffers, textures: BTreeMap::new(), model: Model::default() };

    let placed = placed_primitives(&document, &mut loader.model.empties)?;
    let (mut triangles, mut vertices) = (0, 0);
    for (primitive, _) in &placed {
        let count = |accessor: Option<Accessor>| accessor.map(|accessor| accessor.count());
        let points = count(primitive.get(&Semantic::Positions)).unwrap_or(0);
        let corners = count(primitive.indices()).unwrap_or(points);
        triangles = (if primitive.mode() == Mode::Triangles { corners / 3 } else { corners })
            .saturating_add(triangles);
        vertices = points.saturating_add(vertices);
    }
    if triangles > MAX_TRIANGLES || vertices > 3 * MAX_TRIANGLES {
        return Err(too_many_triangles());
    }
    for (primitive, transform) in placed {
        let texture = loader.texture(&document, &primitive);
        let mesh = loader.mesh(&primitive)?.transformed(transform);
        loader.model.add(&mesh, texture);
    }
    Ok(loader.model)
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("not a readable glTF file ({cause})"))
}

fn parse(bytes: &[u8]) -> Result<(Document, Option<Vec<u8>>)> {
    let stated_length =
        bytes.get(8..12).and_then(|field| field.try_into().ok()).map(u32::from_le_bytes);
    if bytes.starts_with(b"glTF")
        && stated_length.is_none_or(|length| length < 20 || length as usize > bytes.len())
    {
        return Err(damaged("it is cut short"));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let gltf::Gltf { document, blob } =
        gltf::Gltf::from_slice_without_validation(bytes).map_err(damaged)?;
    let mut root = document.into_json();
    // Extensions that only change how a surface is lit can be ignored.
    root.extensions_required
        .retain(|name| !name.starts_with("KHR_materials") && !name.contains("light"));
    if let Some(name) =
        root.extensions_required.iter().find(|name| *name != "KHR_texture_transform")
    {
        return Err(Error::new(format!(
            "it needs the extension {name}; export it without compression"
        )));
    }
    let attributes = root
        .meshes
        .iter()
        .flat_map(|mesh| &mesh.primitives)
        .flat_map(|part| part.attributes.values());
    if attributes.into_iter().any(|accessor| accessor.value() >= root.accessors.len()) {
        return Err(damaged("a mesh uses data that does not exist"));
    }
    Ok((Document::from_json(root).map_err(damaged)?, blob))
}

/// Every primitive made of triangles in the scene, with the transform of its node.
/// Named nodes with no mesh are added to `empties`.
fn placed_primitives<'a>(
    document: &'a Document,
    empties: &mut Vec<(String, Mat4)>,
) -> Result<Vec<(Primitive<'a>, Mat4)>> {
    let Some(scene) = document.default_scene().or_else(|| document.scenes().next()) else {
        return Err(Error::new("the model has no scene"));
    };
    let mut seen = vec![false; document.nodes().len()];
    let mut waiting: Vec<_> = scene.nodes().map(|node| (node, Mat4::IDENTITY)).collect();
    let mut placed = Vec::new();
    while let Some((node, parent)) = waiting.pop() {
        if std::mem::replace(&mut seen[node.index()], true) {
            return Err(damaged("its nodes do not form a tree"));
        }
        let transform = parent * Mat4::from_cols_array_2d(&node.transform().matrix());
        if let (Some(name), None) = (node.name(), node.mesh()) {
            empties.push((name.into(), transform));
        }
        let primitives = node.mesh().into_iter().flat_map(|mesh| mesh.primitives());
        let surfaces = primitives.filter(|part| {
            matches!(part.mode(), Mode::Triangles | Mode::TriangleStrip | Mode::TriangleFan)
        });
        placed.extend(surfaces.map(|primitive| (primitive, transform)));
        if placed.len() > MAX_TRIANGLES {
            return Err(too_many_triangles());
        }
        waiting.extend(node.children().map(|child| (child, transform)));
    }
    Ok(placed)
}

fn read_uri(folder: &Reader, uri: &str) -> Result<Arc<Vec<u8>>> {
    data_in(uri).map_or_else(|| folder.read(&file_in(uri)), |data| data.map(Arc::new))
}

/// The bytes that a URI holds itself, unless it names a file.
fn data_in(uri: &str) -> Option<Result<Vec<u8>>> {
    let (_, data) = uri.strip_prefix("data:")?.split_once(";base64,")?;
    Some(base64::prelude::BASE64_STANDARD.decode(data).map_err(damaged))
}

fn file_in(uri: &str) -> String {
    percent_encoding::percent_decode_str(uri).decode_utf8_lossy().into()
}

struct Loader<'a> {
    folder: &'a Reader<'a>,
    buffers: Vec<Arc<Vec<u8>>>,
    textures: BTreeMap<usize, Option<Arc<Picture>>>,
    model: Model,
}

impl Loader<'_> {
    fn view_bytes(&self, view: &gltf::buffer::View) -> Option<&[u8]> {
        self.buffers[view.buffer().index()]
            .get(view.offset()..view.offset().checked_add(view.length())?)
    }

    fn texture(&mut self, document: &Document, primitive: &Primitive) -> Option<Arc<Picture>> {
        let index = primitive
            .material()
            .pbr_metallic_roughness()
            .base_color_texture()?
            .texture()
            .source()
            .index();
        if let Some(known) = self.textures.get(&index) {
            return known.clone();
        }
        let image = &document.as_json().images[index];
        let view = image.buffer_view.and_then(|view| document.views().nth(view.value()));
        let name = format!("image {index}");
        let decode = |bytes: &[u8]| self.folder.decode(bytes).map_err(|error| error.at(&name));
        let picture = match (&image.uri, view.and_then(|view| self.view_bytes(&view))) {
            (_, Some(bytes)) => decode(bytes),
            (Some(uri), _) => match data_in(uri) {
                Some(data) => data.and_then(|bytes| decode(&bytes)),
                None => self.folder.picture(&file_in(uri)),
            },
            _ => Err(Error::new("it has no data").at(&name)),
        };
        let picture = self.model.texture(picture);
        self.textures.insert(index, picture.clone());
        picture
    }

    fn is_readable(&self, accessor: &Accessor, shapes: &[Dimensions], types: &[DataType]) -> bool {
        let fits = |view: gltf::buffer::View, offset: usize, count: usize, size: usize| {
            let stride = view.stride().unwrap_or(size);
            let end = count
                .saturating_sub(1)
                .saturating_mul(stride)
                .saturating_add(offset)
                .saturating_add(size);
            count > 0
                && stride >= size
                && self.view_bytes(&view).is_some_and(|bytes| end <= bytes.len())
        };
        let size = accessor.size();
        shapes.contains(&accessor.dimensions())
            && types.contains(&accessor.data_type())
            && accessor
                .view()
                .is_some_and(|view| fits(view, accessor.offset(), accessor.count(), size))
            && accessor.sparse().is_none_or(|sparse| {
                let (indices, values) = (sparse.indices(), sparse.values());
                fits(indices.view(), indices.offset(), sparse.count(), indices.index_type().size())
                    && fits(values.view(), values.offset(), sparse.count(), size)
            })
    }

    fn mesh(&self, primitive: &Primitive) -> Result<Mesh> {
        use DataType::*;
        use Dimensions as Shape;
        let material = primitive.material().pbr_metallic_roughness();
        let texture = material.base_color_texture();
        let uv_set = texture.as_ref().map_or(0, |texture| texture.tex_coord());
        let wanted: [(_, &[Shape], &[DataType]); 5] = [
            (primitive.get(&Semantic::Positions), &[Shape::Vec3], &[F32]),
            (primitive.get(&Semantic::Normals), &[Shape::Vec3], &[F32]),
            (primitive.get(&Semantic::TexCoords(uv_set)), &[Shape::Vec2], &[U8, U16, F32]),
            (primitive.get(&Semantic::Colors(0)), &[Shape::Vec3, Shape::Vec4], &[U8, U16, F32]),
            (primitive.indices(), &[Shape::Scalar], &[U8, U16, U32]),
        ];
        for (accessor, shapes, types) in wanted {
            if let Some(accessor) =
                accessor.filter(|accessor| !self.is_readable(accessor, shapes, types))
            {
                return Err(damaged(format!(
                    "accessor {} is cut short or of the wrong type",
                    accessor.index()
                )));
            }
        }

        let reader = primitive.reader(|buffer| self.buffers.get(buffer.index()).map(|it| &it[..]));
        let mut normals = reader.read_normals().into_iter().flatten();
        let mut uvs = reader.read_tex_coords(uv_set).into_iter().flat_map(|uvs| uvs.into_f32());
        let mut colours =
            reader.read_colors(0).into_iter().flat_map(|colours| colours.into_rgb_f32());
        let uv_transform = texture.and_then(|texture| texture.texture_transform()).map_or(
            Affine2::IDENTITY,
            |by| {
                Affine2::from_scale_angle_translation(
                    by.scale().into(),
                    -by.rotation(),
                    by.offset().into(),
                )
            },
        );
        let base = Vec3::from_slice(&material.base_color_factor());
        let vertices = reader.read_positions().into_iter().flatten().map(|position| {
            let linear = base * colours.next().map_or(Vec3::ONE, Vec3::from);
            let [r, g, b] = linear.to_array().map(|part| math::pow(part.max(0.0), 1.0 / 2.2));
            let uv = uv_transform.transform_point2(uvs.next().map_or(Vec2::ZERO, Vec2::from));
            let normal = normals.next().map_or(Vec3::Y, Vec3::from);
            Vertex {
                colour: Colour::rgb(r, g, b).to_bytes(),
                ..Vertex::new(position.into(), normal, uv)
            }
        });
        let vertices: Vec<Vertex> = vertices.collect();
        let order: Vec<u32> = match reader.read_indices() {
            Some(indices) => indices.into_u32().collect(),
            None => (0..vertices.len() as u32).collect(),
        };
        let mesh = Mesh { vertices, triangles: triangles(primitive.mode(), &order) };
        finish(mesh, primitive.get(&Semantic::Normals).is_some())
    }
}

fn triangles(mode: Mode, order: &[u32]) -> Vec<[u32; 3]> {
    match mode {
        Mode::TriangleFan => {
            order.windows(2).skip(1).map(|edge| [order[0], edge[0], edge[1]]).collect()
        }
        // Every other triangle of a strip runs backward.
        Mode::TriangleStrip => order
            .windows(3)
            .enumerate()
            .map(|(i, run)| [run[i % 2], run[1 - i % 2], run[2]])
            .collect(),
        _ => order.chunks_exact(3).map(|run| [run[0], run[1], run[2]]).collect(),
    }
}
