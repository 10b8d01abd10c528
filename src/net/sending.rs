//! When a machine speaks, and what goes into each message.

use std::collections::VecDeque;

use super::envelope::{Packet, Signed};
use super::message::{Head, LogId, Message, Presence, Want};
use super::room::Room;
use super::state::Id;

/// The least time between two messages, however urgent.
const SPACING_MS: f64 = 30.0;
/// While a log has new entries, and while only its clock moves.
const BUSY_MS: f64 = 125.0;
const IDLE_MS: f64 = 250.0;
/// On a board.
const TURN_MS: f64 = 1000.0;
const PRESENCE_MS: f64 = 2000.0;
/// A change is said a second time after so long, in case the first is lost. So is a want.
const REPEAT_MS: f64 = 400.0;
/// Others pass a log on once its author has been silent for so long.
const AUTHOR_SILENT_MS: f64 = 2000.0;

#[derive(Default)]
pub struct Sender {
    count: u32,
    sent_at: Option<f64>,
    presence_at: f64,
    /// The presence, and the state's term and version, that were last sent.
    told: (Presence, (u32, u32)),
    repeats: u8,
    /// The attacks made and seats ended when the last message went. Either can't wait.
    urgent: usize,
    /// Logs that are no longer being written and have been asked for, each with where to start.
    asked: Vec<(LogId, usize)>,
    /// Packets of others, to pass on.
    pub passing_on: Vec<Packet>,
    /// The count and time of the latest messages, for timing their echoes.
    pub unechoed: VecDeque<(u32, f64)>,
}

impl Sender {
    /// Someone new should hear from this machine at once.
    pub fn greet(&mut self) {
        self.told.0 = Presence::default();
    }

    pub fn serve(&mut self, room: &mut Room, asker: Id, want: Want) {
        let (now, id) = (room.now, want.log);
        let Some(seat) =
            room.contest.as_ref().and_then(|it| it.game.seats.get(usize::from(id.seat)))
        else {
            return;
        };
        let (author, is_away) = (seat.author, room.silence_ms(seat.author) > AUTHOR_SILENT_MS);
        let is_host = room.is_host();
        let Some(contest) = &mut room.contest else { return };
        // An author that has been reloaded may have only its current round.
        let may_pass_on = (is_host || contest.seat.is_some())
            && (is_away
                || author == asker
                || id.round < contest.game.round
                || contest.game.is_between_rounds());
        let is_writing = contest.is_writing(id);
        let Some(log) = contest.log(id) else { return };
        let start = (want.length as usize).min(log.bytes().len());
        let has_more = (log.bytes().len() as u32, log.ticks) > (want.length, want.ticks);
        if !has_more
            || log.served_at.is_some_and(|served| now - served < REPEAT_MS) && author != room.me
        {
            return;
        }
        match &log.proof {
            _ if is_writing => (log.unsent[0], log.is_wanted) = (log.unsent[0].min(start), true),
            None if author == room.me => {
                match self.asked.iter_mut().find(|(known, _)| *known == id) {
                    Some((_, earliest)) => *earliest = start.min(*earliest),
                    None => self.asked.push((id, start)),
                }
            }
            Some(proof) if may_pass_on => {
                let heads = proof.signed.read().map(|message| message.heads).unwrap_or_default();
                let tail = |head: &Head| {
                    if head.log == id { log.bytes()[start..].to_vec() } else { Vec::new() }
                };
                self.passing_on.push(Packet {
                    is_passed_on: true,
                    tails: heads.iter().map(tail).collect(),
                    ..proof.clone()
                });
                log.served_at = Some(now);
            }
            _ => {}
        }
    }

    /// The next message, if one is due.
    pub fn next(&mut self, room: &mut Room, is_forced: bool) -> Option<Packet> {
        let now = room.now;
        let waited = now - self.sent_at.unwrap_or(f64::MIN);
        if waited < SPACING_MS && !is_forced {
            return None;
        }
        let version = room
            .state
            .as_ref()
            .filter(|_| room.is_host())
            .map_or((0, 0), |it| (it.term, it.version));
        let has_changed =
            (&Presence { delay_ms: self.told.0.delay_ms, ..room.presence.clone() }, version)
                != (&self.told.0, self.told.1);
        let may_repeat = now - self.presence_at >= REPEAT_MS;
        let wants = room
            .contest
            .as_ref()
            .filter(|_| may_repeat || has_changed)
            .map(|it| it.wants(now))
            .unwrap_or_default();
        let is_pressing = self.repeats > 0
            || !wants.is_empty()
            || room.state.is_none() && now - room.online_since < 10_000.0;
        let has_presence = has_changed
            || is_forced
            || now - self.presence_at >= PRESENCE_MS
            || may_repeat && is_pressing;
        let (pace, urgent) = pace(room);
        if !has_presence
            && waited < pace
            && urgent == self.urgent
            && (self.asked.is_empty() || waited < BUSY_MS)
        {
            return None;
        }
        (self.count, self.sent_at, self.urgent) = (self.count + 1, Some(now), urgent);
        self.unechoed.push_front((self.count, now));
        self.unechoed.truncate(64);
        if has_presence {
            (self.told, self.presence_at) = ((room.presence.clone(), version), now);
            self.repeats = if has_changed { 1 } else { 0 };
        }
        let (heads, tails) = self.tails(room).into_iter().unzip();
        let message = Message {
            from: room.me,
            stamp: (room.generation, self.count),
            heads,
            presence: has_presence.then(|| Presence { wants, ..room.presence.clone() }),
            state: room.timed_state().filter(|_| has_presence && room.is_host()),
        };
        let key = has_presence.then(|| room.key.verifying_key().to_bytes());
        Some(Packet { key, is_passed_on: false, signed: Signed::new(&message, &room.key), tails })
    }

    /// As many as fit one packet. The rest wait for the next.
    fn tails(&mut self, room: &mut Room) -> Vec<(Head, Vec<u8>)> {
        let Some(contest) = &mut room.contest else {
            self.asked.clear();
            return Vec::new();
        };
        let is_over = contest.game.is_between_rounds();
        let writing = Vec::from_iter(
            contest.drivers.iter().map(|it| contest.log_id(contest.game.round, it.seat)),
        );
        let (mut tails, mut bytes) = (Vec::new(), 0);
        for (id, asked) in writing
            .into_iter()
            .map(|id| (id, None))
            .chain(self.asked.pop().map(|(id, start)| (id, Some(start))))
        {
            let Some(log) = contest.log(id) else { continue };
            let (start, end) = (asked.unwrap_or(log.unsent[0]), log.bytes().len());
            let is_idle = is_over && asked.is_none() && start == end && !log.is_wanted;
            if !is_idle && (bytes == 0 || bytes + end - start < 32 << 10) {
                bytes += end - start;
                tails.push((log.head(id), log.bytes()[start.min(end)..].to_vec()));
                (log.unsent, log.is_wanted) = ([log.unsent[1], end], false);
            }
        }
        tails
    }
}

/// The time between messages that this machine's logs need, and a count that rises with anything
/// in them that can't wait.
fn pace(room: &Room) -> (f64, usize) {
    let Some(contest) = &room.contest else { return (f64::MAX, 0) };
    let (round, mut pace, mut urgent) = (contest.round(), f64::MAX, 0);
    for driver in &contest.drivers {
        let log = &round.logs[driver.seat];
        let station = round.fields().map(|fields| &fields.seats[driver.seat].station);
        urgent += station
            .map_or(log.bytes().len(), |it| it.attacks_made() + usize::from(it.ended_at.is_some()));
        urgent += usize::from(round.outcome().is_some());
        pace = pace.min(match station {
            _ if log.unsent[0] < log.bytes().len() || log.is_wanted => BUSY_MS,
            _ if contest.game.is_between_rounds() => f64::MAX,
            Some(station) if station.ended_at.is_none() => IDLE_MS,
            _ => TURN_MS,
        });
    }
    (pace, urgent)
}
