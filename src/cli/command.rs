//! The commands. Their doc comments, and those of their options, are the help.

use clap::{Parser, Subcommand};

use super::{
    Fault, backup, bench, chain, fumen, join, perft, pgn, puzzles, review, scores, solve, tbp, uci,
    verify,
};

const LINKS_AND_ENVIRONMENT: &str = "\
Links are GAME/MODE?option=value, or a whole address that ends in one:
  tetris/marathon, sprint, ultra, dig, zen, survival, master, daily, classic, custom,
  practice, computer, two-players
      options: seed, level, rules (guideline or league), lines, seconds, rounds, rival (tetris
      or puyo); in practice, fumen and page; in custom, any rule, such as hold=off
  puyo/endless, rocks, practice, computer, two-players
      options: seed, level, colours (3 to 5), rounds, rival, and in practice, field
  chess/computer, two-players, analysis
      options: level (1 to 8), side (white or black), clock (5 or 5+3), fen, moves (e4,e5,Nf3)
  tictactoe/computer, two-players
      options: level (1 to 3), moves (519)
  tetris/learn, puzzles, openers, finesse; puyo/learn, puzzles; chess/learn, puzzles; drills
      the coach; a puzzle takes seed and level (1 to 8)
  tetris/online, puyo/online, chess/online, tictactoe/online
      a new room, with that game's options and rounds (to win)
  today, games
      the day's tasks, and the unfinished games
  room/CODE
      a friend's room
  replay/DATA, race/DATA, continue/DATA
      a recorded game, to watch, to race or to play on

Environment:
  QUADCADE_DATA_DIR  Where scores are kept, instead of the user's data folder
  QUADCADE_RELAYS    The brokers that carry rooms; empty turns live play off
  QUADCADE_ADDRESS   The game's web address, for shared links and QR codes";

/// Quadcade, a small arcade of grid games, which opens its menu if it has no arguments
#[derive(Parser)]
#[command(version, propagate_version = true, after_help = LINKS_AND_ENVIRONMENT)]
#[command(override_usage = "quadcade [LINK|FILE|FEN]\n       quadcade <COMMAND>")]
pub(super) struct CommandLine {
    /// A game to start, such as 'tetris/marathon?level=5', or a replay, PGN file or FEN to open
    #[arg(value_name = "LINK|FILE|FEN")]
    pub opening: Option<String>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Simulate a replay afresh and print its result as JSON
    Verify {
        /// A replay's file or link, or - for standard input
        #[arg(value_name = "FILE|LINK", required = true)]
        source: Vec<String>,
    },
    /// Judge each move of a replay or a game of chess, and print a line of JSON for each
    Review(review::Options),
    /// Make new puzzles, and print a line of JSON for each
    Puzzles(puzzles::Options),
    /// Seat the computer in a room, and print a line of JSON for each result
    Join(join::Options),
    /// Print the high scores with their dates
    Scores {
        /// Print them as a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Print everything that is stored, as one file
    Export,
    /// Merge an exported file into what is stored
    Import {
        /// The file, or - for standard input
        file: String,
        /// Replace settings that you have changed with the file's
        #[arg(long)]
        settings: bool,
    },
    /// Count the ways to place Tetris pieces or to play chess moves
    // Or a missing name would get the whole help as its fault.
    #[command(arg_required_else_help = false)]
    Perft(perft::Options),
    /// Count the queues of Tetris pieces that have a perfect clear on a field
    Solve(solve::Options),
    /// Print the rows of each page of a fumen as JSON
    Fumen {
        /// A fumen's data, link or file, or - for standard input
        #[arg(required = true)]
        data: Vec<String>,
    },
    /// Check chess games and print a line of JSON for each
    Pgn {
        /// A PGN file, or - for standard input
        file: String,
    },
    /// Be a chess engine for another program, over UCI
    Uci,
    /// Be a Tetris bot for another program, over the Tetris Bot Protocol
    Tbp {
        /// A link to a game of Tetris, whose rules it plays by
        // The protocol has no way to name them.
        link: Option<String>,
    },
    /// Pop a Puyo field and print the chain as JSON
    Chain {
        /// A file with rows of RGBYP#. in it, a puyop link, or - for standard input
        #[arg(value_name = "FILE|LINK")]
        source: String,
    },
    /// Measure the bots, saves and rooms, or tune the bots
    #[command(subcommand, arg_required_else_help = false)]
    Bench(bench::Benchmark),
}

impl Command {
    /// Returns what is left to print.
    pub(super) fn run(self) -> Result<String, Fault> {
        match self {
            // A link that was broken over lines, and pasted without quotes, comes as several words.
            Command::Verify { source } => verify::run(source.concat()),
            Command::Review(options) => review::run(options),
            Command::Puzzles(options) => puzzles::run(options),
            Command::Join(options) => join::run(options),
            Command::Scores { json } => scores::run(json),
            Command::Export => backup::export(),
            Command::Import { file, settings } => backup::import(&file, settings),
            Command::Perft(options) => perft::run(options),
            Command::Solve(options) => solve::run(options),
            // Data with a space in it comes as several words too.
            Command::Fumen { data } => fumen::run(&data.join(" ")),
            Command::Pgn { file } => pgn::run(&file).map(|()| String::new()),
            Command::Uci => uci::run(),
            Command::Tbp { link } => tbp::run(link.as_deref()),
            Command::Chain { source } => chain::run(source),
            Command::Bench(benchmark) => benchmark.run(),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_and_argument_is_sound_and_has_help() {
        fn check(command: &clap::Command) {
            assert!(command.get_about().is_some(), "{command}");
            for argument in command.get_arguments() {
                assert!(argument.get_help().is_some(), "{} of {command}", argument.get_id());
            }
            command.get_subcommands().for_each(check);
        }
        CommandLine::command().debug_assert();
        check(&CommandLine::command());
    }
}
