//! What keys and gamepad buttons mean, and how they are shown.

mod actions;
mod bindings;
mod layout;
mod legend;
mod names;

pub use actions::{Action, Tool, pad_tool};
pub use bindings::{Bindings, Refusal};
pub use layout::learn;
pub use legend::Legend;
pub use names::{Command, Device, command, label, pad_button};
