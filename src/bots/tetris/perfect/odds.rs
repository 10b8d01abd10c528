//! How many of the queues that the bag may yet deal have a perfect clear.

use serde::{Deserialize, Serialize};

use super::counter::Counter;
use super::inquiry::{Height, Inquiry, MOST_BYTES, STEPS_A_SLICE};
use crate::bots::tetris::situation::Hold;
use crate::bots::thinking::{Thinking, Topic};
use crate::rules::tetris::Kind;

/// Each unseen piece makes up to seven times as many queues.
const MOST_UNSEEN: usize = 5;

/// Of the lowest perfect clear in which unseen pieces can have a part. Every queue is as likely
/// as any other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Chance {
    pub rows: u32,
    pub queues: u32,
    /// Fewer than all, if a limit ended the search.
    pub tried: u32,
    pub cleared: u32,
}

pub struct Odds {
    inquiry: Inquiry,
    /// None if too many pieces are unseen.
    counter: Option<Counter>,
    unseen: usize,
    /// The number of the queue in hand.
    next: u32,
    chance: Chance,
}

impl Thinking for Odds {
    const TOPIC: Topic = Topic::TetrisChance;
    type Question = Inquiry;
    type Answer = Option<Chance>;

    fn begin(inquiry: Inquiry) -> Odds {
        let Inquiry { conditions, board, known, bag, hold, .. } = &inquiry;
        let spare = usize::from(*hold != Hold::Never);
        let height = inquiry.height(known.len() + 1 - spare).filter(Height::can_be_searched);
        let unseen = height.map_or(usize::MAX, |it| it.needed + spare - known.len());
        let (mut counter, mut chance) = (None, Chance::default());
        if let Some(Height { rows, .. }) = height.filter(|_| unseen <= MOST_UNSEEN) {
            // A piece is one of those left in its bag, and a new bag has seven.
            let choices = (0..unseen).map(|dealt| ((bag.len() + 13 - dealt) % 7 + 1) as u32);
            (chance.rows, chance.queues) = (rows, choices.product());
            counter = Counter::new(*conditions, *hold, *board, rows, MOST_BYTES);
        }
        Odds { inquiry, counter, unseen, next: 0, chance }
    }

    fn think(&mut self) -> bool {
        let (Some(counter), chance) = (&mut self.counter, &mut self.chance) else { return true };
        // A queue that is too hard is left untried.
        self.next += u32::from(counter.allow(STEPS_A_SLICE).is_err());
        while self.next < chance.queues
            && let Ok(clears) = counter.try_queue(&queue(&self.inquiry, self.unseen, self.next))
        {
            chance.cleared += u32::from(clears);
            chance.tried += 1;
            self.next += 1;
        }
        self.inquiry.slices = self.inquiry.slices.saturating_sub(1);
        self.inquiry.slices == 0 || self.next == chance.queues
    }

    fn answer(self) -> Option<Chance> {
        self.counter.map(|_| self.chance)
    }
}

/// The digits of `number` say which piece of the bag comes each time.
fn queue(inquiry: &Inquiry, unseen: usize, mut number: u32) -> Vec<Kind> {
    let (mut queue, mut bag) = (inquiry.known.clone(), inquiry.bag.clone());
    for _ in 0..unseen {
        if bag.is_empty() {
            bag.extend(Kind::ALL);
        }
        let choices = bag.len() as u32;
        queue.push(bag.remove((number % choices) as usize));
        number /= choices;
    }
    queue
}
