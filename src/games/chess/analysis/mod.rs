//! The analysis board: a match that never ends, so that the shell saves it like any game.

mod actions;
mod comment;
mod editor;
mod engine;
mod input;
mod layout;
mod move_list;
mod shell;
mod show;
mod state;
mod study;
mod tools;

pub use state::AnalysisScreen;
pub use study::resumed_by;
