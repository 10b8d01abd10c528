//! Another process's CPU time, read from Linux's `/proc` and rationed by stopping the process.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

const SHORTEST_NAP: Duration = Duration::from_micros(200);

pub struct Meter {
    id: u32,
    /// The standard library can't send these signals, and a shell that stays open is quick at it.
    shell: Child,
    replies: BufReader<ChildStdout>,
    /// The CPU time at which the last turn should have ended.
    allowed: Duration,
}

impl Meter {
    pub fn new(id: u32) -> io::Result<Meter> {
        fs::metadata("/proc/self/schedstat")
            .map_err(|_| io::Error::other("this system has no /proc/self/schedstat"))?;
        let mut shell = Command::new("sh");
        let mut shell =
            shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let replies = BufReader::new(shell.stdout.take().expect("it was piped"));
        Ok(Meter { id, shell, replies, allowed: Duration::ZERO })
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
        self.signal("CONT")?;
        while used + SHORTEST_NAP < due {
            sleep(due - used);
            let before = std::mem::replace(&mut used, self.used());
            if used <= before && !self.wants_to_run() {
                break;
            }
        }
        Ok(())
    }

    pub fn stop(&mut self) -> io::Result<()> {
        self.signal("STOP")
    }

    fn signal(&mut self, name: &str) -> io::Result<()> {
        let command = format!("kill -s {name} {}; echo\n", self.id);
        self.shell.stdin.as_mut().expect("it was piped").write_all(command.as_bytes())?;
        self.replies.read_line(&mut String::new()).map(drop)
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        _ = self.shell.wait();
    }
}
