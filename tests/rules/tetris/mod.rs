//! The Tetris rules.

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
