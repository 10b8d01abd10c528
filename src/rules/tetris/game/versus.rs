//! A game's garbage: sending, cancelling and taking it.

use super::{Game, Status};
use crate::rules::TICKS_PER_SECOND;
use crate::rules::tetris::garbage::MOST_BURIED;
use crate::rules::tetris::{Event, Rule, Rules};
use crate::rules::versus::{Contender, Tray};

/// Garbage that nobody has sent comes in attacks of so many rows.
const ROWS_AN_ATTACK: u32 = 4;

/// The ticks before the next row rises in Survival: four seconds at first, and half of one at last.
fn rising_ticks(risen: u32) -> u32 {
    (240 * 30 / (30 + risen)).max(30)
}

impl Game {
    /// Makes an attack wait, as if someone had sent it.
    pub fn receive_attack(&mut self) {
        self.incoming.receive(ROWS_AN_ATTACK, self.ticks, self.setup.seed, &self.setup.rules);
    }

    /// Lets a tick pass for [`Rule::Garbage`].
    pub(super) fn brew_garbage(&mut self) {
        match self.rules()[Rule::Garbage] {
            _ if self.status != Status::Playing => {}
            Rules::RISING => {
                self.brewing += 1;
                if self.brewing >= rising_ticks(self.ragged.raised) {
                    self.brewing = 0;
                    self.rise_under_piece();
                }
            }
            rows_a_minute => {
                self.brewing += rows_a_minute;
                if let Some(rest) = self.brewing.checked_sub(ROWS_AN_ATTACK * 60 * TICKS_PER_SECOND)
                {
                    self.brewing = rest;
                    self.receive_attack();
                }
            }
        }
    }

    fn rise_under_piece(&mut self) {
        let mut fits = self.field.raise(self.ragged.next_hole(self.setup.seed));
        self.events.push(Event::Rose(1));
        if let Some(piece) = self.piece().filter(|&piece| !self.field.fits(piece)) {
            self.falling.piece = piece.moved(0, 1);
            fits &= self.field.fits(self.falling.piece);
        }
        if !fits {
            self.top_out();
        }
    }

    /// The rows of garbage that wait to come in.
    pub fn incoming(&self) -> u32 {
        self.incoming.due_by(u32::MAX).saturating_add(self.tray.total())
    }

    /// Those of [`Game::incoming`] that have waited long enough to rise.
    pub fn incoming_due(&self) -> u32 {
        self.incoming.due_by(self.ticks)
    }

    /// Starts the wait of an attack that came in whole on the last tick.
    pub(super) fn queue_attack(&mut self) {
        self.incoming.receive(
            self.tray.take(u32::MAX),
            self.ticks,
            self.setup.seed,
            &self.setup.rules,
        );
    }

    pub(super) fn send(&mut self, attacks: &[u32]) {
        self.queue_attack();
        let mut cancelled = 0;
        for &attack in attacks {
            let left = attack - self.incoming.cancel(attack);
            cancelled += attack - left;
            match self.outgoing.last_mut() {
                _ if left == 0 || !self.setup.mode.is_versus() => {}
                // By the Guideline, two clears within a tick are one attack.
                Some(last) if self.setup.rules[Rule::Attack] != Rules::LEAGUE => *last += left,
                _ => self.outgoing.push(left),
            }
        }
        if cancelled > 0 {
            self.events.push(Event::Cancelled(cancelled));
        }
    }

    /// Raises what is due, and what is yet to be dug. Says whether the stack still fits the field.
    pub(super) fn raise_garbage(&mut self) -> bool {
        let (seed, rules) = (self.setup.seed, self.setup.rules);
        let mut holes = self.incoming.take_due(self.ticks, seed, &rules);
        if rules[Rule::Dig] > MOST_BURIED {
            let unraised = rules
                .rows_to_dig()
                .map_or(u32::MAX, |rows| rows.saturating_sub(self.ragged.raised));
            let room = MOST_BURIED.saturating_sub(self.field.garbage_rows());
            holes.extend((0..unraised.min(room)).map(|_| self.ragged.next_hole(seed)));
        }
        if !holes.is_empty() {
            self.events.push(Event::Rose(holes.len() as u32));
        }
        holes.into_iter().all(|hole| self.field.raise(hole))
    }
}

impl Contender for Game {
    fn tick(&mut self) {
        Game::tick(self);
    }

    fn take_attack(&mut self) -> u32 {
        if self.outgoing.is_empty() { 0 } else { self.outgoing.remove(0) }
    }

    fn is_attacking(&self) -> bool {
        false
    }

    fn tray_mut(&mut self) -> &mut Tray {
        &mut self.tray
    }

    fn has_lost(&self) -> bool {
        self.status == Status::Lost
    }
}
