//! The command line: a link to open, or a command that opens no window.

mod arguments;
mod backup;
mod bench;
mod chain;
mod excerpt;
mod fumen;
mod input;
mod lines;
mod opening;
mod perft;
mod pgn;
mod progress;
mod scores;
mod tbp;
mod uci;
mod verify;

use std::io::{ErrorKind, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;

pub use opening::Opening;
#[cfg(any(test, fuzzing))]
pub use {tbp::fuzz::READER as TBP_READER, uci::fuzz::READER as UCI_READER};

use crate::platform::Argument;
use arguments::Arguments;

const HELP: &str = "\
Quadcade, a small arcade of grid games.

Usage:
  quadcade                       Open the menu
  quadcade LINK                  Start a game, such as 'tetris/marathon?level=5&seed=7'
  quadcade FILE|FEN              Open a replay, a game of chess in PGN, or a position
  quadcade verify FILE|LINK      Simulate a replay afresh and print its result as JSON
  quadcade scores [--json]       Print the high scores with their dates
  quadcade export                Print everything that is stored, as one file
  quadcade import FILE           Merge such a file into what is stored
  quadcade perft tetris QUEUE [--spins] [--fumen DATA]
                                 Count the ways to place QUEUE, such as IOLJ
  quadcade perft chess DEPTH [FEN]
                                 Count the ways to play DEPTH plies
  quadcade fumen DATA            Print the rows of each page of a fumen as JSON
  quadcade pgn FILE              Check chess games (- is standard input) and print a
                                 line of JSON for each
  quadcade uci                   Be a chess engine for another program, over UCI
  quadcade tbp                   Be a Tetris bot for another program, over the Tetris
                                 Bot Protocol
  quadcade chain FILE|LINK       Pop a Puyo field (rows of RGBYP#. or a puyop link; - is
                                 standard input) and print the chain as JSON
  quadcade bench tetris-attack COMMAND... [--ms T] [--games N] [--pieces N] [--seed S]
                [--patience SECONDS]
                                 Attack a piece, beside a TBP bot at equal CPU time
  quadcade bench tetris-match COMMAND... [the same options]
                                 Games with garbage against it, a JSON line a game
  quadcade bench tetris-levels [--level L] [--rounds N] [--seed S]
                                 Each level of the computer against the one below
  quadcade bench tetris-survival [--level L] [--pieces N] [--seed S]
                                 One level alone: whether it lasts, its pace and attack
  quadcade bench tetris-review [--aim A] [--games N] [--pieces N] [--seed S]
                                 How often the judge finds a planted blunder
  quadcade bench tetris-tune [--aim A] [--rounds N] [--games N] [--nodes N] [--seed S]
                                 The weights for attack, survival, speed or score,
                                 fitted by self-play
  quadcade bench puyo [--games N] [--seed S] [--ms T | --nodes N]
                                 The bot's longest chain within 50 pairs, a JSON line a game
  quadcade bench puyo-levels [--rounds N] [--seed S]
                                 Each level of the computer against the one below
  quadcade bench mixed [--rounds N] [--level L] [--table 1,2,...] [--seed S]
                                 The Tetris bot against the Puyo bot
  quadcade bench replay [--minutes N] [--seed S]
                                 A replay's size, and the time to verify and to seek
  quadcade bench puyo-simulator  Scored 19-chains simulated a second
  quadcade bench chess-match COMMAND... [--options NAME=VALUE,...] [--ms T | --nodes N]
                [--first N] [--games N] [--seed S]
                                 The chess engine against another, a JSON line a game
  quadcade bench chess-suite FILE [--ms T | --nodes N] [--first N] [--positions N]
                                 How many positions of an EPD file it solves
  quadcade bench chess-levels [--level L] [--first N] [--games N] [--seed S]
                                 Each level of the computer against the one below
  quadcade bench chess-self-play [--games N] [--nodes N] [--seed S]
                                 Positions to tune the evaluation on
  quadcade bench chess-tune FILE [--rounds N]
                                 The evaluation's weights, fitted to those positions
  quadcade --help | --version

Links are GAME/MODE?option=value, or a whole address that ends in one:
  tetris/marathon, tetris/sprint, tetris/ultra, tetris/dig, tetris/daily, tetris/classic
                                     options: seed (any text), level
  tetris/practice                    options: seed, level, fumen (data or a link), page
  tetris/computer, tetris/two-players
                                     options: seed, level, rival (tetris or puyo)
  puyo/endless, puyo/rocks, puyo/computer, puyo/two-players, puyo/practice
                                     options: seed, level, colours (3 to 5), rival, and in
                                     practice, field (a puyop link or its digits)
  chess/computer, chess/two-players  options: level (1 to 8), side (white or black),
                                     clock (minutes), fen, moves (such as e4,e5,Nf3)
  tictactoe/computer, tictactoe/two-players
                                     options: level (1 to 3)
  replay/DATA, race/DATA, continue/DATA
                                     a recorded game, to watch, to race or to play on

Environment:
  QUADCADE_DATA_DIR              Where scores are kept, instead of the user's data folder
";

/// Why a command gave no result, in one line.
enum Fault {
    WrongCall(String),
    Failed(String),
}

/// What the command line asks for.
enum Outcome {
    Print(String),
    Play(Option<Opening>),
}

/// Runs a command and breaks with its status, or continues to the window with what it opens.
pub fn run(arguments: Vec<Argument>) -> ControlFlow<ExitCode, Option<Opening>> {
    let result = match dispatch(Arguments::new(arguments)) {
        Ok(Outcome::Play(opening)) => return ControlFlow::Continue(opening),
        Ok(Outcome::Print(text)) => print(&text),
        Err(fault) => Err(fault),
    };
    let (message, status) = match result {
        Ok(()) => return ControlFlow::Break(ExitCode::SUCCESS),
        Err(Fault::Failed(message)) => (message, 1),
        Err(Fault::WrongCall(message)) => (format!("{message}; see quadcade --help"), 2),
    };
    eprintln!("quadcade: {message}");
    ControlFlow::Break(ExitCode::from(status))
}

fn dispatch(mut arguments: Arguments) -> Result<Outcome, Fault> {
    if arguments.flag("--help") || arguments.flag("-h") {
        return Ok(Outcome::Print(HELP.to_owned()));
    }
    if arguments.flag("--version") || arguments.flag("-V") {
        return Ok(Outcome::Print(format!("quadcade {}\n", env!("CARGO_PKG_VERSION"))));
    }
    match arguments.word().as_deref() {
        Some("help") => Ok(Outcome::Print(HELP.to_owned())),
        Some("export") => backup::export(arguments).map(Outcome::Print),
        Some("import") => backup::import(arguments).map(Outcome::Print),
        Some("scores") => scores::run(arguments).map(Outcome::Print),
        Some("tbp") => tbp::run(arguments).map(Outcome::Print),
        Some("verify") => verify::run(arguments).map(Outcome::Print),
        Some("uci") => uci::run(arguments).map(Outcome::Print),
        Some("chain") => chain::run(arguments).map(Outcome::Print),
        Some("fumen") => fumen::run(arguments).map(Outcome::Print),
        Some("pgn") => pgn::run(arguments).map(|()| Outcome::Print(String::new())),
        Some("perft") => perft::run(arguments).map(Outcome::Print),
        Some("bench") => bench::run(arguments).map(Outcome::Print),
        word => {
            arguments.finish()?;
            word.map(opening::read).transpose().map(Outcome::Play)
        }
    }
}

fn print(text: &str) -> Result<(), Fault> {
    match std::io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Fault::Failed(format!("can't print: {error}")))
        }
        _ => Ok(()),
    }
}
