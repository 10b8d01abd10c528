//! Practice: a game with undo and redo, an editor for its position, a solver, and fumens in and out.

mod answer;
mod edited;
mod pages;
mod plan;
mod play;
mod screen;
mod solver;
mod study;
mod tools;
mod view;

pub use screen::Practice;
