//! The modes that the board games share.

/// Who plays a board game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    /// A person against the computer.
    Computer,
    /// Two people at one board.
    TwoPlayers,
}

impl Mode {
    /// Every mode, in the menu's order.
    pub const ALL: &[Mode] = &[Mode::Computer, Mode::TwoPlayers];

    /// Its name in links and stored data.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Computer => "computer",
            Mode::TwoPlayers => "two-players",
        }
    }
}
