//! A position, as the features that the network is told of.

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u32x16};

use super::aims::Aim;
use super::board::{Board, Outline, WIDTH, in_every_column};
use super::conditions::Conditions;
use super::slots;
use super::state::State;
use super::terms::*;
use crate::bots::network::Feature;
use crate::rules::tetris::{Kind, Rule, Rules};

const LAST_COLUMN: i32 = WIDTH as i32 - 1;
const COLUMNS: [i16; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const WIDE_COLUMNS: [u32; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// A state has at most 56, and a vector may be written past the last.
const ROOM: usize = 64 + 16;
pub const HIGHEST_PERFECT_CLEAR: i32 = 6;

/// The features that all positions before `queue` share. `bag` is what is left after it.
pub fn of_outlook(
    aim: Aim,
    conditions: &Conditions,
    queue: &[Kind],
    bag: &[Kind],
    add: &mut impl FnMut(Feature),
) {
    add(AIM.at(aim as i32));
    let rules = &conditions.rules;
    let differences = [
        rules[Rule::Attack] == Rules::LEAGUE && aim == Aim::Attack,
        rules[Rule::Combos] == 0 && aim == Aim::Attack,
        rules[Rule::Spins] == Rules::ALL_MINI,
        !rules.has_spins(),
        !rules.has_hold(),
        conditions.is_classic,
    ];
    (0..).zip(differences).filter(|it| it.1).for_each(|(index, _)| add(RULE.at(index)));
    for (place, &kind) in (0..2).zip(queue) {
        add(of_kind(NEXT, 7 * place, kind));
    }
    if queue.is_empty() {
        bag.iter().for_each(|&kind| add(of_kind(IN_BAG, 0, kind)));
    }
    for (term, kind) in [(T_WAIT, Kind::T), (I_WAIT, Kind::I)] {
        let after_queue = if bag.contains(&kind) { bag.len() / 2 } else { bag.len() + 3 };
        let known = queue.iter().position(|&other| other == kind);
        add(term.at(known.map_or(6 + queue.len() + after_queue, |wait| wait.min(5)) as i32));
    }
}

#[inline(always)]
fn of_kind(term: Term, first: i32, kind: Kind) -> Feature {
    const IN_MIRROR: [Kind; 7] = [Kind::I, Kind::O, Kind::T, Kind::Z, Kind::S, Kind::L, Kind::J];
    term.mirrored(first + kind as i32, first + IN_MIRROR[kind as usize] as i32)
}

/// For a term with `size` rows for each column.
#[inline(always)]
fn of_column(term: Term, size: i32, x: usize, value: i32) -> Feature {
    let value = value.min(size - 1);
    term.mirrored(size * x as i32 + value, size * (LAST_COLUMN - x as i32) + value)
}

/// Four cells of a column, from two below row `y`. The walls and the floor are blocks.
#[inline(always)]
fn cells_around(board: &Board, x: usize, y: i32) -> i32 {
    let column = board.columns().get(x).map_or(u64::MAX, |&column| column.into());
    ((column << 2 | 3) >> y & 15) as i32
}

/// The rest of a position's features, by view.
pub struct List {
    views: [[i16; ROOM]; 2],
    count: usize,
}

impl List {
    pub fn new() -> List {
        List { views: [[0; ROOM]; 2], count: 0 }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Feature> {
        let pairs = self.views[0].as_slice()[..self.count].iter().zip(&self.views[1]);
        pairs.map(|(&plain, &mirrored)| [usize::from(plain as u16), usize::from(mirrored as u16)])
    }

    /// Replaces what it held. `outline` is that of the state's board.
    #[inline(always)]
    pub fn describe<S: Simd>(
        &mut self,
        simd: S,
        state: &State,
        mut outline: Outline<S>,
        has_spins: bool,
    ) {
        let (mut board, threat) = (state.board, state.threat());
        self.count = 0;
        if let Some(spare) = state.spare {
            self.add(of_kind(SPARE, 0, spare));
        }
        self.add(DIFFICULT.at(state.difficult.into()));
        self.add(STREAK.at(state.streak.into()));
        self.add(THREAT.at(threat));
        self.add(HEIGHT.at(outline.height + threat));
        self.add(MIDDLE_HEIGHT.at(outline.middle_height + threat));
        if outline.height + threat <= HIGHEST_PERFECT_CLEAR {
            self.add(BLOCKS.at(board.blocks(simd).count_ones().reduce_sum() as i32 / 2));
        }
        // A T is put in up to two slots, so that the rest tells of what the spins would leave and
        // doesn't take a slot for a hole.
        for number in 0..2 * i32::from(has_spins) {
            let Some(spot) = slots::find(&board, outline.holed_columns()) else { break };
            let is_upright = i32::from(spot.facing % 2);
            let rows = 2 + is_upright;
            let blocks =
                board.blocks(simd) & ((1_u32 << rows) - 1).unbounded_shl(spot.bottom() as u32);
            self.add(
                SLOT_GAPS.at(rows * WIDTH as i32 - 4 - blocks.count_ones().reduce_sum() as i32),
            );
            self.add(
                SLOT.at(8 * number
                    + 4 * is_upright
                    + board.lock_with(simd, spot).count_ones() as i32),
            );
            outline = board.outline(simd);
        }
        self.describe_surface(simd, &board, outline.heights, threat);
        self.describe_holes(&board, &outline);
    }

    #[inline(always)]
    fn add(&mut self, [plain, mirrored]: Feature) {
        (self.views[0][self.count % 64], self.views[1][self.count % 64]) =
            (plain as i16, mirrored as i16);
        self.count += 1;
    }

    /// The first `count` lanes of each view.
    #[inline(always)]
    fn add_lanes<S: Simd>(&mut self, term: Term, count: usize, [plain, mirrored]: [i16x16<S>; 2]) {
        let first = term.at(0)[0] as i16;
        (plain + first).store_slice(&mut self.views[0].as_mut_slice()[self.count % 64..][..16]);
        (mirrored + first).store_slice(&mut self.views[1].as_mut_slice()[self.count % 64..][..16]);
        self.count += count;
    }

    #[inline(always)]
    fn describe_surface<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        heights: i16x16<S>,
        threat: i32,
    ) {
        let x = i16x16::load_array(simd, COLUMNS);
        let lowest = x
            .simd_lt(WIDTH as i16)
            .select(heights * 16 + x, i16x16::splat(simd, i16::MAX))
            .reduce_min();
        let (floor, well) = (lowest >> 4, lowest as usize % 16);
        self.add(MEAN_HEIGHT.at(i32::from(heights.reduce_sum()) / 5 + 2 * threat));

        let rise = (heights - floor).min(12);
        self.add_lanes(RISE, WIDTH, [x * 13 + rise, (-x + LAST_COLUMN as i16) * 13 + rise]);
        let left = (heights.rotate_elements_left::<1>() - heights).max(-4).min(4);
        let right = left.rotate_elements_left::<1>();
        self.add_lanes(
            SURFACE,
            WIDTH - 2,
            [x * 81 + 40 + left * 9 + right, (-x + 7) * 81 + 40 - right * 9 - left],
        );

        let blocks = board.blocks(simd);
        let in_well = u32x16::load_array(simd, WIDE_COLUMNS).simd_eq(well as u32);
        let others = in_every_column(in_well.select(blocks | u32::MAX, blocks));
        self.add(of_column(
            WELL,
            9,
            well,
            others.unbounded_shr(floor as u32).trailing_ones() as i32,
        ));
    }

    #[inline(always)]
    fn describe_holes<S: Simd>(&mut self, board: &Board, outline: &Outline<S>) {
        let (mut columns, mut rows, mut ragged, mut count, mut highest) =
            (outline.holed_columns(), 0_u32, 0_u32, 0, 0);
        while columns != 0 {
            let x = columns.trailing_zeros() as usize % 16;
            columns &= columns - 1;
            let (holes, height) = (outline.holes[x], board.height_of(x));
            let top = (holes | 1).ilog2() as i32;
            let (left, right) =
                (cells_around(board, x.wrapping_sub(1), top), cells_around(board, x + 1, top));
            let under = 256 * (cells_around(board, x, top) >> 1 & 1);
            self.add(HOLE_SHAPE.mirrored(under + 16 * left + right, under + 16 * right + left));
            self.add(of_column(COVER, 6, x, height - top - 2));
            highest = highest.max(64 * top + height - top - 2);
            (rows, ragged, count) =
                (rows | holes, ragged | rows & holes, count + holes.count_ones());
        }
        self.add(HOLES.at(count as i32));
        if rows != 0 {
            self.add(HOLED_ROWS.at(rows.count_ones() as i32));
            self.add(RAGGED_ROWS.at(ragged.count_ones() as i32));
            self.add(TOP_COVER.at(highest % 64));
        }
    }
}
