//! Static exchange evaluation: what a move wins once both sides have captured on its square.

use crate::rules::chess::{Move, Position, Role};

pub fn worth(role: Role) -> i32 {
    [100, 325, 325, 520, 1000, 10_000][role as usize]
}

/// What the move takes or promotes to, before any reply.
#[inline]
pub fn gain(position: &Position, chosen: Move) -> i32 {
    position.captured_by(chosen).map_or(0, worth)
        + chosen.promotion().map_or(0, |role| worth(role) - worth(Role::Pawn))
}

#[inline]
pub fn mover(position: &Position, chosen: Move) -> Role {
    position.piece_at(chosen.from()).map_or(Role::Pawn, |piece| piece.role)
}

/// Pins are ignored.
pub fn wins_at_least(position: &Position, chosen: Move, threshold: i32) -> bool {
    // The lead over the threshold of the side that captured last, if the exchange ends there.
    let mut lead = gain(position, chosen) - threshold;
    let mut at_risk = worth(chosen.promotion().unwrap_or_else(|| mover(position, chosen)));
    let mut occupied = position.occupied() & !chosen.from().bit() & !chosen.to().bit();
    let mut last = position.side_to_move();
    while lead >= 0 {
        if lead >= at_risk {
            return last == position.side_to_move();
        }
        let attackers = position.attackers_to(chosen.to(), occupied);
        let of_role = |role| attackers & position.pieces(last.other(), role);
        let Some(role) = Role::ALL.into_iter().find(|&role| of_role(role) != 0) else {
            return last == position.side_to_move();
        };
        occupied ^= 1 << of_role(role).trailing_zeros();
        // Less one, since meeting the threshold exactly goes to the mover.
        (lead, at_risk, last) = (at_risk - lead - 1, worth(role), last.other());
    }
    last != position.side_to_move()
}
