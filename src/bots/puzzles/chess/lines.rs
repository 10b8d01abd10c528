//! The line that wins, for as long as each move of it is the only one that does.

use super::engine::Engine;
use super::forcing::{is_mate, keeps, lead, needed};
use crate::bots::chess::mate_in;
use crate::rules::chess::{Move, Position};

/// The solver's.
const MOST_MOVES: usize = 4;
/// The least score of a move that wins.
const WON: i32 = 280;
/// The most that any other move may score: of the first, and of a later one. The gap up to
/// [`WON`] is for what a deeper search would see.
const NOT_WON: [i32; 2] = [50, 120];

/// The line that starts with `first`. The search of that move's rivals has `nodes`, and the others
/// have fewer.
pub async fn winning_line(
    engine: &mut Engine,
    start: &Position,
    first: Move,
    nodes: u64,
) -> Option<Vec<Move>> {
    let (mut position, mut own, mut line) = (*start, first, Vec::new());
    let enough = lead(start) + needed(start);
    loop {
        let (is_later, after) = (!line.is_empty(), position.after(own));
        line.push(own);
        // Any mate is accepted, and one that ends a longer line needs no rival ruled out.
        if !(is_later && is_mate(&after)) {
            let mut others = position.legal_moves().to_vec();
            others.retain(|&it| it != own && !(is_mate(&after) && is_mate(&position.after(it))));
            if others.is_empty() {
                is_later.then_some(())?;
            } else {
                let rival = engine.best(&position, others, nodes >> u32::from(is_later)).await;
                (rival.score <= NOT_WON[usize::from(is_later)]).then_some(())?;
            }
        }
        if is_mate(&after) {
            return Some(line);
        }
        let defence = engine.best(&after, Vec::new(), (nodes / 4).max(500)).await;
        (-defence.score >= WON).then_some(())?;
        if mate_in(defence.score).is_none() && keeps(&after, -lead(&after) - enough) {
            return Some(line);
        }
        (line.len() < 2 * MOST_MOVES - 1).then_some(())?;
        line.push(defence.line[0]);
        position = after.after(defence.line[0]);
        own = match defence.line.get(1) {
            Some(&next) => next,
            None => *engine.best(&position, Vec::new(), nodes / 4).await.line.first()?,
        };
    }
}
