//! Why one placement is worse than another, in a player's words.

use crate::bots::review::reason::Tetris as Reason;
use crate::bots::tetris::{Aim, Placement, Situation};
use crate::rules::tetris::{Field, Kind, Piece, Spin};

/// A column is a well if both its neighbours stand this much higher.
const WELL_DEPTH: i32 = 3;

/// A stack's outline.
struct Stack {
    heights: [i32; Field::WIDTH as usize],
    /// Empty cells under blocks, and the blocks that lie over them.
    holes: i32,
    cover: i32,
    sealed: i32,
    /// The lines that the placement cleared.
    lines: usize,
}

impl Stack {
    fn after(field: &Field, piece: Option<Piece>) -> Stack {
        let mut field = field.clone();
        piece.into_iter().for_each(|piece| field.place(piece));
        let lines = field.clear_full_rows().len();
        let mut stack = Stack {
            heights: Default::default(),
            holes: 0,
            cover: 0,
            sealed: field.sealed_cells(),
            lines,
        };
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

/// A placement beside a better one.
pub struct Comparison<'a> {
    situation: &'a Situation,
    placement: Placement,
    better: Placement,
    /// Before either, after the one and after the other.
    stacks: [Stack; 3],
}

impl Comparison<'_> {
    pub fn new<'a>(
        field: &Field,
        situation: &'a Situation,
        placement: Placement,
        better: Placement,
    ) -> Comparison<'a> {
        let stacks = [None, Some(placement.piece), Some(better.piece)]
            .map(|piece| Stack::after(field, piece));
        Comparison { situation, placement, better, stacks }
    }

    /// From 100 for a low, clean stack to 0 for one that can hardly be saved.
    pub fn standing(&self) -> f32 {
        let before = &self.stacks[0];
        let height = (before.top() + self.situation.incoming.min(20) as i32 - 6).max(0);
        (100 - 5 * height - 2 * before.holes).max(0) as f32
    }

    /// The cells that the placement seals off, and those that it only roofs over, beyond what there was
    /// and what the better one would.
    pub fn harm(&self) -> (i32, i32) {
        let [before, yours, best] = &self.stacks;
        let sealed = (yours.sealed - before.sealed.max(best.sealed)).max(0);
        (sealed, (yours.holes - before.holes.max(best.holes) - sealed).max(0))
    }

    /// What is fine about the placement, and how fine.
    pub fn feat(&self) -> Option<(Reason, u32)> {
        let ([before, yours, _], is_spin) = (&self.stacks, self.placement.spin == Spin::Full);
        let opened = before.holes - yours.holes;
        match yours.lines {
            0 => None,
            _ if yours.top() == 0 => Some((Reason::PerfectClear, 100)),
            3 if is_spin => Some((Reason::SpinTriple, 60)),
            2 if is_spin => Some((Reason::SpinDouble, 45)),
            4 => Some((Reason::Quad, 40)),
            _ => (opened >= 2).then_some((Reason::OpensHoles, opened as u32)),
        }
    }

    /// The first that holds of the reasons, the gravest first. `None` if there is none to name.
    pub fn fault(&self, aim: Aim) -> Option<Reason> {
        let Comparison { situation, placement, better, stacks: [before, yours, best] } = self;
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
            (
                before.well().is_some_and(|x| buries(yours, x) && !buries(best, x)),
                Reason::BlocksWell,
            ),
            (self.harm() != (0, 0), Reason::MakesHole),
            (best.lines == 4 && yours.lines < 4, Reason::MissesQuad),
            (misses_spin && best.lines == 1, Reason::MissesSpinSingle),
            (yours.cover > before.cover.max(best.cover), Reason::CoversHole),
            (best.holes < before.holes.min(yours.holes), Reason::LeavesHoleClosed),
            (
                values_bonuses
                    && situation.difficult > 0
                    && yours.lines > 0
                    && !is_difficult(yours, placement.spin)
                    && (best.lines == 0 || is_difficult(best, better.spin)),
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
}
