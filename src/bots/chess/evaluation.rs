//! What a position is worth with no search: a sum of terms, blended from middle game to ending.

use super::endgame::FULL_SCALE;
use super::pieces::Reach;
use super::squares::count;
use super::tally::{Account, Tally};
use super::terms::Pair;
use super::{Term, endgame, king, pawns, pieces, threats};
use crate::rules::chess::{Position, Role, Side};

pub const OPENING_PHASE: i32 = 24;
/// A danger is worth itself over the slope and, if it is positive, its square over the curve.
pub const DANGER_SLOPE: i32 = 4;
pub const DANGER_CURVE: i32 = 256;

/// What the evaluation has found, by side.
#[derive(Clone, Copy, Default)]
pub struct Survey<T> {
    pub accounts: [Account<T>; 2],
    pub passed: u64,
}

impl<T: Tally> Survey<T> {
    /// The part that depends on pawns and kings alone, which is worth caching.
    pub fn of_pawns(position: &Position) -> Survey<T> {
        let mut survey = Survey::default();
        for side in Side::ALL {
            let account = &mut survey.accounts[side as usize];
            survey.passed |= pawns::structure(position, side, &mut account.worth);
            king::exposure(position, side, account);
        }
        survey
    }

    pub fn add_pieces(&mut self, position: &Position) {
        let [white, black] = &mut self.accounts;
        let reach = [
            pieces::placement(position, Side::White, white),
            pieces::placement(position, Side::Black, black),
        ];
        add_contacts(position, Side::White, [&reach[0], &reach[1]], self.passed, white);
        add_contacts(position, Side::Black, [&reach[1], &reach[0]], self.passed, black);
        self.accounts[position.side_to_move() as usize].worth.add(Term::Tempo, 0, 1);
    }
}

#[inline]
fn add_contacts(
    position: &Position,
    side: Side,
    reach: [&Reach; 2],
    passed: u64,
    account: &mut Account<impl Tally>,
) {
    pawns::races(position, side, reach, passed, &mut account.worth);
    threats::threats(position, side, reach, &mut account.worth);
    king::attack(position, side, reach, &mut account.danger);
}

impl Survey<Pair> {
    /// White's lead in one phase of the game.
    fn lead(&self, phase: impl Fn(Pair) -> i32) -> i32 {
        let total = |account: &Account<Pair>| {
            let danger = phase(account.danger);
            phase(account.worth) + danger / DANGER_SLOPE + danger.max(0).pow(2) / DANGER_CURVE
        };
        total(&self.accounts[0]) - total(&self.accounts[1])
    }

    /// The side that would be ahead in an ending.
    pub fn leader(&self) -> Side {
        if self.lead(Pair::ending) > 0 { Side::White } else { Side::Black }
    }
}

/// For the side to move, given the survey of the position's pawns.
pub fn evaluate(position: &Position, mut survey: Survey<Pair>) -> i32 {
    survey.add_pieces(position);
    let (leader, phase) = (survey.leader(), phase(position));
    let scale: Pair = endgame::scale(position, leader, survey.passed);
    let ending = survey.lead(Pair::ending) * scale.ending().max(0) / FULL_SCALE;
    let blend = survey.lead(Pair::middle) * phase + ending * (OPENING_PHASE - phase);
    let score = blend / OPENING_PHASE + endgame::chase(position, leader);
    let score = score * endgame::prospects(position, leader) / FULL_SCALE;
    if position.side_to_move() == Side::White { score } else { -score }
}

/// From `OPENING_PHASE` with every piece on the board down to 0 with only pawns.
pub fn phase(position: &Position) -> i32 {
    let all = |role| count(position.by_role(role));
    let phase = all(Role::Knight) + all(Role::Bishop) + 2 * all(Role::Rook) + 4 * all(Role::Queen);
    phase.min(OPENING_PHASE)
}
