//! A whole game of chess, as a link's `fen` and `moves`.

use super::{NotationError, fen, pgn};
use crate::rules::chess::{Game, Position};

/// A link to the game for two players: `chess/two-players?moves=e2e4.e7e5`.
///
/// It has none of the characters that chat programs take for emphasis or for the end of an address.
/// A resignation, agreement or flag follows the moves as a result.
pub fn chess_link(game: &Game) -> String {
    let mut link = "chess/two-players".to_owned();
    let mut before = "?moves=";
    if *game.start() != Position::start() {
        link += &format!("?fen={}", fen::write(game.start()).replace(' ', "+"));
        before = "&moves=";
    }
    for m in game.moves() {
        link += std::mem::replace(&mut before, ".");
        link += &m.to_string();
    }
    if game.ending() != game.ending_on_board() {
        link += before;
        link += pgn::result(game);
    }
    link
}

pub(super) fn read_game(fen: &str, moves: &str) -> Result<Game, NotationError> {
    let start = if fen.is_empty() { Ok(Position::start()) } else { fen::read(fen) };
    let mut game = Game::new(start.map_err(|why| NotationError(format!("in the FEN, {why}")))?);
    pgn::play_movetext(&mut game, &spaced(moves), &[])?;
    Ok(game)
}

/// Puts spaces for whatever parts the moves, and between coordinate moves that run together.
fn spaced(moves: &str) -> String {
    let mut text = String::new();
    for (at, letter) in moves.char_indices() {
        let (before, after) = moves.as_bytes().split_at(at);
        let is_in_draw =
            before.ends_with(b"1") && matches!(after, [b'/', b'2'] | [b'/', b'2', b'-', ..]);
        if ends_in_coordinates(text.as_bytes())
            && matches!(after, [b'-', ..] | [b'a'..=b'h', b'1'..=b'8', ..])
        {
            text.push(' ');
        }
        let parts = matches!(letter, '+' | '_' | ';' | '|' | '~') || letter == '/' && !is_in_draw;
        text.push(if parts { ' ' } else { letter });
    }
    text
}

fn ends_in_coordinates(text: &[u8]) -> bool {
    let ([text @ .., b'q' | b'r' | b'b' | b'n'] | text) = text;
    matches!(text, [.., b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8'])
}
