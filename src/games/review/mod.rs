//! The review's screens, which are the same for every game: its page, and trying a move again.

mod address;
mod attempt;
mod exhibit;
mod filing;
mod graph;
mod layout;
mod page;
mod subject;

pub use address::Address;
pub use attempt::{Attempt, Trial};
pub use page::ReviewPage;
pub use subject::{Frame, Shown, Subject};
