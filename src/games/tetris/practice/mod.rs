//! Practice: a game with undo and redo, an editor for its position, and fumens in and out.

mod edited;
mod pages;
mod play;
mod screen;
mod study;
mod tools;
mod view;

pub use screen::Practice;
