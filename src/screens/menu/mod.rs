//! The menu: the games, and then one game's modes.

mod home;
mod layout;
mod modes;
mod seed;

pub(super) use home::Home;
