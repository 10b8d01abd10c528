//! Splits PGN into tags, moves and annotations, in one pass and with no recursion.

use super::{MAX_NESTING, MAX_TAG_BYTES};
use crate::formats::error::PgnFault;
use crate::formats::san;

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a> {
    /// The value still has its escapes.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A move number.
    Number(&'a str),
    /// A move, or so it should be.
    Word(&'a str),
    /// `1-0`, `0-1`, `1/2-1/2` or `*`, however it was spelled.
    Result(&'static str),
    /// The scan goes on after a fault, so that one bad game spoils no others.
    Fault(PgnFault),
    Comment(&'a str),
    /// Such as `$1` or `+/-`.
    Signs(&'a str),
    /// The brackets of a variation.
    Open,
    Close,
}

/// As an iterator, it passes over all annotations.
#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    /// Where the last token started.
    pub start: usize,
    /// Where it ended.
    pub end: usize,
    /// Whether it was the first on its line.
    pub starts_line: bool,
    /// The variations that are open.
    pub depth: usize,
    /// Where the first of the comments just before it started, if there were any.
    pub comments_start: Option<usize>,
    was_annotation: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens {
            text,
            start: 0,
            end: 0,
            starts_line: true,
            depth: 0,
            comments_start: None,
            was_annotation: false,
        }
    }

    /// The next token, even if it is an annotation.
    pub fn any(&mut self) -> Option<Token<'a>> {
        if !self.was_annotation {
            (self.starts_line, self.comments_start) = (self.end == 0, None);
        }
        loop {
            self.start = self.end;
            let rest = &self.text[self.start..];
            let Some(first) = rest.chars().next() else {
                self.was_annotation = false;
                return self.close_variations();
            };
            let (length, token) = self.scan(rest, first);
            self.end += length;
            self.was_annotation = match token {
                None => continue,
                Some(Token::Fault(_)) => false,
                Some(Token::Comment(_) | Token::Signs(_) | Token::Close) => true,
                Some(_) => self.depth > 0,
            };
            if first == '{' && self.depth == 0 {
                self.comments_start.get_or_insert(self.start);
            }
            return token;
        }
    }

    /// The length of what `rest` starts with, and the token that it is, if it is one.
    fn scan(&mut self, rest: &'a str, first: char) -> (usize, Option<Token<'a>>) {
        let fault = |length, why| (length, Some(Token::Fault(why)));
        match first {
            '\n' | '\r' => {
                self.starts_line = true;
                (1, None)
            }
            _ if is_gap(first) => (first.len_utf8(), None),
            '{' => comment(rest),
            '}' => fault(1, PgnFault::UnopenedComment),
            ';' => (line(rest).len(), Some(Token::Comment(&line(rest)[1..]))),
            '%' if self.starts_line => (line(rest).len(), None),
            '$' => {
                let length = 1 + run(&rest[1..], |byte| byte.is_ascii_digit());
                (length, Some(Token::Signs(&rest[..length])))
            }
            '(' if self.depth == MAX_NESTING => fault(rest.len(), PgnFault::TooDeep),
            '(' => {
                self.depth += 1;
                (1, Some(Token::Open))
            }
            // One too many is a common slip, and changes no move.
            ')' if self.depth == 0 => (1, None),
            ')' => {
                self.depth -= 1;
                (1, Some(Token::Close))
            }
            '[' if self.depth > 0 && self.starts_line && !rest.starts_with("[%") => {
                (0, self.close_variations())
            }
            '[' | ']' if self.depth > 0 || first == ']' => (1, None),
            '[' => tag(rest),
            // Chat programs mark bold text so.
            '*' if rest.starts_with("**") => (2, None),
            '*' => (1, Some(Token::Result("*")).filter(|_| self.depth == 0)),
            // Here a bracket after a number closes the variation.
            _ if self.depth > 0 => word(&rest[..word_length(rest)]),
            _ => word(rest),
        }
    }

    fn close_variations(&mut self) -> Option<Token<'a>> {
        (std::mem::take(&mut self.depth) > 0).then_some(Token::Fault(PgnFault::UnclosedVariation))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let token = self.any()?;
            if !self.was_annotation {
                return Some(token);
            }
        }
    }
}

/// Spaces of all widths, dots, commas, and the byte order marks of files that were joined.
fn is_gap(letter: char) -> bool {
    matches!(letter, '\0'..=' ' | '.' | ',' | '…' | '\u{200b}' | '\u{feff}')
        || letter.is_whitespace()
}

/// How many bytes at the start are of one kind.
fn run(text: &str, is_of_kind: fn(u8) -> bool) -> usize {
    text.bytes().position(|byte| !is_of_kind(byte)).unwrap_or(text.len())
}

fn line(text: &str) -> &str {
    &text[..run(text, |byte| byte != b'\n' && byte != b'\r')]
}

/// A comment that runs into another game's comment, or off the end, stops at that game's tags.
fn comment(text: &str) -> (usize, Option<Token<'_>>) {
    let mut next_game = None;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'}' => return (at + 1, Some(Token::Comment(&text[1..at]))),
            b'{' if next_game.is_some() => break,
            b'\n' if next_game.is_none() && text[at..].starts_with("\n[Event ") => {
                next_game = Some(at);
            }
            _ => {}
        }
    }
    (next_game.unwrap_or(text.len()), Some(Token::Fault(PgnFault::UnclosedComment)))
}

fn tag(text: &str) -> (usize, Option<Token<'_>>) {
    let Some(close) = tag_end(text.as_bytes()) else {
        return (line(text).len(), Some(Token::Fault(PgnFault::UnclosedTag)));
    };
    let inside = text[1..close].trim_ascii();
    let (name, value) =
        inside.split_at(run(inside, |byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte)));
    let is_quote = |letter| matches!(letter, '"' | '\'' | '“' | '”' | '„');
    let value = value.trim_start();
    let unquoted = value.strip_prefix(is_quote).and_then(|value| value.strip_suffix(is_quote));
    if inside.starts_with('%') {
        return (close + 1, Some(Token::Comment(&text[..=close])));
    }
    // What lacks a name or a value, such as `[Diagram]`, is a remark.
    let tag = Token::Tag { name, value: unquoted.unwrap_or(value) };
    (close + 1, Some(tag).filter(|_| !name.is_empty() && !value.is_empty()))
}

/// The `]` after the closing quote or, since many programs escape nothing, the last on the line.
fn tag_end(text: &[u8]) -> Option<usize> {
    let (mut quotes, mut is_escaped, mut follows_quote, mut last) = (0, false, false, None);
    for (at, &byte) in text.iter().enumerate().take(MAX_TAG_BYTES) {
        match byte {
            b'\n' | b'\r' => break,
            b']' if quotes == 0 || quotes > 1 && follows_quote => return Some(at),
            b']' => last = Some(at),
            _ => {}
        }
        let is_quote = byte == b'"' && !is_escaped;
        quotes += usize::from(is_quote);
        follows_quote = is_quote || follows_quote && byte == b' ';
        is_escaped = byte == b'\\' && !is_escaped;
    }
    last
}

/// A tag's value as it was meant.
pub fn unescaped(value: &str) -> String {
    let mut text = String::new();
    let mut letters = value.chars().peekable();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|next| letter == '\\' && matches!(next, '\\' | '"'));
        text.push(escaped.unwrap_or(letter));
    }
    text
}

fn word_length(text: &str) -> usize {
    let ends_word = |letter| {
        is_gap(letter) || matches!(letter, '{' | '}' | '(' | ')' | '[' | ']' | ';' | '$' | '*')
    };
    let length = text.find(ends_word).unwrap_or(text.len());
    match text.as_bytes()[length..] {
        // `e8(Q)` is a promotion, and `exd6e.p.` is one word.
        [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..] => length + 3,
        [b'.', b'p', ..] if text[..length].ends_with('e') => length + 2,
        _ => length,
    }
}

fn word(text: &str) -> (usize, Option<Token<'_>>) {
    let word = &text[..word_length(text)];
    let digits = run(word, |byte| byte.is_ascii_digit());
    let token = if let Some(result) = result(word) {
        Token::Result(result)
    } else if word.bytes().filter(|&byte| byte == b'/').count() == 7 {
        // A FEN on a line of its own stands for its tag.
        return (line(text).len(), Some(Token::Tag { name: "FEN", value: line(text) }));
    } else if digits > 0 && !san::looks_like_move(word) && word != "0000" && !word.starts_with("0-")
    {
        // People write `1e4` and `1) e4`.
        let bracket = usize::from(text[digits..].starts_with(')'));
        return (digits + bracket, Some(Token::Number(&word[..digits])));
    } else if is_remark(word) {
        Token::Signs(word)
    } else if let Some(length) = move_before_result(word) {
        return (length, Some(Token::Word(&word[..length])));
    } else {
        Token::Word(word)
    };
    (word.len(), Some(token))
}

/// The length of the move in a word such as `Qh40-1`.
fn move_before_result(word: &str) -> Option<usize> {
    let mut splits = word.char_indices().skip(2).take(10).map(|(at, _)| at);
    splits.find(|&at| result(&word[at..]).is_some() && san::looks_like_move(&word[..at]))
}

/// The result that a word spells, with any dash or a colon.
pub fn result(word: &str) -> Option<&'static str> {
    if !word.starts_with(['0', '1', '½']) {
        return None;
    }
    let is_dash = |letter| matches!(letter, '-' | ':' | '\u{96}' | '‐'..='―' | '−');
    match word.split_once(is_dash).unwrap_or((word, word)) {
        ("1", "0") => Some("1-0"),
        ("0", "1") => Some("0-1"),
        ("1/2", "1/2") | ("½", "½") => Some("1/2-1/2"),
        _ => None,
    }
}

/// Such as `!?`, `+/-` or `e.p.`. A figurine that has come adrift from its square is not one.
fn is_remark(word: &str) -> bool {
    let says_something = |letter: char| {
        letter.is_alphabetic() || matches!(letter, '0'..='9' | '♔'..='♟' | '\u{fffd}')
    };
    !san::is_null_move(word) && !word.contains(says_something)
        || matches!(word, "e.p" | "ep" | "check" | "mate" | "checkmate" | "TN" | "RR")
// Signs of assessment, as the Informator and ChessBase's font have them.
|| matches!(word, "Δ" | "µ" | "ƒ")
}
