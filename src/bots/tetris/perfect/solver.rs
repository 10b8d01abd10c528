//! Whether a hand clears a board: a depth-first search, over a graph of boards that is built as
//! it is needed and shared by every hand.

use std::ops::Range;

use super::budget::{Budget, Spent};
use super::gaps::{Gaps, is_walled_off};
use super::hand::Hand;
use super::index::Index;
use super::tiler::{KindSets, Tiler};
use crate::bots::tetris::board::Board;
use crate::bots::tetris::conditions::Conditions;
use crate::bots::tetris::placements::Placements;
use crate::bots::tetris::spot::Spot;
use crate::rules::tetris::Kind;

/// The number of the board that has no rows left.
pub const CLEARED: u32 = 0;
/// The number of the board that the search is about.
pub const START: u32 = 1;
/// What it costs to find a piece's placements.
const STEPS_TO_PLACE: usize = 8;
/// A long hand can spend millions of steps under one bad move, so narrow searches come first.
const WIDTHS: [u16; 4] = [1, 3, 8, u16::MAX];
/// So few pieces are searched in full at once.
const SHORT_HAND: u32 = 7;

#[derive(Clone, Copy)]
pub struct Move {
    pub spot: Spot,
    /// The number of the board that it leaves.
    pub to: u32,
}

pub struct Solver {
    pub budget: Budget,
    placements: Box<Placements>,
    tiler: Tiler,
    boards: Index,
    /// By board.
    fillers: Vec<KindSets>,
    /// By board and kind, the place in `starts` at which its moves end, or 0 until they are found.
    listed: Vec<[u32; 7]>,
    /// Where each list begins in `moves`, and so where the one before it ends.
    starts: Vec<u32>,
    moves: Vec<Move>,
    /// Boards with hands, and whether each is cleared.
    tried: Index,
    verdicts: Vec<bool>,
}

impl Solver {
    /// For clearing exactly `rows`, which [`pieces_to_fill`](super::pieces_to_fill) has to allow.
    pub fn new(conditions: Conditions, board: &Board, rows: u32) -> Solver {
        let mut solver = Solver {
            budget: Budget::default(),
            placements: Box::new(Placements::new(conditions)),
            tiler: Tiler::new(rows),
            boards: Index::new(),
            fillers: Vec::new(),
            listed: Vec::new(),
            starts: vec![0],
            moves: Vec::new(),
            tried: Index::new(),
            verdicts: Vec::new(),
        };
        solver.add(Gaps(0), KindSets::MAX);
        solver.add(Gaps::of(board, rows), KindSets::MAX);
        solver
    }

    /// About how much memory its tables take, not counting their room to grow.
    pub fn bytes(&self) -> usize {
        let graph = 72 * self.boards.len() + 4 * self.starts.len() + 12 * self.moves.len();
        graph + 44 * self.tiler.len() + 29 * self.tried.len()
    }

    pub fn clears(&mut self, board: u32, hand: Hand) -> Result<bool, Spent> {
        if self.may_fill(board, hand.kinds()) {
            for width in WIDTHS {
                if self.search(board, hand, width)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The placements of `kind` after which the rows may still be filled, the likeliest first.
    pub fn moves(&mut self, board: u32, kind: Kind) -> Result<&[Move], Spent> {
        self.list(board, kind).map(|range| &self.moves[range])
    }

    fn may_fill(&self, board: u32, kinds: u32) -> bool {
        self.fillers[board as usize] >> kinds & 1 != 0
    }

    /// Tries only the first `width` moves of each piece, until the hand is short.
    fn search(&mut self, board: u32, hand: Hand, width: u16) -> Result<bool, Spent> {
        if board == CLEARED {
            return Ok(true);
        }
        let width = if hand.len() <= SHORT_HAND { u16::MAX } else { width };
        let key = u128::from(width) << 96 | u128::from(board) << 64 | u128::from(hand.key());
        if let Some(number) = self.tried.find(key) {
            return Ok(self.verdicts[number]);
        }
        let (mut clears, mut steps) = (false, 2);
        'choices: for (kind, rest) in hand.choices().into_iter().flatten() {
            let kinds = rest.kinds();
            let list = self.list(board, kind)?;
            for index in list.clone().take(width.into()) {
                let to = self.moves[index].to;
                if self.may_fill(to, kinds) {
                    steps += 1;
                    if self.search(to, rest, width)? {
                        // What served this hand is likely to serve the next.
                        self.moves[list.start..=index].rotate_right(1);
                        clears = true;
                        break 'choices;
                    }
                }
            }
        }
        self.tried.add(key);
        self.verdicts.push(clears);
        self.budget.spend(steps)?;
        Ok(clears)
    }

    fn list(&mut self, board: u32, kind: Kind) -> Result<Range<usize>, Spent> {
        let (board, column) = (board as usize, kind as usize);
        if self.listed[board][column] == 0 {
            let found = self.find_moves(Gaps(self.boards.key(board)), kind)?;
            self.moves.extend(found);
            self.listed[board][column] = self.starts.len() as u32;
            self.starts.push(self.moves.len() as u32);
        }
        let end = self.listed[board][column] as usize;
        Ok(self.starts[end - 1] as usize..self.starts[end] as usize)
    }

    fn find_moves(&mut self, gaps: Gaps, kind: Kind) -> Result<Vec<Move>, Spent> {
        let (board, rows, mut spots) = (gaps.board(), gaps.rows(), Vec::with_capacity(48));
        self.placements.find(&board, kind).for_each(|spot| {
            if spot.top() <= rows as i32 {
                spots.push(spot);
            }
        });
        self.budget.used += (STEPS_TO_PLACE + spots.len()) as u64;
        let mut found: Vec<Move> = Vec::new();
        for spot in spots {
            let mut after = board;
            let rows = rows - after.lock(spot).count_ones();
            if is_walled_off(&after, rows) {
                continue;
            }
            let gaps = Gaps::of(&after, rows);
            let fillers = self.tiler.fillers(gaps.cells(), &mut self.budget)?;
            if fillers != 0 {
                let to = self.boards.find(gaps.0).unwrap_or_else(|| self.add(gaps, fillers)) as u32;
                let promise = self.promise(to);
                let place = found.iter().take_while(|it| self.promise(it.to) >= promise).count();
                found.insert(place, Move { spot, to });
            }
        }
        Ok(found)
    }

    /// A guess at how many hands clear a board. Where the tiler can't tell, smooth gaps are best.
    fn promise(&self, board: u32) -> i32 {
        let gaps = Gaps(self.boards.key(board as usize));
        self.fillers[board as usize].count_ones() as i32 - 4 * gaps.roughness() as i32
    }

    fn add(&mut self, gaps: Gaps, fillers: KindSets) -> usize {
        self.fillers.push(fillers);
        self.listed.push([0; 7]);
        self.boards.add(gaps.0)
    }
}
