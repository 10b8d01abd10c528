//! Another process's CPU time, read from Linux's `/proc` and rationed by stopping the process.

use std::thread::sleep;
use std::time::Duration;
use std::{fs, io};

use crate::platform::{Signal, send_signal};

const SHORTEST_NAP: Duration = Duration::from_micros(200);

pub struct Meter {
    id: u32,
    /// The CPU time at which the last turn should have ended.
    allowed: Duration,
}

impl Meter {
    pub fn new(id: u32) -> io::Result<Meter> {
        fs::metadata("/proc/self/schedstat")
            .map_err(|_| io::Error::other("this system has no /proc/self/schedstat"))?;
        Ok(Meter { id, allowed: Duration::ZERO })
    }

    /// One file of each of its threads.
    fn of_threads(&self, file: &str) -> Vec<String> {
        let threads = fs::read_dir(format!("/proc/{}/task", self.id)).into_iter().flatten();
        threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join(file)).ok())
            .collect()
    }

    pub fn used(&self) -> Duration {
        let nanoseconds = |stats: &String| stats.split(' ').next()?.parse::<u64>().ok();
        Duration::from_nanos(self.of_threads("schedstat").iter().filter_map(nanoseconds).sum())
    }

    fn wants_to_run(&self) -> bool {
        // The state follows the name, which is in brackets and may hold anything.
        let is_runnable =
            |stat: &String| stat.rsplit_once(") ").is_some_and(|(_, it)| it.starts_with('R'));
        self.of_threads("stat").iter().any(is_runnable)
    }

    /// Forgives what it has used so far.
    pub fn reset(&mut self) {
        self.allowed = self.used();
    }

    /// Lets it run until it has used `turn` more, or has nothing left to do. What it overran by
    /// comes off this turn, down to a quarter; what it leaves unused is lost.
    pub fn run_for(&mut self, turn: Duration) -> io::Result<()> {
        let mut used = self.used();
        self.allowed = self.allowed.min(used) + turn;
        let due = self.allowed.max(used + turn / 4);
        send_signal(self.id, Signal::Continue)?;
        while used + SHORTEST_NAP < due {
            sleep(due - used);
            let before = std::mem::replace(&mut used, self.used());
            if used <= before && !self.wants_to_run() {
                break;
            }
        }
        Ok(())
    }

    pub fn stop(&self) -> io::Result<()> {
        send_signal(self.id, Signal::Stop)
    }
}
