//! `quadcade bench mixed`: the top Tetris bot against the top Puyo bot.

use nanoserde::SerJson;

use super::{Fault, SeedText, count, hundredths, show_progress};
use crate::bots::jobs::Jobs;
use crate::bots::seat::Computer;
use crate::rules::play::{Action, Exchange, Mode, Play, Setup};
use crate::rules::versus::Outcome;
use crate::rules::{TICKS_PER_SECOND, tetris};

/// A round that lasts this long counts as a draw.
const LONGEST_ROUND_TICKS: u32 = 10 * 60 * TICKS_PER_SECOND;

#[derive(Default, SerJson)]
struct Summary {
    level: u32,
    rounds: u32,
    tetris_wins: u32,
    puyo_wins: u32,
    mean_seconds: f64,
}

#[derive(clap::Args)]
pub struct Options {
    /// Rounds to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = count())]
    rounds: u32,
    /// The bots' level, if not the highest
    #[arg(long, value_name = "L", value_parser = count())]
    level: Option<u32>,
    /// The rocks that each number of lines is worth, in place of the usual table
    #[arg(long, value_name = "1,2,...", value_parser = read_table)]
    table: Option<Exchange>,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(Options { rounds, level, table, seed }: Options) -> Result<String, Fault> {
    let mode = Mode::Tetris(tetris::Mode::Computer);
    let level = level.unwrap_or(u32::MAX).min(*mode.levels().end());

    let (mut summary, mut ticks) = (Summary { level, rounds, ..Summary::default() }, 0.0);
    for round in 1..=rounds {
        let mut play = Play::new(Setup {
            level,
            is_mixed: true,
            ..Setup::new(mode, &format!("{}/{round}", seed.text))
        });
        play.exchange = table.unwrap_or(play.exchange);
        let mut computers = [0, 1].map(|seat| Computer::new(&play, seat));
        while play.outcome().is_none() && play.ticks() < LONGEST_ROUND_TICKS {
            for (seat, computer) in computers.iter_mut().enumerate() {
                for change in computer.act(&play, seat, &Jobs::answered_at_once()) {
                    play.apply(Action::Change(seat as u8, change));
                }
            }
            play.tick();
            play.take_events();
        }
        summary.tetris_wins += u32::from(play.outcome() == Some(Outcome::Winner(0)));
        summary.puyo_wins += u32::from(play.outcome() == Some(Outcome::Winner(1)));
        ticks += f64::from(play.ticks());
        show_progress(round, rounds);
    }
    summary.mean_seconds = hundredths(ticks / f64::from(rounds) / f64::from(TICKS_PER_SECOND));
    Ok(summary.serialize_json() + "\n")
}

fn read_table(text: &str) -> Result<Exchange, &'static str> {
    let rocks: Option<Vec<u32>> = text.split(',').map(|rocks| rocks.trim().parse().ok()).collect();
    let rocks = rocks.filter(|rocks| rocks.is_sorted());
    Ok(Exchange::by(rocks.ok_or("it takes rising numbers with commas")?.leak()))
}
