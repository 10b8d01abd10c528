//! Rounds between machines. Each seat has a log that only grows, and a round is whatever the logs
//! that have come so far make of it, so every machine that has them names the same winner.

mod fields;
mod record;
mod replay;
mod table;

pub use fields::{Field, Fields};
pub use record::{Deed, Entry, Offer, Record};
pub use replay::replay_of;
pub use table::{BoardGame, Clock, MOST_LAG_TICKS, Table};
