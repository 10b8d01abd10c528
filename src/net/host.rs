//! Who the host is, and what it does unasked: it lets people in, and starts and ends matches.

use std::cmp::Reverse;

use super::envelope::derive;
use super::referee::{Referee, countdown_ms};
use super::room::Room;
use super::state::{Id, MOST_MEMBERS, Match, Member, Seat, State};
use crate::formats::link::RoomGame;
use crate::rules::versus::Outcome;

/// The silence after which the next in line takes over.
const TAKE_OVER_MS: f64 = 8000.0;
/// The silence after which the others believe that one who has taken over.
const DOUBT_MS: f64 = 4000.0;
/// The silence after which a member who is not in a match loses their place.
const GONE_MS: f64 = 30_000.0;
/// For so long after coming online a machine may have missed a change of host.
const UNSURE_MS: f64 = 10_000.0;
/// For so long after coming online a host only listens, in case it has been replaced.
const LISTENING_MS: f64 = 2500.0;

#[derive(Default)]
pub struct Hosting {
    referee: Referee,
    /// The host that was replaced for its silence, which may turn out to have been heard by others.
    deposed: Option<Id>,
    claimed_at: Option<f64>,
}

fn has_left(room: &Room, id: Id) -> bool {
    room.presence_of(id).is_some_and(|presence| presence.has_left)
}

impl Hosting {
    /// Takes `state`, from the machine that it names as host, if that one has the better right.
    pub fn hear(&mut self, room: &mut Room, state: State) {
        let Some(known) = &room.state else { return room.adopt(state) };
        let (host, rank) = (known.host, |state: &State| (state.term, Reverse(state.host)));
        let is_unsure =
            room.now - room.online_since.max(self.claimed_at.unwrap_or(f64::MIN)) < UNSURE_MS;
        let has_made_way = room.silence_ms(host) > DOUBT_MS
            || has_left(room, host)
            || room.presence_of(host).is_some_and(|presence| presence.host == Some(state.host));
        if state.host == host {
            if (state.term, state.version) >= (known.term, known.version) {
                room.adopt(state);
            }
        } else if rank(&state) > rank(known) && !known.removed.contains(&state.host) {
            if self.deposed == Some(state.host) || is_unsure || has_made_way {
                self.deposed = Some(host).filter(|_| self.deposed != Some(state.host));
                room.adopt(state);
            } else {
                // This host was here all along.
                room.edit(|own| own.term = state.term.saturating_add(1));
            }
        }
    }

    pub fn run(&mut self, room: &mut Room) {
        let Some(state) = room.state.as_ref().filter(|state| room.is_online() && !state.is_closed)
        else {
            return;
        };
        if !room.is_host() {
            return self.take_over_if_due(room);
        }
        let is_still_followed = |member: &Member| {
            let peer =
                room.peers.0.get(&member.id).filter(|peer| peer.heard_at >= room.online_since);
            member.id == room.me
                || peer.is_some_and(|peer| peer.presence.host.is_none_or(|host| host == room.me))
        };
        if room.now - room.online_since < LISTENING_MS && !state.people().all(is_still_followed) {
            return;
        }
        let mut next = room.timed_state().expect("a host has a state");
        seat_members(room, &mut next);
        match room.contest.as_ref().filter(|_| next.running().is_some()) {
            Some(contest) => {
                self.referee.watch(room, contest, &mut next);
                count_win(&mut next);
            }
            None => start_if_ready(room, &mut next),
        }
        room.edit(|state| *state = next);
    }

    fn take_over_if_due(&mut self, room: &mut Room) {
        let Some(mut state) = room.timed_state() else { return };
        let is_gone = |id, after_ms| has_left(room, id) || room.silence_ms(id) > after_ms;
        let next =
            state.people().find(|member| member.id != state.host && !is_gone(member.id, DOUBT_MS));
        if is_gone(state.host, TAKE_OVER_MS) && next.is_some_and(|member| member.id == room.me) {
            (self.deposed, self.claimed_at) = (Some(state.host), Some(room.now));
            (state.host, state.term) = (room.me, state.term.saturating_add(1));
            state.game.iter_mut().for_each(|game| game.has_changed_host = true);
            room.adopt(state);
        }
    }
}

/// Lets in those who are heard, follows their wishes, and lets go of those who have gone.
fn seat_members(room: &Room, state: &mut State) {
    let playing = Vec::from_iter(
        state.running().iter().flat_map(|game| &game.seats).map(|seat| seat.member.id),
    );
    let is_here =
        |id| !has_left(room, id) && (room.silence_ms(id) < GONE_MS || playing.contains(&id));
    state.members.retain(|member| member.computer.is_some() || is_here(member.id));
    let (game, is_mixed) = (state.options.game, state.options.is_mixed);
    for id in [room.me].into_iter().chain(room.peers.0.keys().copied()) {
        let Some(presence) = room.presence_of(id).filter(|it| !it.name.is_empty()) else {
            continue;
        };
        let is_welcome =
            is_here(id) && !state.removed.contains(&id) && state.people().count() < MOST_MEMBERS;
        if is_welcome && state.member(id).is_none() {
            state.members.push(Member {
                id,
                plays_puyo: (game == RoomGame::Puyo) != is_mixed,
                ..Member::default()
            });
        }
        for member in state.members.iter_mut().filter(|member| member.id == id) {
            member.name.clone_from(&presence.name);
            member.is_watching = presence.is_watching;
            member.plays_puyo = presence.plays_puyo.unwrap_or(member.plays_puyo);
        }
    }
}

fn count_win(state: &mut State) {
    let Some(game) = &state.game else { return };
    let Some(Outcome::Winner(seat)) = game.outcome() else { return };
    for member in state.members.iter_mut().filter(|member| member.id == game.seats[seat].member.id)
    {
        member.wins = member.wins.saturating_add(1);
    }
}

fn start_if_ready(room: &Room, state: &mut State) {
    let seated = state.seated();
    let is_ready = |member: &&Member| {
        room.is_ready(member.id)
            && (member.computer.is_some() || room.silence_ms(member.id) < DOUBT_MS)
    };
    // With nobody seated but the computer, the host's own Ready starts it.
    let is_wanted = seated.iter().any(|member| member.computer.is_none()) || room.is_ready(room.me);
    if seated.len() < 2 || !seated.iter().all(is_ready) || !is_wanted {
        return;
    }
    let seat = |member: &&Member| Seat {
        member: (*member).clone(),
        author: if member.computer.is_some() { room.me } else { member.id },
    };
    let seats = Vec::from_iter(seated.iter().map(seat));
    let chance: [u8; 7] =
        derive(room.key.as_bytes(), format!("match {} {}", state.term, state.version).as_bytes());
    let mut options = state.options.clone();
    if options.seed.is_empty() {
        options.seed = data_encoding::BASE32_DNSSEC.encode(&chance[2..]);
    }
    let last = state.game.as_ref();
    let number = last.map_or(0, |game| game.number).wrapping_add(1 + u16::from(chance[0] % 16));
    // Colours alternate: whoever began the last game on a board does not begin this one.
    let began_last = last
        .filter(|game| game.options.game.is_on_a_board())
        .map(|game| game.seats[(usize::from(game.first) + usize::from(game.round)) % 2].member.id);
    let first = began_last.map_or(!options.host_begins, |id| seats[0].member.id == id).into();
    let mut game = Match {
        number,
        options,
        seats,
        first,
        round: 0,
        elapsed_ms: 0,
        ends: Vec::new(),
        forfeits: Vec::new(),
        has_changed_host: false,
    };
    game.elapsed_ms = -countdown_ms(&game);
    (state.game, state.ready_call) = (Some(game), state.ready_call.wrapping_add(1));
}
