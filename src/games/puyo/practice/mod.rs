//! Practice: no gravity, undo and redo, an editor, hints, and chains that are numbered and can be
//! stepped through.

mod chain;
mod deal;
mod edited;
mod play;
mod screen;
mod steps;
mod study;
mod tools;
mod view;

pub use screen::Practice;
