//! What one machine says to its room.

use serde::{Deserialize, Serialize};

use super::state::{Id, State};

/// The number of ready-made phrases.
pub const PHRASES: u8 = 6;

/// Which log: of a match, a round of it and a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct LogId {
    pub number: u16,
    pub round: u8,
    pub seat: u8,
}

/// How far a log has come. Signed by its author, it vouches for the whole log up to there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Head {
    pub log: LogId,
    pub length: u32,
    pub ticks: u32,
    pub digest: [u8; 8],
}

/// How much of a log its sender has, for anyone who has more to send the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct Want {
    pub log: LogId,
    pub length: u32,
    pub ticks: u32,
}

/// What a member says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Presence {
    pub name: String,
    /// The host that it follows.
    pub host: Option<Id>,
    /// The [`State::ready_call`] that it has answered.
    pub ready_for: Option<u16>,
    pub is_watching: bool,
    /// Its choice between Tetris and Puyo, once it has made one.
    pub plays_puyo: Option<bool>,
    /// To its nearest broker and back.
    pub delay_ms: u16,
    /// How many phrases it has said, and the last.
    pub said: (u8, u8),
    /// The number of the match that it has given up.
    pub resigned: Option<u16>,
    pub has_left: bool,
    pub wants: Vec<Want>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Message {
    pub from: Id,
    /// How often its sender has been started, and how many messages it has sent since.
    pub stamp: (u32, u32),
    pub heads: Vec<Head>,
    pub presence: Option<Presence>,
    /// From the host.
    pub state: Option<State>,
}
