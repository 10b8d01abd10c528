//! The stack of locked blocks.

use super::{Kind, Piece};

/// What a filled cell is left from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// A piece that locked here.
    Piece(Kind),
    /// No piece: it was put here.
    Garbage,
}

impl Block {
    /// Its piece's capital letter, or `#`.
    pub fn letter(self) -> char {
        match self {
            Block::Piece(kind) => kind.letter(),
            Block::Garbage => '#',
        }
    }
}

/// One row of cells, from the left.
pub type Row = [Option<Block>; Field::WIDTH as usize];

const EMPTY_ROW: Row = [None; Field::WIDTH as usize];

/// Ten columns by forty rows, of which the lower twenty show.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    rows: [Row; Field::HEIGHT as usize],
}

impl Default for Field {
    fn default() -> Field {
        Field { rows: [EMPTY_ROW; Field::HEIGHT as usize] }
    }
}

impl Field {
    /// Columns.
    pub const WIDTH: i32 = 10;
    /// Rows kept.
    pub const HEIGHT: i32 = 40;
    /// Rows shown.
    pub const VISIBLE: i32 = 20;

    /// Reads a picture: rows from the top down, resting on the floor. `.` is empty, a piece's
    /// letter is its block, and `#` or `X` is garbage.
    pub fn from_rows(rows_from_top: &[&str]) -> Result<Field, FieldError> {
        if rows_from_top.len() > Field::HEIGHT as usize {
            return Err(FieldError::TooTall);
        }
        let mut field = Field::default();
        for (cells, (index, text)) in
            field.rows.iter_mut().zip(rows_from_top.iter().enumerate().rev())
        {
            let row = index + 1;
            if text.chars().count() != cells.len() {
                return Err(FieldError::WrongWidth { row });
            }
            for (cell, letter) in cells.iter_mut().zip(text.chars()) {
                *cell = match (letter, Kind::from_letter(letter)) {
                    (_, Some(kind)) => Some(Block::Piece(kind)),
                    ('#' | 'X', _) => Some(Block::Garbage),
                    ('.', _) => None,
                    _ => return Err(FieldError::UnknownLetter { row, letter }),
                };
            }
        }
        Ok(field)
    }

    /// The visible rows from the top, a line each, with `falling` in lower case.
    pub fn picture(&self, falling: Option<Piece>) -> String {
        let covered = falling.map(|it| (it.cells(), it.kind().letter().to_ascii_lowercase()));
        let mut text = String::new();
        for y in (0..Field::VISIBLE).rev() {
            text.extend((0..).zip(self.rows[y as usize]).map(|(x, cell)| match covered {
                Some((cells, letter)) if cells.contains(&(x, y)) => letter,
                _ => cell.map_or('.', Block::letter),
            }));
            text.push('\n');
        }
        text.pop();
        text
    }

    /// The stack as the picture that [`Field::from_rows`] reads.
    pub fn to_rows(&self) -> Vec<String> {
        let letters = |row: &Row| row.iter().map(|cell| cell.map_or('.', Block::letter)).collect();
        self.rows[..self.height() as usize].iter().rev().map(letters).collect()
    }

    /// All forty rows, from the floor up.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether a piece could cover (x, y). Walls, floor and ceiling are not free.
    pub fn is_free(&self, x: i32, y: i32) -> bool {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&None)
    }

    /// Whether `piece` overlaps nothing.
    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|(x, y)| self.is_free(x, y))
    }

    /// Where `piece` would come to rest: its ghost.
    pub fn landing(&self, mut piece: Piece) -> Piece {
        while self.fits(piece.moved(0, -1)) {
            piece = piece.moved(0, -1);
        }
        piece
    }

    /// Rows from the floor to the highest block.
    pub fn height(&self) -> i32 {
        self.rows.iter().rposition(|row| *row != EMPTY_ROW).map_or(0, |top| top as i32 + 1)
    }

    /// Leaves the blocks of `piece` on the field.
    ///
    /// # Panics
    /// If the piece is outside the field.
    pub fn place(&mut self, piece: Piece) {
        for (x, y) in piece.cells() {
            self.rows[y as usize][x as usize] = Some(Block::Piece(piece.kind()));
        }
    }

    /// Fills or empties the cell (x, y), if the field has it.
    pub fn set(&mut self, x: i32, y: i32, block: Option<Block>) {
        if let Some(cell) = self.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
            *cell = block;
        }
    }

    /// Lifts the stack onto a row of garbage with a hole in column `hole`. Says whether the stack
    /// still fits: the top row is lost.
    pub fn raise(&mut self, hole: i32) -> bool {
        let fits = self.height() < Field::HEIGHT;
        self.rows.copy_within(..Field::HEIGHT as usize - 1, 1);
        self.rows[0] = [Some(Block::Garbage); Field::WIDTH as usize];
        self.set(hole, 0, None);
        fits
    }

    /// The rows that hold garbage.
    pub fn garbage_rows(&self) -> u32 {
        self.rows.iter().filter(|row| row.contains(&Some(Block::Garbage))).count() as u32
    }

    /// The empty cells that have no way up to the open air.
    pub fn sealed_cells(&self) -> i32 {
        let (mut flooded, top) = (self.clone(), self.height().min(Field::HEIGHT - 1));
        let mut shore = Vec::from_iter((0..Field::WIDTH).map(|x| (x, top)));
        while let Some((x, y)) = shore.pop() {
            if y <= top && flooded.is_free(x, y) {
                flooded.set(x, y, Some(Block::Garbage));
                shore.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
            }
        }
        flooded.rows[..top as usize].iter().flatten().filter(|cell| cell.is_none()).count() as i32
    }

    /// Removes the full rows and closes the gaps. Returns each with its former y, lowest first.
    pub fn clear_full_rows(&mut self) -> Vec<(i32, Row)> {
        let mut cleared = Vec::new();
        for y in 0..self.height() as usize {
            let row = std::mem::replace(&mut self.rows[y], EMPTY_ROW);
            if row.contains(&None) {
                self.rows[y - cleared.len()] = row;
            } else {
                cleared.push((y as i32, row));
            }
        }
        cleared
    }
}

/// Why a picture is not a field. Rows count from 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FieldError {
    TooTall,
    WrongWidth { row: usize },
    UnknownLetter { row: usize, letter: char },
}

impl std::error::Error for FieldError {}
