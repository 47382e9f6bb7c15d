//! The way down to miniquad, and the few calls that it does not wrap.

#![allow(unsafe_code)]

use std::ffi::CStr;

use macroquad::miniquad::{RenderingBackend, gl as raw};

/// Use the result for one call only: holding two at once would alias the context.
pub(super) fn gl() -> &'static mut dyn RenderingBackend {
    // SAFETY: macroquad checks that this is the window's thread.
    unsafe { macroquad::window::get_internal_gl() }.quad_context
}

/// Draws the 2D shapes and text that macroquad has queued.
pub(crate) fn flush_2d() {
    // SAFETY: as for `gl`.
    unsafe { macroquad::window::get_internal_gl() }.flush();
}

/// Call before a texture is deleted.
///
/// miniquad remembers what is bound by name, and skips binding it again. Many drivers give a
/// deleted name to the next texture, which is then never bound, never filled, and drawn black.
pub(crate) fn forget_bindings() {
    gl().commit_frame();
}

/// Draws and clears only in this part of the pass: its left, bottom, width and height.
pub(super) fn confine([x, y, width, height]: [i32; 4]) {
    gl().apply_viewport(x, y, width, height);
    gl().apply_scissor_rect(x, y, width, height);
    // SAFETY: it only sets a flag, which miniquad leaves off until the first draw.
    unsafe { raw::glEnable(raw::GL_SCISSOR_TEST) }
}

/// miniquad's own switch for this turns the depth test off too.
pub(super) fn write_depth(on: bool) {
    // SAFETY: it only sets a flag in the current context.
    unsafe { raw::glDepthMask(on.into()) }
}

/// Starts the drawing that is queued, without waiting for it.
pub(super) fn start_drawing() {
    // SAFETY: it takes nothing, and acts on the current context.
    unsafe { raw::glFlush() }
}

/// Whether the processor is standing in for a graphics card.
pub(crate) fn is_software() -> bool {
    const GL_RENDERER: u32 = 0x1f01;
    // SAFETY: GL returns null, or a string that lives as long as the context.
    let name = unsafe {
        raw::glGetString(GL_RENDERER)
            .as_ref()
            .map(|text| CStr::from_ptr(std::ptr::from_ref(text).cast()))
    };
    let name = name.unwrap_or_default().to_string_lossy();
    ["llvmpipe", "softpipe", "SwiftShader"].iter().any(|known| name.contains(known))
}
