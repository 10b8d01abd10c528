//! One press of a button.

use crate::rules::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub button: Button,
    /// Whether it stays down until the piece is at the wall.
    pub is_held: bool,
}

impl Press {
    /// Time enough to reach the wall with the usual handling.
    const HELD_TICKS: u32 = 28;

    pub fn tap(button: Button) -> Press {
        Press { button, is_held: false }
    }

    /// For how long it is down.
    pub fn ticks(self) -> u32 {
        u32::from(self.is_held) * Press::HELD_TICKS
    }
}
