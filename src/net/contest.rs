//! A match as one machine has it: the host's word, every log, and the seats that it plays itself.

use super::driver::{Aiming, Computers, Driver};
use super::log::Log;
use super::message::{LogId, Want};
use super::round::Round;
use super::state::{Id, Match};
use crate::formats::link::board_link;
use crate::formats::replay::{self, Purpose};
use crate::rules::TICKS_PER_SECOND;
use crate::rules::live::{Deed, Record, Table, replay_of};
use crate::rules::play::Replay;
use crate::rules::tetris::Handling;
use crate::rules::versus::Outcome;

/// The clock of a round is set again only for more than the network's jitter.
const CLOCK_SLACK_MS: f64 = 150.0;
/// A log that has stood still for so long is asked for.
const STILL_MS: f64 = 1500.0;
pub const MOST_WANTS: usize = 16;

/// A match that this machine has worked out from all its logs.
pub struct Finished {
    pub outcome: Outcome,
    /// Of Tetris and Puyo, with this machine's player in the first seat.
    pub replay: Option<Replay>,
    /// On a board, each game.
    pub boards: Vec<Table>,
}

impl Finished {
    /// That of its replay, or one for each game on a board.
    pub fn links(&self) -> Vec<String> {
        let replay = self.replay.iter().map(|replay| replay::link(Purpose::Watch, replay));
        replay.chain(self.boards.iter().map(|table| board_link(&table.game))).collect()
    }
}

pub struct Contest {
    pub game: Match,
    pub rounds: Vec<Round>,
    /// When the round began or will begin, on this machine's clock.
    pub(super) began_at: f64,
    pub(super) drivers: Vec<Driver>,
    /// That of this machine's player, unless they watch.
    pub seat: Option<usize>,
    pub aiming: Aiming,
    me: Id,
    computers: Computers,
}

impl Contest {
    pub(super) fn new(game: &Match, me: Id, computers: Computers, now: f64) -> Contest {
        let mut contest = Contest {
            game: game.clone(),
            rounds: Vec::new(),
            began_at: now,
            drivers: Vec::new(),
            seat: game.seat_of(me),
            aiming: Aiming::default(),
            me,
            computers,
        };
        contest.follow(game, now);
        contest
    }

    /// Whether `game` is this match, at any moment of it.
    pub fn is(&self, game: &Match) -> bool {
        let Match { number, options, seats, first, .. } = &self.game;
        (number, options, seats, first) == (&game.number, &game.options, &game.seats, &game.first)
    }

    /// Takes the host's latest word.
    pub(super) fn follow(&mut self, game: &Match, now: f64) {
        let is_new_round = self.rounds.is_empty() || self.game.round != game.round;
        // The host's word is always a little late, so the earliest start is the truest.
        let began_at = now - game.elapsed_ms as f64;
        if is_new_round || began_at < self.began_at - CLOCK_SLACK_MS {
            self.began_at = began_at;
        }
        let has_changed =
            is_new_round || (&self.game.ends, &self.game.forfeits) != (&game.ends, &game.forfeits);
        self.game.clone_from(game);
        for index in self.rounds.len() as u8..=game.round {
            self.rounds.push(Round::new(game, index));
        }
        if is_new_round {
            let own = game.seats.iter().enumerate().filter(|(_, seat)| seat.author == self.me);
            self.drivers = own.map(|(seat, _)| Driver::new(game, seat, &self.computers)).collect();
        }
        if has_changed {
            self.rounds.iter_mut().for_each(|round| round.run(game));
        }
    }

    pub fn round(&self) -> &Round {
        &self.rounds[usize::from(self.game.round)]
    }

    pub fn records(&self) -> Vec<Record<'_>> {
        self.round().records(&self.game)
    }

    /// Since the round began. It is negative in the countdown.
    pub fn elapsed_ms(&self, now: f64) -> f64 {
        now - self.began_at
    }

    pub fn tick_at(&self, now: f64) -> u32 {
        (self.elapsed_ms(now) * f64::from(TICKS_PER_SECOND) / 1000.0) as u32
    }

    /// Whether this machine's player can play just now.
    pub fn can_act(&self, now: f64) -> bool {
        let own = self.drivers.iter().find(|driver| Some(driver.seat) == self.seat);
        now >= self.began_at && own.is_some_and(|driver| driver.can_act(self.round(), &self.game))
    }

    pub fn name(&self, seat: usize) -> &str {
        &self.game.seats[seat].member.name
    }

    /// Whether this machine's player has a choice of whom to attack.
    pub fn has_targets(&self) -> bool {
        self.seat.is_some() && self.game.seats.len() > 2 && self.game.options.game.is_versus()
    }

    /// Goes on to the next way of aiming: at random, at the attacker, and at each rival in turn.
    pub fn aim_at_next(&mut self) {
        let rivals = self
            .round()
            .fields()
            .zip(self.seat)
            .map(|(fields, own)| fields.rivals(own))
            .unwrap_or_default();
        let next = |from| {
            rivals
                .iter()
                .find(|&&seat| seat >= from)
                .map_or(Aiming::Random, |&seat| Aiming::Seat(seat))
        };
        self.aiming = match self.aiming {
            Aiming::Random => Aiming::Attacker,
            Aiming::Attacker => next(0),
            Aiming::Seat(seat) => next(seat + 1),
        };
    }

    /// This machine's player does something.
    pub fn act(&mut self, deed: Deed, now: f64) {
        self.with_own(now, |driver, round, game| driver.write(deed, round, game));
    }

    /// This machine's player makes a move on the board.
    pub fn play(&mut self, code: u16, now: f64) {
        self.with_own(now, |driver, round, game| {
            let table = round.table().filter(|table| table.to_move() == driver.seat);
            table
                .map(|table| driver.move_of(table, code))
                .into_iter()
                .for_each(|deed| driver.write(deed, round, game));
        });
    }

    pub fn set_handling(&mut self, handling: Handling, now: f64) {
        self.with_own(now, |driver, round, game| driver.set_handling(handling, round, game));
    }

    fn with_own(&mut self, now: f64, act: impl FnOnce(&mut Driver, &mut Round, &Match)) {
        let can_act = self.can_act(now);
        if let Some(driver) =
            self.drivers.iter_mut().find(|it| can_act && Some(it.seat) == self.seat)
        {
            act(driver, &mut self.rounds[usize::from(self.game.round)], &self.game);
        }
    }

    /// Plays this machine's seats up to now. They go together, so that each gets the others' attacks
    /// on time.
    pub(super) fn advance(&mut self, now: f64) {
        let (tick, round) = (self.tick_at(now), &mut self.rounds[usize::from(self.game.round)]);
        let playing = self.drivers.iter().filter(|driver| driver.can_act(round, &self.game));
        let earliest = playing
            .map(|driver| round.logs[driver.seat].ticks)
            .min()
            .filter(|_| round.fields().is_some());
        for step in earliest.map_or(tick, |earliest| tick.min(earliest + 1))..=tick {
            for driver in &mut self.drivers {
                let aiming =
                    if Some(driver.seat) == self.seat { self.aiming } else { Aiming::Random };
                driver.advance(step, tick, aiming, round, &self.game);
            }
        }
    }

    /// Lets the computer's seats move on a board.
    pub fn think(&mut self, now: f64) {
        let (tick, round) = (self.tick_at(now), &mut self.rounds[usize::from(self.game.round)]);
        for driver in self.drivers.iter_mut().filter(|_| now >= self.began_at) {
            driver.think(tick, round, &self.game);
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.drivers.iter().any(Driver::is_thinking)
    }

    pub(super) fn log_id(&self, round: u8, seat: usize) -> LogId {
        LogId { number: self.game.number, round, seat: seat as u8 }
    }

    pub(super) fn log(&mut self, id: LogId) -> Option<&mut Log> {
        let round =
            self.rounds.get_mut(usize::from(id.round)).filter(|_| id.number == self.game.number)?;
        round.logs.get_mut(usize::from(id.seat))
    }

    /// Whether this machine is writing that log now.
    pub(super) fn is_writing(&self, id: LogId) -> bool {
        id.round == self.game.round
            && self.drivers.iter().any(|driver| driver.seat == usize::from(id.seat))
    }

    /// The logs that it lacks a part of, or has heard nothing of for a while.
    pub(super) fn wants(&self, now: f64) -> Vec<Want> {
        let mut wants = Vec::new();
        for round in self.rounds[..=usize::from(self.game.round)].iter().rev() {
            let is_over = self.game.ends.len() > round.index.into();
            for (seat, log) in round.logs.iter().enumerate() {
                let id = self.log_id(round.index, seat);
                let is_still = is_over || now > log.grown_at.max(self.began_at) + STILL_MS;
                if (log.has_gap || is_still)
                    && !self.is_writing(id)
                    && round.needs(seat, &self.game)
                {
                    wants.push(Want {
                        log: id,
                        length: log.bytes().len() as u32,
                        ticks: log.ticks,
                    });
                }
            }
        }
        wants.truncate(MOST_WANTS);
        wants
    }

    /// The match by this machine's own reckoning, once the host has ended it and every log is here.
    pub fn outcome(&self) -> Option<Outcome> {
        let mut game = self.game.outcome().map(|_| self.game.clone())?;
        for (end, round) in game.ends.iter_mut().zip(&self.rounds) {
            let is_whole = (0..round.logs.len()).all(|seat| !round.needs(seat, &self.game));
            end.outcome = round.outcome().filter(|_| is_whole)?;
        }
        game.outcome()
    }

    pub fn finished(&self) -> Option<Finished> {
        let (outcome, rounds) = (self.outcome()?, &self.rounds[..self.game.ends.len()]);
        let records = Vec::from_iter(rounds.iter().map(|round| round.records(&self.game)));
        let replay = rounds[0]
            .fields()
            .map(|fields| replay_of(&fields.setup, &records, self.seat.unwrap_or(0)));
        let boards = rounds.iter().filter_map(Round::table).cloned();
        Some(Finished { outcome, replay, boards: boards.collect() })
    }
}
