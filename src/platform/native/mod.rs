//! Linux, Windows and macOS.

#[cfg_attr(test, path = "fixed_calendar.rs")]
mod calendar;
#[cfg_attr(test, path = "seeded_chance.rs")]
mod chance;
mod clock;
#[cfg(windows)]
mod console;
mod downloads;
mod encoding;
mod files;
mod folder;
#[cfg_attr(
    not(any(windows, target_os = "macos", all(target_os = "linux", feature = "gamepad"))),
    path = "gamepad/absent.rs"
)]
mod gamepad;
mod icon;
mod input;
#[cfg_attr(target_os = "linux", path = "input_method/x11.rs")]
#[cfg_attr(not(target_os = "linux"), path = "input_method/miniquad.rs")]
mod input_method;
mod sockets;
mod sound;
// What miniquad leaves undone. Its loop sleeps until the window has an event; `schedule_update`
// doesn't end that sleep, and from another thread can make it panic. So each system has its own way
// to wake it, and to hear of dropped files.
#[cfg_attr(target_os = "linux", path = "system/x11.rs")]
#[cfg_attr(target_os = "macos", path = "system/macos.rs")]
#[cfg_attr(windows, path = "system/windows.rs")]
mod system;
mod timing;
mod worker;

use std::panic;

pub use calendar::local_time;
pub use chance::{fresh_number, secret};
pub use encoding::decode;
pub use folder::{open_storage, storage_in};
pub use icon::icon;
pub use input::InputSource;
pub use sockets::Sockets;
pub use sound::open_speaker;
pub use worker::serve_if_worker;

use super::Preferences;

pub const HAS_PAGE: bool = false;

/// The command line, which only the desktop has.
pub fn arguments() -> Option<std::env::ArgsOs> {
    Some(std::env::args_os())
}

pub fn density() -> f32 {
    macroquad::miniquad::window::dpi_scale()
}

pub fn insets() -> [i32; 4] {
    [0; 4]
}

pub fn preferences() -> Preferences {
    let languages = Vec::from_iter(sys_locale::get_locales()).join(" ");
    Preferences { languages, can_fill_screen: true, ..Preferences::default() }
}

/// miniquad's loop has no timer, so it does not wait.
pub fn request_frame(_after_ms: f64) {
    macroquad::miniquad::window::schedule_update();
}

pub fn set_full_screen(is_on: bool) {
    macroquad::miniquad::window::set_fullscreen(is_on);
}

/// The desktop's clipboard refuses nothing.
pub fn show_text(_advice: &str, _text: &str, _close: &str) {}

pub fn vibrate() {}

/// False if it is plain, without trying, that no window can open.
pub fn has_display() -> bool {
    !cfg!(target_os = "linux") || std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty())
}

/// miniquad panics when it can't open a window; a player gets one line instead.
pub fn before_window() {
    #[cfg(windows)]
    console::close_if_ours();
    panic::set_hook(Box::new(|info| {
        let payload = info.payload();
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let message = message.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        let cause = match std::env::var("DISPLAY") {
            _ if !has_display() => "there is no display (DISPLAY is not set)".to_owned(),
            Ok(name) if message.contains("XOpenDisplay") => {
                format!("display {name} does not answer")
            }
            _ => format!("no window system with OpenGL was found ({})", message.replace('\n', " ")),
        };
        eprintln!("quadcade: can't open a window: {cause}");
        std::process::exit(1);
    }));
}

pub fn after_window() {
    drop(panic::take_hook());
    // Or the input method opens at every focus, and takes the keys.
    #[cfg(windows)]
    macroquad::miniquad::window::set_ime_enabled(false);
}

/// A window has no page to write on.
pub fn show_page_text(_element: &str, _text: &str) {}

pub fn set_language(_tag: &str) {}

/// A window has no address bar.
pub fn show_path(_path: &str, _link: &str) {}

/// Nothing but the player deletes a file.
pub fn ask_to_persist() {}

/// Where the game is on the web, if the player has said. Links are passed on after it.
pub fn site_address() -> String {
    std::env::var("QUADCADE_ADDRESS").unwrap_or_default()
}

/// The list of brokers, if one is set.
pub fn site_brokers() -> Option<String> {
    Some(std::env::var_os("QUADCADE_RELAYS")?.to_string_lossy().into_owned())
}
