//! Links: `GAME/MODE?option=value`, as the page's fragment or the program's argument.
//!
//! ```
//! use quadcade::formats::link::Link;
//!
//! let Ok(Link::Tetris(link)) = "https://example.org/#tetris/marathon?level=5".parse() else {
//!     panic!("it is a Tetris link");
//! };
//! assert_eq!(link.level, Some(5));
//! ```

mod analysis;
mod chess;
mod coach;
mod error;
mod falling;
mod online;
mod parts;
mod room;
pub(super) mod rules;
mod tictactoe;

use std::str::FromStr;

pub use analysis::{AnalysisLink, analysis_link};
pub use chess::{ANALYSIS, ChessLink, chess_link};
pub use coach::{CoachLink, Topic};
pub use error::{LinkError, Part};
pub use falling::{PuyoLink, TetrisLink, is_timed, of_setup, table_of};
pub(crate) use online::board_link;
pub use online::{RoomGame, RoomOptions};
pub use parts::{MAX_LINK_BYTES, Parts, at_level, number, unknown, unless, write};
pub use room::{Code, PUBLIC_BROKERS, RoomLink, read_brokers};
pub(crate) use rules::value_text;
pub use tictactoe::TicTacToeLink;

use super::fumen;
use super::replay::{self, Purpose, ReplayError};
use crate::rules::play::Replay;
use crate::rules::tetris;

/// What a link asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// The menu: an empty link, or an address with no fragment.
    Menu,
    /// The list of unfinished games.
    Games,
    /// A game of Tetris.
    Tetris(TetrisLink),
    /// A game of Puyo.
    Puyo(PuyoLink),
    /// A game of chess.
    Chess(ChessLink),
    /// The analysis board of chess.
    Analysis(AnalysisLink),
    /// A game of tic-tac-toe.
    TicTacToe(TicTacToeLink),
    /// A course, a puzzle or a trainer.
    Coach(CoachLink),
    /// The deck of the player's own mistakes.
    Drills,
    /// The day's tasks.
    Today,
    /// A new room.
    Online(RoomOptions),
    /// A room that someone has opened.
    Room(RoomLink),
    /// A recorded game of Tetris or Puyo, and what to do with it.
    Replay(Purpose, Box<Replay>),
}

impl Link {
    /// The name of the game that it is for.
    pub fn game(&self) -> Option<&'static str> {
        Some(match self {
            Link::Menu | Link::Games | Link::Drills | Link::Today | Link::Room(_) => return None,
            Link::Online(options) => options.game.name(),
            Link::Coach(link) => link.game,
            Link::Tetris(_) => "tetris",
            Link::Puyo(_) => "puyo",
            Link::Chess(_) | Link::Analysis(_) => "chess",
            Link::TicTacToe(_) => "tictactoe",
            Link::Replay(_, replay) => replay.setup().mode.names().0,
        })
    }
}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Link, LinkError> {
        let parts = Parts::of(text)?;
        if let Some(game) =
            RoomGame::ALL.into_iter().find(|it| it.name() == parts.game && parts.is_live())
        {
            return RoomOptions::read(game, &parts).map(Link::Online);
        }
        if let Some(link) = CoachLink::read(&parts) {
            return link.map(Link::Coach);
        }
        match parts.game.as_str() {
            "room" => RoomLink::read(&parts).map(Link::Room),
            "" if parts.options().next().is_none() && !fumen::is_meant(text) => Ok(Link::Menu),
            "games" => Ok(Link::Games),
            "today" => Ok(Link::Today),
            "drills" => Ok(Link::Drills),
            "tetris" => TetrisLink::read(&parts).map(Link::Tetris),
            "puyo" => PuyoLink::read(&parts).map(Link::Puyo),
            "chess" if parts.mode_name().eq_ignore_ascii_case(ANALYSIS) => {
                AnalysisLink::read(&parts).map(Link::Analysis)
            }
            "chess" => ChessLink::read(&parts).map(Link::Chess),
            "tictactoe" => TicTacToeLink::read(&parts).map(Link::TicTacToe),
            _ if fumen::is_meant(text) => {
                let fumen = Some(fumen::read(text).map_err(LinkError::Fumen)?);
                Ok(Link::Tetris(TetrisLink { fumen, ..TetrisLink::new(tetris::Mode::Practice) }))
            }
            game => match replay::read_link(text) {
                Ok((purpose, replay)) => Ok(Link::Replay(purpose, Box::new(replay))),
                Err(ReplayError::Missing) => {
                    Err(unknown(Part::Game, game, &["tetris", "puyo", "chess", "tictactoe"]))
                }
                Err(error) => Err(LinkError::Replay(error)),
            },
        }
    }
}
