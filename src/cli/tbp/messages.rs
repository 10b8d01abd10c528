//! The protocol's messages as they are written. The bot and the benchmarks' frontend share them.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::cli::excerpt::excerpt;
use crate::rules::tetris::Kind;

/// serde's errors quote the value at fault, however long it is.
const MOST_CAUSE_LETTERS: usize = 120;

#[derive(Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        /// The bot plays under any.
        #[serde(skip_deserializing)]
        randomizer: &'static str,
    },
    Start(Start),
    Stop,
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Letter,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot<'a> {
    Info { name: &'a str, version: &'a str, author: &'a str, features: &'a [&'a str] },
    Ready,
    Suggestion { moves: Vec<Move>, move_info: MoveInfo },
    Error { reason: &'a str, detail: &'a str },
}

#[derive(Deserialize, Serialize)]
pub struct Start {
    pub hold: Option<Letter>,
    pub queue: Vec<Letter>,
    pub combo: Option<Whole>,
    pub back_to_back: Option<bool>,
    pub randomizer: Option<Randomizer>,
    /// From the floor up. A filled cell may hold any text.
    pub board: Vec<Vec<Option<String>>>,
}

#[derive(Deserialize, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<Letter>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "a move")]
pub struct Move {
    pub location: Location,
    pub spin: Spin,
}

#[derive(Deserialize, Serialize)]
#[serde(expecting = "a location")]
pub struct Location {
    pub r#type: Letter,
    pub orientation: Orientation,
    pub x: Whole,
    pub y: Whole,
}

/// In the order of the rules' `Facing`.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Spin {
    None,
    Mini,
    Full,
}

#[derive(Serialize)]
pub struct MoveInfo {
    pub nodes: u32,
}

/// A kind of piece.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(try_from = "String", into = "char")]
pub struct Letter(pub Kind);

impl TryFrom<String> for Letter {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Letter, Self::Error> {
        let kind = text.parse().ok().and_then(Kind::from_letter);
        kind.map(Letter).ok_or("a piece is one of I, O, T, S, Z, J and L")
    }
}

impl From<Letter> for char {
    fn from(Letter(kind): Letter) -> char {
        kind.letter()
    }
}

/// A whole number, which some languages write as `5.0`.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(try_from = "f64")]
pub struct Whole(pub i64);

impl TryFrom<f64> for Whole {
    type Error = String;

    fn try_from(number: f64) -> Result<Whole, String> {
        let whole = (number.fract() == 0.0).then_some(Whole(number as i64));
        whole.ok_or_else(|| format!("{number} is not a whole number"))
    }
}

/// A message or a part of one, or else why not, in one short line.
pub fn from_json<'a, T: Deserialize<'a>>(json: &'a Value) -> Result<T, String> {
    T::deserialize(json).map_err(|error| excerpt(&error.to_string(), MOST_CAUSE_LETTERS))
}

pub fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("no message holds a map")
}
