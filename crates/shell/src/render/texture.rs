//! Pictures that live on the graphics card.

use std::rc::Rc;
use std::sync::Arc;

use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, TextureAccess, TextureFormat, TextureId, TextureParams,
    TextureSource, TextureWrap,
};
use oddmoves_core::glam::UVec2;
use oddmoves_core::model::Picture;

use super::gl::{forget_bindings, gl};
use super::kept;

/// An uploaded picture. Clones share it, and the last to be dropped frees it.
#[derive(Clone, Debug)]
pub struct Texture(pub(super) Rc<Owned>);

#[derive(Debug)]
pub(super) struct Owned(pub TextureId);

impl Texture {
    /// Uploads a model's picture once, however many copies there are of the model.
    pub(super) fn shared(picture: &Arc<Picture>) -> Self {
        Self(kept(picture, || Owned::repeating(picture)))
    }

    /// Uploads a picture that repeats, and is smoothed with distance.
    pub fn new(picture: &Picture) -> Self {
        Self(Rc::new(Owned::repeating(picture)))
    }

    /// Uploads a picture that does not repeat, and that [`update`](Self::update) can change.
    pub fn changing(picture: &Picture) -> Self {
        let params = TextureParams {
            width: picture.width,
            height: picture.height,
            ..TextureParams::default()
        };
        Self(Rc::new(Owned(gl().new_texture(
            TextureAccess::Static,
            TextureSource::Bytes(&picture.rgba),
            params,
        ))))
    }

    /// Uploads again just the pixels of `picture` from `low` up to but not including `high`.
    pub fn update(&self, picture: &Picture, low: UVec2, high: UVec2) {
        let at = |x: u32, y: u32| 4 * (y * picture.width + x) as usize;
        let rows: Vec<&[u8]> =
            (low.y..high.y).map(|y| &picture.rgba[at(low.x, y)..at(high.x, y)]).collect();
        let (corner, size) = (low.as_ivec2(), (high - low).as_ivec2());
        gl().texture_update_part(self.0.0, corner.x, corner.y, size.x, size.y, &rows.concat());
    }
}

impl Owned {
    fn repeating(picture: &Picture) -> Self {
        let params = TextureParams {
            format: TextureFormat::RGBA8,
            width: picture.width,
            height: picture.height,
            wrap: TextureWrap::Repeat,
            min_filter: FilterMode::Linear,
            mag_filter: FilterMode::Linear,
            allocate_mipmaps: true,
            ..TextureParams::default()
        };
        let id =
            gl().new_texture(TextureAccess::Static, TextureSource::Bytes(&picture.rgba), params);
        gl().texture_generate_mipmaps(id);
        gl().texture_set_min_filter(id, FilterMode::Linear, MipmapFilterMode::Linear);
        Self(id)
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        forget_bindings();
        gl().delete_texture(self.0);
    }
}
