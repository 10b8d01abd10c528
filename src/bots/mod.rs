//! Computer players, and the move generators that they search with.

pub mod chess;
pub mod jobs;
pub mod network;
pub mod puyo;
pub mod puzzles;
pub mod review;
pub mod seat;
pub mod solving;
pub mod tetris;
pub mod thinking;
pub mod tictactoe;
pub mod worker;
