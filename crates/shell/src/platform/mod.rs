//! What miniquad leaves out or gets wrong on one system or another. Each system's file has the
//! same items.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "other.rs")]
mod system;

#[cfg(not(target_family = "wasm"))]
#[cfg_attr(target_os = "linux", path = "linux_drops.rs")]
#[cfg_attr(windows, path = "windows_drops.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "other_drops.rs")]
mod drops;

#[cfg(not(target_family = "wasm"))]
pub(crate) use drops::Drops;
pub(crate) use system::{Desktop, WHEEL_NOTCH, alert, join_terminal};

/// Whether a key is known by where it is, as if every keyboard were QWERTY. On X11 it is known by
/// what is printed on it.
pub(crate) const NAMES_KEYS_BY_PLACE: bool = !cfg!(target_os = "linux");
