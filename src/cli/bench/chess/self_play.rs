//! `quadcade bench chess-self-play`: quiet positions to tune on, as `FEN;score;points` for White.

use super::play::{Verdict, analyse, for_white};
use super::{Arguments, Fault, count};
use crate::bots::chess::{Memory, mate_in};
use crate::cli::bench::show_progress;
use crate::cli::print;
use crate::formats::fen;
use crate::rules::chess::{Game, Position, Side};
use crate::rules::random::{Random, Seed};

/// Random moves give the lopsided positions that good play never shows.
const RANDOM_PLIES: u32 = 7;

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let games = count(&mut arguments, "--games")?.unwrap_or(1000);
    let nodes = count(&mut arguments, "--nodes")?.unwrap_or(1000);
    let seed = Seed::from_text(arguments.value("--seed")?.as_deref().unwrap_or("1"));
    arguments.finish()?;
    for number in 1..=games {
        print(&play(&mut Random::new(seed.branch(number.into())), nodes))?;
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
