//! A room with its brokers: sealed packets in and out.

use std::collections::VecDeque;

use ed25519_dalek::VerifyingKey;

use super::contest::MOST_WANTS;
use super::driver::Computers;
use super::envelope::{Envelope, Packet, Refusal, VERSION, derive, id_of};
use super::host::Hosting;
use super::message::{Message, Presence};
use super::peers::Allowance;
use super::relay::{Order, Relay, SocketEvent};
use super::room::{Room, Ticket};
use super::sending::Sender;
use super::state::MOST_MEMBERS;
use crate::formats::link::RoomLink;
use crate::formats::text::player_name;
use crate::rules::versus::MAX_SEATS;

/// Packets that are opened in a second, from all senders together, and in one burst.
const RATE: f64 = 1000.0;
const BURST: f64 = 4000.0;
/// How long a machine waits before it says that no broker, or nobody, answers.
const WAITING_MS: f64 = 5000.0;

/// How a machine stands with its room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Connecting,
    /// It goes on trying.
    NoBroker,
    /// It goes on listening.
    Nobody,
    In,
    /// It goes on waiting for a place.
    Full,
    /// The room is of a newer version, or else of an older one.
    OtherVersion {
        is_newer: bool,
    },
    Removed,
    Closed,
    /// Another window has taken up this one's place.
    Elsewhere,
}

impl Standing {
    pub fn is_final(self) -> bool {
        matches!(self, Standing::Removed | Standing::Closed | Standing::Elsewhere)
    }
}

pub struct Client {
    pub link: RoomLink,
    pub room: Room,
    /// That of someone whose messages can't be read.
    pub other_version: Option<[u8; 2]>,
    stranger_at: f64,
    envelope: Envelope,
    relays: Vec<Relay>,
    hosting: Hosting,
    pub(super) sender: Sender,
    /// From the system's generator, so that no nonce comes twice.
    chance: [u8; 32],
    sealed: u64,
    /// The nonces of the latest packets. Each comes through both brokers, and the first copy counts.
    opened: VecDeque<[u8; 12]>,
    allowance: Allowance,
    started_at: f64,
    /// Another window has taken over its ticket.
    pub is_elsewhere: bool,
    has_stopped: bool,
    orders: Vec<Order>,
}

impl Client {
    /// `autoplay` is the computer's level, if it is to play for this machine. `chance` is new.
    pub fn new(
        link: RoomLink,
        ticket: Ticket,
        computers: Computers,
        chance: [u8; 32],
        now: f64,
        unix_ms: i64,
    ) -> Client {
        let (envelope, first) =
            (Envelope::new(link.code), u32::from_le_bytes(derive(&chance, b"socket")));
        let relay = |(index, address): (u32, &String)| {
            Relay::new(address.clone(), envelope.topic.clone(), first.wrapping_add(index))
        };
        Client {
            relays: (0..2).zip(&link.brokers).map(relay).collect(),
            link,
            room: Room::new(ticket, computers, now, unix_ms),
            other_version: None,
            stranger_at: now,
            envelope,
            hosting: Hosting::default(),
            sender: Sender::default(),
            chance,
            sealed: 0,
            opened: VecDeque::new(),
            allowance: Allowance::FULL,
            started_at: now,
            is_elsewhere: false,
            has_stopped: false,
            orders: Vec::new(),
        }
    }

    pub fn standing(&self) -> Standing {
        let (room, has_waited) = (&self.room, |since| self.room.now - since > WAITING_MS);
        let all_refuse = self.relays.iter().all(|relay| relay.failures > 1);
        match (&room.state, self.other_version) {
            _ if self.is_elsewhere => Standing::Elsewhere,
            (Some(state), _) if state.is_closed => Standing::Closed,
            (Some(state), _) if state.removed.contains(&room.me) => Standing::Removed,
            _ if !room.is_online() && (all_refuse || has_waited(self.started_at)) => {
                Standing::NoBroker
            }
            (Some(state), _) if state.member(room.me).is_some() => Standing::In,
            (Some(state), _) if state.people().count() >= MOST_MEMBERS => Standing::Full,
            (None, Some(version)) => Standing::OtherVersion { is_newer: version > VERSION },
            (None, None) if room.is_online() && has_waited(room.online_since) => Standing::Nobody,
            _ => Standing::Connecting,
        }
    }

    /// Plays this machine's seats up to `now`.
    pub fn advance(&mut self, now: f64) {
        self.room.now = self.room.now.max(now);
        self.other_version.take_if(|_| now - self.stranger_at > 2.0 * WAITING_MS);
        if let Some(contest) = self.room.contest.as_mut().filter(|_| !self.has_stopped) {
            contest.advance(self.room.now);
        }
    }

    /// Does what is due, and returns what the sockets should do. Store the room's ticket first.
    pub fn take_orders(&mut self) -> Vec<Order> {
        if self.standing().is_final() {
            self.leave();
        } else if !self.has_stopped {
            self.relays.iter_mut().for_each(|relay| relay.advance(self.room.now, &mut self.orders));
            self.hosting.run(&mut self.room);
            self.speak(false);
        }
        std::mem::take(&mut self.orders)
    }

    /// Says goodbye, which forfeits any match.
    pub fn leave(&mut self) {
        if !self.has_stopped && !self.is_elsewhere {
            self.room.presence.has_left = true;
            self.speak(true);
        }
        self.stop();
    }

    /// Goes with no word, as a closed window does, so that the seat waits.
    pub fn stop(&mut self) {
        self.has_stopped = true;
        self.relays.iter_mut().for_each(|relay| relay.close(self.room.now, &mut self.orders));
    }

    fn speak(&mut self, is_forced: bool) {
        if self.relays.iter().any(Relay::is_open) {
            let own = self.sender.next(&mut self.room, is_forced);
            for packet in own.into_iter().chain(std::mem::take(&mut self.sender.passing_on)) {
                self.publish(&packet);
            }
        }
    }

    pub(super) fn publish(&mut self, packet: &Packet) {
        self.sealed += 1;
        let sealed = self.envelope.seal(packet, derive(&self.chance, &self.sealed.to_le_bytes()));
        self.relays.iter().for_each(|relay| relay.publish(&sealed, &mut self.orders));
    }

    pub fn hear(&mut self, socket: u32, event: &SocketEvent) {
        let Some(relay) = self.relays.iter_mut().find(|relay| relay.has(socket)) else { return };
        let name = match event {
            SocketEvent::Opened => {
                data_encoding::HEXLOWER.encode(&derive::<7>(&self.chance, b"name"))
            }
            _ => String::new(),
        };
        if *event == SocketEvent::Opened {
            self.sender.greet();
        }
        for payload in relay.hear(event, &name, self.room.now, &mut self.orders) {
            self.open(&payload);
        }
    }

    pub(super) fn open(&mut self, sealed: &[u8]) {
        let Some(nonce) = sealed.first_chunk().filter(|nonce| !self.opened.contains(nonce)) else {
            return;
        };
        match self.envelope.open(sealed) {
            Ok(packet) if self.allowance.take(self.room.now, RATE, BURST) => _ = self.take(packet),
            Ok(_) | Err(Refusal::Foreign) => return,
            Err(Refusal::Version(version)) => {
                (self.other_version, self.stranger_at) = (Some(version), self.room.now)
            }
        }
        self.opened.push_front(*nonce);
        self.opened.truncate(256);
    }

    fn take(&mut self, packet: Packet) -> Option<()> {
        let (room, message) = (&mut self.room, packet.signed.read()?);
        (message.heads.len() <= MAX_SEATS + 1 && message.heads.len() == packet.tails.len())
            .then_some(())?;
        let key = match room.peers.0.get_mut(&message.from) {
            _ if message.from == room.me => room.key.verifying_key(),
            Some(peer) => {
                (packet.is_passed_on || message.stamp > peer.stamp).then_some(peer.key)?
            }
            None => VerifyingKey::from_bytes(&packet.key.filter(|key| id_of(key) == message.from)?)
                .ok()?,
        };
        if message.from == room.me && !packet.is_passed_on && message.stamp.0 == room.generation {
            return self.take_echo(message.stamp.1);
        }
        packet.signed.is_by(&key).then_some(())?;
        if message.from == room.me {
            self.is_elsewhere |= message.stamp.0 > room.generation;
        } else if !packet.is_passed_on {
            let is_new =
                room.peers.0.get(&message.from).is_none_or(|peer| peer.stamp.0 != message.stamp.0);
            let peer = room.peers.meet(message.from, key, room.now)?;
            peer.may_send(room.now).then_some(())?;
            if is_new || room.now - peer.heard_at > WAITING_MS {
                self.sender.greet();
            }
            (peer.stamp, peer.heard_at) = (message.stamp, room.now);
            room.away_ms = 0.0;
            self.take_news(&message, is_new);
        }
        self.take_logs(&message, Packet { key: Some(key.to_bytes()), ..packet })
    }

    fn take_echo(&mut self, count: u32) -> Option<()> {
        let (room, unechoed) = (&mut self.room, &mut self.sender.unechoed);
        let place = unechoed.iter().position(|(known, _)| *known == count)?;
        let delay = room.now - unechoed[place].1;
        unechoed.truncate(place);
        if !room.is_online() {
            room.away_ms += room.offline_ms();
            room.online_since = room.now;
        }
        let before = f64::from(room.presence.delay_ms);
        room.presence.delay_ms =
            (if before == 0.0 { delay } else { 0.8 * before + 0.2 * delay }) as u16;
        room.echoed_at = room.now;
        Some(())
    }

    fn take_news(&mut self, message: &Message, is_new: bool) {
        let room = &mut self.room;
        if let Some(state) =
            message.state.as_ref().filter(|state| state.host == message.from && state.is_sound())
        {
            self.hosting.hear(room, state.clone());
        }
        let Some((presence, peer)) =
            message.presence.as_ref().zip(room.peers.0.get_mut(&message.from))
        else {
            return;
        };
        if presence.said != peer.presence.said && !is_new {
            peer.spoke_at = room.now;
        }
        peer.presence =
            Presence { name: player_name(&presence.name), wants: Vec::new(), ..presence.clone() };
        if room.state.as_ref().is_some_and(|state| !state.removed.contains(&message.from)) {
            for &want in presence.wants.iter().take(MOST_WANTS) {
                self.sender.serve(room, message.from, want);
            }
        }
    }

    fn take_logs(&mut self, message: &Message, mut proof: Packet) -> Option<()> {
        let (now, contest) = (self.room.now, self.room.contest.as_mut()?);
        for (&head, tail) in message.heads.iter().zip(std::mem::take(&mut proof.tails)) {
            let is_authors = contest
                .game
                .seats
                .get(usize::from(head.log.seat))
                .is_some_and(|seat| seat.author == message.from);
            let is_ours = contest.is_writing(head.log);
            let Some(log) =
                contest.log(head.log).filter(|log| is_authors && !is_ours && log.is_news(head))
            else {
                continue;
            };
            if log.extend(head, &tail) {
                (log.proof, log.grown_at) = (Some(proof.clone()), now);
                contest.rounds[usize::from(head.log.round)].run(&contest.game);
            }
        }
        Some(())
    }
}
