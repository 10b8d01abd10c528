//! Plays through one game's text.

use super::tokens::{self, Token, Tokens, unescaped};
use super::{MAX_TAGS, Record, Summary, TIME_FORFEIT, find_tag, index};
use crate::formats::text::quoted;
use crate::formats::{NotationError, PgnFault, WordFault, fen, san};
use crate::rules::chess::{Ending, Game, Position, Side};

/// Reads the first game in the text. A FEN alone is a game with no moves.
///
/// A result that the last position doesn't explain is [`Ending::Recorded`], unless the Termination
/// tag tells of a resignation, an agreed draw or a loss on time.
pub fn read(text: &str) -> Result<Record, NotationError> {
    read_listed(text, &index(text)?[0])
}

/// Reads a game that [`index`] found in `file`.
pub fn read_listed(file: &str, game: &Summary) -> Result<Record, NotationError> {
    let text = &file[game.range.clone()];
    let mut tags = Vec::new();
    let mut tokens = Tokens::new(text);
    while let Some(Token::Tag { name, value }) = tokens.next() {
        if tags.len() == MAX_TAGS {
            return Err(NotationError::Pgn(PgnFault::TooManyTags));
        }
        tags.push((name.to_owned(), unescaped(value)));
    }
    let mut game = Game::new(start(&tags)?);
    play_movetext(&mut game, &text[tokens.start..], &tags)?;
    Ok(Record { tags, game })
}

fn start(tags: &[(String, String)]) -> Result<Position, NotationError> {
    const ORTHODOX: [&str; 8] =
        ["", "?", "standard", "chess", "normal", "classical", "from position", "fromposition"];
    let variant = find_tag(tags, "Variant").unwrap_or_default().trim_ascii();
    if !ORTHODOX.iter().any(|name| name.eq_ignore_ascii_case(variant)) {
        return Err(NotationError::Variant(quoted(variant)));
    }
    match find_tag(tags, "FEN").unwrap_or_default() {
        "" => Ok(Position::start()),
        text => fen::read(text).map_err(|why| NotationError::InFen(Box::new(why))),
    }
}

/// Plays the moves, then records the result that they or the tags give.
pub fn play_movetext(
    game: &mut Game,
    text: &str,
    tags: &[(String, String)],
) -> Result<(), NotationError> {
    let mut result = find_tag(tags, "Result").and_then(tokens::result);
    for token in Tokens::new(text) {
        match token {
            Token::Word(word) => play(game, word)?,
            Token::Number(_) | Token::Result("*") => {}
            Token::Result(given) => result = Some(given),
            Token::Tag { name, .. } => {
                return Err(refuse(
                    game,
                    NotationError::Word(quoted(name), WordFault::TagAmongMoves),
                ));
            }
            Token::Fault(why) => return Err(refuse(game, NotationError::Pgn(why))),
        }
    }
    let winner = match result {
        Some("1-0") => Some(Side::White),
        Some("0-1") => Some(Side::Black),
        Some(_) => None,
        None => return Ok(()),
    };
    let termination = find_tag(tags, "Termination").unwrap_or_default().to_ascii_lowercase();
    let says = |endings: &[&str]| endings.iter().any(|words| termination.ends_with(words));
    game.record_ending(match winner {
        _ if says(&[TIME_FORFEIT, "on time"]) => Ending::Timeout { winner },
        Some(winner) if says(&["resignation", "resigned", "resigns"]) => {
            Ending::Resignation { winner }
        }
        None if says(&["agreement", "agreed"]) => Ending::Agreement,
        _ => Ending::Recorded { winner },
    });
    Ok(())
}

fn play(game: &mut Game, word: &str) -> Result<(), NotationError> {
    match san::read(game.position(), word) {
        Ok(m) if game.play(m) => Ok(()),
        Ok(_) => Err(refuse(game, NotationError::Pgn(PgnFault::TooManyPlies))),
        Err(why) => Err(refuse(game, why)),
    }
}

fn refuse(game: &Game, why: NotationError) -> NotationError {
    let (number, side) = (game.position().fullmove_number(), game.position().side_to_move());
    NotationError::AtMove(side, number, Box::new(why))
}
