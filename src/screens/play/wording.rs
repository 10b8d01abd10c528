//! A game in words: its players, its result, and how it compares with another.

use crate::formats::text::quoted;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::play::{Game, Play};
use crate::rules::tetris::Status;
use crate::screens::{puyo, tetris};
use crate::ui::words::{grouped, ratio, stopwatch};

pub fn name(play: &Play, seat: usize) -> &'static str {
    (if play.setup().mode.has_computer() { ["You", "Computer"] } else { ["Player 1", "Player 2"] })
        [seat]
}

pub fn seed(play: &Play) -> String {
    let quoted = quoted(&play.setup().seed);
    format!("Seed {}", &quoted[1..quoted.len() - 1])
}

/// Ticks as a time, or else points.
pub fn result_text(result: u64, is_timed: bool) -> String {
    if is_timed { stopwatch(result.min(u32::MAX.into()) as u32) } else { grouped(result) }
}

/// How a game went, in a word or a figure.
pub fn outcome(play: &Play) -> String {
    let (mode, [ours, theirs]) = (play.setup().mode, play.series().wins);
    match play.status() {
        _ if mode.is_versus() => format!("{ours} to {theirs}"),
        Status::Won if mode.is_timed() => stopwatch(play.ticks()),
        Status::Playing if mode.is_timed() => "Unfinished".to_owned(),
        _ if mode.is_timed() => "No finish".to_owned(),
        _ => grouped(play.games()[0].score()),
    }
}

/// The gap from `theirs` to `ours` with its sign, in seconds or points, and whether ours is better.
pub fn gap(ours: u64, theirs: u64, is_timed: bool) -> (String, bool) {
    let size = ours.abs_diff(theirs);
    let size = if is_timed { ratio(size, TICKS_PER_SECOND.into()) } else { grouped(size) };
    let sign = if ours < theirs { '-' } else { '+' };
    (format!("{sign}{size}"), if is_timed { ours <= theirs } else { ours >= theirs })
}

/// What a race is led by: lines against the clock, and otherwise points.
pub fn standing(game: &Game) -> u64 {
    match game {
        Game::Tetris(game) if game.setup().mode.is_timed() => game.progress().into(),
        _ => game.score(),
    }
}

/// The first seat's field, for `#board`.
pub fn board(play: &Play, obeys_keys: bool) -> String {
    let obeys_keys = obeys_keys && play.outcome().is_none();
    match &play.games()[0] {
        Game::Tetris(game) => tetris::board(game.field(), game.piece().filter(|_| obeys_keys)),
        Game::Puyo(game) => puyo::board(game, obeys_keys),
    }
}
