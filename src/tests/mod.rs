//! The whole arcade, driven as a player drives it, with no window.

mod alike;
mod chess;
mod fifth_game;
mod keeping;
mod kills;
mod layout;
mod menu;
mod monkey;
mod opening;
mod practice;
mod puyo;
mod records;
mod reload;
mod replays;
mod resume;
mod review;
mod settings;
mod slips;
mod sound;
mod tetris;
mod tictactoe;
mod touch;
mod two_windows;
mod versus;
mod windows;
