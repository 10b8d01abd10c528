//! Chess in words.

use crate::rules::chess::{Ending, Move, Position, Role, Square};

pub fn role(role: Role) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][role as usize]
}

/// `e2, white pawn`
pub fn square(position: &Position, square: Square) -> String {
    match position.piece_at(square) {
        Some(piece) => {
            format!("{square}, {} {}", piece.side.name().to_ascii_lowercase(), role(piece.role))
        }
        None => format!("{square}, empty"),
    }
}

/// What is special about a move, as a label on the screen.
pub fn label(before: &Position, m: Move) -> &'static str {
    match (m.is_en_passant(), before.play(m).is_check()) {
        (true, true) => "En passant, check",
        (true, false) => "En passant",
        (false, true) => "Check",
        (false, false) if m.is_castling() => "Castled",
        (false, false) => "",
    }
}

/// `White played Nxe5: knight f3 to e5, takes pawn.`
pub fn announce(before: &Position, m: Move, san: &str) -> String {
    let mover = before.piece_at(m.from()).map_or("", |piece| role(piece.role));
    let mut text = format!(
        "{} played {san}: {mover} {} to {}",
        before.side_to_move().name(),
        m.from(),
        m.to()
    );
    let label = label(before, m).to_ascii_lowercase();
    let extras = [
        ("takes ", before.captured_by(m).map(role)),
        ("becomes ", m.promotion().map(role)),
        ("", Some(&*label).filter(|label| !label.is_empty())),
    ];
    for (verb, noun) in extras {
        text.extend(noun.map(|noun| format!(", {verb}{noun}")));
    }
    text + "."
}

pub fn verdict(ending: Ending) -> &'static str {
    ending.winner().map_or("Draw", |winner| ["White wins", "Black wins"][winner as usize])
}

pub fn reason(ending: Ending) -> &'static str {
    match ending {
        Ending::Checkmate { .. } => "Checkmate",
        Ending::Stalemate => "Stalemate",
        Ending::Repetition => "Threefold repetition",
        Ending::FiftyMoves => "Fifty-move rule",
        Ending::InsufficientMaterial => "Insufficient material",
        Ending::Resignation { winner } => ["Black resigned", "White resigned"][winner as usize],
        Ending::Agreement => "By agreement",
        Ending::Timeout { winner: Some(_) } => "Out of time",
        Ending::Timeout { winner: None } => "Out of time, but no mate",
        Ending::Recorded { .. } => "As recorded",
    }
}

/// FEN letters, rank 8 first.
pub fn board(position: &Position) -> String {
    let letter =
        |file, rank| position.piece_at(Square::new(file, rank)).map_or('.', |piece| piece.letter());
    let row = |rank| (0..8).map(|file| letter(file, rank)).collect();
    (0..8).rev().map(row).collect::<Vec<String>>().join("\n")
}
