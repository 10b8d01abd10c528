//! What keys and gamepad buttons mean, and how they are shown.

mod bindings;
mod legend;
mod names;

pub use bindings::{Action, Bindings, Tool, pad_tool};
pub use legend::Legend;
pub use names::{Command, Device, command, label, pad_button};
