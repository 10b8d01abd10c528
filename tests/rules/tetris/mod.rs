//! The Tetris rules.

mod bags;
mod classic;
mod custom;
mod endings;
mod field;
mod finesse;
mod gravity;
mod handling;
mod helpers;
mod hold;
mod kicks;
mod league;
mod locking;
mod modes;
mod pieces;
mod properties;
mod scoring;
mod spins;
mod versus;
