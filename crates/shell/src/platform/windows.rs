//! Windows, where a game is built to open no console.

#![allow(unsafe_code)]

use std::io::stderr;
use std::os::windows::io::AsRawHandle;
use std::panic;

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetAsyncKeyState, VK_LBUTTON, VK_MBUTTON, VK_RBUTTON,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, MB_ICONERROR, MB_SETFOREGROUND, MessageBoxW, SM_SWAPBUTTON,
};

use crate::keys::Key;

pub(crate) const WHEEL_NOTCH: f32 = 120.0;

/// Prints to the console that started the game, if one did. Without one, a panic gets a dialog.
pub(crate) fn join_terminal() {
    // SAFETY: these take no pointers, and the handles are only handed back.
    unsafe {
        let given = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|it| (it, GetStdHandle(it)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Output that was sent to a file or a pipe must still go there.
        for (stream, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
            SetStdHandle(stream, handle);
        }
    }
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |fault| {
        usual(fault);
        alert(&format!("The game has stopped because of a fault in it.\n\n{fault}"));
    }));
}

/// Opens a dialog, if errors have nowhere to be printed.
pub(crate) fn alert(sentence: &str) {
    if stderr().as_raw_handle().is_null() {
        let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
        let (text, title) = (wide(sentence), wide("The game could not go on"));
        let style = MB_ICONERROR | MB_SETFOREGROUND;
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), title.as_ptr(), style) };
    }
}

pub(crate) struct Desktop;

impl Desktop {
    pub fn open() -> Option<Self> {
        // Or a player who types Japanese would compose words with W, A, S and D.
        macroquad::miniquad::window::set_ime_enabled(false);
        Some(Self)
    }

    /// Whether left, right and middle are down, wherever the pointer is.
    pub fn mouse_buttons(&self) -> Option<[bool; 3]> {
        // SAFETY: neither takes a pointer.
        let is_down = |button: u16| unsafe { GetAsyncKeyState(button.into()) } < 0;
        // SAFETY: as above.
        let is_swapped = unsafe { GetSystemMetrics(SM_SWAPBUTTON) } != 0;
        let [left, right] =
            if is_swapped { [VK_RBUTTON, VK_LBUTTON] } else { [VK_LBUTTON, VK_RBUTTON] };
        Some([left, right, VK_MBUTTON].map(is_down))
    }

    /// miniquad knows every key here by its place already.
    pub fn key_that_typed(&self, _character: char) -> Option<Key> {
        None
    }

    pub fn is_down(&self, _key: Key) -> bool {
        false
    }
}
