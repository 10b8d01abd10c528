//! The settings. Every change is stored and applied at once.

mod handling;
mod keys;
mod page;

pub use handling::HandlingPage;
pub use keys::KeysPage;
pub use page::SettingsPage;
