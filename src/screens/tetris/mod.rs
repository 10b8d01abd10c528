//! Tetris on screen.

mod effects;
mod layout;
mod lessons;
mod play;
mod poster;
mod view;
mod wording;

pub(super) use lessons::LESSONS;
pub(super) use play::Play;
pub(super) use poster::draw_poster;
pub(super) use wording::{summary, table, title};
