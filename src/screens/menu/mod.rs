//! The menu: the games, and then one game's modes.

mod home;
mod modes;

pub(super) use home::Home;
