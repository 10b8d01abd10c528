//! What a command prints, or why it prints nothing.

use std::io::{ErrorKind, Write};

/// Why a command gave no result, in one line.
pub enum Fault {
    WrongCall(String),
    Failed(String),
}

impl Fault {
    pub fn of(cause: impl ToString) -> Fault {
        Fault::Failed(cause.to_string())
    }
}

pub fn print(text: &str) -> Result<(), Fault> {
    match std::io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` has all that it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Fault::Failed(format!("can't print: {error}")))
        }
        _ => Ok(()),
    }
}
