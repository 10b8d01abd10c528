//! The Tetris rules, through the library's public face.
//!
//! A test that draws a field opts out of rustfmt, so that its rows stay one under another.

mod bags;
mod classic;
mod endings;
mod field;
mod gravity;
mod handling;
mod helpers;
mod hold;
mod kicks;
mod locking;
mod pieces;
mod properties;
mod scoring;
mod spins;
