//! A game of chess as a match: the board, the hand that moves on it, and the panel beside it.

mod input;
mod shell;
mod show;
mod state;

pub use state::ChessScreen;
