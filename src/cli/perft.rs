//! `quadcade perft`

use std::io::{IsTerminal, stderr};

use super::{Arguments, Fault};
use crate::bots;
use crate::formats::text::quoted;
use crate::rules::tetris::{Field, Kind};

/// Ten pieces already take days.
const MAX_QUEUE: usize = 12;

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let spins = arguments.flag("--spins");
    let (game, queue) = (arguments.word(), arguments.word());
    arguments.finish()?;
    let queue = match (game.as_deref(), queue) {
        (Some("tetris"), Some(queue)) => read_queue(&queue)?,
        (Some("tetris") | None, _) => {
            return Err(Fault::WrongCall(
                "perft needs a game and a queue, such as tetris IOLJ".to_owned(),
            ));
        }
        (Some(game), _) => {
            return Err(Fault::WrongCall(format!("perft has no game {}", quoted(game))));
        }
    };
    let shows_progress = stderr().is_terminal();
    let count = bots::tetris::perft(&Field::default(), &queue, spins, &mut |done, total| {
        if shows_progress {
            eprint!("\r{:3}%", 100 * done / total.max(1));
        }
    });
    if shows_progress {
        eprint!("\r    \r");
    }
    Ok(format!("{count}\n"))
}

fn read_queue(text: &str) -> Result<Vec<Kind>, Fault> {
    let piece = |letter: char| {
        let unknown =
            || format!("{} is not one of the pieces IOTSZJL", quoted(&letter.to_string()));
        Kind::from_letter(letter).ok_or_else(|| Fault::WrongCall(unknown()))
    };
    let letters = text.chars().filter(|&letter| letter != ',' && !letter.is_whitespace());
    let queue = letters.map(piece).collect::<Result<Vec<_>, _>>()?;
    match queue.len() {
        1..=MAX_QUEUE => Ok(queue),
        _ => Err(Fault::WrongCall(format!("a queue has 1 to {MAX_QUEUE} pieces"))),
    }
}
