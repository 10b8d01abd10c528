//! The page's events. They come by the page's own queue, since miniquad drops their times and
//! some of their keys.

use sapp_jsutils::JsObject;

use super::page;
use super::sockets::Sockets;
use super::worker::Worker;
use crate::platform::{Input, Pointer, PointerPhase, Preferences, Report, TextField, TimedInput};

pub struct InputSource {
    pub sockets: Sockets,
    pub worker: Worker,
}

impl InputSource {
    pub fn new() -> InputSource {
        InputSource { sockets: Sockets::new(), worker: Worker }
    }

    pub fn keep_awake(&mut self, is_on: bool) {
        page::quadcade_keep_awake(is_on.into());
    }

    /// How it went comes as an input.
    pub fn copy(&mut self, text: &str, is_link: bool) {
        page::quadcade_copy(JsObject::string(text), is_link.into());
    }

    pub fn claim_control(&mut self, is_claimed: bool) {
        page::quadcade_claim_control(is_claimed.into());
    }

    pub fn show_field(&mut self, field: Option<TextField>) {
        let Some(TextField { name, text, area: [x, y, width, height] }) = field else {
            return page::quadcade_hide_field();
        };
        page::quadcade_show_field(
            JsObject::string(name),
            JsObject::string(&text),
            x,
            y,
            width,
            height,
        );
    }

    /// Asks for the clipboard's text, which comes as an input.
    pub fn request_paste(&mut self) {
        page::quadcade_paste();
    }

    /// Opens the browser's file chooser. The file comes as an input.
    pub fn request_file(&mut self) {
        page::quadcade_choose_file();
    }

    /// Hands the player a file, as a download.
    pub fn save_file(&mut self, name: &str, text: &str) {
        page::quadcade_save(JsObject::string(name), JsObject::string(text));
    }

    /// The time now, and the inputs since the last call, each with the time that it happened.
    pub fn poll(&mut self) -> (f64, Vec<TimedInput>) {
        page::quadcade_read_gamepads();
        let now = page::quadcade_now();
        let mut inputs = Vec::new();
        while let Some(event) = page::present(page::quadcade_next_input()) {
            // An age, unlike a time, is small enough for the f32 that sapp-jsutils carries.
            let time = now - f64::from(event.field_f32("age"));
            let Some(input) = read(&event) else { continue };
            let letter = matches!(input, Input::KeyDown { .. }).then(|| event.field_u32("id"));
            inputs.push(TimedInput { time, input });
            if let Some(input) = letter.and_then(char::from_u32).and_then(Input::typed) {
                inputs.push(TimedInput { time, input });
            }
        }
        (now, inputs)
    }
}

fn read(event: &JsObject) -> Option<Input> {
    let text = || page::text(event.field("text")).unwrap_or_default();
    let number = |name| event.field_f32(name) as i32;
    let bytes = || {
        let mut bytes = Vec::new();
        event.field("bytes").to_byte_buffer(&mut bytes);
        bytes
    };
    let pointer = |phase| {
        let (id, is_touch) = (event.field_u32("id"), number("flag") != 0);
        Input::Pointer(Pointer { id, phase, x: number("x"), y: number("y"), is_touch })
    };
    Some(match page::text(event.field("type"))?.as_str() {
        "keydown" => Input::KeyDown { key: text(), repeat: number("flag") != 0 },
        "keyup" => Input::KeyUp { key: text() },
        "pointerdown" => pointer(PointerPhase::Down),
        "pointermove" => pointer(PointerPhase::Move),
        "pointerup" => pointer(PointerPhase::Up),
        "pointercancel" => pointer(PointerPhase::Cancel),
        "wheel" => Input::Wheel(number("y")),
        "blur" => Input::FocusLost,
        "preferences" => Input::Preferences(preferences()),
        "leftfullscreen" => Input::LeftFullScreen,
        "file" => Input::File(bytes()),
        "opened" => Input::SocketOpened(event.field_u32("id")),
        "received" => Input::SocketReceived(event.field_u32("id"), bytes()),
        "closed" => Input::SocketClosed(event.field_u32("id")),
        "replied" => Input::WorkerReplied(bytes()),
        "workerfailed" => Input::WorkerFailed,
        "copy" => Input::Copy,
        "shortcut" => Input::Shortcut { key: text(), is_shifted: number("flag") != 0 },
        "copied" => Input::Report(Report::Copied),
        "letters" => Input::Letters(serde_json::from_str(&text()).ok()?),
        "unmappedpad" => Input::UnmappedPad(event.field_u32("id") as u8, text()),
        "edited" => Input::Edited(text()),
        "paste" => Input::Paste(text()),
        "notopened" => Input::Report(Report::NotOpened(text(), page::text(event.field("cause"))?)),
        "chooserrefused" => Input::Report(Report::ChooserRefused),
        "copyrefused" => Input::Report(Report::CopyRefused(text())),
        "pasterefused" => Input::Report(Report::PasteRefused),
        "notpersistent" => Input::Report(Report::NotPersistent),
        "path" => Input::Path(text()),
        "link" => Input::Link(text()),
        _ => return None,
    })
}

pub fn preferences() -> Preferences {
    let [reduces_motion, is_touch_first, can_fill_screen, can_vibrate] =
        [0, 1, 2, 3].map(|index| page::quadcade_preference(index) != 0);
    let languages = page::text(page::quadcade_languages()).unwrap_or_default();
    Preferences { languages, reduces_motion, is_touch_first, can_fill_screen, can_vibrate }
}
