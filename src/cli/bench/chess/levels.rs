//! `quadcade bench chess-levels`: each level against the one below, in games played to the end.

use std::ops::RangeInclusive;

use nanoserde::SerJson;

use super::play::{Results, Verdict, opening, side_in, think};
use super::{Fault, SeedText, count, within};
use crate::bots::chess::LEVELS;
use crate::cli::bench::show_progress;
use crate::rules::random::Seed;

/// Those with a level below them.
const UPPER_LEVELS: RangeInclusive<u32> = *LEVELS.start() + 1..=*LEVELS.end();

#[derive(Default, SerJson)]
struct Record {
    level: u32,
    against: u32,
    results: Results,
}

#[derive(clap::Args)]
pub struct Options {
    /// Only this level
    #[arg(long, value_name = "L", value_parser = within(UPPER_LEVELS))]
    level: Option<u32>,
    /// The first game's number, to take up a run that was cut short
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = count())]
    first: u32,
    /// Games for each level
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = count())]
    games: u32,
    #[command(flatten)]
    seed: SeedText,
}

pub(super) fn run(Options { level, first, games, seed }: Options) -> Result<String, Fault> {
    let levels = level.map_or(UPPER_LEVELS, |level| level..=level);

    let mut lines = String::new();
    for level in levels {
        let mut record = Record { level, against: level - 1, ..Record::default() };
        for number in first..first + games {
            play(number, seed.value(), &mut record);
            show_progress(number - first + 1, games);
        }
        lines += &(record.serialize_json() + "\n");
    }
    Ok(lines)
}

fn play(number: u32, seed: Seed, record: &mut Record) {
    let (mut game, side) = (opening(seed, number), side_in(number));
    loop {
        if let Some(verdict) = Verdict::of(&game, &[]) {
            return record.results.add(verdict, side);
        }
        let level =
            if game.position().side_to_move() == side { record.level } else { record.against };
        game.play(think(&game, level, seed.branch(!u64::from(number))));
    }
}
