//! The pieces that are left to play.

use crate::bots::tetris::situation::Hold;
use crate::rules::tetris::Kind;

/// The most that a hand takes, of which one may be left over.
pub const MAX_PIECES: usize = 21;

/// The held piece, if any, is one of the first two. So with hold, either of those is played next.
#[derive(Clone, Copy)]
pub struct Hand {
    /// Three bits for each, from the lowest: one more than its kind.
    pieces: u64,
    hold: Hold,
}

impl Hand {
    /// Those of `pieces` that can be among the next `needed` to be played.
    pub fn new(pieces: &[Kind], hold: Hold, needed: usize) -> Hand {
        let usable = (needed + usize::from(hold != Hold::Never)).min(MAX_PIECES);
        let pieces = pieces.iter().take(usable).rfold(0, |all, &kind| all << 3 | (kind as u64 + 1));
        Hand { pieces, hold }
    }

    /// Each piece that can be played, and the hand that it leaves.
    pub fn choices(self) -> [Option<(Kind, Hand)>; 2] {
        let (first, second) = (self.pieces & 7, self.pieces >> 3 & 7);
        let hold = if self.hold == Hold::Never { Hold::Never } else { Hold::Now };
        let choice = |piece: u64, pieces| {
            Some((Kind::ALL[piece.checked_sub(1)? as usize], Hand { pieces, hold }))
        };
        let swapped = choice(second, self.pieces >> 6 << 3 | first);
        [
            swapped.filter(|_| self.hold == Hold::Now && first != second),
            choice(first, self.pieces >> 3),
        ]
    }

    pub fn len(self) -> u32 {
        (u64::BITS - self.pieces.leading_zeros()).div_ceil(3)
    }

    /// A bit for each kind that it has.
    pub fn kinds(self) -> u32 {
        let (mut kinds, mut pieces) = (0, self.pieces);
        while pieces != 0 {
            (kinds, pieces) = (kinds | 1 << (pieces & 7), pieces >> 3);
        }
        kinds >> 1
    }

    /// The same for hands that offer the same choices, in one search.
    pub fn key(self) -> u64 {
        let (first, second) = (self.pieces & 7, self.pieces >> 3 & 7);
        match self.hold {
            Hold::Now if first < second => self.pieces & !0o77 | first << 3 | second,
            Hold::Now => self.pieces,
            Hold::Later | Hold::Never => self.pieces | 1 << 63,
        }
    }
}
