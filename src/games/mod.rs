//! The games: a folder for each, and what they share.

mod chess;
mod falling;
mod puyo;
mod tetris;
mod tictactoe;
pub mod turns;

use crate::rules::play::Game;
use crate::shell::Games;
use falling::FieldView;

pub const GAMES: Games =
    &[&tetris::Tetris(field_view), &puyo::Puyo(field_view), &chess::Chess, &tictactoe::TicTacToe];

/// Tetris and Puyo can meet in one match, so each is handed the views of both.
fn field_view(game: &Game) -> Box<dyn FieldView> {
    match game {
        Game::Tetris(game) => Box::new(tetris::Animation::new(game)),
        Game::Puyo(game) => Box::new(puyo::Animation::new(game)),
    }
}
