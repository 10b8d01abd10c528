//! The games that the Tetris network is trained on: their rules, stacks, pieces and garbage.

use crate::bots::tetris::{Aim, Board, Conditions, Hold, Situation};
use crate::rules::random::Random;
use crate::rules::tetris::{Field, Kind, Mode, Rule, Rules};

/// One aim under one set of rules.
pub struct Course {
    pub aim: Aim,
    mode: Mode,
    family: u32,
    has_combos: bool,
    /// Of a hundred games.
    share: u32,
}

const PLAIN: Course =
    Course { aim: Aim::Attack, mode: Mode::Computer, family: 0, has_combos: true, share: 0 };

pub const COURSES: [Course; 8] = [
    Course { share: 37, ..PLAIN },
    Course { has_combos: false, share: 30, ..PLAIN },
    Course { family: Rules::LEAGUE, share: 12, ..PLAIN },
    Course { aim: Aim::Score, share: 7, ..PLAIN },
    Course { aim: Aim::Score, family: Rules::LEAGUE, share: 2, ..PLAIN },
    Course { aim: Aim::Score, mode: Mode::Classic, share: 3, ..PLAIN },
    Course { aim: Aim::Survival, share: 4, ..PLAIN },
    Course { aim: Aim::Speed, share: 5, ..PLAIN },
];

impl Course {
    /// The index of one.
    pub fn pick(random: &mut Random) -> usize {
        let (roll, mut shares) = (random.below(100), 0);
        COURSES
            .iter()
            .take_while(|course| {
                shares += course.share;
                shares <= roll
            })
            .count()
    }

    /// Most games start empty. Some start on ragged rows, as a person's stack might be, and some
    /// beside a wide well, whose worth play alone would seldom find out.
    pub fn first_position(&self, random: &mut Random) -> Situation {
        let rules =
            Rules::of(self.mode).in_family(self.family).with(Rule::Combos, self.has_combos.into());
        let mut position = Situation {
            conditions: Conditions::untimed(self.mode, rules),
            hold: if rules.has_hold() { Hold::Now } else { Hold::Never },
            ..Situation::default()
        };
        match random.below(6) {
            0 => (0..random.below(11)).for_each(|_| raise(&mut position, 1, random)),
            1 => position.board = wide_well(random),
            _ => {}
        }
        if rules.has_hold() {
            position.held = Some(deal(&mut position.bag, random));
        }
        position
    }
}

fn wide_well(random: &mut Random) -> Board {
    let (width, rows) = (2 + random.below(3) as usize, 4 + random.below(11));
    let (left, mut columns) = (
        random.below(11 - width as u32) as usize,
        [0; 10].map(|_| (1 << (rows + random.below(2))) - 1),
    );
    columns[left..left + width].fill(0);
    for _ in 0..random.below(4) {
        let column = &mut columns[left + random.below(width as u32 - 1) as usize];
        *column = *column << 1 | 1;
    }
    Board::of(columns)
}

fn deal(bag: &mut Vec<Kind>, random: &mut Random) -> Kind {
    if bag.is_empty() {
        bag.extend(Kind::ALL);
    }
    bag.swap_remove(random.below(bag.len() as u32) as usize)
}

/// The position with all its previews.
pub fn dealt(position: &Situation, random: &mut Random) -> Situation {
    let mut position = position.clone();
    while position.queue.len() <= position.conditions.rules.previews() {
        position.queue.push(deal(&mut position.bag, random));
    }
    position
}

/// The position once what waited has risen, and perhaps with more. `pressure` is from 0 to 3.
pub fn attacked(mut position: Situation, pressure: u32, random: &mut Random) -> Situation {
    let rows = std::mem::take(&mut position.incoming);
    raise(&mut position, rows, random);
    for _ in 0..2 {
        let rows = [1, 1, 2, 4, 4, 5, 5, 6][random.below(8) as usize];
        match random.below(24) {
            roll if roll < pressure => position.incoming += rows,
            roll if roll < 3 * pressure => raise(&mut position, rows, random),
            _ => {}
        }
    }
    position
}

fn raise(position: &mut Situation, rows: u32, random: &mut Random) {
    let (rows, hole) = (rows.min(8), random.below(Field::WIDTH as u32) as usize);
    let mut columns = position.board.columns().map(|column| column << rows | ((1 << rows) - 1));
    columns[hole] = position.board.columns()[hole] << rows;
    (position.board, position.garbage) = (Board::of(columns), position.garbage + rows);
}
