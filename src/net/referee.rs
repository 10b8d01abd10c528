//! The host's watch over a match. Logs show what each seat did, but not when, so the host holds them
//! to its own clock.

use super::contest::Contest;
use super::room::Room;
use super::state::{End, Forfeit, Match, Reason, State};
use crate::rules::TICKS_PER_SECOND;
use crate::rules::versus::{MAX_SEATS, Outcome};

/// The silence that forfeits a match of Tetris or Puyo, and one on a board.
const ABSENCE_MS: [f64; 2] = [60_000.0, 180_000.0];
/// For so long a machine that has come back listens for the others.
const SEARCH_MS: f64 = 10_000.0;
/// How far a log may be ahead of the host's clock, or behind it, with no remark.
const SLACK_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// A host that was cut off may have begun the round by itself, before it was replaced.
const HEAD_START_TICKS: u32 = 30 * TICKS_PER_SECOND;
/// In one round, for how long a seat that is heard may be behind or leave an attack waiting.
const STALLING_MS: f64 = 15_000.0;
/// A seat that was heard this lately can't plead its line.
const HEARD_MS: f64 = 1500.0;
/// From one round's end to the next one's countdown.
const BREAK_MS: f64 = 2500.0;

/// The time before a round begins.
pub fn countdown_ms(game: &Match) -> i64 {
    if game.options.game.is_on_a_board() { 0 } else { 3000 }
}

fn absence_ms(game: &Match) -> f64 {
    ABSENCE_MS[usize::from(game.options.game.is_on_a_board())]
}

fn end_round(game: &mut Match, outcome: Outcome, contest: &Contest) {
    let records = contest.records().into_iter().filter(|_| contest.round().table().is_some());
    let cuts = records.map(|record| (record.entries.len() as u32, record.ticks)).collect();
    game.ends.push(End { outcome, cuts });
}

/// For a machine that has come back too late and finds nobody. The others have had their win and
/// gone, and it must not claim one for their absence. Among several it can't know whose that was.
fn concede(room: &Room, contest: &Contest, state: &mut State) -> Option<()> {
    let game = state.game.as_mut().filter(|game| !game.is_between_rounds())?;
    (room.away_ms > absence_ms(game) && room.now - room.online_since > SEARCH_MS).then_some(())?;
    let left = (0..game.seats.len()).filter(|&seat| game.forfeit(seat).is_none());
    let (own, others): (Vec<_>, Vec<_>) =
        left.partition(|&seat| game.seats[seat].author == room.me);
    match others[..] {
        [] => return None,
        [winner] => {
            let forfeit = |seat: usize| Forfeit {
                seat: seat as u8,
                round: contest.game.round,
                cut: contest.round().logs[seat].cut(),
                reason: Reason::Absent,
            };
            game.forfeits.extend(own.into_iter().map(forfeit));
            end_round(game, Outcome::Winner(winner), contest);
        }
        _ => state.game = None,
    }
    Some(())
}

#[derive(Default)]
pub struct Referee {
    /// The match and the round that the rest is about.
    watching: (u16, u8),
    stalled_ms: [f64; MAX_SEATS],
    ended_at: Option<f64>,
    looked_at: f64,
}

impl Referee {
    /// Ends the round, puts out a seat, or begins the next round, as each falls due.
    pub fn watch(&mut self, room: &Room, contest: &Contest, state: &mut State) {
        if concede(room, contest, state).is_some() {
            return;
        }
        let (removed, Some(game)) = (&state.removed, &mut state.game) else { return };
        let passed = (room.now - std::mem::replace(&mut self.looked_at, room.now)).min(500.0);
        if self.watching != (game.number, game.round) {
            *self = Referee {
                watching: (game.number, game.round),
                looked_at: room.now,
                ..Referee::default()
            };
        }
        if game.is_between_rounds() {
            if room.now - *self.ended_at.get_or_insert(room.now) >= BREAK_MS {
                (game.round, game.elapsed_ms) = (game.round + 1, -countdown_ms(game));
            }
            return;
        }
        let round = contest.round();
        if let Some(outcome) = round.outcome() {
            return end_round(game, outcome, contest);
        }
        for seat in 0..game.seats.len() {
            let (id, author) = (game.seats[seat].member.id, game.seats[seat].author);
            let reason = match room.presence_of(author) {
                _ if game.forfeit(seat).is_some() => None,
                _ if removed.contains(&id) => Some(Reason::Removed),
                Some(presence) if presence.has_left => Some(Reason::Left),
                Some(presence) if id == author && presence.resigned == Some(game.number) => {
                    Some(Reason::Resigned)
                }
                _ if author == room.me => None,
                _ => self.fault(room, contest, seat, passed),
            };
            let cut = round.logs[seat].cut();
            game.forfeits.extend(reason.map(|reason| Forfeit {
                seat: seat as u8,
                round: game.round,
                cut,
                reason,
            }));
        }
    }

    fn fault(
        &mut self,
        room: &Room,
        contest: &Contest,
        seat: usize,
        passed_ms: f64,
    ) -> Option<Reason> {
        let (round, tick) = (contest.round(), contest.tick_at(room.now));
        let (log, silence) = (&round.logs[seat], room.silence_ms(contest.game.seats[seat].author));
        let is_playing = round.needs(seat, &contest.game);
        let keeps_an_attack_waiting = round.fields().is_some_and(|fields| {
            let own = &fields.seats[seat].station;
            let mut attacks = fields.seats.iter().filter_map(|other| other.station.attack_on(own));
            attacks.any(|attack| attack.tick + SLACK_TICKS < own.ticks)
        });
        // A seat that has just come back may itself be waiting for one that is away.
        let all_are_heard = (0..round.logs.len()).all(|other| {
            !round.needs(other, &contest.game)
                || room.silence_ms(contest.game.seats[other].author) < HEARD_MS
        });
        let is_stalling = log.ticks.saturating_add(SLACK_TICKS) < tick || keeps_an_attack_waiting;
        if is_playing && is_stalling && silence < HEARD_MS {
            self.stalled_ms[seat] += if all_are_heard { passed_ms } else { passed_ms / 8.0 };
        }
        let faults = [
            (log.is_broken, Reason::BrokeTheRules),
            (
                log.ticks
                    > tick.saturating_add(if contest.game.has_changed_host {
                        HEAD_START_TICKS
                    } else {
                        SLACK_TICKS
                    }),
                Reason::RanAhead,
            ),
            (self.stalled_ms[seat] > STALLING_MS, Reason::Stalled),
            (is_playing && silence > absence_ms(&contest.game), Reason::Absent),
        ];
        faults.into_iter().find(|fault| fault.0).map(|fault| fault.1)
    }
}
