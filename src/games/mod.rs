//! The games: a folder for each, and what they share.

mod chess;
mod coach;
mod falling;
mod match_view;
mod puyo;
mod review;
mod room;
mod tetris;
mod tictactoe;
mod trophies;
pub mod turns;

use crate::formats::link::RoomGame;
use crate::net::Contest;
use crate::rules::play::Game;
use crate::shell::{Context, Entrance, Games, Route};
use falling::FieldView;
use match_view::MatchView;

pub const GAMES: Games =
    &[&tetris::Tetris(field_view), &puyo::Puyo(field_view), &chess::Chess, &tictactoe::TicTacToe];

/// Opens a room, with the views of its matches.
pub fn open_room(route: &Route, context: &mut Context) -> Result<Entrance, String> {
    room::open(route, match_view, context)
}

fn match_view(contest: &Contest) -> Box<dyn MatchView> {
    match contest.game.options.game {
        RoomGame::Chess => Box::new(chess::LiveChess::new(contest)),
        RoomGame::TicTacToe => Box::new(tictactoe::LiveTicTacToe::new(contest)),
        _ => Box::new(falling::LiveFields::new(contest, field_view)),
    }
}

/// Tetris and Puyo can meet in one match, so each is handed the views of both.
fn field_view(game: &Game) -> Box<dyn FieldView> {
    match game {
        Game::Tetris(game) => Box::new(tetris::Animation::new(game)),
        Game::Puyo(game) => Box::new(puyo::Animation::new(game)),
    }
}
