//! The opening book, which is there for variety.

use std::sync::LazyLock;

use crate::formats::san;
use crate::rules::chess::{Move, Position};
use crate::rules::random::{Random, Seed};

const LINES: &str = include_str!("../../../assets/openings/chess.txt");

/// A position's hash with a move, once for each line that has them.
static MOVES: LazyLock<Vec<(u64, Move)>> = LazyLock::new(|| {
    let mut moves = Vec::new();
    for line in LINES.lines().filter(|line| !line.starts_with('#')) {
        let mut position = Position::start();
        for word in line.split_whitespace() {
            let m = san::read(&position, word).expect("the book's moves are legal");
            moves.push((position.hash(), m));
            position = position.play(m);
        }
    }
    moves
});

/// For a player who knows the first `known` moves of each line. A move is the likelier, the more
/// lines have it.
pub fn choose(position: &Position, known: u32, seed: Seed) -> Option<Move> {
    (position.fullmove_number() <= known).then_some(())?;
    let hash = position.hash();
    let choices = Vec::from_iter(MOVES.iter().filter(|entry| entry.0 == hash));
    Some(choices.get(Random::new(seed).below(choices.len() as u32) as usize)?.1)
}
