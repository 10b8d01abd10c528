//! The console that Windows gives the program.
//!
//! It is built as a console program, since a shell neither waits for any other kind nor reliably
//! takes its output. Started from an icon, it therefore gets a console that nobody asked for.
#![allow(unsafe_code)]

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// A console that a shell is attached to as well stays open.
pub fn close_if_ours() {
    let mut process = 0;
    // SAFETY: the list has room for the one process that is asked for, and the rest are only
    // counted. Nothing holds on to the console: the standard streams pass over a closed one.
    unsafe {
        if GetConsoleProcessList(&mut process, 1) == 1 {
            FreeConsole();
        }
    }
}
