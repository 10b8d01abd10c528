//! Recording, playing back, and replays as text.

mod players;
mod properties;
mod text;
