//! From a chain to a task that is as hard as its level, and is proved.

use super::chains::{scatter, with_link_before};
use crate::bots::puyo::{Board, first_in_reach};
use crate::bots::puzzles::pause::pause;
use crate::rules::exercise::Standing;
use crate::rules::exercise::puyo::{Goal, Run, Task};
use crate::rules::puyo::{Colour, Field, Pair, Placement, Puyo};
use crate::rules::random::Random;
use crate::rules::{Button, Facing};

/// By level.
const PAIRS: [usize; 8] = [1, 2, 2, 3, 3, 4, 4, 5];
/// By level, the most ways to meet the goal with the last [`PAIRS_COUNTED`].
const MOST_WAYS: [u32; 8] = [6, 24, 12, 48, 16, 64, 24, 16];
/// Each pair has 22 placements, and one more would take too long.
const PAIRS_COUNTED: usize = 4;
const LIFTS_A_CHAIN: u32 = 6;

pub async fn set(level: u32, random: &mut Random) -> Task {
    let (count, most) = (PAIRS[level as usize - 1], MOST_WAYS[level as usize - 1]);
    // With nothing to be left, a chain of the same length is harder to find.
    let (goal, links, spare) = match random.below(3) {
        0 => (Goal::AllClear, level.max(2), 0),
        _ => (Goal::Chain(level + 1), level + 1, 3 + random.below(4)),
    };
    let mut colours = [Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow];
    random.shuffle(&mut colours);
    let colours = &colours[..if level <= 2 { 3 } else { 4 }];
    'chains: loop {
        let mut field = scatter(spare, colours, random);
        for _ in 0..links {
            pause().await;
            let Some(longer) = with_link_before(&field, colours, random) else { continue 'chains };
            field = longer;
        }
        for _ in 0..LIFTS_A_CHAIN {
            let Some(task) = lift_pairs(field, count, goal, random) else { continue };
            let (start, uncounted) = (Board::new(&task.field), count.saturating_sub(PAIRS_COUNTED));
            let mut later = start;
            for (&pair, &placement) in task.pairs.iter().zip(&task.solution[..uncounted]) {
                later.place(pair, placement);
            }
            if !has_more_ways(most, &later, &task.pairs[uncounted..], goal).await
                && !has_more_ways(0, &start, &task.pairs[..count - 1], goal).await
                && play(&task, &task.solution) == Standing::Met
                && play(&task, &vec![Placement { x: Field::ENTRY.0, facing: Facing::Up }; count])
                    != Standing::Met
            {
                return task;
            }
        }
    }
}

/// `field` is about to pop, so the pair that is lifted first, and played last, has to stop that.
fn lift_pairs(mut field: Field, count: usize, goal: Goal, random: &mut Random) -> Option<Task> {
    let (mut pairs, mut solution) = (Vec::new(), Vec::new());
    let mut placements = Vec::from_iter(Placement::all());
    for _ in 0..count {
        random.shuffle(&mut placements);
        let (rest, pair, placement) = placements.iter().find_map(|&placement| {
            let (mut rest, Placement { x, facing }) = (field, placement);
            let (upper, lower) = (lift(&mut rest, x + facing.step().0)?, lift(&mut rest, x)?);
            let (pivot, partner) =
                if facing == Facing::Down { (upper, lower) } else { (lower, upper) };
            rest.link(1).is_none().then_some((rest, Pair { pivot, partner }, placement))
        })?;
        field = rest;
        pairs.insert(0, pair);
        solution.insert(0, placement);
    }
    Some(Task { field, pairs, rocks: 0, goal, solution })
}

fn lift(field: &mut Field, x: i32) -> Option<Colour> {
    let top = field.height(x) - 1;
    let Puyo::Coloured(colour) = field.get(x, top)? else { return None };
    field.set(x, top, None);
    Some(colour)
}

async fn has_more_ways(most: u32, board: &Board, pairs: &[Pair], goal: Goal) -> bool {
    let (all, mut found) = (Vec::from_iter(Placement::all()), 0);
    for &first in &all {
        found += ways(*board, pairs, first, &all, goal);
        if found > most {
            return true;
        }
        pause().await;
    }
    false
}

/// The ways to meet the goal that start with `first`.
fn ways(mut board: Board, pairs: &[Pair], first: Placement, all: &[Placement], goal: Goal) -> u32 {
    let Some((&pair, rest)) = pairs.split_first() else { return 0 };
    board.place(pair, first);
    let links = board.resolve();
    match goal {
        Goal::Chain(wanted) if links >= wanted => 1,
        Goal::AllClear if board == Board::default() => 1,
        _ if rest.is_empty() => 0,
        _ => all.iter().map(|&next| ways(board, rest, next, all, goal)).sum(),
    }
}

/// How a try ends that steers the pairs to `placements` by real presses.
pub fn play(task: &Task, placements: &[Placement]) -> Standing {
    let mut run = Run::new(task.clone());
    for &placement in placements {
        let Some((_, taps)) = first_in_reach(&[placement], run.game(), 0) else { break };
        for button in taps.into_iter().chain([Button::HardDrop]) {
            button.tap().into_iter().for_each(|change| _ = run.apply(change));
        }
        while run.standing() == Standing::Open && run.game().piece().is_none() {
            run.tick();
        }
    }
    run.standing()
}
