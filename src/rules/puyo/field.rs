//! The puyos at rest.

/// A puyo's colour. A game uses the first three, four or five.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize, serde::Serialize,
)]
#[allow(missing_docs)]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
}

impl Colour {
    /// All five, in order.
    pub const ALL: [Colour; 5] =
        [Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow, Colour::Purple];

    /// Its capital letter.
    pub const fn letter(self) -> char {
        b"RGBYP"[self as usize] as char
    }
}

/// What a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puyo {
    /// It joins its like, and pops in a group of four.
    Coloured(Colour),
    /// It goes only when a neighbour pops.
    Rock,
}

impl Puyo {
    /// Its colour's capital letter, or `#`.
    pub const fn letter(self) -> char {
        match self {
            Puyo::Coloured(colour) => colour.letter(),
            Puyo::Rock => '#',
        }
    }

    /// The puyo that `letter` names, in either case.
    pub fn from_letter(letter: char) -> Option<Puyo> {
        let mut all = Colour::ALL.into_iter().map(Puyo::Coloured).chain([Puyo::Rock]);
        all.find(|puyo| puyo.letter() == letter.to_ascii_uppercase())
    }
}

/// One puyo's drop down its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Fall {
    pub x: i32,
    pub from: i32,
    pub to: i32,
}

/// Six columns by thirteen rows, of which the lower twelve show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    columns: [[Option<Puyo>; Field::HEIGHT as usize]; Field::WIDTH as usize],
}

impl Field {
    /// Columns.
    pub const WIDTH: i32 = 6;
    /// Rows kept. What comes to rest above them is lost.
    pub const HEIGHT: i32 = 13;
    /// Rows shown. A puyo above them joins no group.
    pub const VISIBLE: i32 = 12;
    /// Where a pair's pivot enters. The game ends if this cell is filled when a pair is due.
    pub const ENTRY: (i32, i32) = (2, 11);

    /// Reads a picture: rows from the top down, standing on the floor. `.` is empty, `RGBYP` in
    /// either case are the colours, and `#` is a rock. Puyos stay where they are drawn.
    pub fn from_rows(rows_from_top: &[&str]) -> Result<Field, FieldError> {
        if rows_from_top.len() > Field::HEIGHT as usize {
            return Err(FieldError::TooTall { rows: rows_from_top.len() });
        }
        let mut field = Field::default();
        for (row, text) in (1..).zip(rows_from_top) {
            let cell = |letter| match Puyo::from_letter(letter) {
                None if letter != '.' => Err(FieldError::UnknownLetter { row, letter }),
                puyo => Ok(puyo),
            };
            let cells = text.chars().map(cell).collect::<Result<Vec<_>, _>>()?;
            if cells.len() != field.columns.len() {
                return Err(FieldError::WrongWidth { row, width: cells.len() });
            }
            for (column, puyo) in field.columns.iter_mut().zip(cells) {
                column[rows_from_top.len() - row] = puyo;
            }
        }
        Ok(field)
    }

    /// The picture that [`Field::from_rows`] reads, from the highest puyo down.
    pub fn to_rows(&self) -> Vec<String> {
        let top = (0..Field::WIDTH).map(|x| self.height(x)).max().unwrap_or(0);
        let row = |y| (0..Field::WIDTH).map(|x| self.get(x, y).map_or('.', Puyo::letter)).collect();
        (0..top).rev().map(row).collect()
    }

    /// What is at (x, y). Outside the field there is nothing.
    pub fn get(&self, x: i32, y: i32) -> Option<Puyo> {
        *self.columns.get(x as usize)?.get(y as usize)?
    }

    /// Fills or empties (x, y). Outside the field it does nothing.
    pub fn set(&mut self, x: i32, y: i32, puyo: Option<Puyo>) {
        if let Some(cell) =
            self.columns.get_mut(x as usize).and_then(|column| column.get_mut(y as usize))
        {
            *cell = puyo;
        }
    }

    /// Whether a falling puyo could be at (x, y). There are walls and a floor, but no ceiling.
    pub fn is_free(&self, x: i32, y: i32) -> bool {
        (0..Field::WIDTH).contains(&x) && y >= 0 && self.get(x, y).is_none()
    }

    /// Rows from the floor to the column's highest puyo.
    pub fn height(&self, x: i32) -> i32 {
        (0..Field::HEIGHT).rfind(|&y| self.get(x, y).is_some()).map_or(0, |top| top + 1)
    }

    /// Whether nothing is on it.
    pub fn is_empty(&self) -> bool {
        *self == Field::default()
    }

    /// Puts `puyo` on top of column `x`, and returns its row unless it is lost.
    pub fn drop(&mut self, x: i32, puyo: Puyo) -> Option<i32> {
        let y = self.height(x);
        self.set(x, y, Some(puyo));
        self.get(x, y).map(|_| y)
    }

    /// Closes up every column, and returns what fell.
    pub fn settle(&mut self) -> Vec<Fall> {
        let mut falls = Vec::new();
        for (x, column) in (0..).zip(&mut self.columns) {
            let mut to = 0;
            for from in 0..column.len() {
                if let Some(puyo) = column[from].take() {
                    column[to] = Some(puyo);
                    falls.extend((from > to).then_some(Fall {
                        x,
                        from: from as i32,
                        to: to as i32,
                    }));
                    to += 1;
                }
            }
        }
        falls
    }
}

/// Why a picture is not a field. Rows count from 1 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum FieldError {
    TooTall { rows: usize },
    WrongWidth { row: usize, width: usize },
    UnknownLetter { row: usize, letter: char },
}

impl std::error::Error for FieldError {}
