//! The command line: a link to open, or a command that opens no window.

mod backup;
mod bench;
mod chain;
mod command;
mod excerpt;
mod fumen;
mod input;
mod join;
mod lines;
mod opening;
mod output;
mod perft;
mod pgn;
mod progress;
mod puzzles;
mod review;
mod scores;
mod seats;
mod solve;
mod tbp;
mod uci;
mod usage;
mod verify;

use std::env::ArgsOs;
use std::ops::ControlFlow;
use std::process::ExitCode;

use clap::Parser;

#[cfg(any(test, fuzzing))]
pub use {tbp::fuzz::READER as TBP_READER, uci::fuzz::READER as UCI_READER};

use crate::formats::text::quoted;
use crate::platform::Input;
use command::CommandLine;
use output::{Fault, print};

/// What the command line asks for.
enum Outcome {
    Print(String),
    Play(Option<Input>),
}

/// Runs a command and breaks with its status, or continues to the window with what it opens.
pub fn run(arguments: ArgsOs) -> ControlFlow<ExitCode, Option<Input>> {
    let result = match dispatch(arguments) {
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

fn dispatch(arguments: ArgsOs) -> Result<Outcome, Fault> {
    match CommandLine::try_parse_from(arguments) {
        Ok(CommandLine { opening, command: None }) => {
            opening.as_deref().map(opening::read).transpose().map(Outcome::Play)
        }
        Ok(CommandLine { opening: None, command: Some(command) }) => {
            command.run().map(Outcome::Print)
        }
        // clap can refuse this too, but then it calls any second word a command.
        Ok(CommandLine { opening: Some(word), command: Some(_) }) => Err(Fault::WrongCall(
            format!("unexpected argument {} before the command", quoted(&word)),
        )),
        Err(error) if error.use_stderr() => Err(Fault::WrongCall(usage::one_line(error))),
        // clap hands over the help and the version as errors too.
        Err(text) => Ok(Outcome::Print(text.to_string())),
    }
}
