//! Ctrl-C and its kin, put off until the run's files are written. A second one stops at once.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

/// The signal that has come, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

#[cfg(target_family = "wasm")]
pub(crate) fn put_off() {}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn put_off() {
    use std::io::{IsTerminal, stderr};
    use std::sync::atomic::AtomicBool;

    #[cfg(windows)]
    use signal_hook::consts::SIGBREAK as HANG_UP;
    #[cfg(unix)]
    use signal_hook::consts::SIGHUP as HANG_UP;
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::flag;

    // A closing terminal hangs up. Under `nohup` there is none, and that must stay ignored.
    let hang_up = stderr().is_terminal().then_some(HANG_UP);
    let has_come = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up) {
        // If these fail, the signal ends the program as it usually would.
        let _ = flag::register_conditional_default(signal, has_come.clone());
        let _ = flag::register(signal, has_come.clone());
        let _ = flag::register_usize(signal, SIGNAL.clone(), signal as usize);
    }
}

pub(crate) fn has_come() -> bool {
    SIGNAL.load(Relaxed) != 0
}

/// Ends the program as the signal would have, so that a shell's loop stops too.
pub(crate) fn obey() {
    #[cfg(not(target_family = "wasm"))]
    if has_come() {
        let _ = signal_hook::low_level::emulate_default_handler(SIGNAL.load(Relaxed) as i32);
    }
}
