//! The forms of chain that the hint can build, and how near a board is to one.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::cells::Cells;
use crate::rules::puyo::{Colour, Field};

const DRAWINGS: &str = include_str!("../../../assets/openings/puyo.txt");
pub const MOST_DRAWN_LINKS: u32 = 5;

// What each puyo is worth, by where it lies.
const IN_PLACE: i32 = 100;
const MISPLACED: i32 = -250;
const OVER_MISPLACED: i32 = -60;
const SPARE: i32 = -10;
/// The worth of a board on which the finished form would not pop as it is drawn.
const SPOILT: i32 = -500;
/// Of each link that spare puyos would add to it.
const EXTRA_LINK: i32 = -60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Form {
    /// Whatever makes the longest chain.
    Free,
    Stairs,
    Sandwich,
    Gtr,
}

impl Form {
    pub const ALL: [Form; 4] = [Form::Free, Form::Stairs, Form::Sandwich, Form::Gtr];

    /// In the drawings, in logs and in commands.
    pub fn name(self) -> &'static str {
        ["free", "stairs", "sandwich", "gtr"][self as usize]
    }

    pub fn named(name: &str) -> Option<Form> {
        Form::ALL.into_iter().find(|form| form.name() == name)
    }

    /// The ways to build it with `links`, or else with as many as are drawn.
    pub(super) fn drawings(self, links: u32) -> Vec<Drawing> {
        let (mut lines, mut found) = (DRAWINGS.lines(), Vec::new());
        while lines.any(|line| line == self.name()) {
            let rows = Vec::from_iter(lines.by_ref().take_while(|row| !row.is_empty()));
            let block = Vec::from_iter(
                (0..rows[0].split(' ').count()).map(|index| Drawing::read(&rows, index)),
            );
            if block[0].links() <= links {
                found = block;
            }
        }
        found
    }
}

/// One way to build a form: the cells of each link, in the order that they pop.
pub struct Drawing {
    groups: Vec<Cells>,
    cells: Cells,
}

impl Drawing {
    /// The `index`-th of those that `rows` have side by side.
    fn read(rows: &[&str], index: usize) -> Drawing {
        let mut drawing = Drawing { groups: Vec::new(), cells: Cells::NONE };
        for (y, row) in rows.iter().rev().enumerate() {
            let letters = row.split(' ').nth(index).unwrap_or_default().bytes().enumerate();
            for (x, letter) in letters.filter(|&(_, letter)| letter != b'.') {
                let (link, cell) = (usize::from(letter - b'A'), Cells::in_column(x, 1 << y));
                drawing.groups.resize(drawing.groups.len().max(link + 1), Cells::NONE);
                drawing.groups[link] = drawing.groups[link] | cell;
                drawing.cells = drawing.cells | cell;
            }
        }
        drawing
    }

    pub fn links(&self) -> u32 {
        self.groups.len() as u32
    }

    /// Each link's cells, with the colour that most of its puyos have, if it has any.
    fn coloured(&self, board: &Board) -> impl Iterator<Item = (Cells, Option<Colour>)> {
        self.groups.iter().map(move |&group| {
            let cells = |colour| board.of_colour(colour) & group;
            let present = Colour::ALL.into_iter().filter(|&it| cells(it).any());
            let commoner = |a, b| if cells(a).count() >= cells(b).count() { a } else { b };
            (group, present.reduce(commoner))
        })
    }

    fn in_place(&self, board: &Board) -> Cells {
        self.coloured(board).fold(Cells::NONE, |cells, (group, colour)| {
            colour.map_or(cells, |colour| cells | group & board.of_colour(colour))
        })
    }

    /// How near `board` is to it. One that can't be worth more than `bar` is not looked at closely.
    pub fn worth(&self, board: &Board, bar: i32) -> i32 {
        let (occupied, in_place) = (board.occupied(), self.in_place(board));
        let misplaced = self.cells & occupied & !in_place;
        let sound = occupied & misplaced.under_lowest();
        let worth = IN_PLACE * (sound & in_place).count() + SPARE * (sound & !in_place).count();
        if misplaced.any() {
            let over = occupied & !sound & !misplaced;
            return worth + SPOILT + MISPLACED * misplaced.count() + OVER_MISPLACED * over.count();
        }
        if worth <= bar {
            return worth;
        }
        let extra = self.links_when_finished(board).checked_sub(self.links());
        worth + extra.map_or(SPOILT, |extra| EXTRA_LINK * extra as i32)
    }

    /// The chain that `board` would make, with what it lacks filled in.
    pub(super) fn links_when_finished(&self, board: &Board) -> u32 {
        let mut finished = *board;
        for (group, colour) in self.coloured(board) {
            colour.into_iter().for_each(|colour| finished.fill(group, colour));
        }
        let mut first = None;
        for (group, colour) in self.coloured(board) {
            // The last colours are the least likely to be in play, and so to spoil anything.
            let is_apart = |&it: &Colour| !(finished.of_colour(it) & group.beside()).any();
            let Some(colour) = colour.or_else(|| Colour::ALL.into_iter().rfind(is_apart)) else {
                return 0;
            };
            finished.fill(group, colour);
            first = first.or(Some(colour));
        }
        let trigger = finished.occupied().tops() & self.groups[0].beside() & Cells::VISIBLE;
        if { finished }.resolve() > 0 {
            return 0;
        }
        first.into_iter().for_each(|colour| finished.fill(trigger.first(), colour));
        finished.resolve()
    }

    /// The cells that are still empty, as (x, y, colour). A link that is not begun has no colour.
    pub fn lacking(&self, board: &Board) -> Vec<(i32, i32, Option<Colour>)> {
        let mut lacking = Vec::new();
        for (group, colour) in self.coloured(board) {
            let mut cells = group & !board.occupied();
            while cells.any() {
                let (x, y) = cells.position();
                lacking.push((x as i32, y, colour));
                cells = cells ^ cells.first();
            }
        }
        lacking
    }
}

/// Whether `board` has every puyo of one of the drawings. A free chain has none, and needs none.
pub fn stands(drawings: &[Drawing], board: &Board) -> bool {
    drawings.is_empty() || drawings.iter().any(|it| it.in_place(board) == it.cells)
}

/// The first of the drawings that `board` is nearest to, and the board's worth by it.
pub fn nearest<'a>(drawings: &'a [Drawing], board: &Board) -> Option<(&'a Drawing, i32)> {
    let mut best = None;
    for drawing in drawings {
        let bar = best.map_or(i32::MIN, |(_, worth)| worth);
        let worth = drawing.worth(board, bar);
        if worth > bar {
            best = Some((drawing, worth));
        }
    }
    best
}

/// What a hint aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Goal {
    pub form: Form,
    pub links: u32,
}

impl Goal {
    pub const USUAL: Goal = Goal { form: Form::Free, links: 10 };
    pub const LINKS: std::ops::RangeInclusive<u32> = 3..=12;

    /// Whether the form stands on `field`, and a chain that is long enough is about to pop.
    pub fn is_reached_by(self, field: &Field) -> bool {
        let mut board = Board::new(field);
        stands(&self.form.drawings(self.links), &board) && board.resolve() >= self.links
    }

    /// What the form still lacks on `field`: see [`Drawing::lacking`].
    pub fn lacking(self, field: &Field) -> Vec<(i32, i32, Option<Colour>)> {
        let (drawings, board) = (self.form.drawings(self.links), Board::new(field));
        nearest(&drawings, &board).map_or(Vec::new(), |(drawing, _)| drawing.lacking(&board))
    }
}
