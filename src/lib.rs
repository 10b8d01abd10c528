//! A small arcade of grid games.

#[allow(dead_code)]
mod bots;
#[allow(dead_code, unused_imports)]
mod platform;
pub mod rules;
