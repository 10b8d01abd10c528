//! A position inside a search, and what a lock does to it.

use super::board::Board;
use super::spot::Spot;
use crate::rules::tetris::{Field, Kind, Spin, attack, garbage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    /// The piece that may be played in place of the next.
    pub spare: Option<Kind>,
    pub back_to_back: bool,
    /// Without them, the streak stays 0.
    pub has_combos: bool,
    pub streak: u8,
    pub incoming: u8,
    /// Garbage that has risen. Its holes aren't known, so it is not on the board.
    pub risen: u8,
}

/// What one lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Yield {
    pub attack: u8,
    /// The Guideline's points at level 1, in fifties.
    pub fifties: u8,
}

impl State {
    /// A longer streak sends no more.
    pub const LONGEST_STREAK: u8 = 11;

    /// Locks `spot`, which is the `next` piece or the spare one.
    #[inline]
    pub fn lock(&mut self, spot: Spot, next: Kind) -> Yield {
        if spot.kind != next {
            self.spare = Some(next);
        }
        match self.board.lock(spot) {
            0 => {
                let rising = self.incoming.min(garbage::MOST_IN_A_TURN as u8);
                (self.streak, self.incoming) = (0, self.incoming - rising);
                self.risen += rising;
                Yield::default()
            }
            lines => self.clear(lines.min(4), spot.spin),
        }
    }

    fn clear(&mut self, lines: u8, spin: Spin) -> Yield {
        const FIFTIES: [[u8; 4]; 3] = [[2, 6, 10, 16], [4, 8, 8, 8], [16, 24, 32, 32]];
        const PERFECT_FIFTIES: [u8; 4] = [16, 24, 36, 40];
        let index = usize::from(lines - 1);
        let is_difficult = lines == 4 || spin != Spin::None;
        let has_bonus = is_difficult && self.back_to_back;
        let is_perfect = self.risen == 0 && self.board.height() == 0;
        let attack =
            attack::guideline(lines.into(), spin, has_bonus, self.streak.into(), is_perfect) as u8;
        let fifties = FIFTIES[spin as usize][index] * (2 + u8::from(has_bonus)) / 2
            + PERFECT_FIFTIES[index] * u8::from(is_perfect)
            + self.streak;
        self.back_to_back = is_difficult;
        self.streak = (self.streak + u8::from(self.has_combos)).min(State::LONGEST_STREAK);
        self.incoming = self.incoming.saturating_sub(attack);
        Yield { attack, fifties }
    }

    /// Rows that are, or soon will be, under the board.
    pub fn threat(&self) -> i32 {
        i32::from(self.incoming) + i32::from(self.risen)
    }

    /// Whether the lock of `spot`, which led here, ends the game or leaves no room to start in.
    pub fn is_lost_by(&self, spot: Spot) -> bool {
        let ceiling = Field::VISIBLE - i32::from(self.risen);
        i32::from(spot.y) >= ceiling || self.board.middle_height() > ceiling
    }

    pub fn hash(&self) -> u64 {
        let mix = |hash: u64, word: &u64| (hash.rotate_left(23) ^ word).wrapping_mul(GOLDEN_RATIO);
        self.board.columns().iter().fold(self.spare.map_or(0, |kind| kind as u64), mix)
    }
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
