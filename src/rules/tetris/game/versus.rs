//! A game in one seat of a match: sending, cancelling and taking garbage.

use super::{Game, Status};
use crate::rules::tetris::Event;
use crate::rules::versus::{Contender, Tray};

impl Game {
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
        self.incoming.receive(self.tray.take(u32::MAX), self.ticks, self.setup.seed);
    }

    pub(super) fn send(&mut self, attack: u32) {
        self.queue_attack();
        let cancelled = self.incoming.cancel(attack);
        if cancelled > 0 {
            self.events.push(Event::Cancelled(cancelled));
        }
        if self.setup.mode.is_versus() {
            self.outgoing += attack - cancelled;
        }
    }

    /// Says whether the stack still fits the field.
    pub(super) fn raise_garbage(&mut self) -> bool {
        let holes = self.incoming.take_due(self.ticks);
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
        std::mem::take(&mut self.outgoing)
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
