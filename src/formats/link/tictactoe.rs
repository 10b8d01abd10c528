//! The links of tic-tac-toe.

use super::error::{LinkError, Part};
use super::parts::{Parts, number, unknown, write};
use crate::formats::text::quoted;
use crate::rules::tictactoe::{Board, Mark, Mode};

/// A mode of tic-tac-toe, with its options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TicTacToeLink {
    /// Who plays.
    pub mode: Mode,
    /// The computer's, from 1 to 3.
    pub level: u32,
    /// The cells that are marked already, from 0 and X's first.
    pub moves: Vec<usize>,
}

impl TicTacToeLink {
    pub(super) fn of_moves(cells: &[usize]) -> TicTacToeLink {
        TicTacToeLink { mode: Mode::TwoPlayers, level: 2, moves: cells.to_vec() }
    }

    pub(super) fn read(parts: &Parts) -> Result<TicTacToeLink, LinkError> {
        let mut link = TicTacToeLink {
            mode: parts.mode(Mode::ALL, Mode::name)?,
            ..TicTacToeLink::of_moves(&[])
        };
        for (name, value) in parts.options() {
            match name.as_str() {
                "level" => link.level = number(&name, &value, 1..=3)?,
                "moves" => {
                    link.moves = read_moves(&value).ok_or(LinkError::NotCells(quoted(&value)))?
                }
                _ => return Err(unknown(Part::Option, &name, &["level", "moves"])),
            }
        }
        Ok(link)
    }

    /// The link as text. With no moves, it is also the name of its tally.
    pub fn write(&self) -> String {
        let level = (self.mode == Mode::Computer).then(|| ("level", self.level.to_string()));
        let moves = self.moves.iter().map(|cell| (cell + 1).to_string()).collect();
        write("tictactoe", self.mode.name(), level.into_iter().chain([("moves", moves)]))
    }
}

fn read_moves(text: &str) -> Option<Vec<usize>> {
    let mut board = Board::new(Mark::X);
    let play = |digit: char| {
        (digit.to_digit(10)? as usize).checked_sub(1).filter(|&cell| board.play(cell))
    };
    text.chars().filter(|letter| !" ,.".contains(*letter)).map(play).collect()
}
