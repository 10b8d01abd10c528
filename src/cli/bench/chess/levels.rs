//! `quadcade bench chess-levels`: each level against the one below, in games played to the end.

use nanoserde::SerJson;

use super::play::{Results, Verdict, opening, side_in, think};
use super::{Arguments, Fault, count};
use crate::bots::chess::LEVELS;
use crate::cli::bench::show_progress;
use crate::rules::random::Seed;

#[derive(Default, SerJson)]
struct Record {
    level: u32,
    against: u32,
    results: Results,
    most_frames: u32,
}

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let first = count(&mut arguments, "--first")?.unwrap_or(1);
    let games = count(&mut arguments, "--games")?.unwrap_or(20);
    let seed = Seed::from_text(arguments.value("--seed")?.as_deref().unwrap_or("1"));
    let (lowest, highest) = (LEVELS.start() + 1, *LEVELS.end());
    let levels = match count(&mut arguments, "--level")? {
        None => lowest..=highest,
        Some(level) if (lowest..=highest).contains(&level) => level..=level,
        _ => return Err(Fault::WrongCall(format!("--level is from {lowest} to {highest}"))),
    };
    arguments.finish()?;

    let mut lines = String::new();
    for level in levels {
        let mut record = Record { level, against: level - 1, ..Record::default() };
        for number in first..first + games {
            play(number, seed, &mut record);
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
        let (chosen, frames) = think(&game, level, seed.branch(!u64::from(number)));
        record.most_frames = record.most_frames.max(frames);
        game.play(chosen);
    }
}
