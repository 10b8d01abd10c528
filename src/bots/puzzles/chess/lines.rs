//! The line that wins, for as long as each move of it is the only one that does.

use super::engine::Engine;
use crate::bots::chess::{mate_in, wins_at_least, worth};
use crate::rules::chess::{Move, Position, Role};

/// The solver's.
const MOST_MOVES: usize = 4;
/// The least score of a move that wins.
const WON: i32 = 280;
/// The most that any other move may score: of the first, and of a later one. The gap up to
/// [`WON`] is for what a deeper search would see.
const NOT_WON: [i32; 2] = [70, 120];
/// The least material that is worth a puzzle: a rook for a knight or a bishop.
const PRIZE: i32 = 190;

/// The material that the side to move is ahead by.
fn lead(position: &Position) -> i32 {
    let count = |side, role| position.pieces(side, role).count_ones() as i32;
    let side = position.side_to_move();
    Role::ALL.iter().map(|&it| worth(it) * (count(side, it) - count(side.other(), it))).sum()
}

pub fn is_mate(position: &Position) -> bool {
    position.is_check() && position.legal_moves().is_empty()
}

/// Whether the solver has won the prize, is ahead, and keeps it whatever is captured next.
fn is_plain(start: &Position, now: &Position) -> bool {
    let spare = -lead(now) - (lead(start) + PRIZE).max(worth(Role::Pawn) - 10);
    spare >= 0 && !now.legal_captures().iter().any(|&it| wins_at_least(now, it, spare + 1))
}

/// The line that starts with `first`. Each search of that move has `nodes`, and later ones fewer.
pub async fn winning_line(
    engine: &mut Engine,
    start: &Position,
    first: Move,
    nodes: u64,
) -> Option<Vec<Move>> {
    let (mut position, mut own, mut line) = (*start, first, Vec::new());
    loop {
        let (is_later, after) = (!line.is_empty(), position.after(own));
        let nodes = if is_later { nodes / 2 } else { nodes };
        line.push(own);
        // Any mate is accepted, and one that ends a longer line needs no rival ruled out.
        if !(is_later && is_mate(&after)) {
            let mut others = position.legal_moves().to_vec();
            others.retain(|&it| it != own && !(is_mate(&after) && is_mate(&position.after(it))));
            let is_alone = match others.is_empty() {
                true => is_later,
                false => {
                    engine.best(&position, others, nodes).await.score
                        <= NOT_WON[usize::from(is_later)]
                }
            };
            is_alone.then_some(())?;
        }
        if is_mate(&after) {
            return Some(line);
        }
        let defence = engine.best(&after, Vec::new(), nodes).await;
        (-defence.score >= WON).then_some(())?;
        if mate_in(defence.score).is_none() && is_plain(start, &after) {
            return Some(line);
        }
        (line.len() < 2 * MOST_MOVES - 1).then_some(())?;
        line.push(defence.line[0]);
        position = after.after(defence.line[0]);
        own = match defence.line.get(1) {
            Some(&next) => next,
            None => *engine.best(&position, Vec::new(), nodes / 2).await.line.first()?,
        };
    }
}
