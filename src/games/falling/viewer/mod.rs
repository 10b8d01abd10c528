//! The replay viewer: watching, seeking, and taking a game further.

mod layout;
mod page;
mod reel;
mod show;

pub use page::Viewer;
