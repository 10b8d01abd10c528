//! Static exchange evaluation: what a move wins once both sides have captured on its square.

use crate::rules::chess::{Move, Position, Role, Side, Square, attacks};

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
    position.role_at(chosen.from()).unwrap_or(Role::Pawn)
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
        let Some((role, attackers)) = cheapest(position, last.other(), chosen.to(), occupied)
        else {
            return last == position.side_to_move();
        };
        occupied ^= attackers & attackers.wrapping_neg();
        // Less one, since meeting the threshold exactly goes to the mover.
        (lead, at_risk, last) = (at_risk - lead - 1, worth(role), last.other());
    }
    last != position.side_to_move()
}

/// The side's least valuable attackers of a square, among the pieces on `occupied`.
#[inline]
fn cheapest(position: &Position, side: Side, to: Square, occupied: u64) -> Option<(Role, u64)> {
    let among = |role, squares: u64| {
        Some((role, position.pieces(side, role) & occupied & squares)).filter(|found| found.1 != 0)
    };
    among(Role::Pawn, attacks::pawn(side.other(), to))
        .or(among(Role::Knight, attacks::knight(to)))
        .or_else(|| {
            let (diagonals, lines) = (attacks::bishop(to, occupied), attacks::rook(to, occupied));
            among(Role::Bishop, diagonals)
                .or(among(Role::Rook, lines))
                .or(among(Role::Queen, diagonals | lines))
                .or(among(Role::King, attacks::king(to)))
        })
}
