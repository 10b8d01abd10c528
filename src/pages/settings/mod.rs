//! The settings. Every change is stored and applied at once.

mod handling;
mod keys;
mod pad_setup;
mod page;
mod touch;

pub use handling::HandlingPage;
pub use keys::KeysPage;
pub use pad_setup::PadSetupPage;
pub use page::SettingsPage;
pub use touch::TouchPage;
