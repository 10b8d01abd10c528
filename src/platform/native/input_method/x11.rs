//! Dead keys and input methods on X11, which miniquad has neither of.
//!
//! While a text is typed, the window's keys are read through Xlib, on a connection of our own.
#![allow(unsafe_code)]

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};

use x11_dl::keysym;
use x11_dl::xlib::{self, Display, XEvent, XIC, XIM, Xlib};

use crate::platform::native::system::Waker;
use crate::platform::{Input, TextField};

/// Xlib's own method, which has dead keys and needs no server.
const BUILT_IN: &CStr = c"@im=none";

/// Set when the method's server ends, after which Xlib has freed the method and its context.
static IS_GONE: AtomicBool = AtomicBool::new(false);

unsafe extern "C" fn on_server_end(_method: XIM, _own: xlib::XPointer, _event: xlib::XPointer) {
    IS_GONE.store(true, Ordering::Relaxed);
}

pub struct InputMethod {
    xlib: Xlib,
    display: *mut Display,
    window: xlib::Window,
    method: XIM,
    context: XIC,
    /// Kept back for a frame, by when miniquad has had its copy of the same keys. Otherwise it
    /// could tell of the Enter that ended the typing as a new press.
    read: Vec<Input>,
}

impl InputMethod {
    /// Whether the keys come from [`poll`](Self::poll), in place of miniquad.
    pub const READS_KEYS: bool = true;

    pub fn open(waker: &Waker, _field: &TextField) -> Option<InputMethod> {
        let (xlib, window) = (Xlib::open().ok()?, xlib::Window::from(waker.window()?));
        // SAFETY: the display is checked before it is used. No other thread of ours depends on C's locale.
        let display = unsafe {
            let display = (xlib.XOpenDisplay)(null_mut()).as_mut()?;
            (xlib.XSelectInput)(display, window, xlib::KeyPressMask | xlib::KeyReleaseMask);
            (xlib.XFlush)(display);
            libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
            display
        };
        let (method, context) = (null_mut(), null_mut());
        let mut this = InputMethod { xlib, display, window, method, context, read: Vec::new() };
        // The player's own method, if it is running.
        this.connect(&[c"", BUILT_IN]);
        (!this.context.is_null()).then_some(this)
    }

    /// To the first of `methods` that opens. Failing that, the context is null.
    fn connect(&mut self, methods: &[&CStr]) {
        IS_GONE.store(false, Ordering::Relaxed);
        (self.method, self.context) = (null_mut(), null_mut());
        // SAFETY: the strings end in a zero, each list of values ends in a null and is copied, and each handle is
        // checked before it is used.
        unsafe {
            let opened = methods.iter().find_map(|modifiers| {
                (self.xlib.XSetLocaleModifiers)(modifiers.as_ptr());
                let method = (self.xlib.XOpenIM)(self.display, null_mut(), null_mut(), null_mut());
                (!method.is_null()).then_some(method)
            });
            let Some(method) = opened else { return };
            self.method = method;
            let callback =
                xlib::XIMCallback { client_data: null_mut(), callback: Some(on_server_end) };
            let name = xlib::XNDestroyCallback_0.as_ptr();
            (self.xlib.XSetIMValues)(method, name, &raw const callback, null_mut::<()>());
            self.context = (self.xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                libc::c_long::from(xlib::XIMPreeditNothing | xlib::XIMStatusNothing),
                xlib::XNClientWindow_0.as_ptr(),
                self.window,
                null_mut::<()>(),
            );
            if !self.context.is_null() {
                (self.xlib.XSetICFocus)(self.context);
                (self.xlib.XFlush)(self.display);
            }
        }
    }

    fn is_open(&self) -> bool {
        !self.context.is_null() && !IS_GONE.load(Ordering::Relaxed)
    }

    pub fn close(self) {}

    /// The letters that are finished, and the keys that the method has no use for, or `None` if no
    /// method is left. While `is_held_over`, keys are repeats of the one that began the typing.
    pub fn poll(&mut self, is_held_over: bool) -> Option<Vec<Input>> {
        let earlier = std::mem::take(&mut self.read);
        while let Some((symbol, text)) = self.next_press() {
            match key_name(symbol) {
                Some(_) if is_held_over => {}
                Some(key) => self.read.push(press(key)),
                None => self.read.extend(typed(&text)),
            }
        }
        self.is_open().then_some(earlier)
    }

    /// All that has been typed, with what is still being composed, as a Korean word's last syllable is.
    pub fn finish(&mut self) -> Vec<Input> {
        let mut inputs = std::mem::take(&mut self.read);
        // SAFETY: the context is open, and the result is null or a string that is ours to free.
        unsafe {
            let text =
                if self.is_open() { (self.xlib.Xutf8ResetIC)(self.context) } else { null_mut() };
            if !text.is_null() {
                inputs.extend(typed(&CStr::from_ptr(text).to_string_lossy()));
                (self.xlib.XFree)(text.cast());
            }
        }
        inputs
    }

    fn next_press(&mut self) -> Option<(u32, String)> {
        const WITH_COMMAND: u32 = xlib::ControlMask | xlib::Mod1Mask | xlib::Mod4Mask;
        let (mut symbol, mut status, mut bytes) = (0, 0, [0_u8; 1024]);
        // SAFETY: the handles are open, `XNextEvent` fills the event, it is read as a key only if
        // it is one, and the length is the buffer's own.
        unsafe {
            while (self.xlib.XPending)(self.display) > 0 {
                let mut event = MaybeUninit::<XEvent>::zeroed().assume_init();
                (self.xlib.XNextEvent)(self.display, &mut event);
                let is_taken = (self.xlib.XFilterEvent)(&mut event, 0) != 0;
                if IS_GONE.load(Ordering::Relaxed) {
                    // The keys behind this event are still ours to read: miniquad's copies are ignored.
                    self.connect(&[BUILT_IN]);
                }
                if is_taken
                    || !self.is_open()
                    || event.get_type() != xlib::KeyPress
                    || event.key.keycode != 0 && event.key.state & WITH_COMMAND != 0
                {
                    continue;
                }
                let (buffer, room) = (bytes.as_mut_ptr().cast(), bytes.len() as i32);
                let length = (self.xlib.Xutf8LookupString)(
                    self.context,
                    &mut event.key,
                    buffer,
                    room,
                    &mut symbol,
                    &mut status,
                );
                let text = bytes.get(..length as usize).unwrap_or_default();
                return Some((symbol as u32, String::from_utf8_lossy(text).into_owned()));
            }
        }
        None
    }
}

impl Drop for InputMethod {
    fn drop(&mut self) {
        // SAFETY: each handle that was opened is closed once, before the one that it came from.
        unsafe {
            if self.is_open() {
                (self.xlib.XDestroyIC)(self.context);
            }
            if !self.method.is_null() && !IS_GONE.load(Ordering::Relaxed) {
                (self.xlib.XCloseIM)(self.method);
            }
            (self.xlib.XCloseDisplay)(self.display);
        }
    }
}

fn press(key: &str) -> Input {
    Input::KeyDown { key: key.to_owned(), repeat: false }
}

fn typed(text: &str) -> impl Iterator<Item = Input> {
    text.chars().filter_map(|it| if it == ' ' { Some(press("Space")) } else { Input::typed(it) })
}

/// Those that mean something on a page for typing.
fn key_name(symbol: u32) -> Option<&'static str> {
    Some(match symbol {
        keysym::XK_Return | keysym::XK_KP_Enter => "Enter",
        keysym::XK_Escape => "Escape",
        keysym::XK_space => "Space",
        keysym::XK_BackSpace => "Backspace",
        keysym::XK_Delete => "Delete",
        keysym::XK_Left => "ArrowLeft",
        keysym::XK_Right => "ArrowRight",
        keysym::XK_Up => "ArrowUp",
        keysym::XK_Down => "ArrowDown",
        _ => return None,
    })
}
