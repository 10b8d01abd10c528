//! Computer players, and the move generators that they search with.

pub mod chess;
pub mod puyo;
pub mod review;
pub mod seat;
pub mod tetris;
pub mod tictactoe;
