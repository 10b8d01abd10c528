//! Popping, and what it scores.

use super::{Field, Puyo};
use crate::rules::Facing;

const SMALLEST_GROUP: usize = 4;

/// One round of popping.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Its place in its chain, from 1.
    pub number: u32,
    /// Everything that goes, rocks included, as (x, y, what it was).
    pub cells: Vec<(i32, i32, Puyo)>,
    /// The coloured puyos among them.
    pub popped: u32,
    /// Chain power, colour bonus and group bonuses together, at least 1.
    pub multiplier: u32,
}

impl Link {
    /// 10 x puyos x multiplier.
    pub fn score(&self) -> u64 {
        10 * u64::from(self.popped) * u64::from(self.multiplier)
    }
}

/// A whole chain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// Its length.
    pub links: u32,
    /// The sum of its links' scores.
    pub score: u64,
}

pub(crate) fn chain_power(number: u32) -> u32 {
    match number {
        ..=3 => 8 * number.saturating_sub(1),
        _ => 32 * (number - 3),
    }
}

pub(crate) fn group_bonus(size: usize) -> u32 {
    match size {
        ..=4 => 0,
        5..=10 => size as u32 - 3,
        _ => 10,
    }
}

/// The cells beside (x, y) that are low enough to take part in a pop.
fn neighbours(x: i32, y: i32) -> impl Iterator<Item = (i32, i32)> {
    let beside = Facing::ALL.into_iter().map(move |side| (x + side.step().0, y + side.step().1));
    beside.filter(|&(_, y)| y < Field::VISIBLE)
}

impl Field {
    /// What would pop now, as link `number` of a chain.
    pub fn link(&self, number: u32) -> Option<Link> {
        let (mut cells, mut colours, mut bonus) = (Vec::new(), 0_u8, 0);
        let mut unvisited = *self;
        for (x, y) in (0..Field::WIDTH).flat_map(|x| (0..Field::VISIBLE).map(move |y| (x, y))) {
            let Some(puyo @ Puyo::Coloured(colour)) = unvisited.get(x, y) else { continue };
            let start = cells.len();
            unvisited.set(x, y, None);
            cells.push((x, y, puyo));
            let mut next = start;
            while let Some(&(x, y, _)) = cells.get(next) {
                unvisited.take_beside(x, y, puyo, &mut cells);
                next += 1;
            }
            if cells.len() - start < SMALLEST_GROUP {
                cells.truncate(start);
            } else {
                colours |= 1 << colour as u8;
                bonus += group_bonus(cells.len() - start);
            }
        }
        let popped = cells.len();
        for index in 0..popped {
            unvisited.take_beside(cells[index].0, cells[index].1, Puyo::Rock, &mut cells);
        }
        let colour_bonus = [0, 0, 3, 6, 12, 24][colours.count_ones() as usize];
        let multiplier = (chain_power(number) + colour_bonus + bonus).max(1);
        (popped > 0).then_some(Link { number, cells, popped: popped as u32, multiplier })
    }

    /// Moves each `wanted` beside (x, y) off the field and into `cells`.
    fn take_beside(&mut self, x: i32, y: i32, wanted: Puyo, cells: &mut Vec<(i32, i32, Puyo)>) {
        for (x, y) in neighbours(x, y) {
            if self.get(x, y) == Some(wanted) {
                self.set(x, y, None);
                cells.push((x, y, wanted));
            }
        }
    }

    /// Takes a link's cells off, leaving what was above them in the air.
    pub fn remove(&mut self, link: &Link) {
        for &(x, y, _) in &link.cells {
            self.set(x, y, None);
        }
    }

    /// Lets everything fall and pop until nothing does.
    pub fn resolve(&mut self) -> Chain {
        let mut chain = Chain::default();
        self.settle();
        while let Some(link) = self.link(chain.links + 1) {
            chain = Chain { links: link.number, score: chain.score + link.score() };
            self.remove(&link);
            self.settle();
        }
        chain
    }
}
