//! Plays through one game's text.

use super::growth::Growth;
use super::languages::{Language, OTHERS};
use super::tokens::{self, Token, Tokens, unescaped};
use super::{MAX_TAGS, Record, Summary, TIME_FORFEIT, Tree, find_tag, index};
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
    let (mut tags, mut tokens, mut tags_end) = (Vec::new(), Tokens::new(text), 0);
    while let Some(Token::Tag { name, value }) = tokens.next() {
        if tags.len() == MAX_TAGS {
            return Err(NotationError::Pgn(PgnFault::TooManyTags));
        }
        tags.push((name.to_owned(), unescaped(value)));
        tags_end = tokens.end;
    }
    let (game, tree) = in_any_language(start(&tags)?, &text[tags_end..], &tags)?;
    Ok(Record { tags, game, tree })
}

/// English comes first. Failing that, every language in which the moves are legal must agree.
fn in_any_language(
    start: Position,
    text: &str,
    tags: &[(String, String)],
) -> Result<(Game, Tree), NotationError> {
    let attempt = |language| {
        let mut game = Game::new(start);
        match play_in(language, &mut game, text, tags) {
            Ok(tree) => Ok((game, tree)),
            Err(error) => Err((game.moves().len(), error)),
        }
    };
    let mut furthest = match attempt(Language::English) {
        Ok(read) => return Ok(read),
        Err(failure) => failure,
    };
    let mut found: Option<(Game, Tree)> = None;
    for language in OTHERS {
        match attempt(language) {
            Ok(read) if found.as_ref().is_none_or(|other| other.0 == read.0) => {
                _ = found.get_or_insert(read)
            }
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
    play_in(Language::English, game, text, tags).map(drop)
}

fn play_in(
    language: Language,
    game: &mut Game,
    text: &str,
    tags: &[(String, String)],
) -> Result<Tree, NotationError> {
    let mut result = find_tag(tags, "Result").and_then(tokens::result);
    let (mut tokens, mut growth) = (Tokens::new(text), Growth::new(*game.position()));
    while let Some(token) = tokens.any() {
        match token {
            // A novelty or a diagram, unless it may be a piece that has come adrift from its square.
            Token::Word(mark @ ("N" | "D")) => {
                if let Some(Token::Word(next)) = tokens.clone().next()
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
                growth.signs(mark);
            }
            Token::Word(word) => {
                growth.play(play(language, game, word)?, word).map_err(NotationError::Pgn)?
            }
            Token::Comment(comment) => growth.comment(comment),
            Token::Signs(signs) => growth.signs(signs),
            Token::Open => read_variation(language, &mut tokens, text, &mut growth)
                .map_err(|why| refuse(game, NotationError::Pgn(why)))?,
            Token::Number(_) | Token::Result("*") | Token::Close => {}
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
    result.into_iter().for_each(|result| record_result(game, result, tags));
    growth.finish().map_err(NotationError::Pgn)
}

/// Reads the variation that has just opened, with those within it.
///
/// Brackets also hold prose and slips, which are no reason to refuse a game. So from the first word
/// that is no legal move, the rest of a variation is kept as a comment.
fn read_variation(
    language: Language,
    tokens: &mut Tokens,
    text: &str,
    growth: &mut Growth,
) -> Result<(), PgnFault> {
    // Where the text that can't be played starts, and the depth of its variation.
    let mut unread = (!growth.open()).then_some((tokens.end, 1));
    while tokens.depth > 0 {
        match (tokens.any(), unread) {
            (None, _) => break,
            (Some(Token::Fault(why)), _) => return Err(why),
            (Some(Token::Close), Some((start, depth))) if tokens.depth < depth => {
                growth.comment(&text[start..tokens.start].replace(['{', '}'], " "));
                growth.close();
                unread = None;
            }
            (_, Some(_)) | (Some(Token::Number(_)), _) => {}
            (Some(Token::Open), _) => {
                unread = (!growth.open()).then_some((tokens.end, tokens.depth))
            }
            (Some(Token::Close), _) => growth.close(),
            (Some(Token::Comment(comment)), _) => growth.comment(comment),
            (Some(Token::Signs(signs) | Token::Word(signs @ ("N" | "D"))), _) => {
                growth.signs(signs)
            }
            (Some(_), _) => {
                let word = &text[tokens.start..tokens.end];
                match read_move(language, growth.position(), word) {
                    Ok(m) => growth.play(m, word)?,
                    Err(_) => unread = Some((tokens.start, tokens.depth)),
                }
            }
        }
    }
    Ok(())
}

fn record_result(game: &mut Game, result: &str, tags: &[(String, String)]) {
    let winner = match result {
        "1-0" => Some(Side::White),
        "0-1" => Some(Side::Black),
        _ => None,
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

fn play(language: Language, game: &mut Game, word: &str) -> Result<Move, NotationError> {
    match read_move(language, game.position(), word) {
        Ok(m) if game.play_recorded(m) => Ok(m),
        Ok(_) => Err(refuse(game, NotationError::Pgn(PgnFault::TooManyPlies))),
        Err(why) => Err(refuse(game, why)),
    }
}

fn refuse(game: &Game, why: NotationError) -> NotationError {
    let (number, side) = (game.position().fullmove_number(), game.position().side_to_move());
    NotationError::AtMove(side, number, Box::new(why))
}
