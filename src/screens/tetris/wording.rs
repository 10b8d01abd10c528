//! Tetris in words: its modes, its clears and its field.

use crate::rules::tetris::{Block, Clear, Event, Field, Game, Piece, Spin};

/// What a clear is called, a phrase for each thing about it.
pub fn phrases(clear: &Clear) -> Vec<String> {
    let phrases = [
        if clear.back_to_back { "Back to back" } else { "" },
        match clear.spin {
            Spin::None => "",
            Spin::Mini => "Mini T-spin",
            Spin::Full => "T-spin",
        },
        ["", "Single", "Double", "Triple", "Quad"][clear.rows.len().min(4)],
        &if clear.combo > 0 { format!("Combo {}", clear.combo) } else { String::new() },
        if clear.perfect { "Perfect clear" } else { "" },
    ];
    phrases.into_iter().filter(|phrase| !phrase.is_empty()).map(str::to_owned).collect()
}

/// What a screen reader says after a lock.
pub fn report(events: &[Event], game: &Game) -> String {
    let mut text = String::new();
    for event in events {
        if let Event::Cleared(clear) = event {
            text = phrases(clear).join(", ") + ". ";
        }
    }
    text += &format!("Score {}. Lines {}. Level {}.", game.score(), game.lines(), game.level());
    match game.setup().mode.rows_to_dig() {
        0 => text,
        rows => format!("{text} Rows left {}.", rows - game.progress()),
    }
}

/// The visible rows from the top, with the falling piece in lower case.
pub fn board(field: &Field, falling: Option<Piece>) -> String {
    let covered = falling.map(|piece| (piece.cells(), piece.kind().letter().to_ascii_lowercase()));
    let mut text = String::new();
    for y in (0..Field::VISIBLE).rev() {
        text.extend((0..).zip(field.rows()[y as usize]).map(|(x, cell)| match covered {
            Some((cells, letter)) if cells.contains(&(x, y)) => letter,
            _ => cell.map_or('.', Block::letter),
        }));
        text.push('\n');
    }
    text.pop();
    text
}
