//! `quadcade perft`

use super::progress::show_progress;
use super::{Arguments, Fault, fumen};
use crate::bots;
use crate::formats::fen;
use crate::formats::text::quoted;
use crate::rules::chess::Position;
use crate::rules::tetris::{Field, Kind};

/// Ten pieces already take days.
const MAX_QUEUE: usize = 12;

/// From the start, depth 10 already takes days. The limit keeps the search's stack small.
const MAX_DEPTH: u8 = 32;

pub(super) fn run(mut arguments: Arguments) -> Result<String, Fault> {
    let spins = arguments.flag("--spins");
    let fumen = arguments.value("--fumen")?;
    let wrong_call = |cause: &str| Err(Fault::WrongCall(cause.to_owned()));
    let count = match (arguments.word().as_deref(), arguments.word()) {
        (Some("tetris"), Some(queue)) => {
            arguments.finish()?;
            let queue = read_queue(&queue)?;
            let field = match fumen {
                Some(data) => fumen::read(&data)?.swap_remove(0).field,
                None => Field::default(),
            };
            bots::tetris::perft(&field, &queue, spins, &mut show_progress)
        }
        (Some("chess"), _) if spins => return wrong_call("--spins is only for tetris"),
        (Some("chess"), _) if fumen.is_some() => return wrong_call("--fumen is only for tetris"),
        (Some("chess"), Some(depth)) => count_chess(&depth, arguments, &mut show_progress)?,
        (Some("chess"), None) => return wrong_call("perft chess needs a depth, such as 5"),
        (Some("tetris") | None, _) => {
            arguments.finish()?;
            return wrong_call("perft needs a game and a queue or depth: tetris IOLJ, or chess 5");
        }
        (Some(game), _) => return wrong_call(&format!("perft has no game {}", quoted(game))),
    };
    show_progress(1, 1);
    Ok(format!("{count}\n"))
}

fn count_chess(
    depth: &str,
    mut arguments: Arguments,
    progress: &mut dyn FnMut(u32, u32),
) -> Result<u64, Fault> {
    // A FEN that was not quoted comes as several words.
    let fields = Vec::from_iter(std::iter::from_fn(|| arguments.word()));
    arguments.finish()?;
    let depth = depth.parse().ok().filter(|&depth| depth <= MAX_DEPTH).ok_or_else(|| {
        Fault::WrongCall(format!("depth {} is not a number from 0 to {MAX_DEPTH}", quoted(depth)))
    })?;
    let position = match fields.join(" ").as_str() {
        "" | "startpos" => Position::start(),
        text => fen::read(text).map_err(|error| Fault::Failed(format!("bad FEN: {error}")))?,
    };
    let Some(remaining) = u8::checked_sub(depth, 1) else { return Ok(1) };
    let moves = position.legal_moves();
    let counts = moves.iter().enumerate().map(|(done, &m)| {
        progress(done as u32, moves.len() as u32);
        position.play(m).perft(remaining)
    });
    Ok(counts.sum())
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
