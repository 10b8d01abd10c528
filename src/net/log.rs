//! One seat's log of one round, as bytes that can be checked against its author's signed head.

use sha2::{Digest, Sha256};

use super::envelope::{Packet, encode};
use super::message::{Head, LogId};
use super::state::Cut;
use crate::rules::live::{Deed, Entry, Record};

/// Some 40,000 entries, which still fit one packet.
const MOST_BYTES: usize = 200 << 10;
/// Entries that a log may have beyond two for each tick.
const SPARE_ENTRIES: usize = 200;

#[derive(Default)]
pub struct Log {
    bytes: Vec<u8>,
    entries: Vec<Entry>,
    pub ticks: u32,
    hasher: Sha256,
    /// The packet that brought its latest head, by which this machine can pass it on.
    pub proof: Option<Packet>,
    /// Its author has signed something that no log may hold.
    pub is_broken: bool,
    /// A head has come for bytes that have not.
    pub has_gap: bool,
    pub grown_at: f64,
    pub served_at: Option<f64>,
    /// For its author, where the next two tails start. Each entry is sent twice.
    pub unsent: [usize; 2],
    /// For its author, whether someone has asked for it since.
    pub is_wanted: bool,
}

impl Log {
    /// With its match's seed in its digest, no head serves for another match.
    pub fn new(seed: &str) -> Log {
        Log { hasher: Sha256::new_with_prefix(seed), ..Log::default() }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn head(&self, log: LogId) -> Head {
        self.head_after(log, &[])
    }

    /// The head that it would have with `more` bytes.
    pub fn head_after(&self, log: LogId, more: &[u8]) -> Head {
        let hash = self.hasher.clone().chain_update(more).finalize();
        let length = (self.bytes.len() + more.len()) as u32;
        Head { log, length, ticks: self.ticks, digest: std::array::from_fn(|index| hash[index]) }
    }

    pub fn cut(&self) -> Cut {
        (self.entries.len() as u32, self.ticks)
    }

    /// Whether it holds all that comes before `cut`.
    pub fn reaches(&self, (entries, _): Cut) -> bool {
        self.entries.len() >= entries as usize
    }

    /// No more than comes before `cut`. `has_left` holds only once all of that is here.
    pub fn record(&self, cut: Option<Cut>, has_left: bool) -> Record<'_> {
        match cut {
            Some(cut @ (count, ticks)) if self.reaches(cut) => {
                Record { entries: &self.entries[..count as usize], ticks, has_left }
            }
            _ => Record {
                entries: &self.entries,
                ticks: self.ticks.min(cut.map_or(u32::MAX, |it| it.1)),
                has_left: false,
            },
        }
    }

    fn may_grow(&self, ticks: u32) -> bool {
        self.entries.len() < SPARE_ENTRIES + 2 * ticks as usize && self.bytes.len() < MOST_BYTES
    }

    /// For its author. Past the limits a deed is dropped, so that no honest log breaks them.
    pub fn push(&mut self, deed: Deed) {
        if self.may_grow(self.ticks) {
            let since = self.entries.last().map_or(0, |entry| entry.tick);
            self.read(&encode(&(self.ticks - since, deed)), self.ticks);
        }
    }

    pub fn is_news(&self, head: Head) -> bool {
        let ours = (self.bytes.len() as u32, self.ticks);
        !self.is_broken && head.length >= ours.0 && (head.length, head.ticks) > ours
    }

    /// Grows to `head` by the bytes that end there, and says whether it has.
    pub fn extend(&mut self, head: Head, tail: &[u8]) -> bool {
        let lacking = (head.length as usize).saturating_sub(self.bytes.len());
        let Some(start) = tail.len().checked_sub(lacking) else {
            self.has_gap = true;
            return false;
        };
        if self.head_after(head.log, &tail[start..]).digest != head.digest {
            return false;
        }
        self.has_gap = false;
        self.is_broken = self.read(&tail[start..], head.ticks).is_none();
        !self.is_broken
    }

    /// Takes in the entries in `bytes`, all of them or none.
    pub fn read(&mut self, bytes: &[u8], ticks: u32) -> Option<()> {
        let (mut rest, mut entries) = (bytes, Vec::new());
        let mut tick = self.entries.last().map_or(0, |entry| entry.tick);
        while !rest.is_empty() {
            let ((wait, deed), after) = postcard::take_from_bytes::<(u32, Deed)>(rest).ok()?;
            tick = tick.checked_add(wait).filter(|tick| (self.ticks..=ticks).contains(tick))?;
            entries.push(Entry { tick, deed });
            rest = after;
        }
        let is_within_limits = self.entries.len() + entries.len()
            <= SPARE_ENTRIES + 2 * ticks as usize
            && self.bytes.len() + bytes.len() <= MOST_BYTES + 16;
        (ticks >= self.ticks && is_within_limits).then(|| {
            self.hasher.update(bytes);
            self.bytes.extend(bytes);
            self.entries.extend(entries);
            self.ticks = ticks;
        })
    }
}
