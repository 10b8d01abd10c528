//! Forsyth-Edwards Notation: a chess position in one line.
//!
//! ```
//! use quadcade::formats::fen;
//!
//! let position = fen::read("4k3/8/8/8/8/8/8/R3K3 w Q").unwrap();
//! assert_eq!(fen::write(&position), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
//! assert_eq!(fen::read("8/8/8/8/8/8/8/4K3 w").unwrap_err().to_string(), "Black has no king");
//! ```

use super::error::{NotationError, WordFault};
use super::text::quoted;
use crate::rules::chess::{Castling, Piece, Position, Setup, Side, Square};

/// The longest FEN that is read.
pub const MAX_FEN_BYTES: usize = 1024;

/// Whether `text` is meant as a FEN, valid or not, rather than as a link or a PGN.
pub(crate) fn is_meant(text: &str) -> bool {
    let first_word = text.split_ascii_whitespace().next().unwrap_or_default();
    first_word.matches('/').count() >= 4 && !first_word.contains([':', '?', '.'])
}

/// Reads a position. Fields may be left off the end, and parted by `_` or `+` as in addresses.
///
/// The operations of an EPD line are passed over. A right to castle or to take en passant that the
/// board rules out is dropped, since editors leave them behind.
pub fn read(text: &str) -> Result<Position, NotationError> {
    if text.len() > MAX_FEN_BYTES {
        return Err(NotationError::LongFen);
    }
    let is_gap = |c: char| c.is_whitespace() || matches!(c, '_' | '+' | '"' | '\u{feff}');
    let is_one_line = text.trim().lines().count() == 1;
    let has_operations = is_one_line && text.contains(';');
    let is_operation = |field: &str| {
        has_operations && field.starts_with(|first: char| first.is_ascii_alphabetic())
            || is_one_line && matches!(field, "bm" | "am" | "id")
    };
    let position = if has_operations { text.split(';').next().unwrap_or_default() } else { text };
    let fields = position.split(is_gap).filter(|field| !field.is_empty()).enumerate();
    let mut fields = fields
        .take_while(|&(place, field)| place < 4 || !is_operation(field))
        .map(|it| it.1)
        .fuse();
    let mut field = |usual| fields.next().unwrap_or(usual);
    let setup = Setup {
        board: read_board(field(""))?,
        side_to_move: match field("w") {
            "w" | "W" => Side::White,
            "b" | "B" => Side::Black,
            other => return Err(refuse(other, WordFault::NotASide)),
        },
        castling: read_castling(field("-"))?,
        en_passant: read_en_passant(field("-"))?,
        halfmove_clock: read_count(field("0"))?,
        fullmove_number: read_count(field("1"))?,
    };
    match field("") {
        "" => setup.check().map_err(|(side, fault)| NotationError::Impossible(side, fault)),
        extra => Err(refuse(extra, WordFault::AfterLastField)),
    }
}

fn refuse(text: &str, fault: WordFault) -> NotationError {
    NotationError::Word(quoted(text), fault)
}

fn read_board(text: &str) -> Result<[Option<Piece>; 64], NotationError> {
    let mut board = [None; 64];
    if text.split('/').count() != 8 {
        return Err(refuse(text, WordFault::NotABoard));
    }
    for (row, squares) in text.split('/').zip(board.chunks_mut(8).rev()) {
        let mut width = 0;
        for letter in row.chars() {
            if let '1'..='8' = letter {
                width += letter as usize - '0' as usize;
                continue;
            }
            let unknown = || refuse(&letter.to_string(), WordFault::NotAPiece);
            squares[width % 8] = Some(Piece::from_letter(letter).ok_or_else(unknown)?);
            width += 1;
        }
        if width != 8 {
            return Err(refuse(row, WordFault::NotARank));
        }
    }
    Ok(board)
}

/// Word processors make a dash of a lone hyphen.
fn is_none(field: &str) -> bool {
    matches!(field, "-" | "–" | "—")
}

fn read_castling(text: &str) -> Result<Vec<Castling>, NotationError> {
    let mut rights = Vec::new();
    for letter in text.chars().filter(|_| !is_none(text)) {
        let right = Castling::ALL.into_iter().find(|castling| castling.letter() == letter);
        rights.push(right.ok_or_else(|| refuse(text, WordFault::NotCastling))?);
    }
    Ok(rights)
}

fn read_en_passant(text: &str) -> Result<Option<Square>, NotationError> {
    match *text.as_bytes() {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => Ok(Some(Square::new(file - b'a', rank - b'1'))),
        _ if is_none(text) => Ok(None),
        _ => Err(refuse(text, WordFault::NotEnPassant)),
    }
}

fn read_count(text: &str) -> Result<u16, NotationError> {
    text.parse().map_err(|_| refuse(text, WordFault::NotACount))
}

/// Writes all six fields. The en passant square is given only if the capture is legal.
pub fn write(position: &Position) -> String {
    let mut text = String::new();
    for rank in (0..8).rev() {
        let mut empty = 0;
        for file in 0..8 {
            let piece = position.piece_at(Square::new(file, rank));
            empty += u8::from(piece.is_none());
            if empty > 0 && (piece.is_some() || file == 7) {
                text.push(char::from(b'0' + std::mem::take(&mut empty)));
            }
            if let Some(piece) = piece {
                text.push(piece.letter());
            }
        }
        text.push(if rank > 0 { '/' } else { ' ' });
    }
    text += if position.side_to_move() == Side::White { "w " } else { "b " };
    for castling in Castling::ALL {
        if position.has_right(castling) {
            text.push(castling.letter());
        }
    }
    if text.ends_with(' ') {
        text.push('-');
    }
    let passed = position.en_passant().map_or("-".to_owned(), |square| square.to_string());
    format!("{text} {passed} {} {}", position.halfmove_clock(), position.fullmove_number())
}
