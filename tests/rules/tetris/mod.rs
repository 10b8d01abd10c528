//! The Tetris rules.

mod bags;
mod classic;
mod endings;
mod field;
mod finesse;
mod gravity;
mod handling;
mod helpers;
mod hold;
mod kicks;
mod locking;
mod modes;
mod pieces;
mod properties;
mod scoring;
mod spins;
mod versus;
