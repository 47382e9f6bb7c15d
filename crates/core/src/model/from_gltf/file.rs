//! Opening a glTF file, and checking its data before any is read.
//!
//! The `gltf` crate trusts a file's counts, offsets and types, and panics where they lie.

use std::sync::Arc;

use base64::Engine;
use gltf::accessor::{DataType, Dimensions};
use gltf::json::validation::Checked;
use gltf::{Accessor, Buffer, Document};

use super::omissions;
use crate::model::Reader;
use crate::{Error, Result};

pub(super) struct File<'a> {
    pub document: Document,
    pub folder: &'a Reader<'a>,
    /// What it holds that nothing here uses.
    pub left_out: Vec<String>,
    buffers: Vec<Arc<Vec<u8>>>,
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("not a readable glTF file ({cause})"))
}

impl<'a> File<'a> {
    pub fn open(bytes: &[u8], folder: &'a Reader<'a>) -> Result<Self> {
        let (document, mut blob) = parse(bytes)?;
        let buffers = document.buffers().map(|buffer| match buffer.source() {
            gltf::buffer::Source::Bin => {
                blob.take().map(Arc::new).ok_or_else(|| damaged("its binary chunk is missing"))
            }
            gltf::buffer::Source::Uri(uri) => read_uri(folder, uri),
        });
        let buffers = buffers.collect::<Result<Vec<_>>>()?;
        Ok(Self { left_out: omissions::of(&document), document, folder, buffers })
    }

    /// As the crate's readers ask for it.
    pub fn buffer(&self, buffer: Buffer) -> Option<&[u8]> {
        self.buffers.get(buffer.index()).map(|it| &it[..])
    }

    pub fn view_bytes(&self, view: &gltf::buffer::View) -> Option<&[u8]> {
        self.buffers[view.buffer().index()]
            .get(view.offset()..view.offset().checked_add(view.length())?)
    }

    /// That an accessor, if there is one, can be read as one of these shapes and types.
    pub fn check(
        &self,
        accessor: Option<Accessor>,
        shapes: &[Dimensions],
        types: &[DataType],
    ) -> Result<()> {
        match accessor.filter(|accessor| !self.is_readable(accessor, shapes, types)) {
            Some(it) => {
                Err(damaged(format!("accessor {} is cut short or of the wrong type", it.index())))
            }
            None => Ok(()),
        }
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
    std::mem::take(&mut root.extensions_required)
        .iter()
        .try_for_each(|it| omissions::check_required(it))?;
    // The crate does not look at what a channel moves, and an extension may leave that out.
    for animation in &mut root.animations {
        let is_known = |it: &gltf::json::animation::Target| {
            it.node.value() < root.nodes.len() && it.path != Checked::Invalid
        };
        animation.channels.retain(|channel| is_known(&channel.target));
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

fn read_uri(folder: &Reader, uri: &str) -> Result<Arc<Vec<u8>>> {
    data_in(uri).map_or_else(|| folder.read(&file_in(uri)), |data| data.map(Arc::new))
}

/// The bytes that a URI holds itself, unless it names a file.
pub(super) fn data_in(uri: &str) -> Option<Result<Vec<u8>>> {
    let (_, data) = uri.strip_prefix("data:")?.split_once(";base64,")?;
    Some(base64::prelude::BASE64_STANDARD.decode(data).map_err(damaged))
}

pub(super) fn file_in(uri: &str) -> String {
    percent_encoding::percent_decode_str(uri).decode_utf8_lossy().into()
}
