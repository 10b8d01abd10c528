//! Windows. miniquad never tells of a dropped file, and panics on a folder, so drops are taken
//! before they reach it. So are the keys that an input method has used.
#![allow(unsafe_code)]

use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::sync::OnceLock;
use std::sync::mpsc::Sender;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragAcceptFiles, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    PostMessageW, WM_DROPFILES, WM_KEYDOWN, WM_MOUSEHWHEEL,
};

use crate::platform::Input;
use crate::platform::native::files;
use crate::platform::native::timing::KeyTime;

/// `VK_PROCESSKEY`
const TAKEN_BY_INPUT_METHOD: WPARAM = 0xe5;

static DROPS: OnceLock<Sender<Input>> = OnceLock::new();

/// The window's handle as a number, which can go to another thread.
#[derive(Clone)]
pub struct Waker(usize);

impl Waker {
    /// Call it on the window's thread, once the window is open. Dropped files go to `inputs`.
    pub fn new(inputs: Sender<Input>) -> Waker {
        _ = DROPS.set(inputs);
        // SAFETY: these touch none of our memory and only fail on a null window. The procedure
        // lasts as long as the program.
        unsafe {
            // miniquad doesn't tell its window, but it is the one that this thread draws on.
            let window = WindowFromDC(wglGetCurrentDC());
            DragAcceptFiles(window, 1);
            SetWindowSubclass(window, Some(intercept), 0, 0);
            Waker(window as usize)
        }
    }

    /// A message is timed only to 16 ms, which is no better than its frame.
    pub fn begin_frame(&self) -> Vec<KeyTime> {
        Vec::new()
    }

    /// With a scroll of no distance, for which macroquad draws.
    pub fn wake(&self) {
        // SAFETY: any thread may post, the message holds no pointer, and a stale handle only fails.
        unsafe { PostMessageW(self.0 as HWND, WM_MOUSEHWHEEL, 0, 0) };
    }
}

unsafe extern "system" fn intercept(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    if (message, first) == (WM_KEYDOWN, TAKEN_BY_INPUT_METHOD) {
        return 0;
    }
    if message != WM_DROPFILES {
        // SAFETY: the message is passed on just as it came.
        return unsafe { DefSubclassProc(window, message, first, second) };
    }
    let mut path = vec![0; 1 << 15];
    // SAFETY: this message's first value is a drop that is ours to free, and the length is the
    // buffer's own.
    let length = unsafe {
        let length = DragQueryFileW(first as HDROP, 0, path.as_mut_ptr(), path.len() as u32);
        DragFinish(first as HDROP);
        length
    };
    if let Some(inputs) = DROPS.get() {
        _ = inputs.send(files::read(OsString::from_wide(&path[..length as usize]).as_ref()));
    }
    Waker(window as usize).wake();
    0
}
