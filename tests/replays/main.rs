//! Recording, playing back, and replays as text.

mod custom;
mod fixtures;
mod players;
mod properties;
mod seats;
mod text;
