//! The protocol's way of writing a move.

use crate::rules::chess::{Move, Position};

/// The legal move that is written so, such as `e7e8q`.
pub fn read_move(position: &Position, word: &str) -> Option<Move> {
    let moves = position.legal_moves();
    moves.iter().copied().find(|legal| legal.to_string().eq_ignore_ascii_case(word))
}
