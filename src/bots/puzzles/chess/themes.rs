//! Names the idea of a winning line. A tactic counts only if the line goes on to cash it in.

use super::forcing::is_mate;
use crate::bots::chess::{wins_at_least, worth};
use crate::bots::puzzles::theme::Theme;
use crate::bots::review::chess::is_fork;
use crate::rules::chess::{Move, Position, Role, Square, attacks};

/// Whether the exchange on its square loses more than a pawn.
pub fn is_sacrifice(position: &Position, m: Move) -> bool {
    let can_be_taken = position.after(m).legal_captures().iter().any(|it| it.to() == m.to());
    can_be_taken && !wins_at_least(position, m, -150)
}

/// `line` ends with a move of the solver's.
pub fn theme(start: &Position, line: &[Move]) -> Theme {
    let (mut position, mut found, mut gives_up) = (*start, None, false);
    for (ply, &m) in line.iter().enumerate() {
        if ply % 2 == 0 {
            if m.promotion().is_some() {
                found = found.or(Some(Theme::Promotion));
            } else if let Some(&[reply, next]) = line.get(ply + 1..ply + 3) {
                found = found.or(tactic(&position, m, reply, next));
                gives_up |= reply.to() == m.to() && is_sacrifice(&position, m);
            }
        }
        position = position.after(m);
    }
    let is_loose = || position.legal_captures().iter().all(|it| it.to() != line[0].to());
    match found {
        _ if is_mate(&position) => Theme::Mate(line.len().div_ceil(2) as u32),
        Some(theme) => theme,
        None if gives_up => Theme::Sacrifice,
        None if line.len() == 1 && is_loose() => Theme::HangingPiece,
        None => Theme::WinsMaterial,
    }
}

/// How `m` wins the piece that `next` takes, which has to have stood there all along.
fn tactic(before: &Position, m: Move, reply: Move, next: Move) -> Option<Theme> {
    let (after, prey) = (before.after(m), next.to());
    let prize = after
        .after(reply)
        .captured_by(next)
        .filter(|&it| it != Role::Pawn && reply.to() != prey)?;
    let (own, rival) = (after.by_side(before.side_to_move()), after.side_to_move());
    let attackers =
        |square, without: u64| after.attackers_to(square, after.occupied() & !without) & own;
    let worth_at = |square| after.piece_at(square).map_or(0, |piece| worth(piece.role));
    let crosses = |square: Square| attacks::between(next.from(), prey) & square.bit() != 0;
    let (is_same_piece, is_attacked) =
        (next.from() == m.to(), attackers(prey, 0) & next.from().bit() != 0);
    let uncovers_check = attackers(after.king(rival), 0) & !m.to().bit() != 0 && !m.is_castling();
    let is_pinned_to = |behind: Square| {
        let pinners = attackers(behind, prey.bit()) & !attackers(behind, 0);
        worth_at(behind) > worth(prize)
            && Square::each(pinners).any(|it| worth_at(it) < worth_at(behind))
    };
    if is_attacked && if is_same_piece { uncovers_check } else { crosses(m.from()) } {
        Some(Theme::Discovered)
    } else if is_same_piece && crosses(reply.from()) && worth_at(reply.from()) >= worth(prize) {
        Some(Theme::Skewer)
    } else if is_same_piece && is_attacked && is_fork(before, m) {
        Some(Theme::Fork)
    } else {
        (is_attacked && Square::each(after.by_side(rival)).any(is_pinned_to)).then_some(Theme::Pin)
    }
}
