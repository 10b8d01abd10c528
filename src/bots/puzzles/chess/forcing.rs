//! A search of checks and captures that counts only material. It is many times quicker than the
//! engine, so it can look for a combination after every move of a position.

use crate::bots::chess::{gain, wins_at_least, worth};
use crate::rules::chess::{Move, Position, Role, attacks};

/// The least material that is worth a puzzle: a rook for a knight or a bishop.
const PRIZE: i32 = 190;
/// The least that the solver has to end up ahead by.
const LEAD: i32 = 90;

/// The material that the side to move is ahead by.
pub fn lead(position: &Position) -> i32 {
    let count = |side, role| position.pieces(side, role).count_ones() as i32;
    let side = position.side_to_move();
    Role::ALL.iter().map(|&it| worth(it) * (count(side, it) - count(side.other(), it))).sum()
}

/// The material that the side to move has to win.
pub fn needed(position: &Position) -> i32 {
    PRIZE.max(LEAD - lead(position))
}

pub fn is_mate(position: &Position) -> bool {
    position.is_check() && position.legal_moves().is_empty()
}

/// Whether the side that has just moved, with `spare` more than it needs, keeps enough whatever is
/// captured next.
pub fn keeps(position: &Position, spare: i32) -> bool {
    spare >= 0
        && !position.legal_captures().iter().any(|&it| wins_at_least(position, it, spare + 1))
}

/// A check or a capture that mates, or wins `needed`, within `moves`. It gives up once `nodes`
/// are spent.
pub fn combination(position: &Position, needed: i32, moves: u32, nodes: &mut u64) -> Option<Move> {
    *nodes = nodes.checked_sub(1)?;
    let (king, occupied) = (position.king(position.side_to_move().other()), position.occupied());
    let in_sight =
        attacks::bishop(king, occupied) | attacks::rook(king, occupied) | attacks::knight(king);
    position.legal_moves().iter().copied().find(|&own| {
        let needed = needed - gain(position, own);
        // Most moves can be seen to give no check without playing them.
        if needed > 0 && in_sight & (own.from().bit() | own.to().bit()) == 0 {
            return false;
        }
        let after = position.play(own);
        if needed > 0 && !after.is_check() {
            return false;
        }
        let replies = if after.is_check() { after.legal_moves() } else { after.legal_captures() };
        keeps(&after, -needed)
            || replies.iter().all(|&reply| {
                let needed = needed + gain(&after, reply);
                moves > 1 && combination(&after.play(reply), needed, moves - 1, nodes).is_some()
            })
    })
}
