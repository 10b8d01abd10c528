//! The functions that the page's script supplies. An object passed by value is the receiver's.
#![allow(unsafe_code)]

use sapp_jsutils::JsObject;

// SAFETY: these take and return only numbers and handles, and never touch the wasm's memory.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    pub safe fn quadcade_now() -> f64;
    pub safe fn quadcade_request_frame(after_ms: f64);
    pub safe fn quadcade_unix_millis() -> f64;
    pub safe fn quadcade_random() -> f64;
    pub safe fn quadcade_utc_offset() -> i32;
    pub safe fn quadcade_density() -> f32;
    /// In physical pixels: 0 top, 1 right, 2 bottom, 3 left.
    pub safe fn quadcade_inset(side: u32) -> i32;
    /// The flags of `Preferences`, by their order.
    pub safe fn quadcade_preference(index: u32) -> u32;
    pub safe fn quadcade_languages() -> JsObject;
    pub safe fn quadcade_set_language(tag: JsObject);
    pub safe fn quadcade_set_full_screen(is_on: u32);
    pub safe fn quadcade_panic(message: JsObject);
    pub safe fn quadcade_set_text(element: JsObject, text: JsObject);
    pub safe fn quadcade_show_path(path: JsObject, link: JsObject);
    pub safe fn quadcade_persist();
    /// The game's public address, without its fragment.
    pub safe fn quadcade_address() -> JsObject;
    pub safe fn quadcade_brokers() -> JsObject;
    pub safe fn quadcade_secret() -> JsObject;
    pub safe fn quadcade_open_socket(number: u32, address: JsObject);
    pub safe fn quadcade_send(number: u32, bytes: JsObject);
    pub safe fn quadcade_close_socket(number: u32);
    pub safe fn quadcade_tell_worker(message: JsObject);
    /// Whether frames must go on while the page is hidden.
    pub safe fn quadcade_keep_awake(is_on: u32);
    pub safe fn quadcade_save(name: JsObject, text: JsObject);
    pub safe fn quadcade_choose_file();
    pub safe fn quadcade_copy(text: JsObject, is_link: u32);
    pub safe fn quadcade_show_text(advice: JsObject, text: JsObject, close: JsObject);
    pub safe fn quadcade_show_field(
        name: JsObject,
        text: JsObject,
        x: i32,
        y: i32,
        width: i32,
        height: i32,
    );
    pub safe fn quadcade_hide_field();
    pub safe fn quadcade_vibrate();
    pub safe fn quadcade_claim_control(is_claimed: u32);
    pub safe fn quadcade_paste();
    /// Queues whatever has changed on the gamepads, which send no events of their own.
    pub safe fn quadcade_read_gamepads();
    /// The oldest input not yet taken, or null.
    pub safe fn quadcade_next_input() -> JsObject;
    /// Whether a storage call since the last time of asking failed: 0 no, 1 full, 2 blocked.
    pub safe fn quadcade_take_storage_error() -> u32;
    /// Moves a stored value to a free key, and returns that key.
    pub safe fn quadcade_set_aside(key: JsObject) -> JsObject;
}

/// `None` for null, which sapp_jsutils.js hands over as undefined, so that `is_nil` never sees it.
pub fn present(object: JsObject) -> Option<JsObject> {
    (!object.is_nil() && !object.is_undefined()).then_some(object)
}

/// The text of a string object, or `None` for null.
pub fn text(object: JsObject) -> Option<String> {
    present(object).map(|object| {
        let mut text = String::new();
        object.to_string(&mut text);
        text
    })
}
