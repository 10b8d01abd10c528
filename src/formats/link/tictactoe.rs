//! The links of tic-tac-toe.

use super::error::{LinkError, Part};
use super::parts::{Parts, number, unknown, write};
use crate::rules::tictactoe::Mode;

/// A mode of tic-tac-toe, with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TicTacToeLink {
    /// Who plays.
    pub mode: Mode,
    /// The computer's, from 1 to 3.
    pub level: u32,
}

impl TicTacToeLink {
    pub(super) fn read(parts: &Parts) -> Result<TicTacToeLink, LinkError> {
        let mut link = TicTacToeLink { mode: parts.mode(Mode::ALL, Mode::name)?, level: 2 };
        for (name, value) in parts.options() {
            match name.as_str() {
                "level" => link.level = number(&name, &value, 1..=3)?,
                _ => return Err(unknown(Part::Option, &name, &["level"])),
            }
        }
        Ok(link)
    }

    /// The link as text, which is also the name of its tally.
    pub fn write(&self) -> String {
        let level = (self.mode == Mode::Computer).then(|| ("level", self.level.to_string()));
        write("tictactoe", self.mode.name(), level)
    }
}
