//! `quadcade bench chess-match`: this engine against another, both over UCI.

use std::process::Command;

use nanoserde::SerJson;

use super::engine::Engine;
use super::play::{Results, Verdict, for_white, opening, side_in};
use super::{Arguments, Fault, count, limit};
use crate::cli::bench::show_progress;
use crate::cli::print;
use crate::rules::chess::{Game, Move};
use crate::rules::random::Seed;

#[derive(SerJson)]
struct Record {
    game: u32,
    side: String,
    points: f64,
    adjudicated: bool,
    /// This engine's, then the other's.
    nodes_a_move: Vec<u64>,
    moves: String,
}

#[derive(SerJson)]
struct Summary {
    opponent: String,
    games: u32,
    results: Results,
}

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let first = count(&mut arguments, "--first")?.unwrap_or(1);
    let games = count(&mut arguments, "--games")?.unwrap_or(100);
    let seed = Seed::from_text(arguments.value("--seed")?.as_deref().unwrap_or("1"));
    let options = arguments.value("--options")?.unwrap_or_default();
    let limit = limit(&mut arguments, 100)?;
    let words: Vec<_> = std::iter::from_fn(|| arguments.word()).collect();
    arguments.finish()?;
    let Some((program, its_arguments)) = words.split_first() else {
        return Err(Fault::WrongCall("chess-match needs the other engine's command".to_owned()));
    };

    let opponent = Engine::start(Command::new(program).args(its_arguments), &options)?;
    let (mut engines, mut results) = ([Engine::own()?, opponent], Results::default());
    for number in first..first + games {
        show_progress(number - first, games);
        let (verdict, record) = play(opening(seed, number), number, &mut engines, &limit)?;
        results.add(verdict, side_in(number));
        show_progress(games, games);
        // Printed as they end, so that a match that is cut short can be taken up with `--first`.
        print(&(record.serialize_json() + "\n"))?;
    }
    Ok(Summary { opponent: engines[1].name.clone(), games, results }.serialize_json() + "\n")
}

fn play(
    mut game: Game,
    number: u32,
    engines: &mut [Engine; 2],
    limit: &str,
) -> Result<(Verdict, Record), Fault> {
    engines.iter_mut().try_for_each(Engine::new_game)?;
    let (side, mut scores, mut nodes) = (side_in(number), Vec::new(), [0u64; 2]);
    let verdict = loop {
        if let Some(verdict) = Verdict::of(&game, &scores) {
            break verdict;
        }
        let seat = usize::from(game.position().side_to_move() != side);
        let answer = engines[seat].choose(&game, limit)?;
        scores.push(for_white(game.position(), answer.score));
        nodes[seat] = nodes[seat].saturating_add(answer.nodes);
        game.play(answer.chosen);
    };
    let record = Record {
        game: number,
        side: side.name().to_owned(),
        points: verdict.points(side),
        adjudicated: verdict.is_adjudicated,
        nodes_a_move: nodes.map(|nodes| nodes / (scores.len() as u64 / 2).max(1)).to_vec(),
        moves: game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
    };
    Ok((verdict, record))
}
