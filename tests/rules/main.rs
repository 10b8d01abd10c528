//! The rules, through the library's public face.
//!
//! A test that draws a field opts out of rustfmt, so that its rows stay one under another.

mod chess;
mod puyo;
mod tetris;
mod tictactoe;
