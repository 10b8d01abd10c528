//! Scores: hundredths of a pawn for the side to move, with mates beyond all of them.

pub const MAX_PLY: usize = 100;
pub const DRAW: i32 = 0;
/// A mate scores this, less the plies that it takes.
pub const MATE: i32 = 30_000;
pub const INFINITE: i32 = MATE + 1;

pub fn is_mate(score: i32) -> bool {
    score.abs() > MATE - 1000
}

pub fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

/// The moves until mate, negative for the side that is mated.
pub fn mate_in(score: i32) -> Option<i32> {
    is_mate(score).then(|| score.signum() * (MATE - score.abs() + 1) / 2)
}
