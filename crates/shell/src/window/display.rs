//! Turning miniquad's panics about the display into a sentence.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use oddmoves_core::{Error, Result};

static OPENED: AtomicBool = AtomicBool::new(false);

/// Catches the usual case early, with the best advice.
pub(super) fn check() -> Result<()> {
    if cfg!(target_os = "linux")
        && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty())
    {
        return Err(Error::new(
            "there is no display to open a window on (DISPLAY is not set); try --headless",
        ));
    }
    Ok(())
}

/// From here on a panic is a bug, and is reported as one.
pub(super) fn mark_opened() {
    OPENED.store(true, Ordering::Relaxed);
}

/// Runs the window. If it never opens, gives the reason.
pub(super) fn explaining_failure(run_window: impl FnOnce()) -> std::result::Result<(), String> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run_window)).map_err(|payload| {
        if OPENED.load(Ordering::Relaxed) {
            panic::resume_unwind(payload);
        }
        let message = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref::<&str>().copied());
        match message.unwrap_or_default() {
            cause if cause.contains("XOpenDisplay") => {
                "the display in DISPLAY does not answer; try --headless".into()
            }
            cause => format!("it needs a display with OpenGL: {}", cause.trim()),
        }
    })
}
