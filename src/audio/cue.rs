//! What the screens ask to hear.

/// A short effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    MenuMove,
    MenuChoose,
    MenuBack,
    /// A number of the countdown, and its end.
    Count,
    Go,
    Move,
    Turn,
    /// A turn into a spin's slot.
    Wedge,
    Lock,
    Drop,
    Hold,
    /// One to four rows.
    Clear(u8),
    Spin,
    /// From 1; each is higher than the last, up to a top note.
    Combo(u8),
    PerfectClear,
    LevelUp,
    Danger,
    GameOver,
    Win,
    /// A pair of puyos comes to rest.
    Land,
    /// A chain's link, from 1; each is higher than the last, up to the 19th.
    Pop(u8),
    /// This many rocks fell.
    Rocks(u8),
    /// An attack reaches the other tray.
    Send,
    /// An attack cancels rocks that waited.
    Offset,
    Undo,
    /// A chess piece is put down, takes another, or gives check.
    Place,
    Capture,
    Check,
    /// The pen strokes of tic-tac-toe.
    Cross,
    Nought,
    Refuse,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Korobeiniki,
    Puyo,
    Menu,
    Chess,
    TicTacToe,
    /// Calm, for lessons, puzzles and play with no clock.
    Study,
    /// Two more for Tetris.
    Drive,
    Night,
    /// For versus.
    Duel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Music {
    /// The next tune starts from its beginning.
    Off,
    /// Like `Off`, while the tune that is coming is made ready to start on time.
    Ready(Tune),
    /// Silent, keeping its place.
    Paused,
    /// Any other tune fades out first.
    Playing(Tune),
}

/// Each from 0, silent, to [`Volumes::MOST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volumes {
    pub music: u8,
    pub effects: u8,
}

impl Volumes {
    pub const MOST: u8 = 10;
}

/// All that one frame asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cues {
    pub sounds: Vec<Sound>,
    pub music: Music,
    pub volumes: Volumes,
    /// From 0 to [`Cues::MOST_INTENSITY`]. Each step adds a layer to the tune.
    pub intensity: u8,
    /// Where this frame's effects are, from -100 on the left to 100 on the right.
    pub pan: i8,
}

impl Cues {
    pub const MOST_INTENSITY: u8 = 3;
}
