//! Pictures that live on the graphics card.

use std::rc::Rc;

use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, TextureAccess, TextureFormat, TextureId, TextureParams,
    TextureSource, TextureWrap,
};
use oddmoves_core::model::Picture;

use super::gl::gl;

/// An uploaded picture. Clones share it, and the last to be dropped frees it.
#[derive(Clone, Debug)]
pub struct Texture(pub(super) Rc<Owned>);

#[derive(Debug)]
pub(super) struct Owned(pub TextureId);

impl Texture {
    /// Uploads a picture that repeats, and is smoothed with distance.
    pub fn new(picture: &Picture) -> Self {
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
        Self(Rc::new(Owned(id)))
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        gl().delete_texture(self.0);
    }
}
