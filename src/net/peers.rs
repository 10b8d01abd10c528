//! The other machines in a room, by what has been heard from each.

use std::collections::BTreeMap;

use ed25519_dalek::VerifyingKey;

use super::message::Presence;
use super::state::Id;

/// More than a room holds, so that those who find it full are heard too.
const MOST_PEERS: usize = 64;
/// Messages that one machine may send in a second, and in one burst.
const RATE: f64 = 50.0;
const BURST: f64 = 400.0;
/// One that has been silent for so long makes way for another.
const FORGOTTEN_MS: f64 = 10_000.0;

/// A share of something that fills at a steady rate.
pub struct Allowance {
    left: f64,
    counted_at: f64,
}

impl Allowance {
    pub const FULL: Allowance = Allowance { left: f64::MAX, counted_at: 0.0 };

    pub fn take(&mut self, now: f64, per_second: f64, most: f64) -> bool {
        let since = now - std::mem::replace(&mut self.counted_at, now);
        self.left = (self.left + per_second * since / 1000.0).min(most);
        let has_one = self.left >= 1.0;
        self.left -= f64::from(has_one);
        has_one
    }
}

pub struct Peer {
    pub key: VerifyingKey,
    /// That of its latest message.
    pub stamp: (u32, u32),
    pub heard_at: f64,
    pub presence: Presence,
    /// When it said its last phrase.
    pub spoke_at: f64,
    allowance: Allowance,
}

impl Peer {
    pub fn may_send(&mut self, now: f64) -> bool {
        self.allowance.take(now, RATE, BURST)
    }
}

#[derive(Default)]
pub struct Peers(pub BTreeMap<Id, Peer>);

impl Peers {
    /// The one that has `key`, which is added if there is room.
    pub fn meet(&mut self, id: Id, key: VerifyingKey, now: f64) -> Option<&mut Peer> {
        if !self.0.contains_key(&id) && self.0.len() >= MOST_PEERS {
            let (&stalest, peer) =
                self.0.iter().min_by(|a, b| a.1.heard_at.total_cmp(&b.1.heard_at))?;
            (now - peer.heard_at > FORGOTTEN_MS).then(|| self.0.remove(&stalest))?;
        }
        let (presence, allowance) = (Presence::default(), Allowance::FULL);
        Some(self.0.entry(id).or_insert(Peer {
            key,
            stamp: (0, 0),
            heard_at: now,
            presence,
            spoke_at: f64::MIN,
            allowance,
        }))
    }
}
