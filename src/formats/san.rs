//! Standard Algebraic Notation: one chess move, written strictly and read as people type it.
//!
//! ```
//! use quadcade::{formats::san, rules::chess::Position};
//!
//! let start = Position::start();
//! let knight = san::read(&start, "g1-f3").unwrap();
//! assert_eq!(san::write(&start, knight), "Nf3");
//! ```

use super::error::{NotationError, WordFault};
use super::text::quoted;
use crate::rules::chess::{Move, Position, Role, Square};

/// Writes a legal move as PGN has it: `Nbd2`, `exd8=Q+`, `O-O`.
pub fn write(position: &Position, m: Move) -> String {
    if m == Move::NULL {
        return "--".to_owned();
    }
    let (from, to, role) = (m.from(), m.to(), mover(position, m));
    let mut text = String::new();
    if m.is_castling() {
        text += if to > from { "O-O" } else { "O-O-O" };
    } else {
        let is_capture = position.captured_by(m).is_some();
        let (mut needs_file, mut needs_rank) = (is_capture, false);
        if role != Role::Pawn {
            text.push(role.letter());
            (needs_file, needs_rank) = disambiguation(position, m);
        }
        let parts = [
            needs_file.then_some(from.file_letter()),
            needs_rank.then_some(from.rank_digit()),
            is_capture.then_some('x'),
            Some(to.file_letter()),
            Some(to.rank_digit()),
            m.promotion().map(|_| '='),
            m.promotion().map(Role::letter),
        ];
        text.extend(parts.into_iter().flatten());
    }
    let next = position.play(m);
    if next.is_check() {
        text.push(if next.legal_moves().is_empty() { '#' } else { '+' });
    }
    text
}

fn mover(position: &Position, m: Move) -> Role {
    position.piece_at(m.from()).map_or(Role::Pawn, |piece| piece.role)
}

/// Whether it takes the file, and the rank, to tell the piece from others that can go there.
fn disambiguation(position: &Position, m: Move) -> (bool, bool) {
    let (mut has_rival, mut shares_file, mut shares_rank) = (false, false, false);
    for &other in position.legal_moves().iter() {
        if other.to() == m.to() && other != m && mover(position, other) == mover(position, m) {
            has_rival = true;
            shares_file |= other.from().file() == m.from().file();
            shares_rank |= other.from().rank() == m.from().rank();
        }
    }
    (has_rival && (!shares_file || shares_rank), shares_file)
}

/// Reads a legal move in SAN, long algebraic or coordinates, with letters or figurines.
pub fn read(position: &Position, text: &str) -> Result<Move, NotationError> {
    let refuse = |fault| NotationError::Word(quoted(text), fault);
    if is_null_move(text) {
        return Err(refuse(WordFault::Illegal));
    }
    let letters = essentials(text);
    let pattern = Pattern::new(&letters).ok_or_else(|| refuse(WordFault::NotAMove))?;
    let found = pattern.find(position);
    // In a hurry, `bc4` is the bishop's move. With an `x` it is a pawn's, if a pawn's it can be.
    let as_bishop = match (&letters[..], pattern) {
        ([b'b', file, _], Pattern::Step(step))
            if found == Err(WordFault::Illegal)
                && !(matches!(file, b'a' | b'c') && text.contains('x')) =>
        {
            Pattern::Step(Step { role: Some(Role::Bishop), file: None, ..step }).find(position)
        }
        _ => found,
    };
    as_bishop.map_err(refuse)
}

/// As [`read`], for a written game, in which a side that is not in check may pass.
pub fn read_recorded(position: &Position, text: &str) -> Result<Move, NotationError> {
    if is_null_move(text) && !position.is_check() { Ok(Move::NULL) } else { read(position, text) }
}

/// Whether it is one of the ways to write a pass.
pub(super) fn is_null_move(text: &str) -> bool {
    matches!(text, "--" | "Z0" | "0000" | "@@@@")
}

/// Whether the text would be a move in some position.
pub(super) fn looks_like_move(text: &str) -> bool {
    Pattern::new(&essentials(text)).is_some()
}

/// The letters and digits that pick the move, without captures, checks and remarks.
fn essentials(text: &str) -> Vec<u8> {
    let mut letters = Vec::new();
    for letter in text.chars() {
        match letter {
            '♔'..='♟' => letters.push(b"KQRBNP"[(letter as usize - '♔' as usize) % 6]),
            'x' | 'X' | 'х' | '×' => {}
            // Cyrillic and Greek letters that look the same, typed without changing the layout.
            'О' | 'о' | 'Ο' | 'ο' => letters.push(b'O'),
            'а' => letters.push(b'a'),
            'с' => letters.push(b'c'),
            'е' => letters.push(b'e'),
            _ if letter.is_ascii_alphanumeric() => letters.push(letter as u8),
            // Another language's piece must not pass for a pawn.
            'À'..='Ö' | 'Ø'..='\u{1fff}' | '\u{2e80}'..='\u{d7ff}' | '\u{fffd}'.. => {
                letters.push(b'?')
            }
            _ => {}
        }
    }
    if letters.ends_with(b"ep") {
        letters.truncate(letters.len() - 2);
    }
    letters
}

/// What a move's text says, before it meets a position.
#[derive(Clone, Copy)]
enum Pattern {
    Castle { to_file: u8 },
    Step(Step),
}

#[derive(Clone, Copy)]
struct Step {
    /// Coordinates name none.
    role: Option<Role>,
    file: Option<u8>,
    rank: Option<u8>,
    to: Square,
    promotion: Option<Role>,
}

impl Pattern {
    fn new(letters: &[u8]) -> Option<Pattern> {
        if letters.iter().all(|letter| matches!(letter, b'O' | b'o' | b'0')) {
            return match letters.len() {
                2 => Some(Pattern::Castle { to_file: 6 }),
                3 => Some(Pattern::Castle { to_file: 2 }),
                _ => None,
            };
        }
        let role_of = |letter: u8| Role::from_letter(letter.into());
        let file_of =
            |letter: u8| Some((letter | 0x20).wrapping_sub(b'a')).filter(|&file| file < 8);
        let rank_of = |digit: u8| Some(digit.wrapping_sub(b'1')).filter(|&rank| rank < 8);

        let promotion = role_of(*letters.last()?);
        let letters = &letters[..letters.len() - usize::from(promotion.is_some())];
        let [origin @ .., to_file, to_rank] = letters else { return None };
        let to = Square::new(file_of(*to_file)?, rank_of(*to_rank)?);
        let (mut role, origin) = match *origin {
            // `b` is a file, and so is `B` in `B1C3`.
            [b'b'] | [b'b', b'1'..=b'8'] => (None, origin),
            [b'B', b'1'..=b'8'] if to_file.is_ascii_uppercase() => (None, origin),
            [first, ..] if role_of(first).is_some() => (role_of(first), &origin[1..]),
            // Among small letters, these capitals are other languages' pieces.
            [b'A' | b'C' | b'D' | b'F' | b'G' | b'H'] if to_file.is_ascii_lowercase() => {
                return None;
            }
            _ => (None, origin),
        };
        let (mut file, rank) = match *origin {
            [] => (None, None),
            [rank @ b'1'..=b'8'] if role.is_some() => (None, rank_of(rank)),
            [file] => (Some(file_of(file)?), None),
            [file, rank] => (Some(file_of(file)?), Some(rank_of(rank)?)),
            _ => return None,
        };
        if role.is_none() && rank.is_none() {
            // `d5` is never `exd5`, and `bb5` is never `b5`.
            role = Some(if file == Some(1) && to.file() == 1 { Role::Bishop } else { Role::Pawn });
            file = file.or(Some(to.file())).filter(|_| role == Some(Role::Pawn));
        }
        Some(Pattern::Step(Step { role, file, rank, to, promotion }))
    }

    fn find(self, position: &Position) -> Result<Move, WordFault> {
        let mut found = Err(WordFault::Illegal);
        let promotion = if let Pattern::Step(step) = self { step.promotion } else { None };
        for &m in position.legal_moves().iter().filter(|&&m| self.fits(position, m)) {
            if m.promotion() == promotion {
                if found.is_ok() {
                    return Err(WordFault::Ambiguous);
                }
                found = Ok(m);
            } else if promotion.is_none() {
                return Err(WordFault::NoPromotion);
            }
        }
        found
    }

    fn fits(self, position: &Position, m: Move) -> bool {
        let step = match self {
            Pattern::Castle { to_file } => return m.is_castling() && m.to().file() == to_file,
            Pattern::Step(step) => step,
        };
        let arrives = if m.is_castling() {
            // Some programs castle by moving the king onto its rook.
            let corner = Square::new(if m.to() > m.from() { 7 } else { 0 }, m.to().rank());
            step.file.is_some() && step.rank.is_some() && (step.to == m.to() || step.to == corner)
        } else {
            step.to == m.to()
        };
        arrives
            && step.role.is_none_or(|role| role == mover(position, m))
            && step.file.is_none_or(|file| file == m.from().file())
            && step.rank.is_none_or(|rank| rank == m.from().rank())
    }
}
