//! From one piece's lock to the next one's entry.

use super::{Falling, Game, Status};
use crate::rules::shift::AutoShift;
use crate::rules::tetris::{
    Buffering, Event, Field, Handling, Kind, Mode, Piece, Rule, Rules, Spin, Turn,
};

/// The hard-drop guard lasts so long.
const GUARD_TICKS: u32 = 7;
/// A lock delay that shrinks goes from the first to the second.
const SHRINKING_TICKS: (u32, u32) = (30, 10);

impl Game {
    pub(super) fn lock_delay(&self) -> u32 {
        match self.rules()[Rule::Lock] {
            Rules::SHRINKING => {
                (SHRINKING_TICKS.0 + 1).saturating_sub(self.level()).max(SHRINKING_TICKS.1)
            }
            ticks => ticks,
        }
    }

    pub(super) fn lock_if_due(&mut self) {
        let Some(piece) = self.piece().filter(|_| self.has_gravity) else { return };
        let (grounded, delay) = (!self.field.fits(piece.moved(0, -1)), self.lock_delay());
        if self.falling.lock.expires(self.ticks, piece.bottom(), grounded, delay) {
            if self.setup.handling.guards_hard_drop {
                self.guarded_until = self.ticks + GUARD_TICKS;
            }
            self.lock();
        }
    }

    pub(super) fn lock(&mut self) {
        let Falling { piece, spin, .. } = self.falling;
        let needed = self.field.finesse(piece).filter(|_| spin == Spin::None);
        self.field.place(piece);
        self.events.push(Event::Locked(piece));
        self.count_piece(needed);
        if piece.bottom() >= Field::VISIBLE && !self.rules().are_league() {
            return self.top_out();
        }

        let has_cleared = self.clear_rows(piece.kind(), spin);
        let is_over_the_top =
            self.setup.mode == Mode::Classic && self.field.height() >= Field::VISIBLE;
        let delay = self.rules()[Rule::Entry] + u32::from(has_cleared) * self.rules()[Rule::Clear];
        if self.has_reached_goal() {
            self.end(Status::Won, Event::Won);
        } else if is_over_the_top || !(has_cleared || self.raise_garbage()) {
            self.top_out();
        } else if delay > 0 {
            self.enters_at = Some(self.ticks + delay);
        } else {
            self.spawn_next();
        }
    }

    /// Says whether there were any.
    fn clear_rows(&mut self, kind: Kind, spin: Spin) -> bool {
        let (level, run, rows) = (self.level(), self.scoring.run, self.field.clear_full_rows());
        let has_cleared = !rows.is_empty();
        if let Some(mut clear) =
            self.scoring.lock(rows, spin, self.field.height() == 0, &self.setup.rules)
        {
            let attacks =
                self.rules().attacks((&clear).into(), if self.scoring.run == 0 { run } else { 0 });
            (clear.attack, clear.kind) = (attacks.iter().sum(), Some(kind));
            self.figures.count(&clear);
            self.events.push(Event::Cleared(clear));
            self.send(&attacks);
            self.take_splits();
        }
        if self.level() > level {
            self.events.push(Event::LevelUp(self.level()));
        }
        has_cleared
    }

    /// Puts `kind` aside, and returns the piece that takes its place.
    pub(super) fn swap(&mut self, kind: Kind) -> Kind {
        self.figures.presses += 1;
        self.hold_used = true;
        self.events.push(Event::Held);
        self.held.replace(kind).unwrap_or_else(|| self.queue.deal())
    }

    pub(super) fn spawn_next(&mut self) {
        let ((turn, holds), Handling { irs, ihs, .. }) = (self.buffered, self.setup.handling);
        self.buffered = (turn.filter(|_| irs == Buffering::Held), holds && ihs == Buffering::Held);
        self.hold_used = false;
        let kind = self.queue.deal();
        let kind = if holds && self.rules().has_hold() { self.swap(kind) } else { kind };
        self.spawn(kind, turn);
    }

    /// A turn comes before the check for room, so it can save a game.
    pub(super) fn spawn(&mut self, kind: Kind, turn: Option<Turn>) {
        let upright = Piece::spawn(kind);
        let turned = turn.and_then(|turn| self.field.turn_by(self.rules().kicks(), upright, turn));
        self.falling = Falling::new(turned.map_or(upright, |turned| turned.piece));
        if turned.is_some() {
            self.count_steering();
        }
        if !self.field.fits(self.falling.piece) && !self.sweep() {
            return self.end(Status::Lost, Event::Lost);
        }
        self.cut_charge();
        self.step(0, -1, 1);
        self.sink();
        // Starts the delay of a piece that is born grounded; it can't be due yet.
        self.lock_if_due();
    }

    pub(super) fn top_out(&mut self) {
        if self.sweep() { self.spawn_next() } else { self.end(Status::Lost, Event::Lost) }
    }

    /// Zen empties the field instead of ending.
    fn sweep(&mut self) -> bool {
        if self.setup.mode == Mode::Zen {
            self.field = Field::default();
            self.events.push(Event::Swept);
        }
        self.setup.mode == Mode::Zen
    }

    pub(super) fn end(&mut self, status: Status, event: Event) {
        (self.status, self.enters_at) = (status, None);
        self.shift = AutoShift::default();
        self.soft_dropping = false;
        self.events.push(event);
    }
}
