//! What a player does, in the order it was done.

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
    /// The whole text of the [`TextField`], as the browser has edited it.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Edited(String),
    /// Keys, each with what it types in that layout when pressed alone.
    Letters(Vec<(String, char)>),
    /// The number and name of a gamepad that has no standard mapping. Its buttons and axes come by
    /// their numbers, as in `Pad1#b7` and `Pad1#a0+`.
    #[allow(dead_code)]
    UnmappedPad(u8, String),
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
    /// Any other key that is pressed with Ctrl or Command.
    Shortcut {
        key: String,
        is_shifted: bool,
    },
    /// The clipboard's text, by the system's shortcut or on request.
    Paste(String),
    /// A file that was dropped on the window, chosen on request, or named on the command line.
    File(Vec<u8>),
    /// How a request went.
    Report(Report),
    /// The browser's Back, Forward or reload leads to the screens that were shown with this path.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Path(String),
    /// A link to open: the argument, or the page's fragment whenever it changes.
    Link(String),
    /// What has happened on the WebSocket of this number.
    SocketOpened(u32),
    SocketReceived(u32, Vec<u8>),
    SocketClosed(u32),
    WorkerReplied(Vec<u8>),
    /// It could not start, or has stopped.
    WorkerFailed,
}

impl Input {
    /// Only what shows. Space is left to choose.
    pub(super) fn typed(letter: char) -> Option<Input> {
        // macOS gives private characters for its arrows and function keys.
        let is_private = ('\u{e000}'..='\u{f8ff}').contains(&letter);
        (!letter.is_control() && letter != ' ' && !is_private).then_some(Input::Typed(letter))
    }
}

/// Where a text is being typed, for the system's input method.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextField {
    /// For a screen reader.
    pub name: &'static str,
    pub text: String,
    /// Left, top, width and height, in physical pixels.
    pub area: [i32; 4],
}

/// What the player should be told about a request. Each platform has only some of these.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(dead_code)]
pub enum Report {
    /// A file was saved at this path.
    Saved(String),
    /// A file's name, and the system's own words.
    NotSaved(String, String),
    NotOpened(String, String),
    /// The file chooser gave nothing, perhaps because there is none.
    DropAFile,
    ChooserRefused,
    EmptyClipboard,
    Copied,
    /// With the text that was to be copied.
    CopyRefused(String),
    PasteRefused,
    /// The browser may delete what is stored.
    NotPersistent,
}

/// What the system says about its player and itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// Tags such as `pt-BR`, with spaces between them and the favourite first.
    pub languages: String,
    pub reduces_motion: bool,
    /// Its main pointer is a finger.
    pub is_touch_first: bool,
    pub can_fill_screen: bool,
    pub can_vibrate: bool,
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
