//! What a seat's log holds.

use serde::{Deserialize, Serialize};

use crate::rules::play::Act;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Offer {
    Draw,
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Deed {
    Field(Act),
    /// A move on a board that had so many plies, and the ticks for which its maker had yet to see
    /// the one before.
    Move {
        ply: u16,
        code: u16,
        lag: u8,
    },
    Resign,
    Offer(Offer),
    Accept(Offer),
    Decline,
}

/// A deed, and how many ticks of the round had passed before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub tick: u32,
    pub deed: Deed,
}

/// As much of a seat's log as is known.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub entries: &'a [Entry],
    /// No entry that is yet to come is earlier than this.
    pub ticks: u32,
    /// None is yet to come: the seat has forfeited.
    pub has_left: bool,
}
