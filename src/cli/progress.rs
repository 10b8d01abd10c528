//! How far a long command has come.

use std::io::{IsTerminal, stderr};

/// Shows on a terminal how far a run is, and wipes that once it is done.
pub(super) fn show_progress(done: u32, total: u32) {
    if !stderr().is_terminal() {
        return;
    }
    if done < total {
        eprint!("\r{:3}%", 100 * u64::from(done) / u64::from(total));
    } else {
        eprint!("\r    \r");
    }
}
