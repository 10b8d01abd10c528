//! A field as bitboards, which pops all colours at once.

use super::cells::Cells;
use crate::rules::Facing;
use crate::rules::puyo::{Colour, Field, Pair, Placement, Puyo, chain_power, group_bonus};

pub const WIDTH: usize = Field::WIDTH as usize;
pub const ENTRY: usize = Field::ENTRY.0 as usize;
const ROCK: usize = 6;

/// A cell's three bits, one in each plane, are 0 if it is empty, 1 to 5 for a colour, or [`ROCK`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
pub struct Board([Cells; 3]);

/// The visible puyos that have their like above them, and to their right.
#[derive(Clone, Copy)]
pub struct Joins {
    pub upward: Cells,
    pub rightward: Cells,
}

/// What a chain came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shot {
    pub links: u32,
    pub score: u32,
}

impl Joins {
    /// The puyos that are joined to any of `cells`.
    #[inline(always)]
    pub fn to(self, cells: Cells) -> Cells {
        let Joins { upward, rightward } = self;
        (cells & upward).up()
            | cells.down() & upward
            | (cells & rightward).right()
            | cells.left() & rightward
    }

    /// The puyos with at least one join, two, and three.
    #[inline(always)]
    pub fn degrees(self) -> [Cells; 3] {
        let (downward, leftward) = (self.upward.up(), self.rightward.right());
        let (upright, flat) = (self.upward | downward, self.rightward | leftward);
        let (both_upright, both_flat) = (self.upward & downward, self.rightward & leftward);
        let two = upright & flat | both_upright | both_flat;
        [upright | flat, two, both_upright & flat | both_flat & upright]
    }

    /// A group has four or more just if one puyo has three joins, or two that are joined have two.
    #[inline(always)]
    fn popping(self) -> Cells {
        let [_, two, three] = self.degrees();
        let core = three | two & self.to(two);
        if core.any() { core | self.to(core) } else { Cells::NONE }
    }
}

impl Board {
    pub fn new(field: &Field) -> Board {
        let mut board = Board::default();
        for x in 0..Field::WIDTH {
            for y in 0..Field::HEIGHT {
                let code = match field.get(x, y) {
                    Some(Puyo::Coloured(colour)) => colour as usize + 1,
                    Some(Puyo::Rock) => ROCK,
                    None => 0,
                };
                board.write(Cells::in_column(x as usize, 1 << y), code);
            }
        }
        board
    }

    #[inline(always)]
    fn write(&mut self, cells: Cells, code: usize) {
        let plane = |bit: usize| if code & bit == 0 { Cells::NONE } else { cells };
        self.0 = [self.0[0] | plane(1), self.0[1] | plane(2), self.0[2] | plane(4)];
    }

    #[inline(always)]
    pub fn fill(&mut self, cells: Cells, colour: Colour) {
        self.write(cells, colour as usize + 1);
    }

    #[inline(always)]
    pub fn occupied(&self) -> Cells {
        self.0[0] | self.0[1] | self.0[2]
    }

    #[inline(always)]
    pub fn rocks(&self) -> Cells {
        self.0[1] & self.0[2]
    }

    #[inline(always)]
    pub fn of_colour(&self, colour: Colour) -> Cells {
        let code = colour as usize + 1;
        let plane = |n: usize| if code >> n & 1 == 0 { !self.0[n] } else { self.0[n] };
        plane(0) & plane(1) & plane(2)
    }

    #[inline(always)]
    pub fn heights(&self) -> [i32; WIDTH] {
        let tops = self.occupied().tops();
        let height = |x| tops.column(x).trailing_zeros() as i32;
        [height(0), height(1), height(2), height(3), height(4), height(5)]
    }

    #[inline(always)]
    pub fn is_lost(&self) -> bool {
        self.occupied().column(ENTRY) >> Field::ENTRY.1 != 0
    }

    #[inline(always)]
    pub fn joins(&self) -> Joins {
        let [a, b, c] = self.0;
        let coloured = self.occupied() & !self.rocks() & Cells::VISIBLE;
        let unlike_above = a ^ a.down() | b ^ b.down() | c ^ c.down();
        let unlike_right = a ^ a.left() | b ^ b.left() | c ^ c.left();
        Joins {
            upward: coloured & Cells::VISIBLE.down() & !unlike_above,
            rightward: coloured & !unlike_right,
        }
    }

    /// Puyos with their like at a corner or two rows up, which a pop between them could join.
    #[inline(always)]
    pub fn near_misses(&self) -> i32 {
        let ([a, b, c], coloured) = (self.0, self.occupied() & !self.rocks());
        let alike = |step: fn(Cells) -> Cells| !(a ^ step(a) | b ^ step(b) | c ^ step(c));
        let corners = alike(|it| it.down().left()) | alike(|it| it.down().right());
        (coloured & (corners | alike(|it| it.down().down()))).count()
    }

    pub fn place(&mut self, pair: Pair, Placement { x, facing }: Placement) {
        let mut drop = |x: i32, colour| {
            let top = self.occupied().tops() & Cells::in_column(x as usize, 0xffff);
            self.fill(top & Cells::KEPT, colour);
        };
        let (lower, upper) = match facing {
            Facing::Down => (pair.partner, pair.pivot),
            _ => (pair.pivot, pair.partner),
        };
        drop(x, lower);
        drop(x + facing.step().0, upper);
    }

    /// Takes off `popping` and the rocks beside it, and closes up the columns.
    #[inline(always)]
    fn burst(&mut self, popping: Cells) {
        let mut gaps = popping | popping.beside() & self.rocks() & Cells::VISIBLE;
        while gaps.any() {
            let still = gaps.under_lowest();
            let close = |plane: Cells| plane & still | plane.down() & !still;
            self.0 = [close(self.0[0]), close(self.0[1]), close(self.0[2])];
            gaps = gaps.down() & !still;
        }
    }

    /// Pops until nothing does, and returns the number of links.
    #[inline(always)]
    pub fn resolve(&mut self) -> u32 {
        let (mut board, mut links) = (*self, 0);
        loop {
            let popping = board.joins().popping();
            if !popping.any() {
                *self = board;
                return links;
            }
            board.burst(popping);
            links += 1;
        }
    }

    /// The same with the score, for a chain that already has `links`.
    pub fn resolve_scored(&mut self, links: u32) -> Shot {
        let mut shot = Shot { links, score: 0 };
        loop {
            let joins = self.joins();
            let popping = joins.popping();
            if !popping.any() {
                return shot;
            }
            let power = chain_power(shot.links + 1);
            let count = popping.count() as u32;
            let bonus =
                if count < 8 { group_bonus(count as usize) } else { self.bonuses(popping, joins) };
            shot.score += 10 * count * (power + bonus).max(1);
            shot.links += 1;
            self.burst(popping);
        }
    }

    /// The colour and group bonuses of a link that may have several groups.
    fn bonuses(&self, mut popping: Cells, joins: Joins) -> u32 {
        let colours = Colour::ALL.iter().filter(|&&it| (self.of_colour(it) & popping).any());
        let mut bonus = [0, 0, 3, 6, 12, 24][colours.count()];
        while popping.any() {
            let mut group = popping.first();
            while (joins.to(group) & !group).any() {
                group = group | joins.to(group);
            }
            bonus += group_bonus(group.count() as usize);
            popping = popping ^ group;
        }
        bonus
    }
}
