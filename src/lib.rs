//! A small arcade of grid games.
//!
//! [`rules`] holds the games as plain data, [`formats`] reads links, and [`launch`] runs the arcade.

mod arcade;
mod audio;
mod bots;
mod cli;
pub mod formats;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod platform;
pub mod rules;
mod screens;
mod store;
mod ui;

pub use arcade::{Arcade, launch};
