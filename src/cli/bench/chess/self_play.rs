//! `quadcade bench chess-self-play`: positions from quick games that an engine plays against itself.

use std::fmt::Write;
use std::process::Command;

use super::engine::Engine;
use super::{Fault, SeedText, count};
use crate::cli::bench::show_progress;
use crate::cli::print;
use crate::formats::fen;
use crate::rules::chess::{Game, Position};
use crate::rules::random::{Random, Seed};

const MOST_PLIES: u32 = 240;
const MOST_PLIES_WITH_NO_PROGRESS: u32 = 24;
/// In centipawns. A game that is won by more has little left to teach.
const DECIDED: i32 = 1500;
/// One move in so many is made at random, for the positions that a search meets and no game does.
const RANDOM_EVERY: u32 = 14;

#[derive(clap::Args)]
pub struct Options {
    /// The engine's program and arguments, if it is not this one
    command: Vec<String>,
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    games: u32,
    /// Plies that each search looks ahead
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = count())]
    depth: u32,
    /// Nodes for each search, in place of a depth
    #[arg(long, value_name = "N", value_parser = count(), conflicts_with = "depth")]
    nodes: Option<u32>,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(
    Options { command, games, depth, nodes, seed }: Options,
) -> Result<String, Fault> {
    let mut engine = match command.split_first() {
        Some((program, arguments)) => Engine::start(Command::new(program).args(arguments), "")?,
        None => Engine::own()?,
    };
    let limit = nodes.map_or(format!("depth {depth}"), |nodes| format!("nodes {nodes}"));
    for game in 1..=games {
        print(&play(&mut engine, &limit, seed.value().branch(game.into()))?)?;
        show_progress(game, games);
    }
    Ok(String::new())
}

/// The FEN of each quiet position of one game.
fn play(engine: &mut Engine, limit: &str, seed: Seed) -> Result<String, Fault> {
    let (mut position, mut random, mut lines) =
        (Position::start(), Random::new(seed), String::new());
    let opening = 3 + random.below(6);
    for ply in 0..MOST_PLIES {
        let moves = position.legal_moves();
        if moves.is_empty() || position.halfmove_clock() > MOST_PLIES_WITH_NO_PROGRESS {
            break;
        }
        let mut next = moves[random.below(moves.len() as u32) as usize];
        if ply >= opening {
            let answer = engine.choose(&Game::new(position), limit)?;
            if answer.score.abs() > DECIDED {
                break;
            }
            let is_quiet =
                position.captured_by(answer.chosen).or(answer.chosen.promotion()).is_none();
            if is_quiet && !position.is_check() {
                _ = writeln!(lines, "{}", fen::write(&position));
            }
            // Only the side that is ahead errs, so that games stay close.
            if answer.score < 0 || random.below(RANDOM_EVERY) > 0 {
                next = answer.chosen;
            }
        }
        position = position.play(next);
    }
    Ok(lines)
}
