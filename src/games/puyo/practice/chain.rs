//! The chain that a field holds, and the link that each of its puyos pops in.

use crate::bots::puyo::{Addition, best_trigger};
use crate::games::puyo::wording;
use crate::rules::puyo::{Fall, Field, Puyo};
use crate::text::text;

#[derive(Clone, Copy)]
pub struct Chain {
    /// As it goes off, with the trigger in place.
    pub field: Field,
    /// What it lacks, if anything.
    pub trigger: Option<Addition>,
    pub links: u32,
}

impl Chain {
    /// The one that pops on `field` as it is.
    pub fn ready_on(field: Field) -> Option<Chain> {
        let links = { field }.resolve().links;
        (links > 0).then_some(Chain { field, trigger: None, links })
    }

    /// That, or else the longest that a few more puyos would set off.
    pub fn held_by(mut field: Field) -> Option<Chain> {
        Chain::ready_on(field).or_else(|| {
            let mut settled = field;
            settled.settle();
            let trigger = best_trigger(&settled)?;
            for _ in 0..trigger.count {
                field.drop(trigger.x, Puyo::Coloured(trigger.colour))?;
            }
            Some(Chain { trigger: Some(trigger), ..Chain::ready_on(field)? })
        })
    }

    pub fn is_trigger(&self, x: i32, y: i32) -> bool {
        self.trigger.is_some_and(|it| it.x == x && y >= self.field.height(x) - it.count)
    }

    /// In a few words, and as a screen reader says it.
    pub fn words(&self) -> [String; 2] {
        let links = text!("link-count", count = self.links);
        match self.trigger {
            None => ["chain-ready", "chain-ready-status"].map(|id| text!(id, links = &*links)),
            Some(Addition { x, colour, count }) => ["chain-held", "chain-held-status"].map(|id| {
                let colour = wording::name(Puyo::Coloured(colour));
                text!(id, links = &*links, count = count, colour = colour, column = x + 1)
            }),
        }
    }
}

/// Each coloured puyo that will pop, as (x, y, link), where it lies now. Links count from `first`.
pub fn numbers(mut field: Field, first: u32) -> Vec<(i32, i32, u32)> {
    // For each cell, the row that its puyo began in.
    let mut rows = [std::array::from_fn::<_, { Field::HEIGHT as usize }, _>(|y| y as i32);
        Field::WIDTH as usize];
    let mut numbers = Vec::new();
    for number in first.. {
        for Fall { x, from, to } in field.settle() {
            rows[x as usize][to as usize] = rows[x as usize][from as usize];
        }
        let Some(link) = field.link(number) else { break };
        let coloured = link.cells.iter().filter(|cell| cell.2 != Puyo::Rock);
        numbers.extend(coloured.map(|&(x, y, _)| (x, rows[x as usize][y as usize], number)));
        field.remove(&link);
    }
    numbers
}
