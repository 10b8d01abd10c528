//! How hard a line is to find, and which are too dull to set.

use super::slips::Slip;
use super::themes::is_sacrifice;
use crate::bots::chess::wins_at_least;
use crate::rules::chess::{Move, Position};

/// Up to this level, a puzzle may be to take what is simply there.
pub const LAST_PLAIN_LEVEL: u32 = 2;
/// By the solver's moves.
const OF_LENGTH: [u32; 4] = [1, 2, 5, 7];
const MANY_CHOICES: usize = 6;

/// On the scale of the levels. A line is harder if it is long, if there are many checks and
/// captures to choose from, and for each move that is quiet or gives up material.
pub fn difficulty(start: &Position, line: &[Move]) -> u32 {
    let is_forcing = |at: &Position, m| at.captured_by(m).is_some() || at.after(m).is_check();
    let choices = start.legal_moves().iter().filter(|&&m| is_forcing(start, m)).count();
    let (mut position, mut sum) =
        (*start, OF_LENGTH[line.len() / 2] + u32::from(line.len() > 1 && choices >= MANY_CHOICES));
    for (ply, &m) in line.iter().enumerate() {
        sum += u32::from(ply % 2 == 0 && (!is_forcing(&position, m) || is_sacrifice(&position, m)));
        position = position.after(m);
    }
    sum.min(8)
}

/// A recapture, or above the first levels any piece that is there for the taking.
pub fn is_dull(&Slip { before, played, refutation }: &Slip, level: u32) -> bool {
    let wins = |least| wins_at_least(&before.after(played), refutation, least);
    before.captured_by(played).is_some() && refutation.to() == played.to() && wins(0)
        || level > LAST_PLAIN_LEVEL && wins(300)
}
