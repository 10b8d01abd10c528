//! Chooses among the slips of the games the one whose line is nearest to the level, and proves it.

use super::difficulty::{LAST_PLAIN_LEVEL, difficulty, is_dull};
use super::engine::Engine;
use super::games::Games;
use super::lines::winning_line;
use super::themes::theme;
use crate::bots::puzzles::theme::Theme;
use crate::rules::chess::{Move, Position, Side};
use crate::rules::exercise::Standing;
use crate::rules::exercise::chess::{Goal, Run, Task};
use crate::rules::random::Random;

/// To see whether there is a line, and to prove it.
const NODES_TO_DRAFT: u64 = 600;
const NODES_TO_PROVE: u64 = 24_000;
/// Added to the misfit of a single move above the first levels.
const TOO_SHORT: u32 = 8;
const FIRST_LEVEL_OF_THREE_MOVES: u32 = 5;

/// A line that is yet to be proved.
struct Draft {
    position: Position,
    first: Move,
    misfit: u32,
}

/// The steps between the line's difficulty and the level.
fn misfit(start: &Position, line: &[Move], level: u32) -> u32 {
    let is_too_short = line.len() == 1 && level > LAST_PLAIN_LEVEL;
    difficulty(start, line).abs_diff(level) + if is_too_short { TOO_SHORT } else { 0 }
}

/// The misfit that will do once so many nodes are spent. Hard lines are rare, and a player waits.
fn leeway(nodes: u64) -> u32 {
    match nodes {
        ..170_000 => 0,
        170_000..290_000 => 1,
        290_000..430_000 => TOO_SHORT,
        _ => 2 * TOO_SHORT,
    }
}

pub async fn set(level: u32, random: &mut Random) -> (Task, Theme) {
    let (mut judge, mut drafts) = (Engine::default(), Vec::<Draft>::new());
    let mut games = Games::new(Side::ALL[random.below(2) as usize]);
    // Easy lines are so common that the first would nearly always come from an opening.
    for _ in 0..14 + random.below(if level <= LAST_PLAIN_LEVEL { 70 } else { 10 }) {
        games.play(1, &mut judge, random).await;
    }
    loop {
        let leeway = leeway(judge.nodes + games.player.nodes);
        let nearest = (0..drafts.len()).min_by_key(|&index| drafts[index].misfit);
        if let Some(index) = nearest.filter(|&index| drafts[index].misfit <= leeway) {
            let Draft { position, first, .. } = drafts.remove(index);
            if let Some(solution) = winning_line(&mut judge, &position, first, NODES_TO_PROVE).await
                && misfit(&position, &solution, level) <= leeway.max(1)
            {
                let mut run =
                    Run::new(Task { position, goal: Goal::Line, solution: solution.clone() });
                solution.iter().for_each(|&m| run.play(m));
                if run.standing() == Standing::Met {
                    return (run.task().clone(), theme(&position, &solution));
                }
            }
            // A threat lasts for several moves, and so does what is wrong with it.
            drafts.retain(|it| it.first != first);
            continue;
        }
        let moves = if level >= FIRST_LEVEL_OF_THREE_MOVES { 3 } else { level.min(2) };
        for slip in games.play(moves, &mut judge, random).await.into_iter().flatten() {
            let (position, first) = (slip.before.after(slip.played), slip.refutation);
            if !is_dull(&slip, level)
                && let Some(line) = winning_line(&mut judge, &position, first, NODES_TO_DRAFT).await
            {
                drafts.push(Draft { position, first, misfit: misfit(&position, &line, level) });
            }
        }
    }
}
