//! `quadcade perft`

use clap::value_parser;

use super::progress::show_progress;
use super::{Fault, fumen};
use crate::bots;
use crate::formats::fen;
use crate::formats::text::quoted;
use crate::rules::chess::Position;
use crate::rules::tetris::{Field, Kind};

/// Ten pieces already take days.
const MAX_QUEUE: usize = 12;

/// From the start, depth 10 already takes days. The limit keeps the search's stack small.
const MAX_DEPTH: i64 = 32;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(subcommand)]
    game: Game,
    // These are global so that they may also come before the game's name.
    /// In Tetris, count no spin, a mini and a full spin as distinct
    #[arg(long, global = true)]
    spins: bool,
    /// In Tetris, start on the field of this fumen's first page
    #[arg(long, global = true, value_name = "DATA")]
    fumen: Option<String>,
}

#[derive(clap::Subcommand)]
enum Game {
    /// Count the ways to place a queue of pieces
    Tetris {
        /// The pieces in order, such as IOLJ
        queue: String,
    },
    /// Count the ways to play a number of plies
    Chess {
        /// The number of plies
        #[arg(value_parser = value_parser!(u8).range(0..=MAX_DEPTH))]
        depth: u8,
        /// The position, if it is not the start
        fen: Vec<String>,
    },
}

pub(super) fn run(Options { game, spins, fumen }: Options) -> Result<String, Fault> {
    let count = match game {
        Game::Tetris { queue } => {
            let queue = read_queue(&queue)?;
            let field = match fumen {
                Some(data) => fumen::read(&data)?.swap_remove(0).field,
                None => Field::default(),
            };
            bots::tetris::perft(&field, &queue, spins, &mut show_progress)
        }
        Game::Chess { .. } if spins || fumen.is_some() => {
            return Err(Fault::WrongCall("--spins and --fumen are only for tetris".to_owned()));
        }
        // A FEN that was not quoted comes as several words.
        Game::Chess { depth, fen } => count_chess(depth, &fen.join(" "))?,
    };
    show_progress(1, 1);
    Ok(format!("{count}\n"))
}

fn count_chess(depth: u8, position: &str) -> Result<u64, Fault> {
    let position = match position {
        "" | "startpos" => Position::start(),
        text => fen::read(text).map_err(|error| Fault::Failed(format!("bad FEN: {error}")))?,
    };
    let Some(remaining) = depth.checked_sub(1) else { return Ok(1) };
    let moves = position.legal_moves();
    let counts = moves.iter().enumerate().map(|(done, &m)| {
        show_progress(done as u32, moves.len() as u32);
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
