//! `quadcade bench mixed`: the top Tetris bot against the top Puyo bot.

use nanoserde::SerJson;

use super::{Arguments, Fault, count, hundredths, show_progress};
use crate::bots::seat::Computer;
use crate::formats::text::quoted;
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

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let mode = Mode::Tetris(tetris::Mode::Computer);
    let rounds = count(&mut arguments, "--rounds")?.unwrap_or(100);
    let level = count(&mut arguments, "--level")?.unwrap_or(u32::MAX).min(*mode.levels().end());
    let seed = arguments.value("--seed")?.unwrap_or_else(|| "1".to_owned());
    let exchange =
        arguments.value("--table")?.map(read_table).transpose()?.unwrap_or(Exchange::USUAL);
    arguments.finish()?;

    let (mut summary, mut ticks) = (Summary { level, rounds, ..Summary::default() }, 0.0);
    for round in 1..=rounds {
        let mut play = Play::new(Setup {
            level,
            is_mixed: true,
            ..Setup::new(mode, &format!("{seed}/{round}"))
        });
        play.exchange = exchange;
        let mut computers = [0, 1].map(|seat| Computer::new(&play, seat));
        while play.outcome().is_none() && play.ticks() < LONGEST_ROUND_TICKS {
            for (seat, computer) in computers.iter_mut().enumerate() {
                for change in computer.act(&play, seat) {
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

fn read_table(text: String) -> Result<Exchange, Fault> {
    let rocks: Option<Vec<u32>> = text.split(',').map(|rocks| rocks.trim().parse().ok()).collect();
    let wrong = || {
        Fault::WrongCall(format!("--table takes rising numbers with commas, not {}", quoted(&text)))
    };
    Ok(Exchange::by(rocks.filter(|rocks| rocks.is_sorted()).ok_or_else(wrong)?.leak()))
}
