//! Finds the games in a file without playing their moves.

use std::ops::Range;

use super::tokens::{Token, Tokens, unescaped};
use super::{MAX_GAMES, MAX_PGN_BYTES, USUAL_TAGS};
use crate::formats::{NotationError, PgnFault, san};

/// Where a game lies in its file, and enough to pick it by. What it doesn't say is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The bytes to hand to [`read`](super::read()).
    pub range: Range<usize>,
    /// White's name.
    pub white: String,
    /// Black's name.
    pub black: String,
    /// Such as `1-0`.
    pub result: String,
    /// Such as `1851.06.21`.
    pub date: String,
}

/// Lists a file's games, of which there is at least one. A bad game is refused only when read.
pub fn index(text: &str) -> Result<Vec<Summary>, NotationError> {
    if text.len() > MAX_PGN_BYTES {
        return Err(NotationError::Pgn(PgnFault::TooLarge));
    }
    let mut games: Vec<Summary> = Vec::new();
    let mut progress = Progress { is_over: true, ..Progress::default() };
    let mut tokens = Tokens::new(text);
    let mut fault = PgnFault::NoGame;
    while let Some(token) = tokens.next() {
        if let Token::Fault(why) = token {
            fault = why;
            if why == PgnFault::TooDeep {
                return Err(NotationError::Pgn(why));
            }
        }
        if progress.is_left_for(token, &tokens) || games.is_empty() && starts_moves(token, &tokens)
        {
            if games.len() == MAX_GAMES {
                return Err(NotationError::Pgn(PgnFault::TooManyGames));
            }
            // Comments between two games are the first one's, until it has a result.
            let leads_in = progress.is_over && !matches!(token, Token::Tag { .. });
            let start = tokens.comments_start.filter(|_| leads_in).unwrap_or(tokens.start);
            if let Some(game) = games.last_mut().filter(|_| !progress.is_over) {
                game.range.end = start;
            }
            games.push(Summary { range: start..tokens.end, ..Summary::default() });
            progress = Progress::default();
        }
        if let Some(game) = games.last_mut().filter(|_| !progress.is_over) {
            game.range.end = tokens.end;
            game.note(token);
            progress.note(token);
            if progress.is_over && text[tokens.end..].trim_start_matches(' ').starts_with('{') {
                let mut after = tokens.clone();
                if let Some(Token::Comment(_)) = after.any() {
                    game.range.end = after.end;
                }
            }
        }
    }
    if let Some(game) = games.last_mut().filter(|_| !progress.is_over) {
        game.range.end = text.len();
    }
    if games.is_empty() { Err(NotationError::Pgn(fault)) } else { Ok(games) }
}

/// Whether a move with another after it stands here, in the midst of a line of prose.
fn starts_moves(token: Token, tokens: &Tokens) -> bool {
    let is_move = |token| matches!(token, Token::Word(word) if san::looks_like_move(word));
    is_move(token)
        && tokens.clone().take(2).find(|it| !matches!(it, Token::Number(_))).is_some_and(is_move)
}

/// Whether `text` is meant as PGN, sound or not: it soon has one of the usual tags, or a move.
pub fn is_meant(text: &str) -> bool {
    const MOST_TOKENS: usize = 5000;
    let (mut tokens, mut follows_number) = (Tokens::new(text), false);
    for _ in 0..MOST_TOKENS {
        let Some(token) = tokens.next() else { break };
        let is_chess = match token {
            Token::Tag { name, .. } => bit(name) != 0,
            Token::Word(word) if follows_number || tokens.starts_line => san::looks_like_move(word),
            _ => starts_moves(token, &tokens),
        };
        if is_chess {
            return true;
        }
        follows_number = matches!(token, Token::Number(_));
    }
    text.contains("[Event ")
}

impl Summary {
    fn note(&mut self, token: Token) {
        match token {
            Token::Tag { name, value } => {
                let fields = [
                    ("White", &mut self.white),
                    ("Black", &mut self.black),
                    ("Result", &mut self.result),
                    ("Date", &mut self.date),
                ];
                for (_, field) in fields.into_iter().filter(|it| it.0.eq_ignore_ascii_case(name)) {
                    *field = unescaped(value);
                }
            }
            Token::Result(result) if result != "*" || self.result.is_empty() => {
                self.result = result.to_owned();
            }
            _ => {}
        }
    }
}

/// How far the current game has come.
#[derive(Default)]
struct Progress {
    /// A bit for each of the usual tags.
    tags: u8,
    words: usize,
    /// Some programs number from 0, and their 1 starts nothing.
    is_at_zero: bool,
    /// Between games there may be titles, signatures and other prose.
    is_over: bool,
}

impl Progress {
    /// Whether the token starts another game.
    fn is_left_for(&self, token: Token, tokens: &Tokens) -> bool {
        let starts_line = tokens.starts_line;
        match token {
            Token::Tag { name, .. } => self.is_over || self.words > 0 || self.tags & bit(name) != 0,
            // The 1 of a title such as `Game 1` has no move after it.
            Token::Number("0" | "1")
                if self.is_over || starts_line && self.words > 1 && !self.is_at_zero =>
            {
                let next = tokens.clone().next();
                matches!(next, Some(Token::Word(word)) if starts_line || san::looks_like_move(word))
            }
            Token::Fault(PgnFault::UnclosedTag) => self.is_over,
            Token::Word(word) => self.is_over && starts_line && san::looks_like_move(word),
            _ => false,
        }
    }

    fn note(&mut self, token: Token) {
        match token {
            Token::Tag { name, .. } => self.tags |= bit(name),
            Token::Word(_) => self.words += 1,
            Token::Number(number) => self.is_at_zero = number == "0",
            Token::Result(_) => self.is_over = true,
            _ => {}
        }
    }
}

fn bit(name: &str) -> u8 {
    USUAL_TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(name)).map_or(0, |index| 1 << index)
}
