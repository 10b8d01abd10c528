//! Stands in for gamepads in a build that has none.

use super::system::Waker;
use crate::platform::Input;

pub struct Gamepads;

impl Gamepads {
    pub fn watch(_waker: Waker) -> Gamepads {
        Gamepads
    }

    pub fn inputs(&self) -> impl Iterator<Item = (std::time::Instant, Input)> {
        std::iter::empty()
    }
}
