//! `quadcade bench chess-match`: this engine against another, both over UCI.

use std::process::Command;

use nanoserde::SerJson;

use super::engine::{Engine, limit};
use super::play::{Results, Verdict, for_white, opening, side_in, think};
use super::{Fault, SeedText, count, within};
use crate::bots::chess::LEVELS;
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

#[derive(clap::Args)]
pub struct Options {
    /// The other engine's program and arguments. Put -- before any that start with a dash
    #[arg(required = true)]
    command: Vec<String>,
    /// The other engine's UCI options
    #[arg(long, value_name = "NAME=VALUE,...")]
    options: Option<String>,
    /// Milliseconds for each move
    #[arg(long, value_name = "T", default_value_t = 100, value_parser = count())]
    ms: u32,
    /// Nodes for each move, in place of time, which gives the same result on every run
    #[arg(long, value_name = "N", value_parser = count(), conflicts_with = "ms")]
    nodes: Option<u32>,
    /// One of the computer's levels, in place of the engine at full strength
    #[arg(long, value_name = "L", value_parser = within(LEVELS))]
    level: Option<u32>,
    /// The first game's number, to take up a run that was cut short
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count())]
    first: u32,
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    games: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(options: Options) -> Result<String, Fault> {
    let Options { command, options, ms, nodes, level, first, games, seed } = options;
    let (seed, limit, options) = (seed.value(), limit(ms, nodes), options.unwrap_or_default());
    let opponent = Engine::start(Command::new(&command[0]).args(&command[1..]), &options)?;
    let (mut engines, mut results) = ([Engine::own()?, opponent], Results::default());
    for number in first..first + games {
        show_progress(number - first, games);
        let (verdict, record) = play(opening(seed, number), number, &mut engines, &limit, level)?;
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
    level: Option<u32>,
) -> Result<(Verdict, Record), Fault> {
    engines.iter_mut().try_for_each(Engine::new_game)?;
    let (side, mut scores, mut nodes) = (side_in(number), Vec::new(), [0u64; 2]);
    let verdict = loop {
        if let Some(verdict) = Verdict::of(&game, if level.is_none() { &scores } else { &[] }) {
            break verdict;
        }
        let seat = usize::from(game.position().side_to_move() != side);
        if let Some(level) = level.filter(|_| seat == 0) {
            // A level gives no score, so the game is played to its end.
            game.play(think(&game, level, Seed(number.into())));
            scores.push(0);
            continue;
        }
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
