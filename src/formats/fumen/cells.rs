//! A page's cells as fumen numbers them: 23 rows from the top, then the garbage row.

use super::digits;
use super::error::Flaw;
use super::{Page, ROWS};
use crate::rules::tetris::Kind::{I, J, L, O, S, T, Z};
use crate::rules::tetris::{Block, Field};

const WIDTH: usize = Field::WIDTH as usize;
pub const COUNT: usize = (ROWS as usize + 1) * WIDTH;
/// That version lacks the top two rows.
pub const COUNT_IN_V110: usize = COUNT - 2 * WIDTH;
const GARBAGE_ROW: usize = COUNT - WIDTH;

/// What each code stands for.
pub const BLOCKS: [Option<Block>; 9] = [
    None,
    Some(Block::Piece(I)),
    Some(Block::Piece(L)),
    Some(Block::Piece(O)),
    Some(Block::Piece(Z)),
    Some(Block::Piece(T)),
    Some(Block::Piece(J)),
    Some(Block::Piece(S)),
    Some(Block::Garbage),
];

/// Added to a change of code, so that it is never negative.
const UNCHANGED: usize = 8;

pub fn code_of(block: Option<Block>) -> usize {
    BLOCKS.iter().position(|&known| known == block).unwrap_or(0)
}

/// The index of the cell (x, y), if it is in the field.
pub fn index_of((x, y): (i32, i32)) -> Option<usize> {
    ((0..Field::WIDTH).contains(&x) && (0..ROWS).contains(&y))
        .then(|| ((ROWS - 1 - y) * Field::WIDTH + x) as usize)
}

pub fn place_of(index: usize) -> (i32, i32) {
    ((index % WIDTH) as i32, ROWS - 1 - (index / WIDTH) as i32)
}

#[derive(Clone, PartialEq, Eq)]
pub struct Cells([u8; COUNT]);

impl Cells {
    pub const EMPTY: Cells = Cells([0; COUNT]);

    pub fn of(page: &Page) -> Cells {
        Cells(std::array::from_fn(|index| {
            let (x, y) = place_of(index);
            code_of(page.field.rows().get(y as usize).unwrap_or(&page.garbage)[x as usize]) as u8
        }))
    }

    pub fn to_page(&self) -> Page {
        let mut page = Page::new(Field::default());
        for (index, &code) in self.0.iter().enumerate() {
            match place_of(index) {
                (x, -1) => page.garbage[x as usize] = BLOCKS[usize::from(code)],
                (x, y) => page.field.set(x, y, BLOCKS[usize::from(code)]),
            }
        }
        page
    }

    /// Does what `page` says, which gives the cells that the next page is written against.
    pub fn play(&mut self, page: &Page) {
        if !page.locks {
            return;
        }
        let cells = &mut self.0;
        if let Some(piece) = page.piece {
            for index in piece.cells().into_iter().filter_map(index_of) {
                cells[index] = code_of(Some(Block::Piece(piece.kind()))) as u8;
            }
        }
        for row in (0..GARBAGE_ROW).step_by(WIDTH) {
            if !cells[row..row + WIDTH].contains(&0) {
                cells.copy_within(..row, WIDTH);
                cells[..WIDTH].fill(0);
            }
        }
        if page.rises {
            cells.copy_within(WIDTH.., 0);
            cells[GARBAGE_ROW..].fill(0);
        }
        if page.mirrors {
            cells[..GARBAGE_ROW].chunks_mut(WIDTH).for_each(<[u8]>::reverse);
        }
    }

    /// Reads runs of equal changes to the last `count` cells. Says whether they were the one run
    /// that changes nothing.
    pub fn read_changes(&mut self, digits: &mut &[u8], count: usize) -> Result<bool, Flaw> {
        let (mut rest, mut is_unchanged) = (&mut self.0[COUNT - count..], false);
        while !rest.is_empty() {
            let run = digits::take(digits, 2)?;
            let (change, length) = (run / count, run % count + 1);
            is_unchanged = (change, length) == (UNCHANGED, count);
            let cells;
            // Some editors let the last run go past the end, and the usual readers allow it.
            (cells, rest) = rest.split_at_mut(length.min(rest.len()));
            for cell in cells {
                let code = (usize::from(*cell) + change).checked_sub(UNCHANGED);
                *cell = code.filter(|&code| code < BLOCKS.len()).ok_or(Flaw::Field)? as u8;
            }
        }
        Ok(is_unchanged)
    }

    pub fn write_changes(&self, before: &Cells, digits: &mut Vec<u8>) {
        let change = |at: usize| usize::from(self.0[at]) + UNCHANGED - usize::from(before.0[at]);
        let mut start = 0;
        for end in 1..=COUNT {
            if end == COUNT || change(end) != change(start) {
                digits::push(digits, change(start) * COUNT + end - start - 1, 2);
                start = end;
            }
        }
    }
}
