//! Tetris in words: its clears and its score.

use crate::rules::tetris::{Clear, Event, Game, Kind, Spin};
use crate::text::text;
use crate::ui::words::sentences;

/// What a clear is called, a phrase for each thing about it.
pub fn phrases(clear: &Clear) -> Vec<String> {
    let other = clear.kind.filter(|&kind| kind != Kind::T);
    let other = other.map(|kind| text!("clear-piece-spin", piece = kind.letter().to_string()));
    let phrases = [
        if clear.back_to_back { text!("clear-back-to-back") } else { "" },
        match clear.spin {
            Spin::None => "",
            Spin::Mini => other.as_deref().unwrap_or(text!("clear-mini")),
            Spin::Full => text!("clear-spin"),
        },
        [
            "",
            text!("clear-single"),
            text!("clear-double"),
            text!("clear-triple"),
            text!("clear-quad"),
        ][clear.rows.len().min(4)],
        &if clear.combo > 0 { text!("clear-combo", count = clear.combo) } else { String::new() },
        if clear.perfect { text!("clear-perfect") } else { "" },
    ];
    phrases.into_iter().filter(|phrase| !phrase.is_empty()).map(str::to_owned).collect()
}

/// What a screen reader says after a lock.
pub fn report(events: &[Event], game: &Game) -> String {
    let clear = events.iter().rev().find_map(|event| match event {
        Event::Cleared(clear) => Some(phrases(clear).join(text!("comma"))),
        _ => None,
    });
    let figures =
        text!("tetris-status", score = game.score(), lines = game.lines(), level = game.level());
    let dug = game
        .rules()
        .rows_to_dig()
        .map(|rows| text!("rows-left", count = rows.saturating_sub(game.progress())));
    sentences([clear.unwrap_or_default(), figures, dug.unwrap_or_default()])
}
