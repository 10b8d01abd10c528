//! The browser and the desktop behind one face. Only this module knows which it runs on.

mod graphics;
mod input;
mod time;
// The browser mixes for itself, but tests of the sound listen through this one everywhere.
#[cfg(any(test, not(target_arch = "wasm32")))]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
mod mixer;
mod service;
mod signals;
mod speaker;
mod storage;
mod window;

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use native as host;
#[cfg(target_arch = "wasm32")]
use web as host;

pub use graphics::{Bitmap, Corner, Graphics, Picture, Quad};
pub use host::{
    HAS_PAGE, InputSource, Sockets, arguments, ask_to_persist, decode, fresh_number, has_display,
    local_time, open_speaker, open_storage, preferences, request_frame, secret, serve_if_worker,
    set_full_screen, set_language, show_page_text, show_path, show_text, site_address,
    site_brokers, storage_in, vibrate,
};
pub use input::{Input, Pointer, PointerPhase, Preferences, Report, TextField, TimedInput};
#[cfg(test)]
pub use mixer::SharedMixer;
pub use service::Service;
pub use signals::{Signal, send_signal};
pub use speaker::{Band, MusicOrder, NewBand, SAMPLE_RATE, Speaker, Stereo};
#[cfg(any(test, fuzzing))]
pub use storage::MemoryStorage;
pub use storage::{MAX_DOCUMENT_BYTES, Storage, StorageError};
pub use time::LocalTime;
pub use window::{Viewport, open_window, viewport};
