//! Every word that a player reads. The messages are in `assets/text`, in Fluent's syntax.

mod catalogue;
mod fault_kinds;
mod format_errors;
mod language;
mod puzzle_themes;
mod review_reasons;
mod store_errors;

#[cfg(test)]
pub use catalogue::add_messages;
pub(crate) use catalogue::text;
pub use catalogue::{Argument, message, phrase, speak};
pub use fault_kinds::FaultKind;
pub use language::Language;
pub use review_reasons::role;
