//! Chooses among the slips of the games, by how hard their lines are to find.

use super::engine::Engine;
use super::games::{Games, Slip};
use super::lines::winning_line;
use super::themes::{is_sacrifice, theme};
use crate::bots::chess::wins_at_least;
use crate::bots::puzzles::theme::Theme;
use crate::rules::chess::{Move, Position};
use crate::rules::exercise::Standing;
use crate::rules::exercise::chess::{Goal, Run, Task};
use crate::rules::random::Random;

/// For the searches of a line's first move: to see whether there is a line, and to prove it.
const NODES_TO_DRAFT: u64 = 1_500;
const NODES_TO_PROVE: u64 = 20_000;
/// After so many nodes, a line may be a step further from the level that was asked for.
const PATIENCE: u64 = 150_000;
const NODES_A_STEP: u64 = 35_000;
/// Up to this level, a puzzle may be to take what is simply there.
const LAST_PLAIN_LEVEL: u32 = 2;

/// A line that is yet to be proved.
struct Draft {
    position: Position,
    first: Move,
    /// The steps between its difficulty and the level.
    misfit: u32,
}

/// On the scale of the levels. A move is harder to find if it is quiet, or gives up material.
fn difficulty(start: &Position, line: &[Move]) -> u32 {
    let (mut position, mut sum) = (*start, 0);
    for (ply, &m) in line.iter().enumerate() {
        let after = position.after(m);
        if ply % 2 == 0 {
            let is_quiet = position.captured_by(m).is_none() && !after.is_check();
            sum += 1
                + u32::from(ply >= 4)
                + u32::from(is_quiet)
                + 2 * u32::from(is_sacrifice(&position, m));
        }
        position = after;
    }
    sum.min(8)
}

/// The steps between the line's difficulty and the level, unless no wait would make it fit.
fn misfit(start: &Position, line: &[Move], level: u32) -> Option<u32> {
    (line.len() > 1 || level <= LAST_PLAIN_LEVEL).then(|| difficulty(start, line).abs_diff(level))
}

/// A recapture, or above the first levels any piece that is there for the taking.
fn is_dull(slip: &Slip, position: &Position, first: Move, level: u32) -> bool {
    let recaptures =
        slip.before.captured_by(slip.played).is_some() && first.to() == slip.played.to();
    recaptures && wins_at_least(position, first, 0)
        || level > LAST_PLAIN_LEVEL && wins_at_least(position, first, 300)
}

pub async fn set(level: u32, random: &mut Random) -> (Task, Theme) {
    let (mut judge, mut drafts) = (Engine::default(), Vec::<Draft>::new());
    let mut games = Games::new(if level == 1 { 1 } else { 2 });
    // Easy lines are so common that the first would always come from an opening.
    let unwatched = random.below(if level <= LAST_PLAIN_LEVEL { 70 } else { 1 });
    for _ in 0..unwatched + 14 {
        games.play(&mut judge, random).await;
    }
    loop {
        let nodes = judge.nodes + games.player.nodes;
        let leeway = (nodes.saturating_sub(PATIENCE).div_ceil(NODES_A_STEP)) as u32;
        let nearest = (0..drafts.len()).min_by_key(|&index| drafts[index].misfit);
        if let Some(index) = nearest.filter(|&index| drafts[index].misfit <= leeway) {
            let Draft { position, first, .. } = drafts.remove(index);
            if let Some(solution) = winning_line(&mut judge, &position, first, NODES_TO_PROVE).await
                && misfit(&position, &solution, level).is_some_and(|it| it <= leeway + 1)
            {
                let mut run = Run::new(Task { position, goal: Goal::Line, solution });
                run.task().solution.clone().into_iter().for_each(|m| run.play(m));
                if run.standing() == Standing::Met {
                    return (run.task().clone(), theme(&position, run.moves()));
                }
            }
        } else if let Some(slip) = games.play(&mut judge, random).await {
            let (position, first) = (slip.before.after(slip.played), slip.report.line[0]);
            if !is_dull(&slip, &position, first, level)
                && let Some(line) = winning_line(&mut judge, &position, first, NODES_TO_DRAFT).await
                && let Some(misfit) = misfit(&position, &line, level)
            {
                drafts.push(Draft { position, first, misfit });
            }
        }
    }
}
