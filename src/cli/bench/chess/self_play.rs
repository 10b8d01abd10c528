//! `quadcade bench chess-self-play`: quiet positions to tune on, as `FEN;score;points` for White.

use super::play::{Verdict, analyse, for_white};
use super::{Fault, SeedText, count};
use crate::bots::chess::{Memory, mate_in};
use crate::cli::bench::show_progress;
use crate::cli::print;
use crate::formats::fen;
use crate::rules::chess::{Game, Position, Side};
use crate::rules::random::Random;

/// Random moves give the lopsided positions that good play never shows.
const RANDOM_PLIES: u32 = 7;

#[derive(clap::Args)]
pub struct Options {
    /// Games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = count())]
    games: u32,
    /// Nodes for each move
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = count())]
    nodes: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(Options { games, nodes, seed }: Options) -> Result<String, Fault> {
    for number in 1..=games {
        print(&play(&mut Random::new(seed.value().branch(number.into())), nodes))?;
        show_progress(number, games);
    }
    Ok(String::new())
}

fn play(random: &mut Random, nodes: u32) -> String {
    let mut game = Game::new(Position::start());
    for _ in 0..RANDOM_PLIES + random.below(2) {
        let moves = game.position().legal_moves();
        if let Some(&chosen) = moves.get(random.below(moves.len() as u32) as usize) {
            game.play(chosen);
        }
    }
    let (mut memory, mut scores, mut quiet) = (Memory::new(256), Vec::new(), Vec::new());
    let points = loop {
        if let Some(verdict) = Verdict::of(&game, &scores) {
            break verdict.points(Side::White);
        }
        let report;
        (report, memory) = analyse(&game, nodes, memory);
        let (position, chosen) = (*game.position(), report.line[0]);
        let score = for_white(&position, report.score);
        let is_forcing = position.is_check() || position.legal_captures().contains(&chosen);
        if !is_forcing && mate_in(score).is_none() {
            quiet.push((fen::write(&position), score));
        }
        scores.push(score);
        game.play(chosen);
    };
    quiet.iter().map(|(fen, score)| format!("{fen};{score};{points}\n")).collect()
}
