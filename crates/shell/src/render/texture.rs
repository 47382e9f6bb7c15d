//! Pictures that live on the graphics card.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use macroquad::miniquad::{
    FilterMode, MipmapFilterMode, TextureAccess, TextureFormat, TextureId, TextureParams,
    TextureSource, TextureWrap,
};
use oddmoves_core::glam::UVec2;
use oddmoves_core::model::{Edge, Picture, Sampling};

use super::gl::{forget_bindings, gl};
use super::kept::held;
use crate::art;

/// A picture of no more than this many pixels each way is pixel art, and is drawn as squares.
const PIXEL_ART: u32 = 64;

/// An uploaded picture. Clones share it, and the last to be dropped frees it.
#[derive(Clone, Debug)]
pub struct Texture(pub(super) Rc<Owned>);

#[derive(Debug)]
pub(super) struct Owned(pub TextureId);

impl Texture {
    /// Uploads a model's picture once for each way that it is used, however many copies there are.
    pub(super) fn shared(picture: &Arc<Picture>, sampling: Sampling, has_holes: bool) -> Self {
        let uploads = held(picture, RefCell::<Vec<((Sampling, bool), Weak<Owned>)>>::default);
        let (mut uploads, wanted) = (uploads.borrow_mut(), (sampling, has_holes));
        uploads.retain(|(_, upload)| upload.strong_count() > 0);
        let known = uploads.iter().find(|(way, _)| *way == wanted).and_then(|it| it.1.upgrade());
        Self(known.unwrap_or_else(|| {
            let bled = has_holes.then(|| picture.bled());
            let upload = Rc::new(Owned::smoothed(bled.as_ref().unwrap_or(picture), sampling));
            uploads.push((wanted, Rc::downgrade(&upload)));
            upload
        }))
    }

    /// A PNG or JPEG of `assets/<game>`, and its width over its height. A missing one is magenta.
    pub(crate) fn named(name: &str) -> (Self, f32) {
        let upload = |picture: Picture| {
            let sampling = Sampling::whole(picture.width.max(picture.height) <= PIXEL_ART);
            let aspect = picture.width as f32 / picture.height as f32;
            (Self(Owned::smoothed(&picture.bled(), sampling).into()), aspect)
        };
        let loaded = art::load(name, |bytes| Picture::decode(&bytes).map(upload));
        let magenta = || upload(Picture { width: 1, height: 1, rgba: vec![255, 0, 255, 255] });
        loaded.unwrap_or_else(|| art::built_in(magenta)).as_ref().clone()
    }

    pub(crate) fn id(&self) -> TextureId {
        self.0.0
    }

    /// Uploads a picture that repeats, and is smoothed with distance.
    pub fn new(picture: &Picture) -> Self {
        Self(Rc::new(Owned::smoothed(picture, Sampling::default())))
    }

    /// The same, but read from one size of it at a time. With no graphics card that takes half as
    /// long, and a faint line shows where the size changes.
    pub fn unblended(picture: &Picture) -> Self {
        let texture = Self::new(picture);
        gl().texture_set_min_filter(texture.id(), FilterMode::Linear, MipmapFilterMode::Nearest);
        texture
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
    fn smoothed(picture: &Picture, sampling: Sampling) -> Self {
        let params = TextureParams {
            format: TextureFormat::RGBA8,
            width: picture.width,
            height: picture.height,
            min_filter: FilterMode::Linear,
            mag_filter: if sampling.is_sharp { FilterMode::Nearest } else { FilterMode::Linear },
            allocate_mipmaps: true,
            ..TextureParams::default()
        };
        let id =
            gl().new_texture(TextureAccess::Static, TextureSource::Bytes(&picture.rgba), params);
        let [across, down] = sampling.edges.map(|edge| match edge {
            Edge::Mirror => TextureWrap::Mirror,
            Edge::Extend => TextureWrap::Clamp,
            _ => TextureWrap::Repeat,
        });
        gl().texture_set_wrap(id, across, down);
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
