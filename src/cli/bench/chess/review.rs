//! `quadcade bench chess-review`: the review's marks on weak games, beside another engine's losses.

use std::process::Command;

use nanoserde::SerJson;

use super::engine::Engine;
use super::play::think;
use super::{Fault, SeedText, count};
use crate::bots::chess::winning_chance;
use crate::bots::review::chess::Ply;
use crate::bots::review::{Mark, Review};
use crate::cli::bench::show_progress;
use crate::rules::chess::{Game, Position};

const MOST_PLIES: usize = 100;
/// The games go through these in turn.
const LEVELS: u32 = 3;

/// The moves are sorted by what the other engine says that they lose.
#[derive(Default, SerJson)]
struct Summary {
    games: u32,
    moves: u32,
    losing_20_or_more: u32,
    of_those_marked: u32,
    losing_under_3: u32,
    of_those_wrongly_marked: u32,
}

#[derive(clap::Args)]
pub struct Options {
    /// The other engine's program and arguments. Put -- before any that start with a dash
    #[arg(required = true)]
    command: Vec<String>,
    /// The other engine's depth
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = count())]
    depth: u32,
    /// Games to review
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = count())]
    games: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(Options { command, depth, games, seed }: Options) -> Result<String, Fault> {
    let mut engine = Engine::start(Command::new(&command[0]).args(&command[1..]), "")?;
    let mut summary = Summary { games, ..Summary::default() };
    for number in 1..=games {
        engine.new_game()?;
        // For the side to move, before each move and after the last.
        let (mut game, mut chances) = (Game::new(Position::start()), Vec::new());
        while game.ending().is_none() {
            chances.push(winning_chance(engine.choose(&game, &format!("depth {depth}"))?.score));
            let is_decided =
                chances.iter().rev().take_while(|&&it| (it - 50.0).abs() > 45.0).count() > 4;
            if game.moves().len() == MOST_PLIES || is_decided {
                break;
            }
            game.play(think(&game, 1 + number % LEVELS, seed.value().branch(number.into())));
        }
        chances.extend(game.ending().map(|it| winning_chance(it.winner().map_or(0, |_| i32::MIN))));
        for (remark, chances) in
            Review::finished(Ply::all(game)).remarks.iter().zip(chances.windows(2))
        {
            let (loss, is_marked) =
                (chances[0] - (100.0 - chances[1]), remark.mark() >= Mark::Mistake);
            summary.moves += 1;
            summary.losing_20_or_more += u32::from(loss >= 20.0);
            summary.of_those_marked += u32::from(loss >= 20.0 && is_marked);
            summary.losing_under_3 += u32::from(loss < 3.0);
            summary.of_those_wrongly_marked += u32::from(loss < 3.0 && is_marked);
        }
        show_progress(number, games);
    }
    Ok(summary.serialize_json() + "\n")
}
