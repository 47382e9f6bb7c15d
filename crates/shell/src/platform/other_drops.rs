//! On macOS miniquad reports dropped files itself.

use std::path::PathBuf;

pub(crate) struct Drops;

impl Drops {
    pub fn open() -> Option<Self> {
        None
    }

    pub fn take(&mut self) -> Vec<PathBuf> {
        Vec::new()
    }
}
