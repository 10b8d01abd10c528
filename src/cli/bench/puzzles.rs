//! `quadcade bench puzzles`: the CPU time that it takes to set a puzzle.

use std::time::Duration;

use serde_json::json;

use super::meter::Meter;
use super::{Fault, SeedText, count, hundredths, per, show_progress};
use crate::bots::puzzles::{Order, Setter};
use crate::bots::thinking::decide;
use crate::formats::link::CoachLink;
use crate::rules::exercise::Task;

#[derive(clap::Args)]
pub struct Options {
    /// Puzzles for each game and level
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = count())]
    count: u32,
    #[command(flatten)]
    seed: SeedText,
    /// Only this game
    #[arg(long, value_parser = Order::GAMES)]
    game: Option<String>,
}

pub(super) fn run(Options { count, seed, game: only }: Options) -> Result<String, Fault> {
    let meter = Meter::new(std::process::id()).map_err(Fault::of)?;
    let used = || {
        // The kernel brings the count up to date as a thread gives way.
        std::thread::yield_now();
        meter.used()
    };
    let ms = |time: Duration| hundredths(1000.0 * time.as_secs_f64());
    let mut lines = String::new();
    for game in Order::GAMES.into_iter().filter(|&it| only.as_deref().is_none_or(|only| only == it))
    {
        for level in CoachLink::LEVELS {
            let (mut total, mut slowest, mut moves) = (Duration::ZERO, Duration::ZERO, 0);
            for number in 1..=count {
                let start = used();
                let puzzle =
                    decide::<Setter>(Order::new(game, &format!("{}-{number}", seed.text), level));
                let time = used() - start;
                (total, slowest) = (total + time, slowest.max(time));
                moves += match puzzle.task() {
                    Task::Tetris(task) => task.solution.len(),
                    Task::Puyo(task) => task.solution.len(),
                    Task::Chess(task) => task.solution.len().div_ceil(2),
                } as u32;
                show_progress(number, count);
            }
            let line = json!({
                "game": game,
                "level": level,
                "mean_moves": per(moves, count),
                "mean_ms": ms(total / count),
                "slowest_ms": ms(slowest),
            });
            lines += &format!("{line}\n");
        }
    }
    Ok(lines)
}
