//! Plays through one game's text.

use super::languages::{Language, OTHERS};
use super::tokens::{self, Token, Tokens, unescaped};
use super::{MAX_TAGS, Record, Summary, TIME_FORFEIT, find_tag, index};
use crate::formats::text::quoted;
use crate::formats::{NotationError, PgnFault, WordFault, fen, san};
use crate::rules::chess::{Ending, Game, Move, Position, Side};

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
    let game = in_any_language(start(&tags)?, &text[tokens.start..], &tags)?;
    Ok(Record { tags, game })
}

/// English comes first. Failing that, every language in which the moves are legal must agree.
fn in_any_language(
    start: Position,
    text: &str,
    tags: &[(String, String)],
) -> Result<Game, NotationError> {
    let attempt = |language| {
        let mut game = Game::new(start);
        match play_in(language, &mut game, text, tags) {
            Ok(()) => Ok(game),
            Err(error) => Err((game.moves().len(), error)),
        }
    };
    let mut furthest = match attempt(Language::English) {
        Ok(read) => return Ok(read),
        Err(failure) => failure,
    };
    let mut found = None;
    for language in OTHERS {
        match attempt(language) {
            Ok(read) if found.as_ref().is_none_or(|other| *other == read) => found = Some(read),
            Ok(_) => return Err(NotationError::Pgn(PgnFault::UnknownLanguage)),
            Err(failure) if failure.0 > furthest.0 => furthest = failure,
            Err(_) => {}
        }
    }
    found.ok_or(furthest.1)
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
    play_in(Language::English, game, text, tags)
}

fn play_in(
    language: Language,
    game: &mut Game,
    text: &str,
    tags: &[(String, String)],
) -> Result<(), NotationError> {
    let mut result = find_tag(tags, "Result").and_then(tokens::result);
    let mut tokens = Tokens::new(text).peekable();
    while let Some(token) = tokens.next() {
        match token {
            // A novelty or a diagram, unless it may be a piece that has come adrift from its square.
            Token::Word(mark @ ("N" | "D")) => {
                if let Some(Token::Word(next)) = tokens.peek()
                    && OTHERS.iter().any(|&any| {
                        read_move(any, game.position(), &format!("{mark}{next}")).is_ok()
                    })
                {
                    let fault = NotationError::Word(
                        quoted(&format!("{mark} {next}")),
                        WordFault::Ambiguous,
                    );
                    return Err(refuse(game, fault));
                }
            }
            Token::Word(word) => play(language, game, word)?,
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

/// An error quotes the word as it was written.
fn read_move(language: Language, position: &Position, word: &str) -> Result<Move, NotationError> {
    let as_written = |fault| NotationError::Word(quoted(word), fault);
    let english = match language.to_english(word) {
        _ if san::is_null_move(word) => return san::read_recorded(position, word),
        english => english.ok_or_else(|| as_written(WordFault::NotAMove))?,
    };
    // Away from the last ranks, an N after a move marks a novelty.
    let bare =
        english.strip_suffix('N').filter(|bare| bare.ends_with(|last| "234567+!?".contains(last)));
    san::read(position, bare.unwrap_or(&english)).map_err(|error| match error {
        NotationError::Word(_, fault) => as_written(fault),
        other => other,
    })
}

fn play(language: Language, game: &mut Game, word: &str) -> Result<(), NotationError> {
    match read_move(language, game.position(), word) {
        Ok(m) if game.play_recorded(m) => Ok(()),
        Ok(_) => Err(refuse(game, NotationError::Pgn(PgnFault::TooManyPlies))),
        Err(why) => Err(refuse(game, why)),
    }
}

fn refuse(game: &Game, why: NotationError) -> NotationError {
    let (number, side) = (game.position().fullmove_number(), game.position().side_to_move());
    NotationError::AtMove(side, number, Box::new(why))
}
