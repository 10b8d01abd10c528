//! The rules' turns and kicks, as the flood fill applies them.

use super::conditions::Conditions;
use super::shape::{Offset, centre, spawn_facing};
use crate::rules::tetris::{Facing, Kicks, Kind, Turn, srs};

/// One way to turn into a facing.
#[derive(Clone, Copy)]
pub struct Entry {
    pub from: usize,
    /// How the centre moves with each kick, in the order they are tried.
    kicks: [Offset; 6],
    count: usize,
    /// The kick, if any, that makes a T's spin a full one.
    pub farthest: Option<usize>,
}

/// By facing, the quarter turns that five of the pieces share. As constants, their loops can be
/// unrolled.
pub const USUAL: [[Entry; 2]; 4] =
    [usual(Facing::Up), usual(Facing::Right), usual(Facing::Down), usual(Facing::Left)];

const fn usual(to: Facing) -> [Entry; 2] {
    [
        Entry::new(Kicks::Srs, Kind::T, to, Turn::Clockwise),
        Entry::new(Kicks::Srs, Kind::T, to, Turn::Anticlockwise),
    ]
}

impl Entry {
    const fn new(system: Kicks, kind: Kind, to: Facing, turn: Turn) -> Entry {
        let (from, farthest) = match turn {
            Turn::Clockwise => (to.turned(Turn::Anticlockwise), Some(srs::FARTHEST_KICK)),
            Turn::Anticlockwise => (to.turned(Turn::Clockwise), Some(srs::FARTHEST_KICK)),
            Turn::Half => (to.turned(Turn::Half), None),
        };
        let (before, offsets) = (spawn_facing(kind, from), system.offsets(kind, from, turn));
        let (mut kicks, mut count) = ([Offset::between((0, 0), (0, 0)); 6], 0);
        while count < offsets.len() {
            let after = before.turned(turn).moved(offsets[count].0, offsets[count].1);
            kicks[count] = Offset::between(centre(before), centre(after));
            count += 1;
        }
        Entry { from: from as usize, kicks, count, farthest }
    }

    #[inline(always)]
    pub fn kicks(&self) -> &[Offset] {
        &self.kicks[..self.count]
    }
}

/// How one piece turns.
pub struct Turns {
    /// Whether it has the [`USUAL`] ones.
    pub are_usual: bool,
    /// By facing, those that it has besides.
    pub others: [Vec<Entry>; 4],
    /// Those that are worth telling apart: the O has one.
    pub facings: usize,
}

impl Turns {
    pub fn new(conditions: &Conditions, kind: Kind) -> Turns {
        let system = conditions.rules.kicks();
        let are_usual = system != Kicks::None && !matches!(kind, Kind::I | Kind::O);
        let is_other = |turn: &Turn| {
            kind != Kind::O
                && if *turn == Turn::Half { conditions.has_half_turns } else { !are_usual }
        };
        let others = Facing::ALL.map(|to| {
            let turns =
                [Turn::Clockwise, Turn::Anticlockwise, Turn::Half].into_iter().filter(is_other);
            turns.map(|turn| Entry::new(system, kind, to, turn)).collect()
        });
        Turns { are_usual, others, facings: if kind == Kind::O { 1 } else { 4 } }
    }
}
