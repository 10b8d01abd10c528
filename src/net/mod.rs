//! Live play: rooms that meet through MQTT brokers. It is told the time and what the sockets have
//! heard, and says what they should do. `docs/reference/rooms.md` describes the protocol.

mod client;
mod contest;
mod driver;
mod envelope;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod host;
mod log;
mod message;
mod peers;
mod referee;
mod relay;
mod room;
mod round;
mod sending;
pub mod simulation;
mod state;
#[cfg(test)]
mod tests;
pub mod trial;

pub use client::{Client, Standing};
pub use contest::Contest;
pub use driver::{Aiming, Computers};
pub use message::PHRASES;
pub use relay::{Order, SocketEvent};
pub use room::{Room, Ticket};
pub use state::{Id, Match, Member, Reason, State};
