//! The names of openings.

use std::sync::LazyLock;

use crate::formats::san;
use crate::rules::chess::{Game, Position};

const LINES: &str = include_str!("../../../../assets/openings/chess-names.txt");

/// By position, so that another order of the moves gets the same name.
static NAMES: LazyLock<Vec<(u64, &str)>> = LazyLock::new(|| {
    let named = |line: &'static str| {
        let (id, moves) = line.split_once(' ').expect("each name has moves");
        let play = |position: Position, word| {
            position.play(san::read(&position, word).expect("the moves are legal"))
        };
        (moves.split_whitespace().fold(Position::start(), play).hash(), id)
    };
    LINES.lines().filter(|line| !line.starts_with('#')).map(named).collect()
});

/// The message for the last named position that `game` came to.
pub fn opening(game: &Game) -> Option<&'static str> {
    (0..=game.moves().len().min(40)).rev().find_map(|ply| {
        let hash = game.position_at(ply).hash();
        NAMES.iter().find(|name| name.0 == hash).map(|name| name.1)
    })
}
