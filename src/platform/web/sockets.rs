//! The browser's WebSockets. What they hear comes with the page's other inputs.

use sapp_jsutils::JsObject;

use super::page;
use crate::platform::Input;

pub struct Sockets;

impl Sockets {
    pub fn new() -> Sockets {
        Sockets
    }

    pub fn open(&mut self, number: u32, address: String) {
        page::quadcade_open_socket(number, JsObject::string(&address));
    }

    pub fn send(&mut self, number: u32, bytes: Vec<u8>) {
        page::quadcade_send(number, JsObject::buffer(&bytes));
    }

    pub fn close(&mut self, number: u32) {
        page::quadcade_close_socket(number);
    }

    /// Only a command waits, and a page has none.
    pub fn wait(&mut self, _longest: std::time::Duration) -> Vec<Input> {
        unreachable!()
    }
}
