//! Moves that look safe, and lose to a combination.

use super::engine::Engine;
use super::forcing::{combination, needed};
use crate::bots::chess::{Limits, limits};
use crate::rules::chess::{Move, Position};
use crate::rules::random::Seed;

/// The level that plays the games and makes the slips. Higher ones slip too seldom.
pub const FALLIBLE: u32 = 1;
/// The most that a slip may seem to lose beside that level's own choice: about its misjudgement.
const SEEMING_LOSS: i32 = 300;
/// After each move. A queen can check for ever.
const MOST_NODES: u64 = 40;

pub struct Slip {
    pub before: Position,
    pub played: Move,
    pub refutation: Move,
}

/// Of the moves that lose to the longest combination, of two moves up to `most`, the one that the
/// fallible level likes best, if it might well play it.
pub async fn tempting(
    before: &Position,
    most: u32,
    player: &mut Engine,
    seed: Seed,
) -> Option<Slip> {
    let (mut losing, mut longest) = (Vec::new(), 2);
    for &played in before.legal_moves().iter() {
        let (after, mut nodes) = (before.after(played), MOST_NODES);
        let needed = needed(&after);
        let found =
            (1..=most).find_map(|it| Some((it, combination(&after, needed, it, &mut nodes)?)));
        player.nodes += MOST_NODES - nodes;
        if let Some((moves, refutation)) = found.filter(|it| it.0 >= longest) {
            if moves > std::mem::replace(&mut longest, moves) {
                losing.clear();
            }
            losing.push((played, refutation));
        }
    }
    losing.first()?;
    let among = |moves| Limits { moves, ..limits(FALLIBLE, before, seed) };
    let best = player.search(before, among(Vec::new())).await.score;
    let chosen = player.search(before, among(losing.iter().map(|it| it.0).collect())).await;
    let &(played, refutation) = losing.iter().find(|it| chosen.line.first() == Some(&it.0))?;
    (chosen.score >= best - SEEMING_LOSS).then_some(Slip { before: *before, played, refutation })
}
