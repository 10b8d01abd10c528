//! What a player does, in the order it was done.

use super::Preferences;

/// An input and its time, in milliseconds on the clock that frames are timed by.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedInput {
    pub time: f64,
    pub input: Input,
}

/// Keys go by their `KeyboardEvent.code` names on every platform: `KeyA`, `ArrowLeft`, `Space`.
/// A gamepad's buttons are keys too: `Pad`, its number from 1, and one of `Left`, `Right`, `Up`,
/// `Down`, `StickUp`, `South`, `East`, `West`, `North`, `L1`, `R1`, `Start` and `Select`.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    KeyDown {
        key: String,
        repeat: bool,
    },
    KeyUp {
        key: String,
    },
    /// The letter that the key just pressed has in the player's own layout.
    Typed(char),
    Pointer(Pointer),
    /// Pixels to scroll; down is positive.
    Wheel(i32),
    /// No key-ups follow for the keys that were down.
    FocusLost,
    /// The system's preferences have changed.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Preferences(Preferences),
    /// The browser left full screen by its own key.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    LeftFullScreen,
    /// The system's shortcut for copying.
    Copy,
    /// The clipboard's text, by the system's shortcut or on request.
    Paste(String),
    /// A file that was dropped on the window, chosen on request, or named on the command line.
    File(Vec<u8>),
    /// A request was carried out, and the player should be told this.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    News(String),
    /// A request failed, and the player should be told this.
    Trouble(String),
    /// A link to open: the argument, or the page's fragment whenever it changes.
    Link(String),
}

impl Input {
    /// Only what shows and needs no accent key. Space is left to choose.
    pub(super) fn typed(letter: char) -> Option<Input> {
        letter.is_ascii_graphic().then_some(Input::Typed(letter))
    }
}

/// The mouse or one finger, in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pointer {
    pub id: u32,
    pub phase: PointerPhase,
    pub x: i32,
    pub y: i32,
    pub is_touch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}
