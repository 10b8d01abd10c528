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
mod games;
mod net;
mod pages;
mod platform;
#[cfg(any(test, fuzzing))]
mod rig;
pub mod rules;
mod shell;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod ui;

pub use arcade::{Arcade, launch};
