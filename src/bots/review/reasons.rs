//! Why one placement is worse than another, in a player's words.

use super::Move;
use crate::bots::tetris::{Aim, Placement};
use crate::rules::tetris::{Field, Kind, Piece, Spin};

/// A column is a well if both its neighbours stand this much higher.
const WELL_DEPTH: i32 = 3;

/// A stack's outline.
struct Stack {
    heights: [i32; Field::WIDTH as usize],
    /// Empty cells under blocks, and the blocks that lie over them.
    holes: i32,
    cover: i32,
    /// The lines that the placement cleared.
    lines: usize,
}

impl Stack {
    fn after(field: &Field, piece: Option<Piece>) -> Stack {
        let mut field = field.clone();
        piece.into_iter().for_each(|piece| field.place(piece));
        let lines = field.clear_full_rows().len();
        let mut stack = Stack { heights: Default::default(), holes: 0, cover: 0, lines };
        for (x, height) in (0..).zip(&mut stack.heights) {
            *height = (0..Field::HEIGHT).rfind(|&y| !field.is_free(x, y)).map_or(0, |y| y + 1);
            let holes = || (0..*height).filter(|&y| field.is_free(x, y));
            stack.holes += holes().count() as i32;
            stack.cover +=
                holes().next().map_or(0, |lowest| *height - lowest - holes().count() as i32);
        }
        stack
    }

    fn top(&self) -> i32 {
        self.heights.into_iter().max().unwrap_or(0)
    }

    fn blocks_the_entry(&self) -> bool {
        self.heights[3..6].iter().any(|&height| height > Field::VISIBLE)
    }

    fn roughness(&self) -> i32 {
        self.heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum()
    }

    /// The lowest column, if it is deep enough.
    fn well(&self) -> Option<usize> {
        let x = (0..self.heights.len()).min_by_key(|&x| self.heights[x])?;
        let walls = [x.wrapping_sub(1), x + 1]
            .map(|x| self.heights.get(x).copied().unwrap_or(Field::HEIGHT));
        walls.iter().all(|wall| wall - self.heights[x] >= WELL_DEPTH).then_some(x)
    }
}

/// Whether the placement shuts in at least two cells more than there were, and than `better` would.
pub fn is_plain_to_see(Move { field, placement, .. }: &Move, better: Placement) -> bool {
    let [before, yours, best] = [None, Some(placement.piece), Some(better.piece)]
        .map(|piece| Stack::after(field, piece).holes);
    yours >= before.max(best) + 2
}

/// What is wrong with a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    TopsOut,
    MissesPerfectClear,
    MissesSpinTriple,
    MissesSpinDouble,
    BlocksWell,
    MakesHole,
    MissesQuad,
    MissesSpinSingle,
    CoversHole,
    LeavesHoleClosed,
    BreaksBackToBack,
    MissesClear,
    WastesT,
    BuildsTooHigh,
    LeavesRoughSurface,
}

/// The first that holds of the reasons, the gravest first. `None` if there is none to name.
pub fn find(played: &Move, better: Placement, aim: Aim) -> Option<Reason> {
    let Move { field, placement, situation, .. } = played;
    let [before, yours, best] =
        [None, Some(placement.piece), Some(better.piece)].map(|piece| Stack::after(field, piece));
    let values_bonuses = matches!(aim, Aim::Attack | Aim::Score);
    let is_difficult =
        |stack: &Stack, spin| stack.lines == 4 || stack.lines > 0 && spin != Spin::None;
    let misses_spin = values_bonuses
        && better.spin == Spin::Full
        && (placement.spin != Spin::Full || yours.lines < best.lines);
    let buries = |stack: &Stack, x: usize| {
        stack.heights[x] > before.heights[x] && stack.holes > before.holes
    };
    let reasons = [
        (yours.blocks_the_entry() && !best.blocks_the_entry(), Reason::TopsOut),
        (values_bonuses && best.top() == 0, Reason::MissesPerfectClear),
        (misses_spin && best.lines == 3, Reason::MissesSpinTriple),
        (misses_spin && best.lines == 2, Reason::MissesSpinDouble),
        (before.well().is_some_and(|x| buries(&yours, x) && !buries(&best, x)), Reason::BlocksWell),
        (yours.holes > before.holes.max(best.holes), Reason::MakesHole),
        (best.lines == 4 && yours.lines < 4, Reason::MissesQuad),
        (misses_spin && best.lines == 1, Reason::MissesSpinSingle),
        (yours.cover > before.cover.max(best.cover), Reason::CoversHole),
        (best.holes < before.holes.min(yours.holes), Reason::LeavesHoleClosed),
        (
            values_bonuses
                && situation.difficult > 0
                && yours.lines > 0
                && !is_difficult(&yours, placement.spin)
                && (best.lines == 0 || is_difficult(&best, better.spin)),
            Reason::BreaksBackToBack,
        ),
        (best.lines > yours.lines, Reason::MissesClear),
        (
            values_bonuses
                && situation.conditions.rules.has_spins()
                && placement.piece.kind() == Kind::T
                && placement.spin == Spin::None
                && better.piece.kind() != Kind::T,
            Reason::WastesT,
        ),
        (yours.top() >= best.top() + 2, Reason::BuildsTooHigh),
        (yours.roughness() >= best.roughness() + 3, Reason::LeavesRoughSurface),
    ];
    reasons.into_iter().find(|(holds, _)| *holds).map(|(_, reason)| reason)
}
