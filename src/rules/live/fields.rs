//! A round of Tetris and Puyo, with each field as far as its own log has come.

use super::{Deed, Record};
use crate::rules::play::{Act, Attack, Event, Game, MOST_ROUND_TICKS, Setup, Station, judge};
use crate::rules::versus::{AttackResult, Outcome};

/// A place in one seat's log, with its game as it was there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub game: Game,
    pub station: Station,
    applied: usize,
}

#[derive(Clone, Copy)]
enum Step {
    Entry(Option<Act>, Option<Attack>),
    Tick,
    Leave,
}

impl Field {
    /// Whether it has come to the end of `record`.
    pub fn has_caught_up(&self, record: Record) -> bool {
        self.applied >= record.entries.len() && self.station.ticks >= record.ticks
    }

    /// Whether it has played on past the place where `record` was cut off.
    fn is_beyond(&self, record: Record) -> bool {
        record.has_left
            && (self.applied > record.entries.len() || self.station.ticks > record.ticks)
    }

    fn make(&mut self, step: Step, setup: &Setup, mut tell: impl FnMut(Event)) {
        match step {
            Step::Entry(act, attack) => {
                act.into_iter()
                    .for_each(|act| self.station.act(&mut self.game, act, attack, setup));
                self.applied += 1;
            }
            Step::Leave => self.station.act(&mut self.game, Act::Leave, None, setup),
            Step::Tick => match self.station.tick(&mut self.game, setup) {
                attack if attack != AttackResult::default() => tell(Event::Attacked(attack)),
                _ => {}
            },
        }
        self.game.take_events(tell);
    }
}

pub struct Fields {
    pub setup: Setup,
    round: u32,
    pub seats: Vec<Field>,
    /// How often they have been played again from the start, which makes any copy of one stale.
    pub rewinds: u32,
}

impl Fields {
    pub fn new(setup: Setup, round: u32) -> Fields {
        let mut fields = Fields { setup, round, seats: Vec::new(), rewinds: 0 };
        fields.rewind();
        fields
    }

    /// One seat before its first tick.
    fn start_of(&self, seat: usize) -> Field {
        Field {
            game: self.setup.game(seat, self.round),
            station: Station::new(&self.setup, seat),
            applied: 0,
        }
    }

    /// Plays every seat as far as `records` allow.
    pub fn run(&mut self, records: &[Record]) {
        if self.seats.iter().zip(records).any(|(field, &record)| field.is_beyond(record)) {
            self.rewind();
        }
        let mut has_moved = true;
        while std::mem::take(&mut has_moved) {
            for (seat, &record) in records.iter().enumerate() {
                while let Some(step) = self.next_step(&self.seats[seat], record, u32::MAX) {
                    self.seats[seat].make(step, &self.setup, drop);
                    has_moved = true;
                }
            }
        }
    }

    /// Plays a copy of a seat on to `tick` at most, for showing it at an even pace.
    pub fn show(&self, copy: &mut Field, record: Record, tick: u32, events: &mut Vec<Event>) {
        while let Some(step) = self.next_step(copy, record, tick) {
            copy.make(step, &self.setup, |event| events.push(event));
        }
    }

    /// The tick on which the round ended, and how.
    pub fn end(&self) -> Option<(u32, Outcome)> {
        judge(self.seats.iter().map(|field| &field.station))
    }

    /// The seats other than `seat` that are still in.
    pub fn rivals(&self, seat: usize) -> Vec<usize> {
        let is_in = |other: &usize| *other != seat && self.seats[*other].station.ended_at.is_none();
        (0..self.seats.len()).filter(is_in).collect()
    }

    /// From 1, for a seat that is out. Those who went out together share a place.
    pub fn place(&self, seat: usize) -> Option<usize> {
        let station = &self.seats[seat].station;
        if station.is_for_score {
            return self
                .end()
                .map(|_| 1 + self.seats.iter().filter(|it| it.station.leads(station)).count());
        }
        let end = station.ended_at.filter(|_| !station.has_finished)?;
        let did_better =
            |other: &Station| other.has_finished || other.ended_at.is_none_or(|own| own > end);
        Some(1 + self.seats.iter().filter(|other| did_better(&other.station)).count())
    }

    fn rewind(&mut self) {
        self.rewinds += 1;
        self.seats = (0..self.setup.seats()).map(|seat| self.start_of(seat)).collect();
    }

    fn next_step(&self, field: &Field, record: Record, last_tick: u32) -> Option<Step> {
        let station = Some(&field.station).filter(|station| station.ended_at.is_none())?;
        let Some(entry) = record.entries.get(field.applied).filter(|it| it.tick <= station.ticks)
        else {
            let is_at_the_end = station.ticks >= record.ticks;
            return match station.ticks < last_tick.min(MOST_ROUND_TICKS) && !is_at_the_end {
                true => Some(Step::Tick),
                false => (is_at_the_end && record.has_left).then_some(Step::Leave),
            };
        };
        Some(match entry.deed {
            Deed::Field(act @ Act::Receive(from)) if usize::from(from) < self.seats.len() => {
                // It waits until the sender's log has made that attack, or shows that there was none.
                let sender = &self.seats[usize::from(from)].station;
                let attack = sender.attack_on(station);
                let is_known =
                    attack.is_some() || sender.ticks >= station.ticks || sender.ended_at.is_some();
                is_known.then_some(Step::Entry(Some(act), attack))?
            }
            Deed::Field(act) => Step::Entry(Some(act), None),
            _ => Step::Entry(None, None),
        })
    }
}
