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

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub use super::chess_link::chess_link;
use super::chess_link::read_game;
use super::replay::{self, Purpose, ReplayError};
use super::text::{percent_decoded, quoted};
use super::{fumen, puyop};
use crate::rules::play::Replay;
use crate::rules::{chess, puyo, tetris, tictactoe};

/// The longest link that is read.
pub const MAX_LINK_BYTES: usize = 1 << 20;

/// What a link asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// The menu: an empty link, or an address with no fragment.
    Menu,
    /// A game of Tetris.
    Tetris(Start<tetris::Mode>),
    /// A game of Puyo.
    Puyo(Start<puyo::Mode>),
    /// A game of chess.
    Chess(Start<chess::Mode>),
    /// A game of tic-tac-toe.
    TicTacToe(Start<tictactoe::Mode>),
    /// A recorded game of Tetris or Puyo, and what to do with it.
    Replay(Purpose, Box<Replay>),
}

/// A mode, with the options that the link gave.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Start<Mode> {
    /// The rules to play by.
    pub mode: Mode,
    /// Any text. Without it each game is different.
    pub seed: Option<String>,
    /// Within the mode's range.
    pub level: Option<u32>,
    /// In Puyo, three to five.
    pub colours: Option<u8>,
    /// In Puyo's Practice, what is there at the start.
    pub field: Option<puyo::Field>,
    /// In Tetris's Practice, the pages to start from: at least one.
    pub fumen: Option<Vec<fumen::Page>>,
    /// The one of them to show first, from 1.
    pub page: Option<u32>,
    /// In a match of Tetris or Puyo, whether the second seat plays the other game.
    pub is_mixed: bool,
    /// In chess, the person's side.
    pub side: Option<chess::Side>,
    /// In chess, the minutes that each side has, up to 180. 0 is no clock.
    pub clock: Option<u32>,
    /// In chess, the game so far, if there was a `fen` or `moves`.
    pub game: Option<Box<chess::Game>>,
}

impl<Mode> Start<Mode> {
    /// The mode with no options.
    pub fn new(mode: Mode) -> Start<Mode> {
        Start {
            mode,
            seed: None,
            level: None,
            colours: None,
            field: None,
            fumen: None,
            page: None,
            is_mixed: false,
            side: None,
            clock: None,
            game: None,
        }
    }
}

/// Why a link can't be opened. It displays as one line that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError(String);

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for LinkError {}

impl FromStr for Link {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Link, LinkError> {
        if text.len() > MAX_LINK_BYTES {
            return Err(LinkError(format!("it is longer than {MAX_LINK_BYTES} bytes")));
        }
        let (path, query) = split_fragment(text);
        let path = path.trim_matches('/');
        let (game, mode) = path.split_once('/').unwrap_or((path, ""));
        match game.to_ascii_lowercase().as_str() {
            "" if query.is_empty() && !fumen::is_meant(text) => Ok(Link::Menu),
            "tetris" => read_tetris(mode, &query).map(Link::Tetris),
            "puyo" => read_puyo(mode, &query).map(Link::Puyo),
            "chess" => read_chess(mode, &query).map(Link::Chess),
            "tictactoe" | "tic-tac-toe" => read_tictactoe(mode, &query).map(Link::TicTacToe),
            _ if fumen::is_meant(text) => {
                let start = Start::new(tetris::Mode::Practice);
                Ok(Link::Tetris(Start { fumen: Some(read_fumen(text)?), ..start }))
            }
            _ => match replay::read_link(text) {
                Ok((purpose, replay)) => Ok(Link::Replay(purpose, Box::new(replay))),
                Err(ReplayError::Missing) => {
                    Err(unknown("game", game, &["tetris", "puyo", "chess", "tictactoe"]))
                }
                Err(error) => Err(LinkError(error.to_string())),
            },
        }
    }
}

fn read_tetris(mode: &str, query: &str) -> Result<Start<tetris::Mode>, LinkError> {
    let mut start = Start::new(find_mode(mode, tetris::Mode::ALL, tetris::Mode::name)?);
    for (name, value) in options(query) {
        match name.as_str() {
            "seed" => start.seed = Some(value).filter(|seed| !seed.is_empty()),
            "level" => start.level = Some(number(&name, &value, start.mode.start_levels())?),
            "rival" => start.is_mixed = is_other_game(&value, "tetris", start.mode.is_versus())?,
            "fumen" | "page" if start.mode != tetris::Mode::Practice => {
                return Err(LinkError("only tetris/practice starts from a fumen".to_owned()));
            }
            "fumen" => start.fumen = Some(read_fumen(&value)?),
            "page" => start.page = Some(number(&name, &value, 1..=fumen::MAX_PAGES as u32)?),
            _ => {
                return Err(unknown("option", &name, &["seed", "level", "rival", "fumen", "page"]));
            }
        }
    }
    Ok(start)
}

fn is_other_game(rival: &str, own: &str, is_versus: bool) -> Result<bool, LinkError> {
    const GAMES: [&str; 2] = ["tetris", "puyo"];
    match GAMES.iter().find(|game| game.eq_ignore_ascii_case(rival.trim_ascii())) {
        _ if !is_versus => Err(LinkError("only computer and two-players have a rival".to_owned())),
        Some(&game) => Ok(game != own),
        None => Err(unknown("rival", rival, &GAMES)),
    }
}

fn read_fumen(text: &str) -> Result<Vec<fumen::Page>, LinkError> {
    fumen::read(text).map_err(|cause| LinkError(format!("in the fumen, {cause}")))
}

fn read_puyo(mode: &str, query: &str) -> Result<Start<puyo::Mode>, LinkError> {
    let mut start = Start::new(find_mode(mode, puyo::Mode::ALL, puyo::Mode::name)?);
    for (name, value) in options(query) {
        match name.as_str() {
            "seed" => start.seed = Some(value).filter(|seed| !seed.is_empty()),
            "level" => start.level = Some(number(&name, &value, start.mode.levels())?),
            "colours" | "colors" => {
                start.colours = Some(number(&name, &value, puyo::Setup::COLOURS)?)
            }
            "rival" => start.is_mixed = is_other_game(&value, "puyo", start.mode.is_versus())?,
            "field" if start.mode != puyo::Mode::Practice => {
                return Err(LinkError("only puyo/practice starts from a field".to_owned()));
            }
            "field" => {
                let in_field = |cause| LinkError(format!("in the field, {cause}"));
                start.field = Some(puyop::read(&value).map_err(in_field)?);
            }
            _ => {
                return Err(unknown(
                    "option",
                    &name,
                    &["seed", "level", "colours", "rival", "field"],
                ));
            }
        }
    }
    Ok(start)
}

fn read_chess(mode: &str, query: &str) -> Result<Start<chess::Mode>, LinkError> {
    let mut start = Start::new(find_mode(mode, chess::Mode::ALL, chess::Mode::name)?);
    let (mut fen, mut moves) = (String::new(), String::new());
    for (name, value) in options(query) {
        match name.as_str() {
            "level" => start.level = Some(number(&name, &value, 1..=8)?),
            "clock" => start.clock = Some(number(&name, &value, 0..=180)?),
            "side" => {
                start.side = Some(match value.trim_ascii().to_ascii_lowercase().as_str() {
                    "white" | "w" => chess::Side::White,
                    "black" | "b" => chess::Side::Black,
                    _ => return Err(unknown("side", &value, &["white", "black"])),
                });
            }
            "fen" => fen = value,
            "moves" => moves = value,
            _ => return Err(unknown("option", &name, &["level", "side", "clock", "fen", "moves"])),
        }
    }
    if !fen.is_empty() || !moves.is_empty() {
        start.game = Some(Box::new(read_game(&fen, &moves).map_err(|why| LinkError(why.0))?));
    }
    Ok(start)
}

fn read_tictactoe(mode: &str, query: &str) -> Result<Start<tictactoe::Mode>, LinkError> {
    let mut start = Start::new(find_mode(mode, tictactoe::Mode::ALL, tictactoe::Mode::name)?);
    for (name, value) in options(query) {
        match name.as_str() {
            "level" => start.level = Some(number(&name, &value, 1..=3)?),
            _ => return Err(unknown("option", &name, &["level"])),
        }
    }
    Ok(start)
}

/// The decoded path and the still encoded query, from a link or a whole address.
fn split_fragment(text: &str) -> (String, String) {
    let text = text.trim_ascii();
    let is_address = |text: &str| {
        let before_query = text.split('?').next().unwrap_or_default();
        before_query.contains(":/") || before_query.ends_with(".html")
    };
    let fragment = match text.split_once('#') {
        Some((before, after)) if is_address(before) || !before.contains('?') => after,
        None if is_address(text) => "",
        _ => text,
    };
    // Some programs encode the whole fragment, its `?` included.
    let fragment =
        if fragment.contains('?') { fragment.to_owned() } else { percent_decoded(fragment) };
    let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
    (percent_decoded(path), query.to_owned())
}

fn options(query: &str) -> impl Iterator<Item = (String, String)> {
    query.split('&').filter(|pair| !pair.is_empty()).map(|pair| {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        (percent_decoded(name).to_ascii_lowercase(), percent_decoded(value))
    })
}

/// With no name, it is the game's first mode.
fn find_mode<Mode: Copy>(
    name: &str,
    modes: &[Mode],
    name_of: fn(Mode) -> &'static str,
) -> Result<Mode, LinkError> {
    let names = Vec::from_iter(modes.iter().copied().map(name_of));
    let found = names.iter().position(|known| name.is_empty() || known.eq_ignore_ascii_case(name));
    found.map(|index| modes[index]).ok_or_else(|| unknown("mode", name, &names))
}

fn number<T>(option: &str, text: &str, range: RangeInclusive<T>) -> Result<T, LinkError>
where
    T: FromStr + PartialOrd + fmt::Display,
{
    text.trim_ascii().parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (first, last) = (range.start(), range.end());
        LinkError(format!("{option} {} is not a number from {first} to {last}", quoted(text)))
    })
}

fn unknown(what: &str, name: &str, known: &[&str]) -> LinkError {
    LinkError(format!("there is no {what} {} (try {})", quoted(name), known.join(", ")))
}
