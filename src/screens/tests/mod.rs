//! The whole arcade, driven as a player drives it, with no window.

mod alike;
mod chess;
mod kills;
mod layout;
mod menu;
mod monkey;
mod practice;
mod puyo;
mod replays;
mod resume;
mod review;
mod settings;
mod sound;
mod tetris;
mod tictactoe;
mod touch;
mod versus;

use super::rig;
