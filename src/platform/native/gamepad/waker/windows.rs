//! Wakes the window with a scroll of no distance, for which macroquad draws.
#![allow(unsafe_code)]

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::WindowFromDC;
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::WindowsAndMessaging::{PostMessageW, WM_MOUSEHWHEEL};

/// The window's handle as a number, which can go to another thread.
pub struct Waker(usize);

impl Waker {
    /// miniquad doesn't tell its window, but it is the one that this thread draws on.
    pub fn new() -> Waker {
        // SAFETY: neither call touches our memory, and each answers null if there is no window.
        Waker(unsafe { WindowFromDC(wglGetCurrentDC()) } as usize)
    }

    pub fn wake(&self) {
        // SAFETY: any thread may post, the message holds no pointer, and a stale handle only fails.
        unsafe { PostMessageW(self.0 as HWND, WM_MOUSEHWHEEL, 0, 0) };
    }
}
