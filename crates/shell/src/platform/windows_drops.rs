//! Files dropped on the window. miniquad reads them whole, panics on a folder, and then tells
//! nobody, so the message is taken before it gets there.

#![allow(unsafe_code)]

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallNextHookEx, MSG, PM_REMOVE, SetWindowsHookExW, WH_GETMESSAGE, WM_DROPFILES, WM_NULL,
};

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = RefCell::default();
}

pub(crate) struct Drops;

impl Drops {
    /// Call on the window's thread.
    pub fn open() -> Option<Self> {
        // SAFETY: the hook is a function of this program, set on this thread alone.
        let hook = unsafe {
            SetWindowsHookExW(WH_GETMESSAGE, Some(intercept), null_mut(), GetCurrentThreadId())
        };
        (!hook.is_null()).then_some(Self)
    }

    pub fn take(&mut self) -> Vec<PathBuf> {
        DROPPED.take()
    }
}

unsafe extern "system" fn intercept(code: i32, flags: usize, message: isize) -> isize {
    // SAFETY: unless the code is negative, Windows passes a message that the hook may change.
    unsafe {
        if code >= 0
            && flags == PM_REMOVE as usize
            && let Some(taken) = (message as *mut MSG).as_mut()
            && taken.message == WM_DROPFILES
        {
            DROPPED.set(paths_in(taken.wParam as HDROP));
            taken.message = WM_NULL;
        }
        CallNextHookEx(null_mut(), code, flags, message)
    }
}

/// # Safety
/// `drop` must come from a `WM_DROPFILES`, and is freed.
unsafe fn paths_in(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: each buffer has room for the length that was just given, and its closing zero.
    unsafe {
        let path = |index| {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut letters = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, letters.as_mut_ptr(), length + 1);
            OsString::from_wide(&letters[..length as usize]).into()
        };
        let paths = (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(path).collect();
        DragFinish(drop);
        paths
    }
}
