//! The coach: courses, puzzles, trainers and drills.

mod drills;
mod hands;
mod lessons;
mod puzzles;
mod trainers;
