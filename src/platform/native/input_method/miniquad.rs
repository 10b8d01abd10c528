//! miniquad's own input method, which it has on Windows but not yet on macOS.

use macroquad::miniquad::window;

use crate::platform::native::system::Waker;
use crate::platform::{Input, TextField};

pub struct InputMethod;

impl InputMethod {
    /// Its letters come as miniquad's characters.
    pub const READS_KEYS: bool = false;

    pub fn open(_waker: &Waker, field: &TextField) -> Option<InputMethod> {
        let [x, y, _, height] = field.area;
        window::set_ime_enabled(true);
        window::set_ime_position(x, y + height);
        Some(InputMethod)
    }

    /// It is not done on a drop, since miniquad panics if it is told while its window closes.
    pub fn close(self) {
        window::set_ime_enabled(false);
    }

    pub fn poll(&mut self, _is_held_over: bool) -> Option<Vec<Input>> {
        Some(Vec::new())
    }

    pub fn finish(&mut self) -> Vec<Input> {
        Vec::new()
    }
}
