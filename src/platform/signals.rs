//! Stopping another process, and letting it go on.

use std::io;

#[derive(Clone, Copy)]
pub enum Signal {
    Stop,
    Continue,
}

#[cfg(target_os = "linux")]
pub fn send_signal(process_id: u32, signal: Signal) -> io::Result<()> {
    use rustix::process::{self, Pid};

    let id = i32::try_from(process_id).ok().and_then(Pid::from_raw);
    let signal = match signal {
        Signal::Stop => process::Signal::STOP,
        Signal::Continue => process::Signal::CONT,
    };
    Ok(process::kill_process(id.ok_or(io::ErrorKind::InvalidInput)?, signal)?)
}

/// Only the benchmarks send signals, and they need Linux's `/proc` as well.
#[cfg(not(target_os = "linux"))]
pub fn send_signal(_process_id: u32, _signal: Signal) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;
    use std::time::Duration;
    use std::{fs, thread};

    use super::*;

    #[test]
    fn a_process_is_stopped_and_continued() {
        let mut child = Command::new("sleep").arg("60").spawn().unwrap();
        let id = child.id();
        let leads_to = |signal, state| {
            let is_reached = |_| {
                thread::sleep(Duration::from_millis(10));
                fs::read_to_string(format!("/proc/{id}/status")).unwrap().contains(state)
            };
            send_signal(id, signal).is_ok() && (0..1000).any(is_reached)
        };
        let outcome =
            [leads_to(Signal::Stop, "(stopped)"), leads_to(Signal::Continue, "(sleeping)")];
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(outcome, [true; 2]);
    }
}
