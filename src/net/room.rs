//! One machine's view of its room, and what its player does there.

use ed25519_dalek::SigningKey;
use serde::{Deserialize, Serialize};

use super::contest::Contest;
use super::driver::Computers;
use super::envelope::{derive, id_of};
use super::message::{LogId, PHRASES, Presence};
use super::peers::Peers;
use super::state::{Id, MOST_REMOVED, Member, State};
use crate::formats::link::{RoomGame, RoomOptions};
use crate::formats::text::player_name;

/// A machine's own messages come back from a broker more often than this, unless it is cut off.
const OFFLINE_MS: f64 = 5000.0;
/// The most that the system's clock moves a round's. No seat waits longer.
const LONGEST_LEAP_MS: i64 = 180_000;
/// A ticket is written many times a second, so it holds earlier rounds only up to this size.
const TICKET_LOG_BYTES: usize = 64 << 10;
/// How long a phrase stays in sight.
const PHRASE_MS: f64 = 5000.0;

/// All that a machine needs to come back as itself. It is stored before anything is sent.
#[derive(Clone, Deserialize, Serialize)]
pub struct Ticket {
    secret: [u8; 32],
    /// How often a window has started with it.
    generation: u32,
    presence: Presence,
    state: Option<State>,
    /// When that state was, in milliseconds since 1970.
    unix_ms: i64,
    away_ms: f64,
    /// Its own logs, each with its ticks.
    logs: Vec<(LogId, Vec<u8>, u32)>,
    /// The last match that it has recorded.
    recorded: Option<u16>,
}

fn is_playing(state: Option<&State>, id: Id, presence: &Presence) -> bool {
    state.and_then(State::running).is_some_and(|game| {
        game.seat_of(id).is_some_and(|seat| game.forfeit(seat).is_none())
            && presence.resigned != Some(game.number)
            && !presence.has_left
    })
}

impl Ticket {
    /// For a new member. `chance` comes from the system's generator.
    pub fn new(chance: &[u8; 32]) -> Ticket {
        Ticket {
            secret: derive(chance, b"seat"),
            generation: 0,
            presence: Presence::default(),
            state: None,
            unix_ms: 0,
            away_ms: 0.0,
            logs: Vec::new(),
            recorded: None,
        }
    }

    /// For the one who opens a room.
    pub fn of_host(chance: &[u8; 32], options: RoomOptions) -> Ticket {
        let ticket = Ticket::new(chance);
        let presence =
            Presence { plays_puyo: Some(options.game == RoomGame::Puyo), ..Presence::default() };
        Ticket { state: Some(State::new(ticket.id(), options)), presence, ..ticket }
    }

    /// Whether it is for a member who has yet to see the room.
    pub fn is_new(&self) -> bool {
        self.generation == 0 && self.state.is_none()
    }

    pub fn id(&self) -> Id {
        id_of(SigningKey::from_bytes(&self.secret).verifying_key().as_bytes())
    }

    /// Whether it has a seat in a match that was still being played.
    pub fn is_playing(&self) -> bool {
        is_playing(self.state.as_ref(), self.id(), &self.presence)
    }

    pub fn write(&self) -> String {
        data_encoding::BASE64.encode(&super::envelope::encode(self))
    }

    pub fn read(text: &str) -> Option<Ticket> {
        let ticket: Ticket =
            postcard::from_bytes(&data_encoding::BASE64.decode(text.as_bytes()).ok()?).ok()?;
        ticket.state.as_ref().is_none_or(State::is_sound).then_some(ticket)
    }
}

pub struct Room {
    pub(super) key: SigningKey,
    pub me: Id,
    pub(super) generation: u32,
    pub(super) presence: Presence,
    pub(super) spoke_at: f64,
    /// Ready was chosen before the host had been heard.
    is_ready_early: bool,
    pub(super) peers: Peers,
    pub state: Option<State>,
    pub contest: Option<Contest>,
    /// The computer's level, if it plays for this machine's player.
    computers: Computers,
    pub recorded: Option<u16>,
    pub now: f64,
    /// When one of its own messages last came back.
    pub(super) echoed_at: f64,
    /// Nobody's silence counts from before this, when it last came online.
    pub(super) online_since: f64,
    /// For how long it has been offline since it last heard anyone.
    pub(super) away_ms: f64,
}

impl Room {
    pub(super) fn new(ticket: Ticket, computers: Computers, now: f64, unix_ms: i64) -> Room {
        let mut room = Room {
            key: SigningKey::from_bytes(&ticket.secret),
            me: ticket.id(),
            generation: ticket.generation.saturating_add(1),
            presence: Presence { has_left: false, ..ticket.presence },
            spoke_at: f64::MIN,
            is_ready_early: false,
            peers: Peers::default(),
            state: None,
            contest: None,
            computers,
            recorded: ticket.recorded,
            now,
            echoed_at: f64::MIN,
            online_since: now,
            away_ms: 0.0,
        };
        if let Some(mut state) = ticket.state {
            // If the system's clock has leapt, the host's word soon puts the round's right.
            let away_ms = unix_ms.saturating_sub(ticket.unix_ms).max(0);
            state.game.iter_mut().for_each(|game| game.elapsed_ms += away_ms.min(LONGEST_LEAP_MS));
            room.away_ms = ticket.away_ms + away_ms as f64;
            room.adopt(state);
        }
        if let Some(contest) = &mut room.contest {
            for (id, bytes, ticks) in ticket.logs {
                contest.log(id).and_then(|log| log.read(&bytes, ticks));
            }
            contest.rounds.iter_mut().for_each(|round| round.run(&contest.game));
        }
        room
    }

    pub fn ticket(&self, unix_ms: i64) -> Ticket {
        let (mut logs, mut bytes) = (Vec::new(), 0);
        if let Some(contest) = &self.contest {
            for round in contest.rounds[..=contest.game.round.into()].iter().rev() {
                for (seat, log) in contest.drivers.iter().map(|it| (it.seat, &round.logs[it.seat]))
                {
                    bytes += log.bytes().len();
                    if round.index == contest.game.round || bytes < TICKET_LOG_BYTES {
                        logs.push((
                            contest.log_id(round.index, seat),
                            log.bytes().to_vec(),
                            log.ticks,
                        ));
                    }
                }
            }
        }
        Ticket {
            secret: self.key.to_bytes(),
            generation: self.generation,
            presence: self.presence.clone(),
            state: self.timed_state(),
            unix_ms,
            away_ms: self.away_ms + self.offline_ms(),
            logs,
            recorded: self.recorded,
        }
    }

    /// The state, with its round's clock as it is now.
    pub(super) fn timed_state(&self) -> Option<State> {
        let mut state = self.state.clone()?;
        if let Some((game, contest)) = state.game.as_mut().zip(self.contest.as_ref()) {
            game.elapsed_ms = contest.elapsed_ms(self.now) as i64;
        }
        Some(state)
    }

    pub(super) fn adopt(&mut self, state: State) {
        match (&mut self.contest, &state.game) {
            (Some(contest), Some(game)) if contest.is(game) => contest.follow(game, self.now),
            (_, game) => {
                self.contest = game
                    .as_ref()
                    .map(|game| Contest::new(game, self.me, self.computers.clone(), self.now))
            }
        }
        if self.state.as_ref().is_some_and(|known| known.options.game != state.options.game) {
            self.presence.plays_puyo = None;
        }
        if std::mem::take(&mut self.is_ready_early) {
            self.presence.ready_for = Some(state.ready_call);
        }
        self.presence.host = Some(state.host);
        self.state = Some(state);
    }

    pub fn is_host(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.host == self.me)
    }

    pub fn is_online(&self) -> bool {
        self.now - self.echoed_at < OFFLINE_MS
    }

    /// The machine has slept for so long, with its steady clock stopped.
    pub fn wake_up(&mut self, slept_ms: f64) {
        self.away_ms += slept_ms + self.offline_ms();
        (self.echoed_at, self.online_since) = (f64::MIN, self.now);
        self.contest
            .iter_mut()
            .for_each(|contest| contest.began_at -= slept_ms.min(LONGEST_LEAP_MS as f64));
    }

    pub(super) fn offline_ms(&self) -> f64 {
        if self.is_online() { 0.0 } else { self.now - self.echoed_at.max(self.online_since) }
    }

    /// For how long this machine has listened and heard nothing of `id`.
    pub fn silence_ms(&self, id: Id) -> f64 {
        match self.peers.0.get(&id) {
            _ if id == self.me || !self.is_online() => 0.0,
            peer => self.now - peer.map_or(f64::MIN, |peer| peer.heard_at).max(self.online_since),
        }
    }

    pub fn presence_of(&self, id: Id) -> Option<&Presence> {
        if id == self.me {
            Some(&self.presence)
        } else {
            self.peers.0.get(&id).map(|peer| &peer.presence)
        }
    }

    pub fn is_ready(&self, id: Id) -> bool {
        let Some(state) = &self.state else { return self.is_ready_early };
        state.member(id).is_some_and(|member| member.computer.is_some())
            || self
                .presence_of(id)
                .is_some_and(|presence| presence.ready_for == Some(state.ready_call))
    }

    /// The phrase that `id` has just said.
    pub fn phrase_of(&self, id: Id) -> Option<u8> {
        let spoke_at = if id == self.me { self.spoke_at } else { self.peers.0.get(&id)?.spoke_at };
        Some(self.presence_of(id)?.said.1)
            .filter(|&phrase| phrase < PHRASES && self.now - spoke_at < PHRASE_MS)
    }

    pub fn set_ready(&mut self, is_ready: bool) {
        self.is_ready_early = is_ready && self.state.is_none();
        self.presence.ready_for =
            self.state.as_ref().filter(|_| is_ready).map(|state| state.ready_call);
    }

    pub fn set_name(&mut self, name: &str) {
        self.presence.name = player_name(name);
    }

    pub fn set_watching(&mut self, is_watching: bool) {
        self.presence.is_watching = is_watching;
    }

    pub fn set_plays_puyo(&mut self, plays_puyo: bool) {
        self.presence.plays_puyo = Some(plays_puyo);
    }

    /// Gives up the whole match, and stays in the room.
    pub fn resign(&mut self) {
        self.presence.resigned = self.contest.as_ref().map(|contest| contest.game.number);
    }

    /// Whether this machine's player has a seat in a match that they may yet win.
    pub fn is_playing(&self) -> bool {
        is_playing(self.state.as_ref(), self.me, &self.presence)
    }

    pub fn say(&mut self, phrase: u8) {
        (self.presence.said, self.spoke_at) =
            ((self.presence.said.0.wrapping_add(1), phrase), self.now);
    }

    /// Changes the state, if this machine is the host.
    pub fn edit(&mut self, change: impl FnOnce(&mut State)) {
        let Some(before) = self.timed_state().filter(|_| self.is_host()) else { return };
        let mut state = before.clone();
        change(&mut state);
        // Nobody has said that they are ready for the new rules.
        state.ready_call = state.ready_call.wrapping_add((state.options != before.options).into());
        if state.options.game != before.options.game {
            let plays_puyo = state.options.game == RoomGame::Puyo;
            state.members.iter_mut().for_each(|member| member.plays_puyo = plays_puyo);
        }
        if state != before {
            state.version = state.version.saturating_add(1);
            self.adopt(state);
        }
    }

    /// At the first level, and with a name that nobody has if one can be found.
    pub fn add_computer(&mut self, name_of: impl Fn(Id) -> String) {
        let Some(state) = &self.state else { return };
        let id = |count| {
            derive(
                self.key.as_bytes(),
                format!("{} {} {count}", state.term, state.version).as_bytes(),
            )
        };
        let is_new = |id: &Id| state.members.iter().all(|member| member.name != name_of(*id));
        let id = (0..100).map(id).find(is_new).unwrap_or(id(0));
        self.edit(|state| {
            if state.seated().len() < state.options.game.seats() {
                let plays_puyo = state.options.game == RoomGame::Puyo;
                state.members.push(Member {
                    id,
                    name: player_name(&name_of(id)),
                    computer: Some(1),
                    plays_puyo,
                    ..Member::default()
                });
            }
        });
    }

    pub fn remove(&mut self, id: Id) {
        self.edit(|state| {
            state.members.retain(|member| member.id != id);
            state.removed.insert(0, id);
            state.removed.truncate(MOST_REMOVED);
        });
    }
}
