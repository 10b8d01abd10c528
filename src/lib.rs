//! A small arcade of grid games.

pub mod rules;
