//! The settings. Every change is stored and applied at once.

mod figures;
mod handling;
mod handling_items;
mod keys;
mod pad_setup;
mod page;
mod touch;
mod trial;

pub use figures::FiguresPage;
pub use handling::HandlingPage;
pub use keys::KeysPage;
pub use pad_setup::PadSetupPage;
pub use page::SettingsPage;
pub use touch::TouchPage;
