//! `quadcade bench`

mod chess;
mod mixed;
mod puyo;
mod puyo_levels;
mod puyo_simulator;
mod replay;
mod tetris;

use super::progress::show_progress;
use super::{Arguments, Fault};
use crate::formats::text::quoted;

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    match arguments.word().as_deref() {
        Some("mixed") => mixed::run(arguments),
        Some("replay") => replay::run(arguments),
        Some("puyo") => puyo::run(arguments),
        Some("puyo-levels") => puyo_levels::run(arguments),
        Some("puyo-simulator") => puyo_simulator::run(arguments),
        Some(name) if name.starts_with("tetris-") => tetris::run(name, arguments),
        Some(name) if name.starts_with("chess-") => chess::run(name, arguments),
        Some(name) => Err(Fault::WrongCall(format!("there is no benchmark {}", quoted(name)))),
        None => Err(Fault::WrongCall("bench needs a name, such as puyo".to_owned())),
    }
}

/// Takes an option whose value counts something.
fn count(arguments: &mut Arguments, name: &str) -> Result<Option<u32>, Fault> {
    const MOST: u32 = 100_000_000;
    let read = |text: String| {
        text.parse().ok().filter(|count| (1..=MOST).contains(count)).ok_or_else(|| {
            Fault::WrongCall(format!(
                "{name} takes a number from 1 to {MOST}, not {}",
                quoted(&text)
            ))
        })
    };
    arguments.value(name)?.map(read).transpose()
}

fn hundredths(figure: f64) -> f64 {
    (figure * 100.0).round() / 100.0
}
