//! Which moves the search skips, and which it looks at less deeply.

use super::exchange::{mover, wins_at_least};
use super::ordering::{Candidate, KILLER};
use super::pieces::attacks_of;
use crate::rules::chess::{Move, Position, Role, attacks};

pub const DEEPEST_PRUNING: i32 = 7;

/// What decides how closely a position's moves are looked at.
pub struct Node {
    pub depth: i32,
    pub is_principal: bool,
    pub is_improving: bool,
    pub standing: Option<i32>,
}

impl Node {
    /// Whether the quiet moves that are left are too late, or too far behind, to be tried.
    pub fn is_done_with_quiets(&self, tried: i32, alpha: i32) -> bool {
        let Node { depth, is_improving, .. } = *self;
        let is_late = tried > (4 + depth * depth) * (2 + i32::from(is_improving)) / 3;
        let is_futile = |standing| standing + 70 + 90 * depth <= alpha;
        depth <= DEEPEST_PRUNING && self.standing.is_some_and(|score| is_late || is_futile(score))
    }

    /// Whether the move gives away more than a search this shallow is likely to win back.
    pub fn is_too_costly(&self, position: &Position, candidate: Candidate) -> bool {
        let price = if candidate.is_quiet { 60 } else { 100 };
        self.depth <= DEEPEST_PRUNING
            && self.standing.is_some()
            && (candidate.is_quiet || candidate.loses_material())
            && !wins_at_least(position, candidate.chosen, -price * self.depth)
    }

    /// How many plies less a late move gets.
    pub fn reduction(&self, candidate: Candidate, tried: i32, gives_check: bool) -> i32 {
        if self.depth < 3 || !(candidate.is_quiet || candidate.loses_material()) {
            return 0;
        }
        // All in 256ths of a ply.
        let lateness = 170 + log2_in_16ths(self.depth) * log2_in_16ths(tried) * 7 / 32;
        let promise = match candidate.merit {
            KILLER => 256,
            _ if candidate.loses_material() => 128,
            history => history / 24,
        };
        let interest = 256 * (i32::from(self.is_principal) + i32::from(gives_check));
        let plies = (lateness - promise - interest + 128 * i32::from(!self.is_improving)) / 256;
        plies.clamp(0, self.depth - 2)
    }
}

/// Straight between the powers of two, which is near enough and needs no floats.
fn log2_in_16ths(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}

/// Whether the piece checks from its new square, which is quicker to tell than playing the move.
pub fn checks_directly(position: &Position, chosen: Move) -> bool {
    let side = position.side_to_move();
    let reach = match mover(position, chosen) {
        Role::King => 0,
        Role::Pawn => attacks::pawn(side, chosen.to()),
        role => attacks_of(role, chosen.to(), position.occupied()),
    };
    reach & position.pieces(side.other(), Role::King) != 0
}
