//! A room on screen: the way in, the lobby and its pages, and the frame around a match.

mod choices;
mod consent;
mod entrance;
mod invite;
mod keeping;
mod lobby;
mod member_page;
mod overlay;
mod play;
mod rules_page;
mod screen;
mod state;
mod visit;
mod wording;

pub use entrance::open;
