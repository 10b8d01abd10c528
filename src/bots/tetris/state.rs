//! A position inside a search, and what a lock does to it.

use fearless_simd::Simd;

use super::board::{Board, Outline};
use super::conditions::Conditions;
use super::spot::Spot;
use crate::rules::tetris::{Feat, Field, Kind, Spin, garbage, score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    /// The piece that may be played in place of the next.
    pub spare: Option<Kind>,
    /// Difficult clears since the last other one.
    pub difficult: u8,
    /// Locks in a row that have cleared something.
    pub streak: u8,
    /// The rows at the foot of the board that are garbage.
    pub garbage: u8,
    pub incoming: u8,
    /// Garbage that has risen. Its holes aren't known, so it is not on the board.
    pub risen: u8,
    /// The rows that the line has sent, beyond those that it cancelled.
    pub sent: u8,
}

/// What one lock achieved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Yield {
    pub attack: i32,
    /// At the first level.
    pub points: i32,
}

/// The pieces that can be played: the next, and the spare one if it is another.
pub fn playable(next: Kind, spare: Option<Kind>) -> impl Iterator<Item = Kind> {
    [Some(next), spare.filter(|&it| it != next)].into_iter().flatten()
}

impl State {
    /// Locks `spot`, which is the `next` piece or the spare one.
    #[inline(always)]
    pub fn lock<S: Simd>(
        &mut self,
        simd: S,
        spot: Spot,
        next: Kind,
        conditions: &Conditions,
    ) -> Yield {
        if spot.kind != next {
            self.spare = Some(next);
        }
        match self.board.lock_with(simd, spot) {
            0 => {
                let rising = self.incoming.min(garbage::MOST_IN_A_TURN as u8);
                (self.streak, self.incoming) = (0, self.incoming - rising);
                self.risen += rising;
                Yield::default()
            }
            rows => self.clear(rows, spot.spin, conditions),
        }
    }

    fn clear(
        &mut self,
        rows: u32,
        spin: Spin,
        Conditions { rules, is_classic, .. }: &Conditions,
    ) -> Yield {
        let (lines, perfect) =
            (rows.count_ones() as usize, self.risen == 0 && self.board.height() == 0);
        let dug = (rows & !u32::MAX.unbounded_shl(self.garbage.into())).count_ones() as u8;
        let is_difficult = rules.is_difficult(lines, spin, perfect);
        let back_to_back = is_difficult && self.difficult > 0;
        let feat = Feat {
            lines,
            spin,
            back_to_back,
            combo: self.streak.into(),
            perfect,
            has_garbage: dug > 0,
        };
        let broken_run = if is_difficult { 0 } else { self.difficult.saturating_sub(1) };
        let attack: u32 = rules.attacks(feat, broken_run.into()).iter().sum();
        let points =
            if *is_classic { score::sega_points(feat) } else { score::guideline_points(feat) };
        // Classic counts no runs.
        if !is_classic {
            self.difficult = if is_difficult { self.difficult.saturating_add(1) } else { 0 };
            self.streak = self.streak.saturating_add(1);
        }
        let rows = attack.min(u8::MAX.into()) as u8;
        self.sent = self.sent.saturating_add(rows.saturating_sub(self.incoming));
        (self.incoming, self.garbage) = (self.incoming.saturating_sub(rows), self.garbage - dug);
        Yield { attack: attack as i32, points: points as i32 }
    }

    /// Rows that are, or soon will be, under the board.
    #[inline(always)]
    pub fn threat(&self) -> i32 {
        i32::from(self.incoming) + i32::from(self.risen)
    }

    /// Whether the lock of `spot`, which led here, ends the game or leaves no room to start in.
    #[inline(always)]
    pub fn is_lost_by<S: Simd>(
        &self,
        spot: Spot,
        outline: &Outline<S>,
        conditions: &Conditions,
    ) -> bool {
        let ceiling = Field::VISIBLE - i32::from(self.risen);
        outline.height >= ceiling - 4
            && (outline.middle_height > ceiling
                || spot.bottom() >= ceiling && !conditions.rules.are_league()
                || outline.height >= ceiling && conditions.is_classic)
    }

    pub fn hash(&self) -> u64 {
        let mix = |hash: u64, &word: &u32| {
            (hash.rotate_left(23) ^ u64::from(word)).wrapping_mul(GOLDEN_RATIO)
        };
        self.board.columns().iter().fold(self.spare.map_or(0, |kind| kind as u64), mix)
    }
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
