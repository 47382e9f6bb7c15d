//! Pictures, from PNG and JPEG files.

use std::io::Cursor;

use image::{ImageDecoder, ImageReader};

use crate::{Error, Result};

/// Larger pictures are shrunk to this, which every graphics card takes.
const MAX_SIDE: u32 = 2048;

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

fn unreadable() -> Error {
    Error::new("not a readable PNG or JPEG")
}

fn decoder(bytes: &[u8]) -> Result<impl ImageDecoder> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    reader.ok().and_then(|it| it.into_decoder().ok()).ok_or_else(unreadable)
}

impl Picture {
    /// From the bytes of a PNG or JPEG. One with a side over 2048 is shrunk to that.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let mut image = image::load_from_memory(bytes).map_err(|_| unreadable())?;
        if image.width().max(image.height()) > MAX_SIDE {
            image = image.thumbnail(MAX_SIDE, MAX_SIDE);
        }
        Ok(Self {
            width: image.width(),
            height: image.height(),
            rgba: image.into_rgba8().into_raw(),
        })
    }

    /// How many there would be to decode.
    pub(super) fn pixels_in(bytes: &[u8]) -> Result<u64> {
        decoder(bytes).map(|it| it.dimensions()).map(|(x, y)| u64::from(x) * u64::from(y))
    }

    /// With each clear pixel in the colour of one that shows. They are usually black, and
    /// smoothing would draw that round every edge.
    pub fn bled(&self) -> Self {
        let (mut bled, width) = (self.clone(), self.width as usize);
        let mut is_coloured: Vec<bool> = self.rgba.chunks(4).map(|pixel| pixel[3] > 0).collect();
        let mut reached: std::collections::VecDeque<usize> =
            (0..is_coloured.len()).filter(|at| is_coloured[*at]).collect();
        while let Some(from) = reached.pop_front() {
            let beside = [
                (from % width > 0).then(|| from - 1),
                (from % width + 1 < width).then_some(from + 1),
            ];
            for to in
                beside.into_iter().chain([from.checked_sub(width), Some(from + width)]).flatten()
            {
                if is_coloured.get_mut(to).is_some_and(|it| !std::mem::replace(it, true)) {
                    bled.rgba.copy_within(4 * from..4 * from + 3, 4 * to);
                    reached.push_back(to);
                }
            }
        }
        bled
    }
}
