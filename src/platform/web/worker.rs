//! The Web Worker that runs a [`Service`]. It is a second instance of this same wasm, whose `main`
//! stops at [`serve_if_worker`]. The other half is `assets/page/worker.js`.
#![allow(unsafe_code)]

use std::cell::RefCell;

use sapp_jsutils::JsObject;

use super::{page, sound};
use crate::platform::NewBand;
use crate::platform::service::{NewService, Service};

thread_local! {
    static SERVICE: RefCell<Option<Box<dyn Service>>> = const { RefCell::new(None) };
}

// SAFETY: the page and the worker's script supply these with the same signatures.
#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn quadcade_is_worker() -> u32;
    /// The length of the oldest message not yet taken, or 0 if there is none.
    safe fn quadcade_message_length() -> usize;
    fn quadcade_take_message(room: *mut u8);
    fn quadcade_reply(bytes: *const u8, length: usize);
}

/// The page's end.
pub struct Worker;

impl Worker {
    /// The first message starts it.
    pub fn send(&mut self, message: Vec<u8>, _new: NewService) {
        page::quadcade_tell_worker(JsObject::buffer(&message));
    }
}

/// The page starts one worker for the service, and another for the band.
pub fn serve_if_worker(new: NewService, new_band: NewBand) -> bool {
    let is_worker = quadcade_is_worker() != 0;
    sound::offer_band(new_band);
    SERVICE.set(is_worker.then(new));
    is_worker
}

/// Takes the messages and does one step. Says whether there is more to do.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn quadcade_work() -> bool {
    SERVICE.with_borrow_mut(|service| {
        let Some(service) = service else { return false };
        while let length @ 1.. = quadcade_message_length() {
            let mut message = vec![0; length];
            // SAFETY: the script writes the `length` bytes that it has just told of.
            unsafe { quadcade_take_message(message.as_mut_ptr()) };
            service.receive(&message);
        }
        // SAFETY: the script copies the bytes before it returns.
        service.step(&mut |reply| unsafe { quadcade_reply(reply.as_ptr(), reply.len()) })
    })
}
