//! A game in words: its players, its result, and how it compares with another.

use crate::formats::text::quoted;
use crate::rules::TICKS_PER_SECOND;
use crate::rules::play::{Game, Mode, Play};
use crate::rules::tetris::{self, Rule, Rules, Status};
use crate::text::text;
use crate::ui::Rival;
use crate::ui::words::{clock, grouped, ratio, rounds, stopwatch};

/// The computer's character, in a match against it.
pub fn rival(play: &Play) -> Option<Rival> {
    let setup = play.setup();
    (setup.mode.has_computer() && setup.online.is_none())
        .then(|| Rival::of(setup.level, *setup.mode.levels().end()))
}

pub fn name(play: &Play, seat: usize) -> String {
    if let Some(online) = &play.setup().online {
        return online.players[seat].name.clone();
    }
    match (rival(play), seat) {
        (Some(_), 0) => text!("you").to_owned(),
        (Some(rival), _) => rival.name().to_owned(),
        (None, _) => text!("player-number", number = seat + 1),
    }
}

pub fn seed(play: &Play) -> String {
    let quoted = quoted(&play.setup().seed);
    text!("seed-is", seed = &quoted[1..quoted.len() - 1])
}

/// How a game went, in a word or a figure.
pub fn outcome(play: &Play) -> String {
    let mode = play.setup().mode;
    match play.status() {
        _ if mode.is_versus() => rounds(&play.series().wins),
        Status::Won if play.setup().is_timed() => stopwatch(play.ticks()),
        Status::Playing if play.setup().is_timed() => text!("unfinished").to_owned(),
        _ if play.setup().is_timed() => text!("no-finish").to_owned(),
        _ => grouped(play.games()[0].score()),
    }
}

/// How far an unfinished game has come.
pub fn progress(play: &Play) -> String {
    match play.games() {
        [Game::Tetris(game)] if !is_ranked(play) => {
            let count = game.lines();
            text!(
                "progress-zen",
                level = game.level(),
                count = count,
                lines = grouped(count.into())
            )
        }
        [Game::Tetris(game)] => {
            text!("progress-lines", lines = game.lines(), score = grouped(game.score()))
        }
        [game] => text!("progress-level", level = game.level(), score = grouped(game.score())),
        _ => text!("rounds-status", rounds = rounds(&play.series().wins)),
    }
}

/// What a game that is not against the clock is played for: its name, and how far it has come.
pub fn aim(game: &tetris::Game) -> (&'static str, String) {
    match game.setup().mode {
        _ if game.rules()[Rule::Dig] == Rules::ENDLESS => {
            (text!("option-rows"), grouped(game.score()))
        }
        tetris::Mode::Survival => (text!("time"), clock(game.ticks())),
        tetris::Mode::Zen => (text!("level"), game.level().to_string()),
        _ => (text!("score"), grouped(game.score())),
    }
}

/// Whether its mode has high scores.
pub fn is_ranked(play: &Play) -> bool {
    !play.setup().mode.is_versus() && play.setup().mode != Mode::Tetris(tetris::Mode::Zen)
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
        Game::Tetris(game) if game.rules().is_timed() => game.progress().into(),
        _ => game.score(),
    }
}

/// The attacks that wait for a field.
pub fn incoming(game: &Game) -> String {
    match game {
        Game::Puyo(game) => text!("rocks-waiting", count = game.tray().total()),
        Game::Tetris(game) => text!("rows-waiting", count = game.incoming()),
    }
}
