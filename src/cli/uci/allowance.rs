//! What `go` allows a search, and how a clock is shared among the moves to come.

use std::time::Duration;

use super::moves::read_move;
use crate::bots::chess::Limits;
use crate::rules::chess::{Position, Side};

/// For a `go` that sets no limit that can be read.
const DEFAULT_MS: u64 = 1000;
const MOVES_EXPECTED: u64 = 24;

pub struct Allowance(Vec<String>);

pub struct Deadlines {
    /// After this, no deeper search is begun.
    pub soft: Duration,
    pub hard: Duration,
}

impl Allowance {
    pub fn read(words: &[&str]) -> Allowance {
        Allowance(words.iter().map(|&word| word.to_owned()).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|word| word == name)
    }

    fn after(&self, name: &str) -> impl Iterator<Item = &String> {
        self.0.iter().skip_while(move |word| *word != name).skip(1)
    }

    /// A clock that has run out may be sent as negative.
    fn number(&self, name: &str) -> Option<u64> {
        let number: i64 = self.after(name).next()?.parse().ok()?;
        Some(number.clamp(0, 1 << 48) as u64)
    }

    fn depth(&self) -> Option<u64> {
        // Twice the plies of the mate, since its quiet moves are searched less deeply.
        self.number("depth").or(self.number("mate").map(|moves| 4 * moves))
    }

    pub fn limits(&self, position: &Position) -> Limits {
        let all = Limits::default();
        Limits {
            depth: self.depth().map_or(all.depth, |depth| depth.min(all.depth.into()) as u32),
            nodes: self.number("nodes").unwrap_or(all.nodes),
            moves: self.after("searchmoves").map_while(|word| read_move(position, word)).collect(),
            ..all
        }
    }

    pub fn deadlines(&self, side: Side, overhead_ms: u64) -> Deadlines {
        let [clock, increment] =
            if side == Side::White { ["wtime", "winc"] } else { ["btime", "binc"] };
        let is_limited = self.has("infinite") || self.depth().or(self.number("nodes")).is_some();
        let (soft, hard) = match self.number(clock) {
            Some(left) => {
                let most = left.saturating_sub(overhead_ms) * 3 / 4;
                let moves = self.number("movestogo").filter(|&moves| moves > 0);
                let share = left / moves.unwrap_or(MOVES_EXPECTED).min(MOVES_EXPECTED)
                    + self.number(increment).unwrap_or(0) * 3 / 4;
                (share * 2 / 3, most.min(3 * share))
            }
            None if is_limited || self.number("movetime").is_some() => (u64::MAX, u64::MAX),
            None => (DEFAULT_MS, DEFAULT_MS),
        };
        let hard = hard.min(self.number("movetime").unwrap_or(u64::MAX));
        Deadlines { soft: Duration::from_millis(soft), hard: Duration::from_millis(hard) }
    }
}
