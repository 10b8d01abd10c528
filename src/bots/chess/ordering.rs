//! The order in which moves are tried: the sooner a good one comes, the less is searched.

use super::exchange::{gain, mover, wins_at_least};
use super::history::{Arrivals, History, QuietSlots, Setting};
use super::instinct::Instinct;
use crate::rules::chess::{Move, MoveList, Position, Role};

const CAPTURE: i32 = 400_000;
const KILLER: i32 = 200_000;
const LOSING_CAPTURE: i32 = -400_000;

// A move's key is its merit, then two flags, then its place in the list. Finding the highest of a
// row of numbers takes no branches.
const MERIT_SHIFT: i32 = 10;
const QUIET: i32 = 1 << 9;
const CHECKS: i32 = 1 << 8;
/// The key of a move that has been handed out, or has not been ranked.
const ABSENT: i32 = i32::MIN;

/// Which moves are wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Breadth {
    Captures,
    CapturesAndChecks,
    All,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub chosen: Move,
    key: i32,
}

impl Candidate {
    pub fn is_quiet(self) -> bool {
        self.key & QUIET != 0
    }

    pub fn is_quiet_check(self) -> bool {
        self.key & CHECKS != 0
    }

    pub fn loses_material(self) -> bool {
        self.key >> MERIT_SHIFT < LOSING_CAPTURE / 2
    }

    pub fn is_killer(self) -> bool {
        self.key >> MERIT_SHIFT == KILLER
    }
}

/// What is to be ranked next. Most searches end after a move or two, and never rank the rest.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Remembered,
    Captures,
    Quiets,
    Done,
}

/// One position's moves, handed out best first.
#[derive(Clone)]
pub struct Queue {
    moves: MoveList,
    keys: Vec<i32>,
    pub setting: Setting,
    /// A quiet move that refuted a neighbouring position.
    pub killer: Option<Move>,
    /// The default for none.
    remembered: Move,
    stage: Stage,
    breadth: Breadth,
}

impl Queue {
    pub fn new() -> Queue {
        Queue {
            moves: MoveList::new(),
            keys: Vec::new(),
            setting: Setting::default(),
            killer: None,
            remembered: Move::default(),
            stage: Stage::Done,
            breadth: Breadth::All,
        }
    }

    /// Says whether there is any move.
    pub fn start(
        &mut self,
        position: &Position,
        first: Option<Move>,
        breadth: Breadth,
        before: Arrivals,
    ) -> bool {
        let danger = (breadth != Breadth::Captures).then(|| position.danger());
        position.list_moves(danger, &mut self.moves);
        self.setting = Setting { before, danger: danger.unwrap_or(0) };
        (self.remembered, self.breadth) = (first.unwrap_or_default(), breadth);
        self.stage = if first.is_some() { Stage::Remembered } else { Stage::Captures };
        !self.moves.is_empty()
    }

    /// Leaves out the rest of the quiet moves, other than checks.
    pub fn narrow(&mut self) {
        if self.breadth == Breadth::All && self.stage == Stage::Done {
            for key in &mut self.keys {
                *key = if *key & (QUIET | CHECKS) == QUIET { ABSENT } else { *key };
            }
        }
        self.breadth = Breadth::CapturesAndChecks;
    }

    pub fn next(&mut self, position: &Position, history: &History) -> Option<Candidate> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::Captures;
            if self.moves.contains(&self.remembered) {
                let key = if is_quiet(position, self.remembered) { QUIET } else { 0 };
                return Some(Candidate { chosen: self.remembered, key });
            }
        }
        if self.stage == Stage::Captures {
            self.stage = Stage::Quiets;
            self.rank_captures(position, history);
        }
        loop {
            let key = self.keys.iter().copied().fold(ABSENT, i32::max);
            let (place, is_capture) = (key as usize & 255, key >> MERIT_SHIFT > KILLER);
            if self.stage == Stage::Quiets && !is_capture && self.breadth != Breadth::Captures {
                self.stage = Stage::Done;
                self.rank_quiets(position, history);
            } else if key == ABSENT {
                return None;
            } else if is_capture && !wins_at_least(position, self.moves[place], 0) {
                self.keys[place] += (LOSING_CAPTURE - CAPTURE) << MERIT_SHIFT;
            } else {
                self.keys[place] = ABSENT;
                return Some(Candidate { chosen: self.moves[place], key });
            }
        }
    }

    fn rank_captures(&mut self, position: &Position, history: &History) {
        self.keys.clear();
        self.keys.resize(self.moves.len().next_multiple_of(8), ABSENT);
        for (place, &chosen) in self.moves.iter().enumerate() {
            if !is_quiet(position, chosen) && chosen != self.remembered {
                let is_modest = chosen.promotion().is_some_and(|role| role != Role::Queen);
                let class = if is_modest { LOSING_CAPTURE } else { CAPTURE };
                let merit = 12 * gain(position, chosen) + history.of_capture(position, chosen) / 2
                    - 16 * mover(position, chosen) as i32;
                self.keys[place] = (class + merit) << MERIT_SHIFT | place as i32;
            }
        }
    }

    fn rank_quiets(&mut self, position: &Position, history: &History) {
        let (instinct, setting) = (Instinct::new(position), self.setting);
        for ((&chosen, key), place) in self.moves.iter().zip(&mut self.keys).zip(0..) {
            let role = mover(position, chosen);
            let checks = instinct.checks(role, chosen);
            let is_wanted = checks || self.breadth == Breadth::All;
            if is_wanted && is_quiet(position, chosen) && chosen != self.remembered {
                let merit = history.of_quiet(QuietSlots::of(position, chosen, &setting))
                    + instinct.merit(role, chosen, setting.danger);
                let merit = if Some(chosen) == self.killer { KILLER } else { merit };
                *key = merit << MERIT_SHIFT | QUIET | if checks { CHECKS } else { 0 } | place;
            }
        }
    }
}

/// Whether the move neither captures nor promotes.
#[inline]
pub fn is_quiet(position: &Position, chosen: Move) -> bool {
    position.role_at(chosen.to()).is_none() && !chosen.gains_anyway()
}
