//! Filling the screen, and going back to the window as it was.

use macroquad::miniquad::window::{screen_size, set_fullscreen, set_window_size};

pub(super) struct Fullscreen {
    /// In pixels, as it was last seen not filling the screen.
    window_size: (u32, u32),
}

impl Fullscreen {
    /// For a window that was asked to open at this size.
    pub fn new(width: u16, height: u16) -> Self {
        Self { window_size: (width.into(), height.into()) }
    }

    pub fn set(&mut self, is_on: bool) {
        if is_on {
            let (width, height) = screen_size();
            self.window_size = (width as u32, height as u32);
        }
        set_fullscreen(is_on);
        // Elsewhere the system remembers. Here miniquad would leave it as large as the screen.
        if cfg!(windows) && !is_on {
            set_window_size(self.window_size.0, self.window_size.1);
        }
    }
}
