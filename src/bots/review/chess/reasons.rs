//! Why one move is worse than another, in a player's words.

use crate::bots::chess::{Variation, Verdict, mate_in, winning_chance, wins_at_least, worth};
use crate::bots::review::reason::Chess as Reason;
use crate::rules::chess::{Move, Position, Role, Square};

const PAWN: i32 = 100;
/// Material that changes hands later than this is hard to lay at one move's door.
const PLIES_COUNTED: usize = 8;

/// The least and the most that the side to move has gained as `line` ends, since it may end in the
/// middle of an exchange.
fn gains(start: &Position, line: &Variation) -> (i32, i32) {
    let side = start.side_to_move();
    let lead = |position: &Position| {
        let count = |side, role| position.pieces(side, role).count_ones() as i32;
        Role::ALL
            .iter()
            .map(|&role| worth(role) * (count(side, role) - count(side.other(), role)))
            .sum::<i32>()
    };
    let (mut position, mut last) = (*start, [0; 2]);
    for &m in line.moves.iter().take(PLIES_COUNTED) {
        position = position.after(m);
        last = [last[1], lead(&position) - lead(start)];
    }
    (last[0].min(last[1]), last[0].max(last[1]))
}

/// Whether the piece safely attacks two that it could win: the king, a greater one or a loose one.
pub fn is_fork(before: &Position, m: Move) -> bool {
    let (after, rival) = (before.after(m), before.side_to_move().other());
    let worth_at = |square| after.piece_at(square).map_or(0, |piece| worth(piece.role));
    let is_prey = |&square: &Square| {
        let attackers = after.attackers_to(square, after.occupied());
        let is_loose = attackers & after.by_side(rival) == 0 && worth_at(square) > PAWN;
        attackers & m.to().bit() != 0 && (is_loose || worth_at(square) > worth_at(m.to()))
    };
    Square::each(after.by_side(rival)).filter(is_prey).count() >= 2 && wins_at_least(before, m, 0)
}

/// What `m` captures, if the exchange that follows leaves it at least `profit`.
fn prize(before: &Position, m: Move, profit: i32) -> Option<Role> {
    before.captured_by(m).filter(|_| wins_at_least(before, m, profit))
}

/// The first that holds of the reasons, the gravest first. The verdict has to be of a loss.
pub fn fault(before: &Position, Verdict { best, played }: &Verdict) -> Reason {
    let (Some(&better), Some(&own)) = (best.moves.first(), played.moves.first()) else {
        return Reason::WeakensPosition;
    };
    let (after, reply) = (before.after(own), played.moves.get(1).copied());
    let taken = before.captured_by(own).map_or(0, worth);
    let hung = reply.and_then(|reply| prize(&after, reply, taken + PAWN));
    let (sure, at_most) = (gains(before, best).0, gains(before, played).1);
    let falls_short = at_most + PAWN <= sure;
    let (loses, misses) = (falls_short && at_most < 0, falls_short && sure > 0);
    let reasons = [
        mate_in(played.score).filter(|&moves| moves < 0).map(|moves| Reason::AllowsMate(-moves)),
        (after.legal_moves().is_empty()).then_some(Reason::Stalemates),
        mate_in(best.score).filter(|&moves| moves > 0).map(Reason::MissesMate),
        hung.filter(|&role| role != Role::Pawn).map(Reason::Hangs),
        (loses && reply.is_some_and(|it| is_fork(&after, it))).then_some(Reason::AllowsFork),
        (misses && is_fork(before, better)).then_some(Reason::MissesFork),
        prize(before, better, taken + PAWN).filter(|_| !loses).map(Reason::MissesCapture),
        hung.map(Reason::Hangs),
        loses.then_some(Reason::LosesMaterial),
        misses.then_some(Reason::MissesMaterial),
        (winning_chance(best.score) >= 60.0 && winning_chance(played.score) < 55.0)
            .then_some(Reason::GivesUpLead),
    ];
    reasons.into_iter().flatten().next().unwrap_or(Reason::WeakensPosition)
}

/// What is fine about the best move, which starts `line`, and how fine.
pub fn feat(before: &Position, line: &Variation, is_recapture: bool) -> Option<(Reason, u32)> {
    let m = *line.moves.first()?;
    let is_taken = line.moves.get(1).is_some_and(|reply| reply.to() == m.to());
    if mate_in(line.score) == Some(1) {
        Some((Reason::Mates, 50))
    } else if line.score > 0 && is_taken && !wins_at_least(before, m, -PAWN - PAWN / 2) {
        Some((Reason::Sacrifices(before.piece_at(m.from())?.role), 80))
    } else if is_fork(before, m) && gains(before, line).1 >= PAWN {
        Some((Reason::Forks, 60))
    } else {
        let role = prize(before, m, 2 * PAWN).filter(|_| !is_recapture)?;
        Some((Reason::Wins(role), (20 + worth(role) / PAWN) as u32))
    }
}
