//! Chess in words.

use super::hand::Hand;
use crate::formats::san;
use crate::rules::chess::{Ending, Move, Piece, Position, Side, Square};
pub use crate::text::role;
use crate::text::text;
use crate::ui::words::sentences;

pub fn side(side: Side) -> &'static str {
    [text!("chess-white"), text!("chess-black")][side as usize]
}

/// A move as it is shown, with the language's own letters for the pieces.
pub fn notation(before: &Position, m: Move) -> String {
    own_letters(&san::write(before, m))
}

pub fn own_letters(san: &str) -> String {
    let own = |letter| text!("piece-letters").chars().nth("KQRBN".find(letter)?);
    san.chars().map(|letter| own(letter).unwrap_or(letter)).collect()
}

/// `e2, white pawn`
pub fn square(position: &Position, square: Square) -> String {
    piece_on(square, position.piece_at(square))
}

pub fn piece_on(square: Square, piece: Option<Piece>) -> String {
    let Some(piece) = piece else {
        return [&square.to_string(), text!("empty")].join(text!("comma"));
    };
    let message = ["square-white", "square-black"][piece.side as usize];
    text!(message, square = square.to_string(), role = role(piece.role))
}

/// `12.` before White's move, and `12...` before Black's.
pub fn move_number(before: &Position) -> String {
    format!("{}{}", before.fullmove_number(), [".", "..."][before.side_to_move() as usize])
}

pub fn progress(position: &Position) -> String {
    text!(
        "chess-progress",
        number = position.fullmove_number(),
        side = side(position.side_to_move())
    )
}

/// What is special about a move, as a label on the screen.
pub fn label(before: &Position, m: Move) -> &'static str {
    match (m.is_en_passant(), before.after(m).is_check()) {
        (true, true) => text!("move-en-passant-check"),
        (true, false) => text!("move-en-passant"),
        (false, true) => text!("move-check"),
        (false, false) if m.is_castling() => text!("move-castled"),
        (false, false) => "",
    }
}

/// `White played Nxe5: knight f3 to e5, takes pawn`
pub fn announce(before: &Position, m: Move) -> String {
    if m == Move::NULL {
        return text!("move-passed", side = side(before.side_to_move()));
    }
    let mover = before.piece_at(m.from()).map_or("", |piece| role(piece.role));
    let parts = [
        Some(text!(
            "move-played",
            side = side(before.side_to_move()),
            san = notation(before, m),
            role = mover,
            from = m.from().to_string(),
            to = m.to().to_string()
        )),
        before.captured_by(m).map(|taken| text!("move-takes", role = role(taken))),
        m.promotion().map(|new| text!("move-promotes", role = role(new))),
        Some(label(before, m).to_lowercase()).filter(|label| !label.is_empty()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(text!("comma"))
}

pub fn verdict(ending: Ending) -> &'static str {
    ending.winner().map_or(text!("chess-draw"), |winner| {
        [text!("white-wins"), text!("black-wins")][winner as usize]
    })
}

pub fn reason(ending: Ending) -> &'static str {
    match ending {
        Ending::Checkmate { .. } => text!("ending-checkmate"),
        Ending::Stalemate => text!("ending-stalemate"),
        Ending::Repetition => text!("ending-repetition"),
        Ending::FiftyMoves => text!("ending-fifty-moves"),
        Ending::InsufficientMaterial => text!("ending-material"),
        Ending::Resignation { winner: Side::White } => text!("black-resigned"),
        Ending::Resignation { winner: Side::Black } => text!("white-resigned"),
        Ending::Agreement => text!("ending-agreement"),
        Ending::Timeout { winner: Some(_) } => text!("ending-timeout"),
        Ending::Timeout { winner: None } => text!("ending-timeout-drawn"),
        Ending::Recorded { .. } => text!("ending-recorded"),
    }
}

/// FEN letters, rank 8 first.
pub fn board(position: &Position) -> String {
    let letter =
        |file, rank| position.piece_at(Square::new(file, rank)).map_or('.', |piece| piece.letter());
    let row = |rank| (0..8).map(|file| letter(file, rank)).collect();
    (0..8).rev().map(row).collect::<Vec<String>>().join("\n")
}

/// The chosen piece with where it can go, and the square that the keys are on.
pub fn hand(hand: &Hand, position: &Position) -> String {
    let selected = hand.selected.map(|from| {
        let mut targets = Vec::from_iter(hand.moves(position).iter().map(|m| m.to().to_string()));
        targets.dedup();
        let targets =
            if targets.is_empty() { text!("nowhere").to_owned() } else { targets.join(" ") };
        text!("selected", square = square(position, from), targets = targets)
    });
    sentences([selected.unwrap_or_default(), square(position, hand.focus)])
}
