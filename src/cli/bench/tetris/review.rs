//! `quadcade bench tetris-review`: whether the judge finds one blunder in a game of the bot's.

use nanoserde::SerJson;

use super::{Arguments, Fault, Seed, aim, count};
use crate::bots::tetris::{Aim, Judge, Placement, Search, Situation, Verdict, place};
use crate::cli::bench::show_progress;
use crate::rules::random::Random;
use crate::rules::tetris::{Field, Game, Mode, Setup};

/// The player thinks less than the judge, and in other slices, so the two can disagree.
const PLAYER_NODES: u32 = 4000;
const JUDGE_SLICE: u32 = 1000;

#[derive(SerJson)]
struct Summary {
    aim: String,
    games: u32,
    pieces: u32,
    ranked_first: u32,
    in_top_three: u32,
    median_blunder_loss: i32,
    /// The median over the games of the largest loss of any other placement.
    median_worst_other_loss: i32,
}

pub(super) fn run(mut arguments: Arguments, seed: Seed) -> Result<String, Fault> {
    let (name, aim) = aim(&mut arguments)?;
    let games = count(&mut arguments, "--games")?.unwrap_or(100);
    let pieces = count(&mut arguments, "--pieces")?.unwrap_or(100);
    arguments.finish()?;

    let (mut ranks, mut blunders, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for game in 1..=games {
        let (blunder, losses) = play(aim, pieces, seed.branch(game.into()));
        ranks.push(1 + losses.iter().filter(|&&loss| loss >= blunder).count());
        blunders.push(blunder);
        others.push(losses.into_iter().max().unwrap_or(0));
        show_progress(game, games);
    }
    let within = |most| ranks.iter().filter(|&&rank| rank <= most).count() as u32;
    let median = |mut losses: Vec<i32>| {
        let middle = losses.len() / 2;
        *losses.select_nth_unstable(middle).1
    };
    let summary = Summary {
        aim: name.to_owned(),
        games,
        pieces,
        ranked_first: within(1),
        in_top_three: within(3),
        median_blunder_loss: median(blunders),
        median_worst_other_loss: median(others),
    };
    Ok(summary.serialize_json() + "\n")
}

/// The loss that the judge finds for the blunder, and for each other placement.
fn play(aim: Aim, pieces: u32, seed: Seed) -> (i32, Vec<i32>) {
    let mut game = Game::new(Setup::new(Mode::Computer, seed));
    let mut random = Random::new(seed);
    let blunder_from = random.below(pieces);
    let (mut blunder_loss, mut losses) = (None, Vec::new());
    for piece in 0..pieces {
        let situation = Situation::of(&game);
        let is_due = piece >= blunder_from && blunder_loss.is_none();
        let blunder = is_due.then(|| blunder(&game, aim, &mut random)).flatten();
        let mut search = Search::new(&situation, aim.values());
        search.think(PLAYER_NODES);
        let Some(played) = blunder.or(search.best()).filter(|&it| place(&mut game, it)) else {
            break;
        };
        let mut judge = Judge::new(&situation, aim, played);
        let verdict = std::iter::repeat_with(|| judge.think(JUDGE_SLICE)).flatten().next();
        let loss = verdict.map_or(0, |Verdict { loss, .. }| loss);
        match blunder {
            Some(_) => blunder_loss = Some(loss),
            None => losses.push(loss),
        }
    }
    (blunder_loss.unwrap_or(0), losses)
}

/// Any placement that roofs over two cells or more. The evaluation has no say in which.
fn blunder(game: &Game, aim: Aim, random: &mut Random) -> Option<Placement> {
    let mut placements = Search::glance(&Situation::of(game), aim.values());
    placements.retain(|placement| {
        let mut field = game.field().clone();
        field.place(placement.piece);
        field.clear_full_rows();
        holes(&field) >= holes(game.field()) + 2
    });
    placements.get(random.below(placements.len() as u32) as usize).copied()
}

fn holes(field: &Field) -> usize {
    let in_column = |x| {
        let from_the_top = (0..Field::HEIGHT).rev().map(|y| field.is_free(x, y));
        from_the_top.skip_while(|&is_free| is_free).filter(|&is_free| is_free).count()
    };
    (0..Field::WIDTH).map(in_column).sum()
}
