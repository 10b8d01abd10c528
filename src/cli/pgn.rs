//! `quadcade pgn`

use std::io::{ErrorKind, IsTerminal, Write, stdout};

use nanoserde::SerJson;

use super::Fault;
use super::input::read_text;
use super::progress::show_progress;
use crate::formats::{fen, pgn};
use crate::rules::chess::{Ending, Game, Move};

#[derive(SerJson)]
struct Report {
    game: usize,
    plies: usize,
    fen: String,
    legal: Vec<String>,
    movetext: String,
    status: String,
}

/// Prints each game as it is read. A bad one stops no others, and is the fault at the end.
pub(super) fn run(source: &str) -> Result<(), Fault> {
    let text = read_text(source, pgn::MAX_PGN_BYTES)?;
    let games = pgn::index(&text).map_err(|error| Fault::Failed(format!("bad PGN: {error}")))?;
    let shows_progress = !stdout().is_terminal();
    let (mut first_fault, mut refused) = (None, 0);
    for (number, summary) in (1..).zip(&games) {
        match pgn::read(&text[summary.range.clone()]) {
            Ok(record) => match writeln!(stdout(), "{}", report(number, &record.game)) {
                Ok(()) => {}
                Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
                Err(error) => return Err(Fault::Failed(format!("can't print: {error}"))),
            },
            Err(error) => {
                first_fault.get_or_insert_with(|| format!("bad PGN in game {number}: {error}"));
                refused += 1;
            }
        }
        if shows_progress && number % 256 == 0 {
            show_progress(number as u32, games.len() as u32);
        }
    }
    if shows_progress {
        show_progress(1, 1);
    }
    match first_fault {
        None => Ok(()),
        Some(fault) if refused == 1 => Err(Fault::Failed(fault)),
        Some(fault) => Err(Fault::Failed(format!("{fault} ({refused} games were refused in all)"))),
    }
}

fn report(number: usize, game: &Game) -> String {
    let mut legal = Vec::from_iter(game.position().legal_moves().iter().map(Move::to_string));
    legal.sort();
    let status = match game.ending_on_board() {
        Some(Ending::Checkmate { .. }) => "checkmate",
        Some(Ending::Stalemate) => "stalemate",
        Some(Ending::Repetition) => "repetition",
        Some(Ending::FiftyMoves) => "fifty-moves",
        Some(Ending::InsufficientMaterial) => "insufficient-material",
        _ => "playing",
    };
    let report = Report {
        game: number,
        plies: game.moves().len(),
        fen: fen::write(game.position()),
        legal,
        movetext: pgn::movetext(game),
        status: status.to_owned(),
    };
    report.serialize_json()
}
