//! The browser. The other half of each function is in `assets/page`.

mod input;
mod local_storage;
mod page;
mod sockets;
mod sound;
mod worker;

use sapp_jsutils::JsObject;

pub use input::{InputSource, preferences};
pub use local_storage::open_storage;
pub use sockets::Sockets;
pub use sound::open_speaker;
pub use worker::serve_if_worker;

use super::LocalTime;

pub const HAS_PAGE: bool = true;

/// A page has no command line. Being constant, this also keeps clap and the commands out of the wasm.
pub const fn arguments() -> Option<std::env::ArgsOs> {
    None
}

/// Only a command asks for a folder, and a page has none.
pub fn storage_in(_folder: std::path::PathBuf) -> Box<dyn super::Storage> {
    unreachable!()
}

/// The page has turned a file into UTF-8, and storage holds nothing else.
pub fn decode(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

pub fn local_time() -> LocalTime {
    let unix_millis = page::quadcade_unix_millis() as i64;
    LocalTime { unix_millis, utc_offset: page::quadcade_utc_offset() }
}

/// A number that no other window will get.
pub fn fresh_number() -> u64 {
    page::quadcade_random().to_bits()
}

/// miniquad reads the density once, but zooming changes it.
pub fn density() -> f32 {
    page::quadcade_density()
}

pub fn insets() -> [i32; 4] {
    [0, 1, 2, 3].map(|side| page::quadcade_inset(side))
}

/// Asks for the first frame after so long. An input brings one sooner.
pub fn request_frame(after_ms: f64) {
    page::quadcade_request_frame(after_ms);
}

/// A browser allows it only after an input, so it may wait for the next one.
pub fn set_full_screen(is_on: bool) {
    page::quadcade_set_full_screen(is_on.into());
}

/// Shows `text` where it can be selected, or with none, a box to paste into.
pub fn show_text(advice: &str, text: &str, close: &str) {
    page::quadcade_show_text(
        JsObject::string(advice),
        JsObject::string(text),
        JsObject::string(close),
    );
}

pub fn vibrate() {
    page::quadcade_vibrate();
}

pub const fn has_display() -> bool {
    true
}

/// The page names its own.
pub const fn icon() -> Option<macroquad::miniquad::conf::Icon> {
    None
}

pub fn before_window() {}

/// miniquad sets a hook of its own as it starts, which shows every panic as `Any { .. }`.
pub fn after_window() {
    std::panic::set_hook(Box::new(|info| {
        page::quadcade_panic(JsObject::string(&info.to_string()))
    }));
}

/// For screen readers, and for the words of the page itself.
pub fn set_language(tag: &str) {
    page::quadcade_set_language(JsObject::string(tag));
}

/// Fills `#status` or `#board`.
pub fn show_page_text(element: &str, text: &str) {
    page::quadcade_set_text(JsObject::string(element), JsObject::string(text));
}

/// Gives each screen of `path`, a JSON array, an entry in the browser's history, and puts `link`
/// in the address.
pub fn show_path(path: &str, link: &str) {
    page::quadcade_show_path(JsObject::string(path), JsObject::string(link));
}

/// Asks the browser never to delete what is stored. A refusal comes as an input.
pub fn ask_to_persist() {
    page::quadcade_persist();
}

/// The game's public address. Links are passed on after it.
pub fn site_address() -> String {
    page::text(page::quadcade_address()).unwrap_or_default()
}

/// The list of brokers in the page.
pub fn site_brokers() -> Option<String> {
    page::text(page::quadcade_brokers())
}

/// From the system's generator, and fit for keys.
pub fn secret() -> [u8; 32] {
    let mut bytes = Vec::new();
    page::quadcade_secret().to_byte_buffer(&mut bytes);
    bytes.try_into().expect("the page gives 32 bytes")
}
