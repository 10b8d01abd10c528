//! The browser and the desktop behind one face. Only this module knows which it runs on.

mod graphics;
mod input;
// The browser mixes for itself, but tests of the sound listen through this one everywhere.
#[cfg(any(test, not(target_arch = "wasm32")))]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
mod mixer;
mod signals;
mod speaker;
mod storage;
mod window;

#[cfg(not(target_arch = "wasm32"))]
#[path = "native/mod.rs"]
mod host;
#[cfg(target_arch = "wasm32")]
#[path = "web/mod.rs"]
mod host;

pub use graphics::{Bitmap, Corner, Graphics, Picture, Quad};
pub use host::{
    HAS_PAGE, InputSource, address_of, arguments, copy_text, has_display, local_time, open_speaker,
    open_storage, preferences, request_frame, set_full_screen, show_link, show_page_text,
};
pub use input::{Input, Pointer, PointerPhase, TimedInput};
#[cfg(test)]
pub use mixer::SharedMixer;
pub use signals::{Signal, send_signal};
pub use speaker::{Clip, SAMPLE_RATE, Speaker};
#[cfg(any(test, fuzzing))]
pub use storage::MemoryStorage;
pub use storage::{MAX_DOCUMENT_BYTES, STORAGE_IS_FULL, Storage};
pub use window::{Viewport, open_window, viewport};

/// A moment, with the offset of the player's clock at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    pub unix_millis: i64,
    /// Minutes east of UTC.
    pub utc_offset: i32,
}

/// What the system says about its player and itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub reduces_motion: bool,
    /// Its main pointer is a finger.
    pub is_touch_first: bool,
    pub can_fill_screen: bool,
}
