//! The link `chess/analysis`, which carries a game as `fen` and `moves`, or whole as `pgn`.

use super::chess::{ANALYSIS, game_options, read_game, read_side};
use super::error::{LinkError, Part};
use super::parts::{Parts, number, unknown, unless, write};
use crate::formats::pgn::{self, Record};
use crate::formats::text::percent_encoded;
use crate::rules::chess::{Game, Side};

/// A game to analyse, and how it is first shown.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnalysisLink {
    /// With no options, it has no moves.
    pub record: Box<Record>,
    /// The one at the bottom.
    pub side: Side,
    /// The plies to the position on show, unless it is the last.
    pub ply: Option<usize>,
}

impl AnalysisLink {
    /// At the game's end, from White's side.
    pub fn new(record: Record) -> AnalysisLink {
        AnalysisLink { record: Box::new(record), side: Side::White, ply: None }
    }

    pub(super) fn read(parts: &Parts) -> Result<AnalysisLink, LinkError> {
        let [mut fen, mut moves, mut whole] = [const { String::new() }; 3];
        let (mut side, mut ply) = (Side::White, None);
        for (name, value) in parts.options() {
            match name.as_str() {
                "fen" => fen = value,
                "moves" => moves = value,
                "pgn" => whole = value,
                "side" => side = read_side(&value)?,
                "ply" => ply = Some(number(&name, &value, 0..=Game::MAX_PLIES as u32)? as usize),
                _ => {
                    return Err(unknown(
                        Part::Option,
                        &name,
                        &["fen", "moves", "pgn", "side", "ply"],
                    ));
                }
            }
        }
        let record = match whole.is_empty() {
            true => read_game(&fen, &moves).map(Record::of),
            false => pgn::read(&whole),
        };
        Ok(AnalysisLink { record: Box::new(record.map_err(LinkError::Chess)?), side, ply })
    }

    /// The link as text, with the game's tags and annotations.
    pub fn write(&self) -> String {
        let options = [
            ("side", unless(self.side.name(), Side::White.name()).to_lowercase()),
            ("ply", self.ply.map(|ply| ply.to_string()).unwrap_or_default()),
            ("pgn", percent_encoded(&pgn::write(&self.record))),
        ];
        write("chess", ANALYSIS, options)
    }
}

/// A link to the analysis board with only the game's moves: `chess/analysis?moves=e2e4.e7e5`.
pub fn analysis_link(game: &Game) -> String {
    write("chess", ANALYSIS, game_options(game))
}
