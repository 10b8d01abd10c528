//! The links of chess, which can carry a whole game as `fen` and `moves`.

use super::error::{LinkError, Part};
use super::parts::{Parts, number, unknown, unless, write};
use crate::formats::{NotationError, fen, pgn};
use crate::rules::chess::{Game, Mode, Position, Side};
use crate::rules::live::Clock;

/// The analysis board's name in links, beside the modes.
pub const ANALYSIS: &str = "analysis";

/// A mode of chess, with its options.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChessLink {
    /// Who plays.
    pub mode: Mode,
    /// The computer's, from 1 to 8.
    pub level: u32,
    /// The person's, against the computer.
    pub side: Side,
    /// The minutes that each side has, up to 180. 0 is no clock.
    pub clock: u32,
    /// The seconds that each move adds to a clock, up to 180.
    pub increment: u32,
    /// The game so far, if there was a `fen` or `moves`.
    pub game: Option<Box<Game>>,
}

impl ChessLink {
    /// The mode with no options.
    pub fn new(mode: Mode) -> ChessLink {
        ChessLink { mode, level: 2, side: Side::White, clock: 0, increment: 0, game: None }
    }

    pub(super) fn read(parts: &Parts) -> Result<ChessLink, LinkError> {
        let known = [Mode::Computer.name(), Mode::TwoPlayers.name(), ANALYSIS];
        let mode = parts.mode(Mode::ALL, Mode::name);
        let mut link =
            ChessLink::new(mode.map_err(|_| unknown(Part::Mode, parts.mode_name(), &known))?);
        let (mut fen, mut moves) = (String::new(), String::new());
        for (name, value) in parts.options() {
            match name.as_str() {
                "level" => link.level = number(&name, &value, 1..=8)?,
                "clock" => {
                    (link.clock, link.increment) = read_clock(&value)?
                        .map_or((0, 0), |it| (it.minutes.into(), it.increment.into()))
                }
                "side" => link.side = read_side(&value)?,
                "fen" => fen = value,
                "moves" => moves = value,
                _ => {
                    let known = ["level", "side", "clock", "fen", "moves"];
                    return Err(unknown(Part::Option, &name, &known));
                }
            }
        }
        if !fen.is_empty() || !moves.is_empty() {
            link.game = Some(Box::new(read_game(&fen, &moves).map_err(LinkError::Chess)?));
        }
        Ok(link)
    }

    /// The link as text.
    pub fn write(&self) -> String {
        self.write_with(self.game.as_deref())
    }

    /// The link with `game` in place of its own.
    ///
    /// It has none of the characters that chat programs take for emphasis or for the end of an
    /// address. A resignation, agreement or flag follows the moves as a result.
    pub fn write_with(&self, game: Option<&Game>) -> String {
        let usual = ChessLink::new(self.mode);
        let mut options = Vec::new();
        if self.mode == Mode::Computer {
            options.push(("level", unless(self.level, usual.level)));
            options.push(("side", unless(self.side.name(), usual.side.name()).to_lowercase()));
        }
        let increment =
            if self.increment > 0 { format!("+{}", self.increment) } else { String::new() };
        options.push(("clock", unless(self.clock, usual.clock) + &increment));
        options.extend(game.into_iter().flat_map(game_options));
        write("chess", self.mode.name(), options)
    }
}

/// A link to the game for two players: `chess/two-players?moves=e2e4.e7e5`.
pub fn chess_link(game: &Game) -> String {
    ChessLink::new(Mode::TwoPlayers).write_with(Some(game))
}

pub(super) fn read_side(text: &str) -> Result<Side, LinkError> {
    match text.trim_ascii().to_ascii_lowercase().as_str() {
        "white" | "w" => Ok(Side::White),
        "black" | "b" => Ok(Side::Black),
        _ => Err(unknown(Part::Side, text, &["white", "black"])),
    }
}

/// Minutes, or minutes and seconds as in `5+3`.
pub(super) fn read_clock(text: &str) -> Result<Option<Clock>, LinkError> {
    let (minutes, increment) = text.trim().split_once(['+', ' ']).unwrap_or((text, "0"));
    let (minutes, increment) =
        (number("clock", minutes, 0..=180)? as u8, number("clock", increment, 0..=180)? as u8);
    Ok((minutes > 0).then_some(Clock { minutes, increment }))
}

/// The `fen` and `moves` of `game`.
pub(super) fn game_options(game: &Game) -> [(&'static str, String); 2] {
    let [start, usual] = [game.start(), &Position::start()].map(fen::write);
    let mut moves = Vec::from_iter(game.moves().iter().map(ToString::to_string));
    if game.ending() != game.ending_on_board() {
        moves.push(pgn::result(game).to_owned());
    }
    [("fen", unless(start, usual).replace(' ', "+")), ("moves", moves.join("."))]
}

pub(super) fn read_game(fen: &str, moves: &str) -> Result<Game, NotationError> {
    let start = if fen.is_empty() { Ok(Position::start()) } else { fen::read(fen) };
    let mut game = Game::new(start.map_err(|why| NotationError::InFen(Box::new(why)))?);
    pgn::play_movetext(&mut game, &spaced(moves), &[])?;
    Ok(game)
}

/// Puts spaces for whatever parts the moves, and between coordinate moves that run together.
fn spaced(moves: &str) -> String {
    let mut text = String::new();
    for (at, letter) in moves.char_indices() {
        let (before, after) = moves.as_bytes().split_at(at);
        let is_in_draw =
            before.ends_with(b"1") && matches!(after, [b'/', b'2'] | [b'/', b'2', b'-', ..]);
        if ends_in_coordinates(text.as_bytes())
            && matches!(after, [b'-', ..] | [b'a'..=b'h', b'1'..=b'8', ..])
        {
            text.push(' ');
        }
        let parts = matches!(letter, '+' | '_' | ';' | '|' | '~') || letter == '/' && !is_in_draw;
        text.push(if parts { ' ' } else { letter });
    }
    text
}

fn ends_in_coordinates(text: &[u8]) -> bool {
    let ([text @ .., b'q' | b'r' | b'b' | b'n'] | text) = text;
    matches!(text, [.., b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8'])
}
